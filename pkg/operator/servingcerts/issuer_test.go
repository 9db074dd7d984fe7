package servingcerts

import (
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

func selectNamespaces(f *fixture, requirement metav1.LabelSelectorRequirement) {
	f.configure(func(config *v1alpha1.Certificates) {
		config.NamespaceSelector = &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{requirement}}
	})
}

func TestANewService(t *testing.T) {
	tests := []struct {
		name  string
		setup func(*fixture, *corev1.Service)
		// wantNames is nil if no Secret is to be written.
		wantNames    []string
		wantEvents   []string
		wantDegraded string
	}{
		{
			name:       "it asks for a certificate",
			setup:      func(*fixture, *corev1.Service) {},
			wantNames:  []string{"web.shop.svc", "web.shop.svc.cluster.local"},
			wantEvents: []string{"Issued"},
		},
		{
			name: "it is headless, in another cluster domain",
			setup: func(f *fixture, service *corev1.Service) {
				service.Spec.ClusterIP = corev1.ClusterIPNone
				f.configure(func(config *v1alpha1.Certificates) { config.ClusterDomain = "lab" })
			},
			wantNames:  []string{"web.shop.svc", "web.shop.svc.lab", "*.web.shop.svc", "*.web.shop.svc.lab"},
			wantEvents: []string{"Issued"},
		},
		{
			name:  "it doesn't ask",
			setup: func(_ *fixture, service *corev1.Service) { service.Annotations = map[string]string{"other": "x"} },
		},
		{
			name:       "the Secret's name is invalid",
			setup:      func(_ *fixture, service *corev1.Service) { service.Annotations[annotationSecretName] = "Web" },
			wantEvents: []string{"InvalidSecretName"},
		},
		{
			name: "someone else has a Secret of that name",
			setup: func(f *fixture, _ *corev1.Service) {
				f.Put(
					&corev1.Secret{
						ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "web-tls"},
						Type:       corev1.SecretTypeTLS,
					},
				)
			},
			wantEvents: []string{"SecretNotOurs"},
		},
		{
			name: "its namespace is not served",
			setup: func(f *fixture, _ *corev1.Service) {
				selectNamespaces(f, metav1.LabelSelectorRequirement{Key: "served", Operator: metav1.LabelSelectorOpExists})
			},
			wantEvents: []string{"NamespaceNotServed"},
		},
		{
			name: "the namespace selector is invalid",
			setup: func(f *fixture, _ *corev1.Service) {
				selectNamespaces(f, metav1.LabelSelectorRequirement{Key: "served", Operator: "Like"})
			},
			wantDegraded: "InvalidSpec",
		},
		{
			name:       "the token is away",
			setup:      func(f *fixture, _ *corev1.Service) { f.tokens.Pull("token") },
			wantEvents: []string{reasonWaitingForToken},
		},
		{
			name:  "certificates have been turned off",
			setup: func(f *fixture, _ *corev1.Service) { f.Put(operatortest.Operator(operatorv1.Managed)) },
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newFixture(t, "token")
			f.run()
			service := newService()
			test.setup(f, service)
			f.Settle()
			f.TakeWrites()
			f.Put(service)
			f.Settle()

			if test.wantNames == nil {
				assert.Empty(t, f.TakeWrites())
			} else {
				assert.Equal(t, []string{createSecret}, f.TakeWrites())
				assert.Equal(t, test.wantNames, f.certificate().DNSNames)
				assert.Equal(t, f.certificate().NotAfter, f.issuer.Expiry())
			}
			assert.Equal(t, test.wantEvents, f.TakeEventReasons())
			f.AssertDegraded(issuerName, test.wantDegraded)
			assert.Equal(t, operatorv1.ConditionTrue, f.Condition(issuerName+"Available").Status)
			f.assertAtRest()
		})
	}
}

