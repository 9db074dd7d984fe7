package operatorstatus

import (
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	configfake "github.com/openshift/client-go/config/clientset/versioned/fake"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
)

const (
	namespace  = operatortest.Namespace
	oldVersion = "0.0.1-old"
)

// fixture is a cluster without the ClusterOperator API, in which one other controller has started.
type fixture struct {
	*operatortest.Env
	config *configfake.Clientset
	other  *health.Reporter
}

func newFixture(t *testing.T, objects ...runtime.Object) *fixture {
	env := operatortest.New(t, objects...)
	config := configfake.NewSimpleClientset() //nolint:staticcheck // Field management is slow to set up, and unused.
	env.Intercept(&config.Fake)
	env.Fail("list", "clusteroperators", apierrors.NewNotFound(schema.GroupResource{}, ""))

	other := env.Health.Reporter("Other")
	other.SetStarted()
	return &fixture{Env: env, config: config, other: other}
}

func (f *fixture) run() {
	f.Run(New(Dependencies{
		HSM:            f.HSM.HSMV1alpha1(),
		Config:         f.config,
		OperatorClient: cachedOperatorClient{operators: f.Informers.HSM.HSMOperators()},
		Operators:      f.Informers.HSM.HSMOperators(),
		Deployments:    f.Informers.AgentDeployments,
		DaemonSets:     f.Informers.DiscoveryDaemonSets,
		Pods:           f.Informers.DevicePods,
		Installation:   f.Installation,
		Settings:       f.Settings,
		Health:         f.Health,
		Recorder:       f.Recorder,
		Clock:          clock.RealClock{},
	}))
}

func (f *fixture) operator() *v1alpha1.HSMOperator {
	return operatortest.Get[v1alpha1.HSMOperator](f.Env, "", v1alpha1.OperatorName)
}

// conditions returns each of the HSMOperator's conditions as its status and reason, as in "True AsExpected".
func (f *fixture) conditions() map[string]string {
	byType := map[string]string{}
	for _, condition := range f.operator().Status.Conditions {
		byType[condition.Type] = string(condition.Status) + " " + condition.Reason
	}
	return byType
}

// cachedOperatorClient has the methods of an OperatorClient that library-go's StatusSyncer calls.
type cachedOperatorClient struct {
	v1helpers.OperatorClient
	operators hsminformers.HSMOperatorInformer
}

func (c cachedOperatorClient) Informer() cache.SharedIndexInformer {
	return c.operators.Informer()
}

func (c cachedOperatorClient) GetOperatorState() (*operatorv1.OperatorSpec, *operatorv1.OperatorStatus, string, error) {
	operator, err := c.operators.Lister().Get(v1alpha1.OperatorName)
	if err != nil {
		return nil, nil, "", err
	}
	operator = operator.DeepCopy()
	return &operator.Spec.OperatorSpec, &operator.Status.OperatorStatus, operator.ResourceVersion, nil
}

func TestConditions(t *testing.T) {
	fault := health.DegradedError{Reason: "TokenMissing", Message: "a token is missing"}

	tests := []struct {
		name  string
		setUp func(f *fixture)
		// wait is how much time passes before the conditions are read.
		wait time.Duration
		want map[string]string
	}{
		{
			name:  "healthy",
			setUp: func(*fixture) {},
			want: map[string]string{
				"Available":           "True AsExpected",
				"Degraded":            "False AsExpected",
				"Progressing":         "False AsExpected",
				"OperatorUpgradeable": "True AsExpected",
			},
		},
		{
			name:  "a missing HSMOperator is created",
			setUp: func(f *fixture) { f.Remove(f.operator()) },
			want:  map[string]string{"Available": "True AsExpected"},
		},
		{
			name:  "a controller is unavailable",
			setUp: func(f *fixture) { f.other.SetUnavailable("not yet") },
			want:  map[string]string{"OtherAvailable": "False Starting", "Available": "False Other_Starting"},
		},
		{
			name:  "a brief fault",
			setUp: func(f *fixture) { f.other.SetFault("key", fault) },
			wait:  90 * time.Second,
			want:  map[string]string{"OtherDegraded": "True TokenMissing", "Degraded": "False AsExpected"},
		},
		{
			name:  "a lasting fault",
			setUp: func(f *fixture) { f.other.SetFault("key", fault) },
			wait:  3 * time.Minute,
			want:  map[string]string{"Degraded": "True Other_TokenMissing", "Available": "True AsExpected"},
		},
		{
			name:  "the installation's role is missing",
			setUp: func(f *fixture) { f.Remove(operatortest.InstallationRole()) },
			want:  map[string]string{"OperatorDegraded": "True InstallationIncomplete"},
		},
		{
			name:  "Unmanaged",
			setUp: func(f *fixture) { f.Put(operatortest.Operator(operatorv1.Unmanaged)) },
			want: map[string]string{
				"Available":   "Unknown Unmanaged",
				"Degraded":    "Unknown Unmanaged",
				"Progressing": "Unknown Unmanaged",
			},
		},
		{
			name:  "Removed",
			setUp: func(f *fixture) { f.Put(operatortest.Operator(operatorv1.Removed)) },
			want:  map[string]string{"OperatorAvailable": "True Removed", "OperatorDegraded": "False Removed"},
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newFixture(t)
			test.setUp(f)

			f.run()
			f.Advance(test.wait)

			assert.Subset(t, f.conditions(), test.want)
			f.Advance(degradedInertia + resyncInterval)
			f.AssertNoWritesAtRest()
		})
	}
}

