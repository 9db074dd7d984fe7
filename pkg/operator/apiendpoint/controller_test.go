package apiendpoint

import (
	"errors"
	"net"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

const (
	namespace = operatortest.Namespace
	apiName   = "hsm-secrets-operator-api"
	roleName  = "hsm-secrets-operator-connect"
)

// run starts the controller, together with the CertRotation controller that issues its credentials.
func run(env *operatortest.Env) *Controller {
	credentials := &certrotation.Credentials{}
	rotation := certrotation.New(certrotation.Dependencies{
		SecretClient: env.Kube.CoreV1(),
		Devices:      env.Informers.HSM.HSMDevices(),
		Secrets:      env.Informers.ManagedSecrets,
		Credentials:  credentials,
		Lifetime:     90 * 24 * time.Hour,
		Settings:     env.Settings,
		Health:       env.Health,
		Recorder:     env.Recorder,
		Clock:        clock.RealClock{},
	})
	endpoint := New(Dependencies{
		Kube:              env.Kube,
		HSM:               env.HSM.HSMV1alpha1(),
		Metadata:          env.Metadata,
		Devices:           env.Informers.HSM.HSMDevices(),
		Namespaces:        env.Informers.Namespaces,
		LabelledInformers: env.Informers.Labelled,
		Credentials:       credentials,
		OperatorPod:       env.OperatorPod,
		Installation:      env.Installation,
		Lease:             env.Lease,
		Settings:          env.Settings,
		Health:            env.Health,
		Recorder:          env.Recorder,
		Clock:             clock.RealClock{},
	}, Config{Port: 8091, PlainAddress: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 8080}})
	env.Run(rotation, endpoint.Controller)
	return endpoint
}

// takeWrites leaves out the CertRotation controller's writes, and repeats. A retry repeats a write, and so does a sync
// that runs before the cache shows a pod's new labels.
func takeWrites(env *operatortest.Env) []string {
	writes := slices.DeleteFunc(env.TakeWrites(), func(write string) bool { return strings.Contains(write, " secrets ") })
	slices.Sort(writes)
	return slices.Compact(writes)
}

func publishedAPI(env *operatortest.Env) *v1alpha1.APIEndpoint {
	return operatortest.Get[v1alpha1.HSMOperator](env, "", v1alpha1.OperatorName).Status.API
}

func formerLeader() *corev1.Pod {
	leaderLabels := map[string]string{labelLeader: "true", labelLegacyPlugin: "controller-manager", "other": "stays"}
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "operator-1", Labels: leaderLabels}}
}

func TestFirstSync(t *testing.T) {
	portForward := []string{"create roles hsm/" + roleName, "create rolebindings hsm/" + roleName}
	published := slices.Concat(portForward, []string{
		"create configmaps hsm/hsm-secrets-operator-ca",
		"patch pods hsm/operator-0",
		"create services hsm/" + apiName,
		"create networkpolicies hsm/" + apiName,
		"update hsmoperators/status cluster",
	})

	tests := []struct {
		name    string
		objects []runtime.Object
		// cannotCreate names a resource whose creation fails.
		cannotCreate  string
		wantWrites    []string
		wantDegraded  string
		wantAvailable bool
	}{
		{name: "a new installation", wantWrites: published, wantAvailable: true},
		{
			name:          "a device",
			objects:       []runtime.Object{operatortest.Device(namespace, "pico")},
			wantWrites:    slices.Concat(published, []string{"create networkpolicies hsm/pico-agent"}),
			wantAvailable: true,
		},
		{
			name:          "a device in a namespace that is not allowed",
			objects:       []runtime.Object{operatortest.Device("tenant", "pico")},
			wantWrites:    published,
			wantAvailable: true,
		},
		{name: "Unmanaged", objects: []runtime.Object{operatortest.Operator(operatorv1.Unmanaged)}},
		{name: "nothing is published without a CA", cannotCreate: "secrets"},
		{
			name:         "a deposed leader",
			objects:      []runtime.Object{operatortest.LeaseHeldBy("operator-1")},
			wantDegraded: "SyncError",
		},
		{
			name:          "kubectl hsm works without the Service",
			cannotCreate:  "services",
			wantWrites:    published,
			wantDegraded:  "SyncError",
			wantAvailable: true,
		},
		{
			name:         "but not without its rights",
			cannotCreate: "rolebindings",
			wantWrites:   portForward,
			wantDegraded: "SyncError",
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t)
			env.Put(test.objects...)
			env.Fail("create", test.cannotCreate, assert.AnError)

			run(env)

			assert.ElementsMatch(t, test.wantWrites, takeWrites(env))
			env.AssertDegraded(controllerName, test.wantDegraded)
			env.AssertAvailable(controllerName, test.wantAvailable)
			assert.Equal(t, test.wantAvailable, publishedAPI(env) != nil)
			if test.cannotCreate == "" {
				env.AssertNoWritesAtRest()
			}
		})
	}
}

