package poolstatus

import (
	"encoding/json"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/discovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const namespace = operatortest.Namespace

var (
	deviceName = cache.NewObjectName(namespace, "pico")
	usbToken   = v1alpha1.USBDevice{SerialNumber: "A1", Port: "1-1", Resource: "hsm.j5t.io/a1"}
	agentName  = names.Agent("pico", "A1", "node-1", usbToken.Resource)
)

func run(env *operatortest.Env, registry *pools.Registry) {
	env.Run(New(Dependencies{
		HSM:                env.HSM.HSMV1alpha1(),
		Devices:            env.Informers.HSM.HSMDevices(),
		Pools:              env.Informers.HSM.HSMPools(),
		Pods:               env.Informers.DevicePods,
		DaemonSets:         env.Informers.DiscoveryDaemonSets,
		Deployments:        env.Informers.AgentDeployments,
		FailedCreateEvents: env.Informers.FailedCreateEvents,
		Registry:           registry,
		Settings:           env.Settings,
		Health:             env.Health,
		Recorder:           env.Recorder,
		Clock:              clock.RealClock{},
	}))
}

// newEnv returns an environment with the device and its pool, and the objects.
func newEnv(t *testing.T, objects ...runtime.Object) *operatortest.Env {
	device := operatortest.Device(namespace, "pico")
	return operatortest.New(t, append([]runtime.Object{device, operatortest.Pool(device)}, objects...)...)
}

// published returns a registry with the device's pool. Its one agent has the given token, which may be nil.
func published(token *replicatest.Agent) *pools.Registry {
	pool := mirror.New(nil, store.Membership{}, nil)
	if token != nil {
		pool.SetReplicas(map[string]replica.Replica{agentName: token.Link()})
	}
	registry := pools.NewRegistry()
	registry.Set(deviceName, pools.Live{Pool: pool})
	return registry
}

func workloadMeta(component, device, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: names.Labels(component, device)}
}

// discoveryPod returns a device's discovery pod on node-1, which sees usbToken.
func discoveryPod(t *testing.T, device string) *corev1.Pod {
	report, err := json.Marshal(discovery.Report{Devices: []v1alpha1.USBDevice{usbToken}})
	require.NoError(t, err)
	pod := &corev1.Pod{ObjectMeta: workloadMeta(names.ComponentDiscovery, device, device+"-discovery-1")}
	pod.Annotations = map[string]string{names.AnnotationReport: string(report)}
	pod.Spec.NodeName = "node-1"
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	return pod
}

func daemonSet(wantedPods int32) *appsv1.DaemonSet {
	daemonSet := &appsv1.DaemonSet{ObjectMeta: workloadMeta(names.ComponentDiscovery, "pico", "pico-discovery")}
	daemonSet.UID = "daemon-set"
	daemonSet.Status = appsv1.DaemonSetStatus{ObservedGeneration: 1, DesiredNumberScheduled: wantedPods}
	return daemonSet
}

func agentPod(status corev1.PodStatus) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: workloadMeta(names.ComponentAgent, "pico", "agent-pod"), Status: status}
	pod.Labels[names.LabelAgent] = agentName
	return pod
}

func poolStatus(env *operatortest.Env, name cache.ObjectName) v1alpha1.HSMPoolStatus {
	return operatortest.Get[v1alpha1.HSMPool](env, name.Namespace, names.Pool(name.Name)).Status
}

func assertReady(t *testing.T, conditions []metav1.Condition, reason, message string) {
	t.Helper()
	ready := meta.FindStatusCondition(conditions, v1alpha1.ConditionReady)
	require.NotNil(t, ready)
	assert.Equal(t, reason, ready.Reason)
	assert.Contains(t, ready.Message, message)
}

