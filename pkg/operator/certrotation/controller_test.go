package certrotation

import (
	"crypto/x509"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

const (
	namespace = operatortest.Namespace
	lifetime  = 30 * time.Minute
)

var agentSecretName = names.AgentTLS("pico")

func run(env *operatortest.Env, credentials *Credentials) {
	env.Run(New(Dependencies{
		SecretClient: env.Kube.CoreV1(),
		Devices:      env.Informers.HSM.HSMDevices(),
		Secrets:      env.Informers.ManagedSecrets,
		Credentials:  credentials,
		Lifetime:     lifetime,
		Settings:     env.Settings,
		Health:       env.Health,
		Recorder:     env.Recorder,
		Clock:        clock.RealClock{},
	}))
}

func device() runtime.Object {
	return operatortest.Device(namespace, "pico")
}

func foreignSecret(name string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
}

// requireMutualTrust checks that the operator and the device's agents would accept each other now.
func requireMutualTrust(t *testing.T, env *operatortest.Env, credentials *Credentials) {
	t.Helper()
	host := names.AgentHost(namespace, "pico")
	config, err := credentials.Client(host)
	require.NoError(t, err)
	agentData := operatortest.Get[corev1.Secret](env, namespace, agentSecretName).Data
	agentCertificate, err := certs.FromSecret(agentData)
	require.NoError(t, err)

	_, err = agentCertificate.Leaf.Verify(x509.VerifyOptions{DNSName: host, Roots: config.RootCAs})
	require.NoError(t, err, "the operator's check of an agent")

	agentRoots := x509.NewCertPool()
	agentRoots.AppendCertsFromPEM(agentData[caBundleKey])
	_, err = config.Certificates[0].Leaf.Verify(x509.VerifyOptions{
		Roots:     agentRoots,
		KeyUsages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	})
	require.NoError(t, err, "an agent's check of the operator")
}

func TestFirstSync(t *testing.T) {
	createCA := "create secrets hsm/" + caSecretName

	tests := []struct {
		name          string
		objects       []runtime.Object
		wantWrites    []string
		wantDegraded  string
		wantAvailable bool
	}{
		{name: "no device", wantWrites: []string{createCA}, wantAvailable: true},
		{
			name:          "a device",
			objects:       []runtime.Object{device()},
			wantWrites:    []string{createCA, "create secrets hsm/" + agentSecretName},
			wantAvailable: true,
		},
		{
			name:          "a device in a namespace that is not allowed",
			objects:       []runtime.Object{operatortest.Device("tenant", "pico")},
			wantWrites:    []string{createCA},
			wantAvailable: true,
		},
		{
			name:          "Removed keeps the API's certificate, and gives the agents none",
			objects:       []runtime.Object{device(), operatortest.Operator(operatorv1.Removed)},
			wantWrites:    []string{createCA},
			wantAvailable: true,
		},
		{name: "Unmanaged", objects: []runtime.Object{device(), operatortest.Operator(operatorv1.Unmanaged)}},
		{
			name:         "someone else's Secret has the CA's name",
			objects:      []runtime.Object{device(), foreignSecret(caSecretName)},
			wantDegraded: "SyncError",
		},
		{
			name:          "someone else's Secret has the name of the agents'",
			objects:       []runtime.Object{device(), foreignSecret(agentSecretName)},
			wantWrites:    []string{createCA},
			wantDegraded:  "SyncError",
			wantAvailable: true,
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t, test.objects...)
			credentials := &Credentials{}

			run(env, credentials)

			assert.Equal(t, test.wantWrites, env.TakeWrites())
			env.AssertDegraded(controllerName, test.wantDegraded)
			env.AssertAvailable(controllerName, test.wantAvailable)
			assert.Equal(t, test.wantAvailable, credentials.Ready(t.Context(), env.Kube.CoreV1().Secrets(namespace)) == nil)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestDamageIsRepaired(t *testing.T) {
	tests := []struct {
		name        string
		secret, key string
		wantNewCA   bool
	}{
		{name: "the agents' private key", secret: agentSecretName, key: corev1.TLSPrivateKeyKey},
		{name: "the agents' bundle", secret: agentSecretName, key: caBundleKey},
		{name: "the CA's private key", secret: caSecretName, key: caPrivateKeyKey, wantNewCA: true},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t, device())
			credentials := &Credentials{}
			run(env, credentials)
			var notified atomic.Bool
			credentials.OnChange(func() { notified.Store(true) })

			secret := operatortest.Get[corev1.Secret](env, namespace, test.secret)
			secret.Data[test.key] = []byte("damaged")
			env.Put(secret)
			env.Settle()

			requireMutualTrust(t, env, credentials)
			assert.Equal(t, test.wantNewCA, notified.Load())
			env.AssertHealthy(controllerName)
			env.AssertNoWritesAtRest()
		})
	}
}

func TestTrustLastsThroughRotations(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t, device())
		credentials := &Credentials{}
		run(env, credentials)
		firstBundle := credentials.Bundle()

		// A CA lasts for eight lifetimes.
		for range 20 {
			env.Advance(lifetime / 2)
			requireMutualTrust(t, env, credentials)
			require.True(t, credentials.Expiry().After(time.Now()))
		}

		assert.NotContains(t, credentials.Bundle(), firstBundle)
		env.AssertHealthy(controllerName)
	})
}

func TestAStandbyIsReadyWhileTheCAIsWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t)
		secrets := env.Kube.CoreV1().Secrets(namespace)
		standby := &Credentials{}
		assert.Error(t, standby.Ready(t.Context(), secrets), "before there is a CA")

		run(env, &Credentials{})
		assert.NoError(t, standby.Ready(t.Context(), secrets))

		env.Put(foreignSecret(caSecretName))
		assert.Error(t, standby.Ready(t.Context(), secrets), "with no CA in the Secret")
	})
}