func TestChangesAfterIssue(t *testing.T) {
	editSecret := func(edit func(*corev1.Secret)) func(*fixture) {
		return func(f *fixture) {
			secret := f.secret()
			edit(secret)
			f.Put(secret)
		}
	}
	tests := []struct {
		name               string
		change             func(*fixture)
		wantWrites         []string
		wantNewCertificate bool
	}{
		{
			name:               "the Secret is deleted",
			change:             func(f *fixture) { f.Remove(f.secret()) },
			wantWrites:         []string{createSecret},
			wantNewCertificate: true,
		},
		{
			name: "the key is damaged",
			change: editSecret(
				func(secret *corev1.Secret) { secret.Data[corev1.TLSPrivateKeyKey] = []byte("x") },
			),
			wantWrites:         []string{updateSecret},
			wantNewCertificate: true,
		},
		{
			name:       "another key is added",
			change:     editSecret(func(secret *corev1.Secret) { secret.Data["other"] = []byte("x") }),
			wantWrites: []string{updateSecret},
		},
		{
			name:       "our label is removed",
			change:     editSecret(func(secret *corev1.Secret) { delete(secret.Labels, names.LabelManaged) }),
			wantWrites: []string{updateSecret},
		},
		{
			name: "the Service is created again",
			change: func(f *fixture) {
				f.Remove(newService())
				f.Put(newService())
			},
			wantWrites:         []string{updateSecret},
			wantNewCertificate: true,
		},
		{name: "the Service is deleted", change: func(f *fixture) { f.Remove(newService()) }},
		{name: "the token is pulled out", change: func(f *fixture) { f.tokens.Pull("token") }},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newIssuedFixture(t, "token")
			before := f.certificate()
			test.change(f)
			f.Settle()

			assert.Equal(t, test.wantWrites, f.TakeWrites())
			assert.Equal(t, test.wantNewCertificate, !f.certificate().Equal(before))
			f.AssertHealthy(issuerName)
			f.assertAtRest()
		})
	}
}

func TestACertificateIsRenewedWhenItIsDueAndNotBefore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newIssuedFixture(t, "token")
		first := f.certificate()
		dueAt := first.NotAfter.Add(-first.NotAfter.Sub(first.NotBefore) / 3)

		f.Advance(time.Until(dueAt) - time.Second)
		assert.Empty(t, f.TakeWrites())
		f.Settle()
		assert.Equal(t, []string{updateSecret}, f.TakeWrites())
		assert.True(t, f.certificate().NotAfter.After(first.NotAfter))
	})
}

func TestARenewalWaitsForTheToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newIssuedFixture(t, "token")
		f.tokens.Pull("token")
		f.Advance(lifetime * 3 / 4)
		assert.Empty(t, f.TakeWrites())
		assert.Equal(t, []string{reasonWaitingForToken}, f.TakeEventReasons())
		f.AssertDegraded(authorityName, reasonNoSigner)

		f.tokens.Plug("token")
		f.Settle()
		assert.Equal(t, []string{updateSecret}, f.TakeWrites())
		f.AssertHealthy(authorityName)
	})
}

func TestAFailedWriteIsRetriedWithoutAnotherSignature(t *testing.T) {
	tests := []struct {
		name         string
		err          error
		wantEvents   []string
		wantDegraded string
	}{
		{name: "a quota", err: operatortest.ErrQuota, wantEvents: []string{"SecretRefused"}},
		{name: "a failing API server", err: apierrors.NewServiceUnavailable("etcd is down"), wantDegraded: "SyncError"},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newFixture(t, "token")
			f.run()
			f.Fail("create", "secrets", test.err)
			f.Put(newService())
			f.Advance(2 * time.Minute)
			assert.Equal(t, test.wantEvents, f.TakeEventReasons())
			f.AssertDegraded(issuerName, test.wantDegraded)

			f.Fail("create", "secrets", nil)
			f.Advance(30 * time.Second)
			f.AssertHealthy(issuerName)

			attempts := 0
			for _, action := range f.Kube.Actions() {
				if action.Matches("create", "secrets") {
					attempts++
					assert.Equal(t, f.secret().Data, action.(clienttesting.CreateAction).GetObject().(*corev1.Secret).Data)
				}
			}
			assert.Greater(t, attempts, 2)
		})
	}
}

func TestRepairsPauseWhileSomethingUndoesThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newIssuedFixture(t, "token")
		// The first certificate has counted as one of the ten repairs.
		for range 10 {
			f.Remove(f.secret())
			f.Settle()
		}
		require.Len(t, f.TakeWrites(), 9)
		assert.Contains(t, f.TakeEventReasons(), "SecretContested")
		f.AssertHealthy(issuerName)

		f.Advance(30 * time.Second)
		assert.Equal(t, []string{createSecret}, f.TakeWrites())
	})
}

func TestMissingRightsDegradeUntilTheyAreGranted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, "token")
		f.SetOwnRights(false)
		f.Put(newService())
		f.run()
		f.AssertDegraded(issuerName, "RightsMissing")
		_, known := f.issuer.Certificates()
		assert.False(t, known)

		f.SetOwnRights(true)
		f.Advance(10 * time.Second)
		f.certificate()
		f.AssertHealthy(issuerName)
	})
}
