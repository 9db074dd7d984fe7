package secretsync

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func TestAPathFindsItsReadersAndNoOthers(t *testing.T) {
	// With more paths than buckets, some must share one.
	const paths = 2 * pathBuckets
	index := hsmSecretIndex{indexer: cache.NewIndexer(cache.MetaNamespaceKeyFunc, cache.Indexers{indexByPath: bucketsRead})}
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
