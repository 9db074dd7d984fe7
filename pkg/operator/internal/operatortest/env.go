// Package operatortest runs controllers in unit tests, on fake clients and real informers.
//
// A test that runs a whole controller does so inside synctest.Test, where time is simulated:
//
//	env := operatortest.New(t, device)
//	env.Run(New(Dependencies{...}))
//	assert.Equal(t, []string{"create hsmpools hsm/pico-pool"}, env.TakeWrites())
//	env.AssertHealthy("DeviceDiscovery")
//	env.AssertNoWritesAtRest()
//
// A test that can't use synctest, because it opens sockets, calls StartInformers and then the controller's Sync with
// a SyncContext.
package operatortest

import (
	"context"
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/lease"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	// settleTime covers the polling for filled caches, and the delays with which controllers gather bursts of events.
	settleTime = 2 * time.Second
	// restTime lets the longest periodic timer, of five minutes, fire twice.
	restTime = 11 * time.Minute
)

func init() {
	klog.LogToStderr(false)
	klog.SetOutput(io.Discard)
	// The default handlers limit their rate by the real time of the last error. In a synctest bubble that lies years
	// in the future, and a worker would sleep until then.
	utilruntime.ErrorHandlers = nil
}

// Env is a fake API server, and what the starter would build on top of it.
type Env struct {
	*Server

	Informers    *caches.Informers
	Settings     *settings.Settings
	Health       *health.Tracker
	Installation *owners.Installation
	Lease        *lease.Checker
	OperatorPod  *corev1.Pod
	// Recorder takes the operator's own events, and ObjectEvents those on tenants' objects.
	Recorder     events.InMemoryRecorder
	ObjectEvents *record.FakeRecorder
}

// New returns the environment of an operator that is installed in Namespace, is Managed, and leads. The objects are
// added to that, and replace any of the same name, such as the HSMOperator.
func New(t *testing.T, objects ...runtime.Object) *Env {
	server := newServer(t)
	server.Put(installedObjects()...)
	server.Put(objects...)

	checker, err := lease.NewChecker(t.Context(), server.Kube.CoordinationV1().Leases(Namespace))
	require.NoError(t, err)
	informers := caches.NewInformers(server.Kube, server.HSM)
	return &Env{
		Server:       server,
		Informers:    informers,
		Settings:     settings.New(informers.HSM.HSMOperators(), Namespace),
		Health:       health.NewTracker(),
		Installation: owners.NewInstallation(server.Kube, operatorPod()),
		Lease:        checker,
		OperatorPod:  operatorPod(),
		Recorder:     events.NewInMemoryRecorder("test", clock.RealClock{}),
		ObjectEvents: record.NewFakeRecorder(10000),
	}
}

// StartInformers starts the informers that have been asked for, and waits until the given ones have filled.
func (e *Env) StartInformers(waitFor ...factory.Informer) {
	e.Informers.Start(e.t.Context())
	for _, informer := range append(waitFor, e.Settings.Informer()) {
		require.True(e.t, cache.WaitForCacheSync(e.t.Context().Done(), informer.HasSynced))
	}
}

// Run runs the informers and the controllers until the test ends, and returns once they have settled. Like Settle
// and Advance, it works only inside synctest.Test.
func (e *Env) Run(controllers ...cluster.Controller) {
	e.StartInformers()
	var running sync.WaitGroup
	for _, controller := range controllers {
		running.Go(func() { controller.Run(e.t.Context(), controller.Workers) })
	}
	e.t.Cleanup(running.Wait)
	e.Settle()
}

// Settle lets the controllers react to what has just changed.
func (e *Env) Settle() {
	e.Advance(settleTime)
}

// Advance moves the simulated clock on, firing every timer on the way. It takes no real time.
func (e *Env) Advance(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

// AssertNoWritesAtRest forgets the writes so far, lets every periodic timer fire, and expects no further write.
func (e *Env) AssertNoWritesAtRest() {
	e.t.Helper()
	e.TakeWrites()
	e.Advance(restTime)
	assert.Empty(e.t, e.takeLog(), "writes at rest")
}

// Condition returns a condition that a controller has reported, such as "AgentDegraded".
func (e *Env) Condition(conditionType string) operatorv1.OperatorCondition {
	e.t.Helper()
	condition := v1helpers.FindOperatorCondition(e.Health.Conditions(), conditionType)
	require.NotNil(e.t, condition, "no controller reports %s", conditionType)
	return *condition
}

// AssertHealthy expects a controller to be Available and not Degraded.
func (e *Env) AssertHealthy(controller string) {
	e.t.Helper()
	e.AssertDegraded(controller, "")
	e.AssertAvailable(controller, true)
}

// AssertAvailable expects a controller to be Available, or not to be.
func (e *Env) AssertAvailable(controller string, want bool) {
	e.t.Helper()
	available := e.Condition(controller + "Available")
	assert.Equal(e.t, want, available.Status == operatorv1.ConditionTrue, "%sAvailable: %s", controller, available.Message)
}

// AssertDegraded expects a controller to be Degraded for that reason, or with an empty reason not to be Degraded.
func (e *Env) AssertDegraded(controller, reason string) {
	e.t.Helper()
	degraded := e.Condition(controller + "Degraded")
	if reason == "" {
		assert.Equal(e.t, operatorv1.ConditionFalse, degraded.Status, "%sDegraded: %s", controller, degraded.Message)
		return
	}
	assert.Equal(e.t, operatorv1.ConditionTrue, degraded.Status, "%sDegraded", controller)
	assert.Equal(e.t, reason, degraded.Reason, "%sDegraded: %s", controller, degraded.Message)
}

// Sync calls a controller's Sync for one key, and returns the context to show what it has enqueued.
func Sync(ctx context.Context, sync factory.SyncFunc, key string) (*SyncContext, error) {
	syncCtx := NewSyncContext(key)
	return syncCtx, sync(ctx, syncCtx)
}

// RunCase runs one case of a table as a subtest, inside synctest.Test.
func RunCase(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}
