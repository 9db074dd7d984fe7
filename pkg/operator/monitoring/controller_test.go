package monitoring

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

const namespace = operatortest.Namespace

var bothResources = []string{"servicemonitors", "prometheusrules"}

// run starts the controller, and returns the registry that holds its metrics.
func run(env *operatortest.Env, expiries Expiries) *prometheus.Registry {
	metrics := prometheus.NewRegistry()
	env.Run(New(Dependencies{
		Kube:         env.Kube,
		Dynamic:      env.Dynamic,
		Namespaces:   env.Informers.Namespaces,
		Devices:      env.Informers.HSM.HSMDevices(),
		Pools:        env.Informers.HSM.HSMPools(),
		HSMSecrets:   env.Informers.HSM.HSMSecrets(),
		Metrics:      metrics,
		LivePools:    pools.NewRegistry(),
		Expiries:     expiries,
		Installation: env.Installation,
		Settings:     env.Settings,
		Health:       env.Health,
		Recorder:     env.Recorder,
		Clock:        clock.RealClock{},
	}))
	return metrics
}

// installCRDs makes discovery show those of the Prometheus Operator's resources.
func installCRDs(env *operatortest.Env, resources ...string) {
	if len(resources) == 0 {
		return
	}
	list := &metav1.APIResourceList{GroupVersion: monitoringV1.String()}
	for _, resource := range resources {
		list.APIResources = append(list.APIResources, metav1.APIResource{Name: resource})
	}
	env.Kube.Resources = []*metav1.APIResourceList{list}
}

func serviceMonitor(t *testing.T, env *operatortest.Env) *unstructured.Unstructured {
	client := env.Dynamic.Resource(monitoringV1.WithResource("servicemonitors")).Namespace(namespace)
	monitor, err := client.Get(t.Context(), names.Operator, metav1.GetOptions{})
	require.NoError(t, err)
	return monitor
}

func platformsNamespace() *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: platformNamespace}}
}

// labelledNamespace returns the operator's namespace, given to OpenShift's platform Prometheus.
func labelledNamespace() *corev1.Namespace {
	labels := map[string]string{labelClusterMonitoring: "true"}
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace, Labels: labels}}
}

func TestFirstSync(t *testing.T) {
	token := []string{
		"create serviceaccounts hsm/hsm-secrets-operator-metrics",
		"create secrets hsm/hsm-secrets-operator-metrics",
	}
	monitor := []string{"create servicemonitors hsm/hsm-secrets-operator"}
	rules := []string{"create prometheusrules hsm/hsm-secrets-operator"}
	rights := []string{
		"create roles hsm/hsm-secrets-operator-prometheus",
		"create rolebindings hsm/hsm-secrets-operator-prometheus",
	}

	tests := []struct {
		name       string
		crds       []string
		objects    []runtime.Object
		wantWrites []string
	}{
		{name: "no Prometheus Operator"},
		{name: "a Prometheus Operator", crds: bothResources, wantWrites: slices.Concat(monitor, rules)},
		{name: "only some of its CRDs", crds: []string{"podmonitors", "servicemonitors"}, wantWrites: monitor},
		{
			name:       "OpenShift's platform monitoring",
			crds:       bothResources,
			objects:    []runtime.Object{platformsNamespace(), labelledNamespace()},
			wantWrites: slices.Concat(monitor, rules, rights),
		},
		{
			name:       "OpenShift's user-workload monitoring",
			crds:       bothResources,
			objects:    []runtime.Object{platformsNamespace()},
			wantWrites: slices.Concat(token, monitor, rules, rights),
		},
		{name: "Unmanaged", crds: bothResources, objects: []runtime.Object{operatortest.Operator(operatorv1.Unmanaged)}},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t, test.objects...)
			installCRDs(env, test.crds...)

			run(env, nil)

			assert.Equal(t, test.wantWrites, env.TakeWrites())
			env.AssertHealthy(controllerName)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestTheCredentialsFollowTheNamespacesLabel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t, platformsNamespace(), labelledNamespace())
		installCRDs(env, bothResources...)
		run(env, nil)
		monitorJSON := func() string {
			encoded, err := serviceMonitor(t, env).MarshalJSON()
			require.NoError(t, err)
			return string(encoded)
		}
		forPlatform := monitorJSON()
		assert.Contains(t, forPlatform, "bearerTokenFile")

		env.Put(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}})
		env.Advance(time.Minute)
		assert.NotContains(t, monitorJSON(), "File", "user-workload monitoring rejects every path to a file")
		assert.Contains(t, monitorJSON(), `"credentials":{"key":"token","name":"`+names.MetricsScraper+`"}`)

		env.Put(labelledNamespace())
		env.Advance(time.Minute)
		assert.Contains(t, monitorJSON(), "bearerTokenFile")
		assert.NotContains(t, monitorJSON(), "credentials")
	})
}

func TestSomeoneElsesSecretIsNotTakenForTheToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		foreign := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: names.MetricsScraper}}
		env := operatortest.New(t, platformsNamespace(), foreign)
		installCRDs(env, bothResources...)

		run(env, nil)

		for _, write := range env.TakeWrites() {
			assert.NotContains(t, write, " secrets ")
			assert.NotContains(t, write, "servicemonitors", "Prometheus would send that Secret's value")
		}
		assert.Contains(t, env.Condition(controllerName+"Degraded").Message, "rename or delete that Secret")
	})
}

func TestEditsAreNoticedWithinAMinute(t *testing.T) {
	tests := []struct {
		name       string
		field      []string
		wantWrites []string
	}{
		{name: "a default stays", field: []string{"spec", "scrapeClass"}},
		{name: "a label for a Prometheus stays", field: []string{"metadata", "labels", "release"}},
		{
			name:       "a field of ours is restored",
			field:      []string{"spec", "selector"},
			wantWrites: []string{"update servicemonitors hsm/hsm-secrets-operator"},
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t)
			installCRDs(env, bothResources...)
			run(env, nil)
			env.TakeWrites()

			edited := serviceMonitor(t, env)
			require.NoError(t, unstructured.SetNestedField(edited.Object, "edited", test.field...))
			env.Put(edited)
			env.Advance(time.Minute)

			assert.Equal(t, test.wantWrites, env.TakeWrites())
			env.AssertHealthy(controllerName)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestOneFailedObjectDoesNotHoldBackTheOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t)
		installCRDs(env, bothResources...)
		env.Fail("create", "servicemonitors", assert.AnError)

		run(env, nil)
		assert.Contains(t, env.TakeWrites(), "create prometheusrules hsm/hsm-secrets-operator")
		env.AssertDegraded(controllerName, "SyncError")

		env.Fail("create", "servicemonitors", nil)
		env.Advance(30 * time.Second)
		env.AssertHealthy(controllerName)
	})
}
