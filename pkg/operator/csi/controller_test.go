package csi

import (
	"testing"
	"testing/synctest"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
)

func run(t *testing.T) *operatortest.Env {
	env := operatortest.New(t)
	env.EnableSCCs()
	env.Run(New(Dependencies{
		Kube:               env.Kube,
		LabelledInformers:  env.Informers.Labelled,
		Namespaces:         env.Informers.Namespaces,
		FailedCreateEvents: env.Informers.FailedCreateEvents,
		OperatorPod:        env.OperatorPod,
		Installation:       env.Installation,
		SCCs:               scc.NewGranter(env.Dynamic, env.Kube.RbacV1(), env.Installation, env.Recorder),
		PodTemplates:       podtemplate.NewFiller(env.OperatorPod, env.Settings, env.Informers.Namespaces.Lister()),
		Settings:           env.Settings,
		Health:             env.Health,
		Recorder:           env.Recorder,
	}))
	return env
}

func configure(env *operatortest.Env, state operatorv1.ManagementState, config v1alpha1.CSI) {
	operator := operatortest.Operator(state)
	operator.Spec.CSI = config
	env.Put(operator)
	env.Settle()
}

func daemonSet(env *operatortest.Env) *appsv1.DaemonSet {
	return operatortest.Get[appsv1.DaemonSet](env, operatortest.Namespace, names.CSIProvider)
}

func TestTheProviderRunsOnlyWhileItIsAskedFor(t *testing.T) {
	const name = " hsm/" + names.CSIProvider
	synctest.Test(t, func(t *testing.T) {
		env := run(t)
		env.AssertHealthy(controllerName)
		assert.Empty(t, env.TakeWrites())

		config := v1alpha1.CSI{Enabled: true, ProvidersDirectory: "/etc/providers", NodeSelector: map[string]string{"a": "b"}}
		configure(env, operatorv1.Managed, config)
		assert.Subset(t, env.TakeWrites(), []string{
			"create securitycontextconstraints " + names.CSIProvider, "create networkpolicies" + name, "create daemonsets" + name,
		})
		pod := daemonSet(env).Spec.Template.Spec
		assert.Equal(t, "/etc/providers", pod.Volumes[0].HostPath.Path)
		assert.Equal(t, map[string]string{"a": "b", corev1.LabelOSStable: "linux"}, pod.NodeSelector)
		env.AssertHealthy(controllerName)
		env.AssertNoWritesAtRest()

		configure(env, operatorv1.Unmanaged, v1alpha1.CSI{})
		assert.Empty(t, env.TakeWrites())
		configure(env, operatorv1.Removed, config)
		assert.Equal(t, []string{"update roles" + name + "-scc", "delete daemonsets" + name}, env.TakeWrites())
		env.AssertNoWritesAtRest()
	})
}

func TestMissingPodsDegradeWithTheirCause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := run(t)
		configure(env, operatorv1.Managed, v1alpha1.CSI{Enabled: true})
		report := func(unavailable int32) {
			current := daemonSet(env)
			current.Status = appsv1.DaemonSetStatus{
				ObservedGeneration: current.Generation, DesiredNumberScheduled: unavailable, NumberUnavailable: unavailable,
			}
			env.Put(current)
			env.Settle()
		}

		report(2)
		env.AssertDegraded(controllerName, "PodsNotReady")
		env.Put(&corev1.Event{
			ObjectMeta:     metav1.ObjectMeta{Namespace: operatortest.Namespace, Name: "refusal"},
			InvolvedObject: corev1.ObjectReference{Kind: "DaemonSet", UID: daemonSet(env).UID},
			Reason:         "FailedCreate",
			Message:        "violates PodSecurity",
		})
		env.Settle()
		env.AssertDegraded(controllerName, "PodsRefused")
		assert.Contains(t, env.Condition(controllerName+"Degraded").Message, "enforce=privileged")

		report(0)
		env.AssertHealthy(controllerName)
	})
}
