// Package backups is the Backup controller. It puts an encrypted backup into an HSMDevice's bucket after each change
// to the store, removes the oldest, and writes the HSMPool's status.bucket.
//
// The name of a backup says what it is of, and the status has the newest name. So at rest, and after a restart, the
// controller calls neither the bucket nor a token.
package backups

import (
	"context"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	hsmlisters "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/listers/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/bucket"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/update"
)

const (
	controllerName = "Backup"
	// workers lets other devices be backed up while one's bucket hangs.
	workers = 8

	// changeDelay gathers a burst of writes into one backup.
	changeDelay = 3 * time.Second
	// minInterval is the least time between two attempts, unless the HSMDevice has been edited.
	minInterval = 20 * time.Second
)

// Dependencies are what the Backup controller is built from.
type Dependencies struct {
	Secrets corev1client.SecretsGetter
	HSM     hsmclient.HSMPoolsGetter

	Devices  hsminformers.HSMDeviceInformer
	Pools    hsminformers.HSMPoolInformer
	Registry *pools.Registry

	Connect func(bucket.Config) (Bucket, error)
	// RecordBackup notes in the HSMPool's status that the store has been backed up to a version.
	RecordBackup func(context.Context, *v1alpha1.HSMDevice, entry.Version) error

	Audit    *audit.Log
	Settings *settings.Settings
	Health   *health.Tracker
	Recorder events.Recorder
	Clock    clock.PassiveClock
}

type controller struct {
	secrets    corev1client.SecretsGetter
	poolClient hsmclient.HSMPoolsGetter

	devices  *devices.Lister
	pools    hsmlisters.HSMPoolLister
	registry *pools.Registry

	connect      func(bucket.Config) (Bucket, error)
	recordBackup func(context.Context, *v1alpha1.HSMDevice, entry.Version) error

	audit    *audit.Log
	settings *settings.Settings
	queue    queuekeys.Queue
	clock    clock.PassiveClock

	attempts pace.PerKey[attempt]
}

// attempt is the last time that a device's bucket was called.
type attempt struct {
	at time.Time
	// generation is that of the HSMDevice.
	generation int64
}

// New returns the Backup controller. Its queue keys are those of the HSMDevices.
func New(deps Dependencies) cluster.Controller {
	syncCtx := factory.NewSyncContext(controllerName, deps.Recorder)
	c := &controller{
		secrets:      deps.Secrets,
		poolClient:   deps.HSM,
		devices:      devices.NewLister(deps.Devices.Lister(), deps.Settings),
		pools:        deps.Pools.Lister(),
		registry:     deps.Registry,
		connect:      deps.Connect,
		recordBackup: deps.RecordBackup,
		audit:        deps.Audit,
		settings:     deps.Settings,
		queue:        syncCtx.Queue(),
		clock:        deps.Clock,
	}
	return cluster.Controller{Workers: workers, Controller: factory.New().
		WithSyncContext(syncCtx).
		WithInformers(deps.Settings.Informer()).
		WithInformersQueueKeysFunc(queuekeys.Self, queuekeys.SpecChanges(deps.Devices.Informer())).
		WithInformersQueueKeysFunc(queuekeys.Delayed(c.queue, changeDelay, queuekeys.DeviceOfPool), deps.Pools.Informer()).
		WithInformersQueueKeysFunc(queuekeys.Delayed(c.queue, changeDelay, queuekeys.Self), deps.Registry.StatusInformer()).
		WithSync(keysync.Wrap(c.sync, keysync.Options{
			Settings: deps.Settings,
			Health:   deps.Health.Reporter(controllerName),
			AllKeys:  c.devices.Keys,
		})).
		ToController(controllerName, deps.Recorder)}
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	name := queuekeys.Parse(syncCtx.QueueKey())
	device := c.devices.Get(name)
	if device == nil || !c.settings.AllowsDevicesIn(name.Namespace) || c.settings.ManagementState() != operatorv1.Managed {
		c.attempts.Delete(name.String())
		return nil
	}
	hsmPool := devices.Pool(c.pools, device)
	if hsmPool == nil {
		return nil
	}
	if device.Spec.Backup == nil || device.Spec.Backup.S3 == nil {
		return c.updateStatus(ctx, hsmPool, nil)
	}
	live, published := c.registry.Get(name)
	if !published {
		return keysync.ErrSkipped
	}

	status, done := c.reconcile(ctx, device, hsmPool, live.Pool)
	if !done {
		return keysync.ErrSkipped
	}
	if err := c.updateStatus(ctx, hsmPool, &status); err != nil || status.BehindSince == nil {
		return err
	}
	return &health.DegradedError{Reason: "BackupBehind", Message: fmt.Sprintf("HSMDevice %s: %s", name, status.Message)}
}