func TestClientsAreLedToThisPod(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t, formerLeader())

		endpoint := run(env)

		assert.Equal(t, &v1alpha1.APIEndpoint{
			Namespace:  namespace,
			Pod:        "operator-0",
			Port:       8091,
			ServerName: names.APIForwardHost,
			CABundle:   endpoint.credentials.Bundle(),
		}, publishedAPI(env))
		role := operatortest.Get[rbacv1.Role](env, namespace, roleName)
		assert.Equal(t, []string{"operator-0"}, role.Rules[0].ResourceNames)
		assert.Equal(t, map[string]string{labelLeader: "true", labelLegacyPlugin: "controller-manager"},
			operatortest.Get[corev1.Pod](env, namespace, "operator-0").Labels)
		assert.Equal(t, map[string]string{"other": "stays"},
			operatortest.Get[corev1.Pod](env, namespace, "operator-1").Labels)
	})
}

func TestChanges(t *testing.T) {
	tests := []struct {
		name   string
		change func(env *operatortest.Env)
		// wait is how long a change may go unnoticed.
		wait       time.Duration
		wantWrites []string
	}{
		{
			name: "the admin chooses a node port",
			change: func(env *operatortest.Env) {
				service := operatortest.Get[corev1.Service](env, namespace, apiName)
				service.Spec.Type = corev1.ServiceTypeNodePort
				service.Spec.Ports[0].NodePort = 30443
				env.Put(service)
			},
		},
		{
			name: "someone edits the Service's port",
			change: func(env *operatortest.Env) {
				service := operatortest.Get[corev1.Service](env, namespace, apiName)
				service.Spec.Ports[0].Port = 1
				env.Put(service)
			},
			wantWrites: []string{"update services hsm/" + apiName},
		},
		{
			name: "someone deletes the agents' policy",
			change: func(env *operatortest.Env) {
				env.Remove(operatortest.Get[networkingv1.NetworkPolicy](env, namespace, "pico-agent"))
			},
			wantWrites: []string{"create networkpolicies hsm/pico-agent"},
		},
		{
			name:       "someone deletes the Role, which is not watched",
			change:     func(env *operatortest.Env) { env.Remove(operatortest.Get[rbacv1.Role](env, namespace, roleName)) },
			wait:       5 * time.Minute,
			wantWrites: []string{"create roles hsm/" + roleName},
		},
		{
			name: "the CA is replaced",
			change: func(env *operatortest.Env) {
				env.Remove(operatortest.Get[corev1.Secret](env, namespace, "hsm-secrets-ca"))
			},
			wantWrites: []string{"update configmaps hsm/hsm-secrets-operator-ca", "update hsmoperators/status cluster"},
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t, operatortest.Device(namespace, "pico"))
			run(env)
			env.TakeWrites()

			test.change(env)
			env.Settle()
			env.Advance(test.wait)

			assert.ElementsMatch(t, test.wantWrites, takeWrites(env))
			env.AssertHealthy(controllerName)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestAllowHTTPAddsThePlainPort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t, operatortest.Operator(operatorv1.Unmanaged))
		endpoint := run(env)
		meta := endpoint.objectMeta("-api", nil)

		require.NoError(t, endpoint.applyService(t.Context(), meta, true))
		require.NoError(t, endpoint.applyAPINetworkPolicy(t.Context(), meta, true))

		servicePorts := operatortest.Get[corev1.Service](env, namespace, apiName).Spec.Ports
		require.Len(t, servicePorts, 2)
		assert.EqualValues(t, 8090, servicePorts[1].Port)
		assert.Equal(t, 8080, servicePorts[1].TargetPort.IntValue())
		policyPorts := operatortest.Get[networkingv1.NetworkPolicy](env, namespace, apiName).Spec.Ingress[0].Ports
		assert.Equal(t, 8080, policyPorts[len(policyPorts)-1].Port.IntValue())
	})
}

func TestAConflictOnTheStatusDoesNotHideAFailedWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t)
		conflict := apierrors.NewConflict(corev1.Resource("hsmoperators"), v1alpha1.OperatorName, errors.New("stale"))
		env.Fail("update", "hsmoperators/status", conflict)
		env.Fail("create", "services", assert.AnError)

		run(env)
		env.Advance(10 * time.Second)

		env.AssertDegraded(controllerName, "SyncError")

		// The worker must not be left sleeping between conflicts when the test ends.
		env.Fail("update", "hsmoperators/status", nil)
		env.Settle()
	})
}
