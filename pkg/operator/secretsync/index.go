package secretsync

import (
	"hash/maphash"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	"slices"
	"strconv"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const (
	indexByPath   = "path"
	indexBySecret = "secret"
)

// An informer's index costs about 350 bytes for each distinct value, and most paths have one reader. So the index by
// path has only this many values, each of which stands for the paths that hash to it.
const pathBuckets = 1024

var pathBucketSeed = maphash.MakeSeed()

// hsmSecretIndex finds the queue keys of the HSMSecrets that a change concerns.
type hsmSecretIndex struct {
	indexer cache.Indexer
}

func newHSMSecretIndex(informer cache.SharedIndexInformer) (hsmSecretIndex, error) {
	err := informer.AddIndexers(cache.Indexers{indexByPath: bucketsRead, indexBySecret: secretWritten})
	return hsmSecretIndex{indexer: informer.GetIndexer()}, err
}

func bucketsRead(object any) ([]string, error) {
	var buckets []string
	for _, path := range pathsRead(object.(*v1alpha1.HSMSecret)) {
		buckets = append(buckets, bucketOf(path))
	}
	return buckets, nil
}

func bucketOf(path string) string {
	return strconv.FormatUint(maphash.String(pathBucketSeed, path)%pathBuckets, 10)
}

func pathsRead(hs *v1alpha1.HSMSecret) []string {
	var paths []string
	for _, source := range render.Reads(hs) {
		paths = append(paths, source.Path)
	}
	if hs.Spec.Sealed != nil {
		paths = append(paths, keys.EntryPrefix(render.SealingKey(hs).Path))
	}
	return paths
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
	candidates, _ := i.indexer.ByIndex(indexByPath, bucketOf(path)) // It fails only for an unknown index.
	var found []string
	for _, candidate := range candidates {
		if hs := candidate.(*v1alpha1.HSMSecret); slices.Contains(pathsRead(hs), path) {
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