func TestAPublishedPool(t *testing.T) {
	reporting := discoveryPod(t, "pico")
	invalid := operatortest.Device(namespace, "pico")
	invalid.Spec.Agent.Invalid = "not a list"
	failedCreate := &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: namespace, Name: "event"},
		InvolvedObject: corev1.ObjectReference{Name: "pico-discovery", UID: "daemon-set"},
		Message:        `Error creating: pods "pico-discovery-x7k" is forbidden: exceeded quota`,
	}
	refusedAgent := &appsv1.Deployment{ObjectMeta: workloadMeta(names.ComponentAgent, "pico", agentName)}
	refusedAgent.Status.Conditions = []appsv1.DeploymentCondition{
		{Type: appsv1.DeploymentReplicaFailure, Status: corev1.ConditionTrue, Message: "violates PodSecurity"},
	}
	crashedAgent := agentPod(corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{
		State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}},
		LastTerminationState: corev1.ContainerState{
			Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Message: "starting\nno such module\n"},
		},
	}}})
	unscheduledAgent := agentPod(corev1.PodStatus{
		Conditions: []corev1.PodCondition{{Reason: corev1.PodReasonUnschedulable}},
	})

	tests := []struct {
		name        string
		objects     []runtime.Object
		token       *replicatest.Agent
		wantPhase   v1alpha1.PoolPhase
		wantReason  string
		wantMessage string
	}{
		{name: "no token", wantPhase: v1alpha1.PoolPending, wantReason: "NoToken", wantMessage: "plug one in"},
		{
			name: "a mistake in the spec", objects: []runtime.Object{invalid},
			wantPhase: v1alpha1.PoolPending, wantReason: "InvalidSpec", wantMessage: "spec.agent: not a list",
		},
		{
			name: "no node matches", objects: []runtime.Object{daemonSet(0)},
			wantPhase: v1alpha1.PoolPending, wantReason: "NoNodes", wantMessage: "nodeSelector",
		},
		{
			name: "discovery's pods are refused", objects: []runtime.Object{daemonSet(1), failedCreate},
			wantPhase: v1alpha1.PoolPending, wantReason: "PodsRefused", wantMessage: "pods are refused: exceeded quota",
		},
		{
			name: "the agent is starting", objects: []runtime.Object{daemonSet(1), failedCreate, reporting},
			wantPhase: v1alpha1.PoolAggregating, wantReason: "TokenStarting", wantMessage: "its agent is starting",
		},
		{
			name: "the agent's pod is refused", objects: []runtime.Object{reporting, refusedAgent},
			wantPhase: v1alpha1.PoolError, wantReason: "TokenFailed", wantMessage: "kubectl label namespace hsm",
		},
		{
			name: "the agent's pod can't be scheduled", objects: []runtime.Object{reporting, unscheduledAgent},
			wantPhase: v1alpha1.PoolError, wantReason: "TokenFailed", wantMessage: "can't be scheduled on node node-1",
		},
		{
			name: "the agent crashes", objects: []runtime.Object{reporting, crashedAgent},
			wantPhase: v1alpha1.PoolError, wantReason: "TokenFailed", wantMessage: "exited with code 1: no such module",
		},
		{
			name: "the token is unlocked", objects: []runtime.Object{reporting}, token: replicatest.NewAgent("a"),
			wantPhase: v1alpha1.PoolReady, wantReason: "AsExpected",
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := newEnv(t, test.objects...)

			run(env, published(test.token))

			status := poolStatus(env, deviceName)
			assert.Equal(t, test.wantPhase, status.Phase)
			assertReady(t, status.Conditions, test.wantReason, test.wantMessage)
			device := operatortest.Get[v1alpha1.HSMDevice](env, namespace, "pico")
			assertReady(t, device.Status.Conditions, test.wantReason, test.wantMessage)

			if test.wantPhase == v1alpha1.PoolReady {
				env.AssertHealthy(controllerName)
			} else {
				env.AssertDegraded(controllerName, test.wantReason)
				assert.Equal(t, operatorv1.ConditionTrue, env.Condition("PoolStatusAvailable").Status)
			}
			env.AssertNoWritesAtRest()
		})
	}
}

