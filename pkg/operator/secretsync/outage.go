package secretsync

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// When tokens go away, every Secret stays as it is, and the HSMPool reports the outage at once. Repeating that in
// each HSMSecret's status, and taking it back afterwards, would be two writes and an event for each. So these reports
// are paced. An HSMSecret whose turn has not come when the tokens return is never written at all.
const (
	// outageReportsAtOnce lets a small cluster show an outage everywhere with no delay.
	outageReportsAtOnce    = 100
	outageReportsPerSecond = 1

	// An HSMSecret that has to wait asks again after between one and ten times outageRetryDelay.
	outageRetryDelay  = 30 * time.Second
	outageRetryJitter = 9
)

// outageReports paces the reports of one device's outages.
type outageReports struct {
	once    sync.Once
	limiter *rate.Limiter
}

func (r *outageReports) allow(now time.Time) bool {
	r.once.Do(func() { r.limiter = rate.NewLimiter(outageReportsPerSecond, outageReportsAtOnce) })
	return r.limiter.AllowN(now, 1)
}

// skipForOutage reports whether a sync can end here, because all it has to tell is that tokens are away: either the
// status says so already, or it must wait for its turn. The input's Secret may lack its values.
func (c *controller) skipForOutage(ctx context.Context, in render.Input, lane lane) (skip bool, err error) {
	hs := in.HSMSecret
	source, uncertain := firstUncertainRead(in)
	if !uncertain || sharesSecret(hs) {
		return false, nil
	}
	verdict := render.Decide(in)
	if !leavesSecretAlone(in, verdict) {
		return false, nil
	}

	status := render.Status(in, verdict, in.Existing)
	switch {
	case !differsOnlyByOutage(hs.Status, status):
		return false, nil
	case lane == fastLane:
		return true, errUseSlowLane
	case equality.Semantic.DeepEqual(&status, &hs.Status):
		// The outage has been reported already.
	case c.outageReports.Get(c.deviceName(hs, source)).allow(in.Now):
		return false, nil
	default:
		c.lanes.enqueueAfter(queuekeys.Of(hs), wait.Jitter(outageRetryDelay, outageRetryJitter))
	}
	c.scheduleRotation(in, status)
	c.watcher.Set(ctx, queuekeys.Of(hs), objectsToWatch(in, verdict)...)
	return true, nil
}

// firstUncertainRead returns the first entry or key for which the tokens gave no answer, or an unconfirmed one.
func firstUncertainRead(in render.Input) (source v1alpha1.Source, found bool) {
	for i, lookup := range in.Lookups() {
		if lookup.Err != nil || lookup.Unconfirmed != "" {
			return render.Reads(in.HSMSecret)[i], true
		}
	}
	if in.Sealed.Err != nil {
		return render.SealingKey(in.HSMSecret), true
	}
	return v1alpha1.Source{}, false
}

// leavesSecretAlone reports whether a verdict writes only the status, and the Secret is as the status last said:
// delivered, or not made yet.
func leavesSecretAlone(in render.Input, verdict render.Verdict) bool {
	switch {
	case verdict.Generate != nil || verdict.Remove || verdict.Volume != nil:
		return false
	case in.Existing == nil:
		return verdict.Secret == nil && in.HSMSecret.Status.SyncStatus == v1alpha1.Pending
	default:
		return verdict.Secret != nil && isUpToDate(in.Existing, verdict.Secret)
	}
}

// differsOnlyByOutage reports whether the next status tells of an outage, and has no other news.
func differsOnlyByOutage(previous, next v1alpha1.HSMSecretStatus) bool {
	before := meta.FindStatusCondition(previous.Conditions, v1alpha1.ConditionReady)
	after := meta.FindStatusCondition(next.Conditions, v1alpha1.ConditionReady)
	if before == nil {
		return false
	}
	// Becoming ready again is news, even if the values are unconfirmed.
	wasReady := before.Status == metav1.ConditionTrue
	meetsOutage := wasReady && (after.Reason == render.ReasonUnavailable || after.Reason == render.ReasonUnconfirmed)
	staysUnavailable := before.Reason == render.ReasonUnavailable && after.Reason == render.ReasonUnavailable

	next.Conditions = previous.Conditions
	next.SyncStatus = previous.SyncStatus
	return (meetsOutage || staysUnavailable) && equality.Semantic.DeepEqual(&next, &previous)
}