// reconcile makes a backup if the bucket lacks one of the store as it is, and returns the status that results.
// It is not done if it is too soon after the last attempt.
func (c *controller) reconcile(
	ctx context.Context, device *v1alpha1.HSMDevice, hsmPool *v1alpha1.HSMPool, pool *mirror.Pool,
) (status v1alpha1.BucketStatus, done bool) {
	status = ptr.Deref(hsmPool.Status.Bucket, v1alpha1.BucketStatus{})

	wanted, err := currentContent(ctx, pool, device.Spec.Backup)
	switch {
	case err != nil && hasUnsavedChanges(hsmPool.Status):
		return c.behind(status, err), true
	case err != nil:
		// Not knowing changes nothing. The pool's own conditions say what is wrong with its tokens.
		return status, true
	case wanted.isIn(status.Newest):
		return upToDate(status), true
	}

	if !c.mayAttempt(device) {
		return status, false
	}
	saved, err := c.backUp(ctx, device, pool)
	if err != nil {
		c.queue.AddAfter(queuekeys.Of(device), minInterval)
		return c.behind(status, err), true
	}
	return saved, true
}

// mayAttempt spaces out the attempts, and sees to it that one which has to wait is made later.
func (c *controller) mayAttempt(device *v1alpha1.HSMDevice) bool {
	key := cache.MetaObjectToName(device).String()
	last := c.attempts.Get(key)
	if wait := minInterval - c.clock.Since(last.at); wait > 0 && last.generation == device.Generation {
		c.queue.AddAfter(key, wait)
		return false
	}
	*last = attempt{at: c.clock.Now(), generation: device.Generation}
	return true
}

// hasUnsavedChanges goes by what the status last saw of the store.
func hasUnsavedChanges(pool v1alpha1.HSMPoolStatus) bool {
	if pool.Backup == nil || pool.Bucket == nil || pool.Bucket.Newest == "" {
		return pool.Entries > 0
	}
	return pool.Backup.ChangedEntries > 0
}

func (c *controller) behind(status v1alpha1.BucketStatus, cause error) v1alpha1.BucketStatus {
	if status.BehindSince == nil {
		status.BehindSince = new(metav1.NewTime(c.clock.Now()))
	}
	status.Message = cause.Error()
	return status
}

// upToDate keeps a message about older backups that could not be removed.
func upToDate(status v1alpha1.BucketStatus) v1alpha1.BucketStatus {
	if status.BehindSince != nil {
		status.BehindSince = nil
		status.Message = ""
	}
	return status
}

func (c *controller) updateStatus(ctx context.Context, hsmPool *v1alpha1.HSMPool, status *v1alpha1.BucketStatus) error {
	if equality.Semantic.DeepEqual(hsmPool.Status.Bucket, status) {
		return nil
	}
	return apiresult.IgnoreNotFound(update.PoolStatus(ctx, c.poolClient, hsmPool, func(pool *v1alpha1.HSMPoolStatus) error {
		pool.Bucket = status
		return nil
	}))
}
