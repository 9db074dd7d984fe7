package secretsync

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
)

func TestAPathFindsItsReadersAndNoOthers(t *testing.T) {
	// With more paths than buckets, some must share one.
	const paths = 2 * pathBuckets
	index := hsmSecretIndex{indexer: cache.NewIndexer(cache.MetaNamespaceKeyFunc, indexers)}
	for i := range paths {
		for _, namespace := range []string{"shop", "bank"} {
			hs := &v1alpha1.HSMSecret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: fmt.Sprint("s", i)}}
			require.NoError(t, index.indexer.Add(hs))
		}
	}

	for i := range paths {
		path := fmt.Sprint("s", i)
		require.ElementsMatch(t, []string{"shop/" + path, "bank/" + path}, index.keysForPath(path))
	}
	assert.Empty(t, index.keysForPath("unread"))
}

func TestEachKindOfReadIsIndexedOnce(t *testing.T) {
	index := hsmSecretIndex{indexer: cache.NewIndexer(cache.MetaNamespaceKeyFunc, indexers)}
	for name, spec := range map[string]v1alpha1.HSMSecretSpec{
		"main":   {Path: "{namespace}/db"},
		"source": {Path: "other", Sources: []v1alpha1.Source{{Name: "db", Path: "shop/db"}}},
		"both":   {Path: "shop/db", Sources: []v1alpha1.Source{{Name: "db", Path: "shop/db"}}},
		"sealed": {Sealed: &v1alpha1.Sealed{KeyPath: "sealing"}},
	} {
		hs := &v1alpha1.HSMSecret{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: name}, Spec: spec}
		require.NoError(t, index.indexer.Add(hs))
	}

	assert.ElementsMatch(t, []string{"shop/main", "shop/source", "shop/both"}, index.keysForPath("shop/db"))
	assert.Equal(t, []string{"shop/sealed"}, index.keysForPath(keys.EntryPrefix("sealing")))
	assert.Empty(t, index.keysForPath("sealed"), "it has no main entry")
}
