package servingcerts

import (
	"crypto/x509"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools/poolstest"
)

// lifetime is that of a Service's certificate. It is short, so that little simulated time has to pass, and yet long
// enough that nothing is due while a test checks that the controllers are at rest.
const lifetime = time.Hour

const (
	createBundle = "create configmaps hsm/" + bundleName
	createSecret = "create secrets shop/web-tls"
	updateSecret = "update secrets shop/web-tls"
)

// fixture is a cluster with certificates turned on, whose tokens are blank at first. It runs both controllers.
type fixture struct {
	*operatortest.Env
	t         *testing.T
	tokens    *poolstest.Tokens
	authority *Authority
	issuer    *Issuer
}

func newFixture(t *testing.T, tokens ...string) *fixture {
	device := operatortest.Device(operatortest.Namespace, "pico")
	f := &fixture{
		Env:    operatortest.New(t, device, operatortest.TenantNamespace("shop")),
		t:      t,
		tokens: poolstest.New(t, device, tokens...),
	}
	f.SetOwnRights(true)
	f.configure(func(*v1alpha1.Certificates) {})
	return f
}

// configure sets spec.certificates to what edit makes of a working configuration.
func (f *fixture) configure(edit func(*v1alpha1.Certificates)) {
	operator := operatortest.Operator(operatorv1.Managed)
	operator.Spec.Certificates = &v1alpha1.Certificates{
		DeviceRef:       v1alpha1.DeviceReference{Name: "pico"},
		LifetimeSeconds: 3600,
	}
	edit(operator.Spec.Certificates)
	f.Put(operator)
}

// run starts the controllers with the pool published, and waits until a first CA would sign.
func (f *fixture) run() {
	f.tokens.Publish()
	f.runUnpublished()
	f.Settle()
}

func (f *fixture) runUnpublished() {
	cas := &CAState{}
	f.issuer = NewIssuer(IssuerDependencies{
		Kube:         f.Kube,
		Metadata:     f.Metadata,
		Secrets:      f.Informers.ManagedSecrets,
		Namespaces:   f.Informers.Namespaces,
		CAs:          cas,
		OperatorPod:  f.OperatorPod,
		Settings:     f.Settings,
		Health:       f.Health,
		Recorder:     f.Recorder,
		ObjectEvents: f.ObjectEvents,
		Clock:        clock.RealClock{},
	})
	f.authority = NewAuthority(AuthorityDependencies{
		Core:             f.Kube.CoreV1(),
		BundleConfigMaps: f.Informers.Labelled(operatortest.Namespace, BundleSelector).Core().V1().ConfigMaps(),
		Devices:          f.Informers.HSM.HSMDevices(),
		CAs:              cas,
		Issued:           f.issuer,
		Pools:            f.tokens.Registry,
		Installation:     f.Installation,
		Settings:         f.Settings,
		Health:           f.Health,
		Recorder:         f.Recorder,
		Clock:            clock.RealClock{},
	})
	f.Run(f.authority.Controller, f.issuer.Controller)
}

// newIssuedFixture returns a running fixture in which the Service has its certificate.
func newIssuedFixture(t *testing.T, tokens ...string) *fixture {
	f := newFixture(t, tokens...)
	f.Put(newService())
	f.run()
	f.certificate()
	f.TakeWrites()
	f.TakeEventReasons()
	return f
}

func newService() *corev1.Service {
	return &corev1.Service{ObjectMeta: metav1.ObjectMeta{
		Namespace:   "shop",
		Name:        "web",
		Annotations: map[string]string{annotationSecretName: "web-tls"},
	}}
}

func (f *fixture) secret() *corev1.Secret {
	return operatortest.Get[corev1.Secret](f.Env, "shop", "web-tls")
}

func (f *fixture) bundleConfigMap() *corev1.ConfigMap {
	return operatortest.Get[corev1.ConfigMap](f.Env, operatortest.Namespace, bundleName)
}

// publishedCAs returns the CAs that a client would load.
func (f *fixture) publishedCAs() []*x509.Certificate {
	f.t.Helper()
	cas, err := cert.ParseCertsPEM([]byte(f.bundleConfigMap().Data["ca.crt"]))
	require.NoError(f.t, err)
	return cas
}

// certificate returns the Service's certificate, and fails the test unless a client would accept it now.
func (f *fixture) certificate() *x509.Certificate {
	f.t.Helper()
	pair, err := certs.FromSecret(f.secret().Data)
	require.NoError(f.t, err)
	roots := x509.NewCertPool()
	for _, ca := range f.publishedCAs() {
		roots.AddCert(ca)
	}
	_, err = pair.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: "web.shop.svc"})
	require.NoError(f.t, err)
	return pair.Leaf
}

// assertAtRest expects no further write to the API server or to the tokens while nothing is due.
func (f *fixture) assertAtRest() {
	f.t.Helper()
	commits := f.tokens.Commits()
	f.AssertNoWritesAtRest()
	assert.Equal(f.t, commits, f.tokens.Commits(), "commits at rest")
}
