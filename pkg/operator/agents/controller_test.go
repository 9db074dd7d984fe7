package agents

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools/poolstest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
)

const namespace = operatortest.Namespace

var errInvalid = apierrors.NewInvalid(schema.GroupKind{Group: "apps", Kind: "Deployment"}, "agent", nil)

func run(env *operatortest.Env) *pools.Registry {
	registry := pools.NewRegistry()
	env.Run(New(Dependencies{
		Kube:         env.Kube,
		Devices:      env.Informers.HSM.HSMDevices(),
		Pools:        env.Informers.HSM.HSMPools(),
		Deployments:  env.Informers.AgentDeployments,
		Namespaces:   env.Informers.Namespaces,
		Registry:     registry,
		SCCs:         scc.NewGranter(env.Dynamic, env.Kube.RbacV1(), env.Installation, env.Recorder),
		PodTemplates: podtemplate.NewFiller(env.OperatorPod, env.Settings, env.Informers.Namespaces.Lister()),
		Settings:     env.Settings,
		Health:       env.Health,
		Recorder:     env.Recorder,
	}))
	return registry
}

func device() *v1alpha1.HSMDevice {
	return operatortest.Device(namespace, "pico")
}

func invalidDevice() *v1alpha1.HSMDevice {
	invalid := device()
	invalid.Spec.Discovery.Static = &v1alpha1.StaticDiscovery{Nodes: []string{"node-1"}}
	return invalid
}

// poolWith returns the device's pool, with a USB token for each agent.
func poolWith(agents ...string) *v1alpha1.HSMPool {
	pool := operatortest.Pool(device())
	pool.Status.Phase = "Ready"
	for _, agent := range agents {
		pool.Status.Devices = append(pool.Status.Devices, v1alpha1.PoolDevice{
			Name:     agent,
			NodeName: "node-1",
			USB: &v1alpha1.USBDevice{
				VendorID: "20a0", ProductID: "4230", DevicePath: "/dev/bus/usb/001/002", Resource: "hsm.j5t.io/" + agent,
			},
		})
	}
	return pool
}

func TestFirstSync(t *testing.T) {
	account := []string{"create serviceaccounts hsm/pico-agent"}
	sccGrant := []string{
		"create securitycontextconstraints hsm-secrets-agent",
		"create roles hsm/pico-agent-scc",
		"create rolebindings hsm/pico-agent-scc",
	}
	deployments := []string{"create deployments hsm/a", "create deployments hsm/b"}
	foreign := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{
		Namespace: namespace, Name: "foreign", Labels: names.Labels(names.ComponentAgent, "pico"),
	}}

	tests := []struct {
		name       string
		objects    []runtime.Object
		openShift  bool
		wantWrites []string
	}{
		{name: "no pool yet", objects: []runtime.Object{device()}},
		{name: "a pool with no status yet", objects: []runtime.Object{device(), operatortest.Pool(device())}},
		{name: "an invalid device", objects: []runtime.Object{invalidDevice(), poolWith("a")}},
		{
			name:    "Unmanaged",
			objects: []runtime.Object{device(), poolWith("a"), operatortest.Operator(operatorv1.Unmanaged)},
		},
		{
			name:       "two tokens",
			objects:    []runtime.Object{device(), poolWith("a", "b")},
			wantWrites: slices.Concat(account, deployments),
		},
		{
			name:       "two tokens on OpenShift",
			objects:    []runtime.Object{device(), poolWith("a", "b")},
			openShift:  true,
			wantWrites: slices.Concat(account, sccGrant, deployments),
		},
		{
			name:       "someone else's Deployment is not deleted",
			objects:    []runtime.Object{device(), poolWith(), foreign},
			wantWrites: account,
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t, test.objects...)
			if test.openShift {
				env.EnableSCCs()
			}

			run(env)

			assert.Equal(t, test.wantWrites, env.TakeWrites())
			env.AssertHealthy(controllerName)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestChanges(t *testing.T) {
	replugged := poolWith("a")
	replugged.Status.Devices[0].USB.DevicePath = "/dev/bus/usb/001/003"

	tests := []struct {
		name       string
		changed    runtime.Object
		wantWrites []string
	}{
		{name: "a token arrives", changed: poolWith("a", "b"), wantWrites: []string{"create deployments hsm/b"}},
		{name: "a token leaves", changed: poolWith(), wantWrites: []string{"delete deployments hsm/a"}},
		{name: "a token is replugged", changed: replugged, wantWrites: []string{"update deployments hsm/a"}},
		{name: "a pool that has lost its status keeps its agents", changed: operatortest.Pool(device())},
		{name: "a mistake in the device keeps its agents", changed: invalidDevice()},
		{
			name:       "the operator is Removed",
			changed:    operatortest.Operator(operatorv1.Removed),
			wantWrites: []string{"delete deployments hsm/a", "update roles hsm/pico-agent-scc"},
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t, device(), poolWith("a"))
			env.EnableSCCs()
			run(env)
			env.TakeWrites()

			env.Put(test.changed)
			env.Settle()

			assert.Equal(t, test.wantWrites, env.TakeWrites())
			env.AssertHealthy(controllerName)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestTheAgentFollowsItsDeviceAndToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		custom := device()
		custom.Spec.PKCS11.TokenLabel = "$(HOME)"
		custom.Spec.Agent.Image = "example.com/agent"
		custom.Spec.Agent.Volumes = []corev1.Volume{{
			Name:         "module",
			VolumeSource: corev1.VolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: "/opt/module"}},
		}}
		env := operatortest.New(t, custom, poolWith("a"))
		env.EnableSCCs()

		run(env)

		pod := operatortest.Get[appsv1.Deployment](env, namespace, "a").Spec.Template.Spec
		container := pod.Containers[0]
		assert.Equal(t, "example.com/agent", container.Image)
		assert.Subset(t, container.Args,
			[]string{"--module=opensc-pkcs11.so", "--token-label=$$(HOME)", "--pcscd", "--usb-id=20a0:4230"})
		assert.Contains(t, container.Resources.Limits, corev1.ResourceName("hsm.j5t.io/a"))
		assert.Equal(t, names.AgentTLS("pico"), pod.Volumes[0].Secret.SecretName)
		assert.Contains(t, pod.Volumes, custom.Spec.Agent.Volumes[0])
		assert.Equal(t, nodeAffinity("node-1"), pod.Affinity)

		role := operatortest.Get[rbacv1.Role](env, namespace, "pico-agent-scc")
		assert.Equal(t, []string{string(scc.AgentHostPath)}, role.Rules[0].ResourceNames)
	})
}