func TestARestartDoesNotFlapTheConditions(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		operator := operatortest.Operator(operatorv1.Managed)
		operator.Status.Version = version.Version
		f := newFixture(t, operator)
		f.other.SetUnavailable("not yet")

		f.run()
		assert.Empty(t, f.TakeWrites())

		f.Advance(startupGrace)
		assert.Equal(t, "False Starting", f.conditions()["OtherAvailable"])

		f.other.SetAvailable()
		f.Settle()
		assert.Equal(t, "True AsExpected", f.conditions()["OtherAvailable"])
	})
}

func agentMeta(operatorVersion string) metav1.ObjectMeta {
	meta := devices.ChildMeta(operatortest.Device(namespace, "pico"), names.ComponentAgent, "a")
	meta.Labels[names.LabelAgent] = "a"
	meta.Annotations = map[string]string{podtemplate.AnnotationOperatorVersion: operatorVersion}
	return meta
}

// agentDeployment returns an agent whose rollout of that version of the operator has finished.
func agentDeployment(operatorVersion string) *appsv1.Deployment {
	return &appsv1.Deployment{
		ObjectMeta: agentMeta(operatorVersion),
		Spec:       appsv1.DeploymentSpec{Template: corev1.PodTemplateSpec{ObjectMeta: agentMeta(operatorVersion)}},
		Status:     appsv1.DeploymentStatus{ObservedGeneration: 1, Replicas: 1, UpdatedReplicas: 1},
	}
}

func agentPod(phase corev1.PodPhase) *corev1.Pod {
	return &corev1.Pod{ObjectMeta: agentMeta(version.Version), Status: corev1.PodStatus{Phase: phase}}
}

func discoveryOnTwoNodes(updated int32) *appsv1.DaemonSet {
	return &appsv1.DaemonSet{
		ObjectMeta: agentMeta(version.Version),
		Spec:       appsv1.DaemonSetSpec{Template: corev1.PodTemplateSpec{ObjectMeta: agentMeta(version.Version)}},
		Status:     appsv1.DaemonSetStatus{ObservedGeneration: 1, DesiredNumberScheduled: 2, UpdatedNumberScheduled: updated},
	}
}

func TestAnUpgradeEndsWhenTheWorkloadsHaveRolledOut(t *testing.T) {
	lookalike := agentDeployment(oldVersion)
	lookalike.Namespace = "tenant"

	tests := []struct {
		name     string
		objects  []runtime.Object
		wantDone bool
	}{
		{name: "no workloads", wantDone: true},
		{name: "an agent that we have yet to update", objects: []runtime.Object{agentDeployment(oldVersion)}},
		{
			name:    "an agent that has not started",
			objects: []runtime.Object{agentDeployment(version.Version), agentPod(corev1.PodPending)},
		},
		{
			name:     "an agent that runs",
			objects:  []runtime.Object{agentDeployment(version.Version), agentPod(corev1.PodRunning)},
			wantDone: true,
		},
		{name: "discovery is half updated", objects: []runtime.Object{discoveryOnTwoNodes(1)}},
		{name: "discovery is updated", objects: []runtime.Object{discoveryOnTwoNodes(2)}, wantDone: true},
		{name: "a tenant's workload with our labels", objects: []runtime.Object{lookalike}, wantDone: true},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			operator := operatortest.Operator(operatorv1.Managed)
			operator.Status.Version = oldVersion
			f := newFixture(t, operator)
			f.Put(test.objects...)

			f.run()
			f.Advance(startupGrace)

			if test.wantDone {
				assert.Equal(t, version.Version, f.operator().Status.Version)
				assert.Equal(t, "False AsExpected", f.conditions()["Progressing"])
			} else {
				assert.Equal(t, oldVersion, f.operator().Status.Version)
				assert.Equal(t, "True Agent_RollingOut", f.conditions()["Progressing"])
			}
			f.AssertNoWritesAtRest()
		})
	}
}

func TestProgressingNamesOnlyAFewWorkloads(t *testing.T) {
	assert.Contains(t, progressingCondition([]string{"a", "b", "c"}).Message, " from a, b, c; ")
	assert.Contains(t, progressingCondition([]string{"a", "b", "c", "d", "e"}).Message, " from a, b, c, 2 more; ")
}
