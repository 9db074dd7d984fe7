package secretsync

import (
	"hash/maphash"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const (
	// contestRepairs within contestWindow is no person's doing.
	contestRepairs = 10
	contestWindow  = time.Minute
	firstPause     = 30 * time.Second
	maxPause       = 15 * time.Minute
)

// pause is a wait that doubles. A new leader starts without it, which costs one more try.
type pause struct {
	length  time.Duration
	until   time.Time
	message string
}

func (p *pause) extend(now time.Time, message string) {
	p.length = min(max(2*p.length, firstPause), maxPause)
	p.until, p.message = now.Add(p.length), message
}

// history is what we remember of one HSMSecret's writes. Only the worker that has its key uses it.
type history struct {
	uid        types.UID
	generation int64
	// wanted stands for what the Secret was last made to be. Writing that again is a repair.
	wanted                         uint64
	repairs                        []time.Time
	contest, generating, replacing pause
}

// history starts afresh when the spec changes.
func (c *controller) history(hs *v1alpha1.HSMSecret) *history {
	key := cluster.Own(hs)[0]
	if known, ok := c.histories.Load(key); ok && known.(*history).uid == hs.UID && known.(*history).generation == hs.Generation {
		return known.(*history)
	}
	h := &history{uid: hs.UID, generation: hs.Generation}
	c.histories.Store(key, h)
	return h
}

var seed = maphash.MakeSeed()

// want notes the data that the Secret should have, and reports whether it was given that before.
func (h *history) want(secret *corev1.Secret) (repair bool) {
	var sum uint64
	for key, value := range secret.Data {
		sum += maphash.Comparable(seed, [2]uint64{maphash.String(seed, key), maphash.Bytes(seed, value)})
	}
	for key, value := range secret.Annotations {
		if strings.HasPrefix(key, v1alpha1.GroupName+"/") {
			sum += maphash.Comparable(seed, [2]string{key, value})
		}
	}
	repair, h.wanted = sum == h.wanted, sum
	return repair
}

// contested reports whether another repair now would be one too many.
func (h *history) contested(now time.Time) bool {
	h.repairs = slices.DeleteFunc(h.repairs, func(t time.Time) bool { return now.Sub(t) > contestWindow })
	if len(h.repairs) == 0 && now.Sub(h.contest.until) > contestWindow {
		h.contest = pause{}
	}
	// After a pause, one repair that is undone again is enough.
	return len(h.repairs) >= contestRepairs || h.contest.length > 0 && len(h.repairs) > 0
}