func TestAnInactivePool(t *testing.T) {
	tenants := operatortest.Device("tenant", "pico")
	orphan := operatortest.Pool(operatortest.Device(namespace, "orphan"))
	orphan.OwnerReferences = nil

	tests := []struct {
		name       string
		pool       *v1alpha1.HSMPool
		objects    []runtime.Object
		wantReason string
	}{
		{name: "no device", pool: orphan, wantReason: "NoDevice"},
		{
			name: "a namespace that is not allowed", pool: operatortest.Pool(tenants),
			objects: []runtime.Object{tenants}, wantReason: "NamespaceNotAllowed",
		},
		{
			name: "the operator is Removed", pool: operatortest.Pool(operatortest.Device(namespace, "pico")),
			objects: []runtime.Object{operatortest.Operator(operatorv1.Removed)}, wantReason: "Removed",
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			test.pool.Status = v1alpha1.HSMPoolStatus{
				Devices: []v1alpha1.PoolDevice{{Name: agentName}},
				Members: []v1alpha1.PoolMember{{ID: "01", State: "Ready"}},
				PINs:    []v1alpha1.PINRecord{{Agent: agentName, Refused: []string{"wrong"}}},
			}
			env := newEnv(t, append(test.objects, test.pool)...)

			run(env, pools.NewRegistry())

			status := operatortest.Get[v1alpha1.HSMPool](env, test.pool.Namespace, test.pool.Name).Status
			assertReady(t, status.Conditions, test.wantReason, "")
			assert.Empty(t, status.Devices)
			assert.Equal(t, []v1alpha1.PoolMember{{ID: "01", State: "Absent"}}, status.Members)
			assert.Equal(t, test.pool.Status.PINs, status.PINs)
			env.AssertHealthy(controllerName)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestAnUnpublishedPoolGetsOnlyItsTokens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := newEnv(t, discoveryPod(t, "pico"))

		run(env, pools.NewRegistry())

		want := v1alpha1.HSMPoolStatus{Devices: []v1alpha1.PoolDevice{{Name: agentName, NodeName: "node-1", USB: &usbToken}}}
		assert.Equal(t, want, poolStatus(env, deviceName))
		assert.Equal(t, []string{"update hsmpools/status hsm/pico-pool"}, slices.Compact(env.TakeWrites()))
		env.AssertHealthy(controllerName)
	})
}

func TestTheStatusFollowsTheTokens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := newEnv(t, discoveryPod(t, "pico"))
		token := replicatest.NewAgent("a")
		registry := published(token)
		run(env, registry)

		token.Pull()
		registry.Changed(deviceName, nil)
		env.Settle()
		env.AssertDegraded(controllerName, "TokenAbsent")

		env.Fail("update", "hsmpools/status", assert.AnError)
		token.Plug()
		registry.Changed(deviceName, nil)
		env.Settle()
		env.AssertDegraded(controllerName, "SyncError")

		env.Fail("update", "hsmpools/status", nil)
		env.Advance(30 * time.Second)
		env.AssertHealthy(controllerName)
	})
}

func TestATokenOutlastsItsDiscoveryPodForTheGracePeriod(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pod := discoveryPod(t, "pico")
		env := newEnv(t, pod)
		run(env, published(nil))

		env.Remove(pod)
		env.Settle()
		env.TakeWrites()
		env.Advance(4*time.Minute + 50*time.Second)
		assert.Empty(t, env.TakeWrites())
		assert.Len(t, poolStatus(env, deviceName).Devices, 1)

		env.Advance(10 * time.Second)
		assert.Empty(t, poolStatus(env, deviceName).Devices)
		env.AssertNoWritesAtRest()
	})
}

func TestATokenBelongsToOneDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first := operatortest.Device(namespace, "first")
		env := newEnv(t, first, operatortest.Pool(first), discoveryPod(t, "first"))
		run(env, published(nil))

		env.Put(discoveryPod(t, "pico"))
		env.Settle()
		assertReady(t, poolStatus(env, deviceName).Conditions, "TokenTaken", "belongs to HSMDevice hsm/first")

		env.Remove(first)
		env.Settle()
		assert.Len(t, poolStatus(env, deviceName).Devices, 1)
	})
}
