package secretsync

import (
	"context"
	"errors"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/objectwatch"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const syncTimeout = 2 * time.Minute

// These delays are for the failures whose end no event would tell us of.
const (
	lookupRetryDelay = 2 * time.Second
	writeRetryDelay  = 30 * time.Second
)

// sync reconciles one HSMSecret, unless it belongs in the other lane or nothing has changed.
func (c *controller) sync(ctx context.Context, key string, lane lane) error {
	hs := caches.Get[v1alpha1.HSMSecret](c.hsmSecrets, key)
	if hs == nil || c.settings.ManagementState() != operatorv1.Managed {
		c.watcher.Set(ctx, key)
		c.histories.Delete(key)
		c.changes.Delete(key)
		c.userWrites.Delete(key)
		_ = c.sharedCommits.takeFailure(key)
		return nil
	}
	if lane == fastLane && isFailing(hs) {
		return errUseSlowLane
	}
	changes := c.changes.Get(key)
	if lane == fastLane && c.unchangedSinceLastSync(hs, changes) {
		return keysync.ErrSkipped
	}

	entryChangedAt := changes.startSync()
	synced, err := c.reconcile(ctx, syncRequest{hsmSecret: hs, lane: lane, entryChangedAt: entryChangedAt})
	if errors.Is(err, errUseSlowLane) && !entryChangedAt.IsZero() {
		// The change has yet to be delivered, and the slow lane's sync measures how long that took.
		changes.recordEntryChange(entryChangedAt)
	}
	changes.finishSync(synced)
	return err
}

// isFailing reports whether the last sync left the HSMSecret not ready. One that was never synced is not failing.
func isFailing(hs *v1alpha1.HSMSecret) bool {
	ready := meta.FindStatusCondition(hs.Status.Conditions, v1alpha1.ConditionReady)
	return ready != nil && ready.Status != metav1.ConditionTrue
}

// unchangedSinceLastSync reports whether this sync was caused only by the informer events of our own writes.
func (c *controller) unchangedSinceLastSync(hs *v1alpha1.HSMSecret, changes *changeTracker) bool {
	// A change to the ConfigMap would show in neither resource version.
	if hs.Spec.Template.ConfigMapRef != nil {
		return false
	}
	secret := c.cachedObject(hs)
	if secret == nil {
		return false
	}
	return changes.isSynced(resourceVersions{hsmSecret: hs.ResourceVersion, secret: secret.GetResourceVersion()})
}

// sharesSecret reports whether the Secret is someone else's. It then lacks our label, so it is watched by name and read
// at each sync.
func sharesSecret(hs *v1alpha1.HSMSecret) bool {
	return hs.Spec.Mode == v1alpha1.ModeMerge || isCapture(hs)
}

// syncRequest is what one sync is given.
type syncRequest struct {
	hsmSecret      *v1alpha1.HSMSecret
	lane           lane
	entryChangedAt time.Time
	// liveLookup is set if the API server is asked for a Secret that the cache lacks.
	liveLookup bool
}

// errNeedsLiveLookup ends an attempt that can't go on without knowing whether the Secret exists.
var errNeedsLiveLookup = errors.New("the Secret may exist")

// reconcile returns the resource versions that it has left if they need no further sync, and otherwise the zero value.
func (c *controller) reconcile(ctx context.Context, request syncRequest) (resourceVersions, error) {
	// To save a request, an HSMSecret's first Secret is created without asking the API server whether it exists.
	// If anything stands in the way of that, a second attempt asks.
	request.liveLookup = sharesSecret(request.hsmSecret) || c.secretIsKnownToExist(request.hsmSecret)
	synced, err := c.attempt(ctx, request)
	if !request.liveLookup && (errors.Is(err, errNeedsLiveLookup) || apierrors.IsAlreadyExists(err)) {
		request.liveLookup = true
		synced, err = c.attempt(ctx, request)
	}

	if errors.Is(err, pools.ErrStarting) {
		// Nothing is known yet. Every key is synced once the agents have been reached.
		return resourceVersions{}, nil
	}
	return synced, err
}

// attempt gathers, decides and acts. The watches that it starts last as long as controllerCtx.
func (c *controller) attempt(controllerCtx context.Context, request syncRequest) (resourceVersions, error) {
	ctx, cancel := context.WithTimeout(controllerCtx, syncTimeout)
	defer cancel()

	hs := request.hsmSecret
	if hasLegacyFinalizer(hs) {
		// The update brings the next sync.
		return resourceVersions{}, c.removeLegacyFinalizer(ctx, hs)
	}
	if hs.DeletionTimestamp != nil {
		return resourceVersions{}, nil
	}

	in, missing, err := c.gather(ctx, hs, request.liveLookup)
	if err != nil {
		return resourceVersions{}, err
	}
	if skip, err := c.skipForOutage(controllerCtx, in, request.lane); skip {
		return resourceVersions{}, err
	}

	in, verdict, err := c.decide(ctx, in, missing)
	if err != nil {
		return resourceVersions{}, err
	}
	if !isRoutine(verdict) && request.lane == fastLane {
		return resourceVersions{}, errUseSlowLane
	}
	if !isRoutine(verdict) && in.Existing == nil && !request.liveLookup {
		return resourceVersions{}, errNeedsLiveLookup
	}

	c.watcher.Set(controllerCtx, queuekeys.Of(hs), objectsToWatch(in, verdict)...)
	return c.act(ctx, in, verdict, request.entryChangedAt)
}

// secretIsKnownToExist reports whether an earlier sync has written the Secret, or found someone else's in its place.
// Creating it blindly would then be refused at every sync. It would also restart the watch on that Secret, and a new
// watch brings another sync.
func (c *controller) secretIsKnownToExist(hs *v1alpha1.HSMSecret) bool {
	return hs.Status.SecretRef != nil || c.watcher.Has(queuekeys.Of(hs), objectwatch.SecretRef(secretName(hs)))
}

// isRoutine reports whether a verdict needs no more than one create or update of the Secret.
func isRoutine(verdict render.Verdict) bool {
	return verdict.Ready() && verdict.Generate == nil && !verdict.Replace
}

// objectsToWatch returns the objects that an HSMSecret depends on and that no shared informer holds.
func objectsToWatch(in render.Input, verdict render.Verdict) []objectwatch.Ref {
	hs := in.HSMSecret
	var refs []objectwatch.Ref

	secretLacksOurLabel := in.Existing != nil && in.Existing.Labels[names.LabelManaged] == ""
	if sharesSecret(hs) || secretLacksOurLabel && !verdict.Ready() {
		refs = append(refs, objectwatch.SecretRef(secretName(hs)))
	}
	if configMap := hs.Spec.Template.ConfigMapRef; configMap != nil {
		refs = append(refs, objectwatch.ConfigMapRef(cache.NewObjectName(hs.Namespace, configMap.Name)))
	}
	return refs
}
