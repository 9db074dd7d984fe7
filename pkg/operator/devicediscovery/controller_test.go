package devicediscovery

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
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
)

const namespace = operatortest.Namespace

func run(env *operatortest.Env) {
	env.Run(New(Dependencies{
		Kube:         env.Kube,
		HSM:          env.HSM.HSMV1alpha1(),
		Devices:      env.Informers.HSM.HSMDevices(),
		Pools:        env.Informers.HSM.HSMPools(),
		DaemonSets:   env.Informers.DiscoveryDaemonSets,
		Pods:         env.Informers.DevicePods,
		Namespaces:   env.Informers.Namespaces,
		SCCs:         scc.NewGranter(env.Dynamic, env.Kube.RbacV1(), env.Installation, env.Recorder),
		PodTemplates: podtemplate.NewFiller(env.OperatorPod, env.Settings, env.Informers.Namespaces.Lister()),
		Settings:     env.Settings,
		Health:       env.Health,
		Recorder:     env.Recorder,
	}))
}

func usbDevice() *v1alpha1.HSMDevice {
	return operatortest.Device(namespace, "pico")
}

func staticDevice() *v1alpha1.HSMDevice {
	device := usbDevice()
	device.Spec.Discovery = v1alpha1.Discovery{Static: &v1alpha1.StaticDiscovery{Nodes: []string{"node-1"}}}
	return device
}

func invalidDevice() *v1alpha1.HSMDevice {
	device := staticDevice()
	device.Spec.Discovery.USB = usbDevice().Spec.Discovery.USB
	return device
}

func discoveryMeta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: names.Labels(names.ComponentDiscovery, "pico")}
}

func daemonSet(env *operatortest.Env) *appsv1.DaemonSet {
	return operatortest.Get[appsv1.DaemonSet](env, namespace, "pico-discovery")
}

