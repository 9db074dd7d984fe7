package secretsync

import (
	"hash/maphash"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const (
	indexByMainPath  = "mainPath"
	indexByOtherPath = "otherPath"
	indexBySecret    = "secret"
)

// An informer's index costs about 350 bytes for each distinct value, and most HSMSecrets have a main entry of their own.
// So that index has only this many values, each of which stands for the paths that hash to it.
const pathBuckets = 1024

var pathBucketSeed = maphash.MakeSeed()

var indexers = cache.Indexers{indexByMainPath: mainPathBucket, indexByOtherPath: otherPathsRead, indexBySecret: secretWritten}

// hsmSecretIndex finds the queue keys of the HSMSecrets that a change concerns.
type hsmSecretIndex struct {
	indexer cache.Indexer
}

func newHSMSecretIndex(informer cache.SharedIndexInformer) (hsmSecretIndex, error) {
	err := informer.AddIndexers(indexers)
	return hsmSecretIndex{indexer: informer.GetIndexer()}, err
}

func mainPathBucket(object any) ([]string, error) {
	path := render.Path(object.(*v1alpha1.HSMSecret))
	if path == "" {
		return nil, nil
	}
	return []string{bucketOf(path)}, nil
}

func bucketOf(path string) string {
	return strconv.FormatUint(maphash.String(pathBucketSeed, path)%pathBuckets, 10)
}

// otherPathsRead gives the paths of the sources and of the sealing key.
func otherPathsRead(object any) ([]string, error) {
	hs := object.(*v1alpha1.HSMSecret)
	mainPath := render.Path(hs)

	var paths []string
	for _, source := range render.Reads(hs) {
		if source.Path != mainPath {
			paths = append(paths, source.Path)
		}
	}
	if hs.Spec.Sealed != nil {
		paths = append(paths, keys.EntryPrefix(render.SealingKey(hs).Path))
	}
	return paths, nil
}

// mainPathIs is for an HSMSecret that is known to have a main entry. Unlike render.Path, it never parses templates,
// which would let one tenant slow down the changes of all.
func mainPathIs(hs *v1alpha1.HSMSecret, path string) bool {
	if hs.Spec.Path == "" {
		return hs.Name == path
	}
	return render.Path(hs) == path
}

// secretWritten leaves out the usual case, a Secret that is named as its HSMSecret is, which saves memory.
func secretWritten(object any) ([]string, error) {
	hs := object.(*v1alpha1.HSMSecret)
	if render.SecretName(hs) == hs.Name {
		return nil, nil
	}
	return []string{secretName(hs).String()}, nil
}

// secretName returns the namespace and name of an HSMSecret's Secret.
func secretName(hs *v1alpha1.HSMSecret) cache.ObjectName {
	return cache.NewObjectName(hs.Namespace, render.SecretName(hs))
}

func (i hsmSecretIndex) allKeys() []string {
	return i.indexer.ListKeys()
}

func (i hsmSecretIndex) keysForPath(path string) []string {
	found := i.keys(indexByOtherPath, path)
	if entry.Reserved(path) {
		return found
	}

	candidates, _ := i.indexer.ByIndex(indexByMainPath, bucketOf(path)) // It fails only for an unknown index.
	for _, candidate := range candidates {
		if hs := candidate.(*v1alpha1.HSMSecret); mainPathIs(hs, path) {
			found = append(found, queuekeys.Of(hs))
		}
	}
	return found
}

func (i hsmSecretIndex) keysForSecret(secret runtime.Object) []string {
	key := queuekeys.Of(secret.(metav1.Object))
	found := i.keys(indexBySecret, key)
	if namesake := caches.Get[v1alpha1.HSMSecret](i.indexer, key); namesake != nil && secretName(namesake).String() == key {
		found = append(found, key)
	}
	return found
}

func (i hsmSecretIndex) keysInNamespace(namespace runtime.Object) []string {
	return i.keys(cache.NamespaceIndex, namespace.(metav1.Object).GetName())
}

func (i hsmSecretIndex) keys(index, value string) []string {
	found, _ := i.indexer.IndexKeys(index, value) // It fails only for an unknown index.
	return found
}