func TestFailedWrites(t *testing.T) {
	tests := []struct {
		name string
		// failures holds the error of creating each agent.
		failures   map[string]error
		wantReason string
		wantRetry  bool
	}{
		{name: "an outage", failures: map[string]error{"a": assert.AnError}, wantReason: "SyncError", wantRetry: true},
		{name: "an invalid spec", failures: map[string]error{"a": errInvalid}, wantReason: "InvalidSpec"},
		{
			name:       "an invalid spec does not hide an outage",
			failures:   map[string]error{"a": assert.AnError, "b": errInvalid},
			wantReason: "InvalidSpec",
			wantRetry:  true,
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t, device(), poolWith("a", "b"))
			env.Kube.PrependReactor("create", "deployments", func(action clienttesting.Action) (bool, runtime.Object, error) {
				err := test.failures[action.(clienttesting.CreateAction).GetObject().(metav1.Object).GetName()]
				return err != nil, nil, err
			})
			run(env)
			env.Kube.ClearActions()

			env.Advance(30 * time.Second)

			env.AssertDegraded(controllerName, test.wantReason)
			assert.Equal(t, test.wantRetry, slices.ContainsFunc(env.Kube.Actions(), func(action clienttesting.Action) bool {
				return action.Matches("create", "deployments")
			}))
		})
	}
}

func TestAnAgentWithATypedPINIsNotRestartedBeforeTheLeaderHasThat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		manual := device()
		manual.Spec.PKCS11.PINSource = v1alpha1.PINSourceManual
		env := operatortest.New(t, manual, poolWith("a"))
		registry := run(env)
		assert.Contains(t, env.TakeWrites(), "create deployments hsm/a")

		manual.Spec.Agent.Image = "newer"
		env.Put(manual)
		env.Settle()
		assert.Empty(t, env.TakeWrites())

		live := pools.Live{Pool: poolstest.New(t, manual, "a").Pool, AwaitsHandOver: true}
		registry.Set(cache.MetaObjectToName(manual), live)
		env.Advance(time.Minute)
		assert.Empty(t, env.TakeWrites())

		live.AwaitsHandOver = false
		registry.Set(cache.MetaObjectToName(manual), live)
		env.Advance(time.Minute)
		assert.Equal(t, []string{"update deployments hsm/a"}, env.TakeWrites())
	})
}