func TestFirstSync(t *testing.T) {
	pool := []string{"create hsmpools hsm/pico-pool"}
	account := []string{
		"create serviceaccounts hsm/pico-discovery",
		"create roles hsm/pico-discovery",
		"create rolebindings hsm/pico-discovery",
	}
	sccGrant := []string{
		"create securitycontextconstraints hsm-secrets-discovery",
		"create roles hsm/pico-discovery-scc",
		"create rolebindings hsm/pico-discovery-scc",
	}
	workload := []string{"create daemonsets hsm/pico-discovery"}

	tests := []struct {
		name       string
		objects    []runtime.Object
		openShift  bool
		wantWrites []string
	}{
		{name: "no device"},
		{name: "a USB device", objects: []runtime.Object{usbDevice()}, wantWrites: slices.Concat(pool, account, workload)},
		{
			name:       "a USB device on OpenShift",
			objects:    []runtime.Object{usbDevice()},
			openShift:  true,
			wantWrites: slices.Concat(pool, account, sccGrant, workload),
		},
		{name: "a static device needs no discovery", objects: []runtime.Object{staticDevice()}, wantWrites: pool},
		{name: "an invalid device gets only its pool", objects: []runtime.Object{invalidDevice()}, wantWrites: pool},
		{name: "a namespace that is not allowed", objects: []runtime.Object{operatortest.Device("tenant", "pico")}},
		{name: "Unmanaged", objects: []runtime.Object{usbDevice(), operatortest.Operator(operatorv1.Unmanaged)}},
		{
			name:       "someone else's DaemonSet is not deleted",
			objects:    []runtime.Object{staticDevice(), &appsv1.DaemonSet{ObjectMeta: discoveryMeta("pico-discovery")}},
			wantWrites: pool,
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
	removal := []string{"update roles hsm/pico-discovery-scc", "delete daemonsets hsm/pico-discovery"}
	daemonSetUpdate := []string{"update daemonsets hsm/pico-discovery"}

	tests := []struct {
		name       string
		change     func(env *operatortest.Env)
		wantWrites []string
	}{
		{
			name:       "the device becomes static",
			change:     func(env *operatortest.Env) { env.Put(staticDevice()) },
			wantWrites: removal,
		},
		{
			name:       "the operator is Removed",
			change:     func(env *operatortest.Env) { env.Put(operatortest.Operator(operatorv1.Removed)) },
			wantWrites: removal,
		},
		{
			name:   "a mistake in the device leaves discovery running",
			change: func(env *operatortest.Env) { env.Put(invalidDevice()) },
		},
		{
			name: "someone edits the DaemonSet",
			change: func(env *operatortest.Env) {
				edited := daemonSet(env)
				edited.Spec.Template.Spec.Containers[0].Image = "another"
				env.Put(edited)
			},
			wantWrites: daemonSetUpdate,
		},
		{
			name: "someone labels the DaemonSet as another device's",
			change: func(env *operatortest.Env) {
				edited := daemonSet(env)
				edited.Labels[names.LabelDevice] = "another"
				env.Put(edited)
			},
			wantWrites: daemonSetUpdate,
		},
		{
			name: "the namespace's Pod Security level changes",
			change: func(env *operatortest.Env) {
				level := map[string]string{"pod-security.kubernetes.io/enforce": "privileged"}
				env.Put(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace, Labels: level}})
			},
			wantWrites: daemonSetUpdate,
		},
		{
			name: "the pool loses its owner",
			change: func(env *operatortest.Env) {
				orphan := operatortest.Pool(usbDevice())
				orphan.OwnerReferences = nil
				env.Put(orphan)
			},
			wantWrites: []string{"update hsmpools hsm/pico-pool"},
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t, usbDevice())
			env.EnableSCCs()
			run(env)
			env.TakeWrites()

			test.change(env)
			env.Settle()

			assert.Equal(t, test.wantWrites, env.TakeWrites())
			env.AssertHealthy(controllerName)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestThePodsFitTheNodes(t *testing.T) {
	tests := []struct {
		name        string
		config      v1alpha1.DiscoveryPods
		wantType    string
		wantKubelet string
	}{
		{name: "the defaults", wantType: "spc_t", wantKubelet: "/var/lib/kubelet"},
		{
			name:        "both are set",
			config:      v1alpha1.DiscoveryPods{SELinuxType: "container_device_plugin_t", KubeletDirectory: "/data/kubelet/"},
			wantType:    "container_device_plugin_t",
			wantKubelet: "/data/kubelet",
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t, usbDevice())
			env.EnableSCCs()
			run(env)

			operator := operatortest.Operator(operatorv1.Managed)
			operator.Spec.Discovery = test.config
			env.Put(operator)
			env.Settle()

			pod := daemonSet(env).Spec.Template.Spec
			assert.Equal(t, test.wantType, pod.Containers[0].SecurityContext.SELinuxOptions.Type)
			hostPaths := map[string]string{}
			for i, mount := range pod.Containers[0].VolumeMounts {
				assert.Equal(t, mount.Name, pod.Volumes[i].Name)
				hostPaths[mount.MountPath] = pod.Volumes[i].HostPath.Path
			}
			assert.Equal(t, map[string]string{
				"/host/dev":                         "/dev",
				"/host/sys":                         "/sys",
				"/host/run/udev":                    "/run/udev",
				"/var/lib/kubelet/device-plugins":   test.wantKubelet + "/device-plugins",
				"/var/lib/kubelet/plugins_registry": test.wantKubelet + "/plugins_registry",
			}, hostPaths)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestDiscoveryMayPatchOnlyItsOwnPods(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t, usbDevice())
		run(env)
		assert.Empty(t, operatortest.Get[rbacv1.Role](env, namespace, "pico-discovery").Rules)

		env.Put(&corev1.Pod{ObjectMeta: discoveryMeta("pod-b")}, &corev1.Pod{ObjectMeta: discoveryMeta("pod-a")})
		env.Settle()

		role := operatortest.Get[rbacv1.Role](env, namespace, "pico-discovery")
		assert.Equal(t, []string{"pod-a", "pod-b"}, role.Rules[0].ResourceNames)
	})
}

func TestAFailedWriteDegradesUntilARetrySucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t, usbDevice())
		env.Fail("create", "daemonsets", assert.AnError)
		run(env)
		// The factory's own backoff has grown to minutes by then.
		env.Advance(10 * time.Minute)
		env.AssertDegraded(controllerName, "SyncError")

		env.Fail("create", "daemonsets", nil)
		env.Advance(30 * time.Second)

		env.AssertHealthy(controllerName)
		assert.Equal(t, operatortest.Image, daemonSet(env).Spec.Template.Spec.Containers[0].Image)
	})
}
