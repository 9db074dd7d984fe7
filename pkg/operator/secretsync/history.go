package secretsync

import (
	"hash/maphash"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
)

// history is what we remember of one HSMSecret's writes.
type history struct {
	uid        types.UID
	generation int64
	// wanted stands for what the Secret was last made to be. Writing that again is a repair.
	wanted                uint64
	contest               pace.Contest
	generating, replacing pace.Pause
}

// history starts afresh when the spec changes.
func (c *controller) history(hs *v1alpha1.HSMSecret) *history {
	h := c.histories.Of(cluster.Own(hs)[0])
	if h.uid != hs.UID || h.generation != hs.Generation {
		*h = history{uid: hs.UID, generation: hs.Generation}
	}
	return h
}

var seed = maphash.MakeSeed()

// fingerprint stands for a Secret's data and for the versions that they come from.
func fingerprint(secret *corev1.Secret) (sum uint64) {
	for key, value := range secret.Data {
		sum += maphash.Comparable(seed, [2]uint64{maphash.String(seed, key), maphash.Bytes(seed, value)})
	}
	for key, value := range secret.Annotations {
		if strings.HasPrefix(key, v1alpha1.GroupName+"/") {
			sum += maphash.Comparable(seed, [2]string{key, value})
		}
	}
	return sum
}
