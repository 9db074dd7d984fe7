package cainjection

import (
	"encoding/base64"
	"encoding/json"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/notify"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

// fakeCAs is a BundleReader whose bundle the test sets.
type fakeCAs struct {
	bundle  atomic.Pointer[string]
	changes notify.Notifier
}

func (c *fakeCAs) Bundle() string             { return *c.bundle.Load() }
func (c *fakeCAs) Informer() factory.Informer { return &c.changes }

func (c *fakeCAs) set(bundle string) {
	c.bundle.Store(&bundle)
	c.changes.Notify()
}

// fixture is a cluster with certificates turned on, and with the bundle "first".
type fixture struct {
	*operatortest.Env
	t   *testing.T
	cas fakeCAs
}

func newFixture(t *testing.T) *fixture {
	operator := operatortest.Operator(operatorv1.Managed)
	operator.Spec.Certificates = &v1alpha1.Certificates{}
	f := &fixture{Env: operatortest.New(t, operator), t: t}
	f.SetOwnRights(true)
	f.cas.set("first")
	return f
}

func (f *fixture) run() {
	f.Run(New(Dependencies{
		Dynamic:       f.Dynamic,
		Metadata:      f.Metadata,
		AccessReviews: f.Kube.AuthorizationV1(),
		CAs:           &f.cas,
		OperatorPod:   f.OperatorPod,
		Settings:      f.Settings,
		Health:        f.Health,
		Recorder:      f.Recorder,
		ObjectEvents:  f.ObjectEvents,
		Clock:         clock.RealClock{},
	}))
}

// target describes an object that may ask for the bundle.
type target struct {
	apiVersion, kind, namespace string
}

var (
	configMap  = target{apiVersion: "v1", kind: "ConfigMap", namespace: "shop"}
	crd        = target{apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition"}
	mutating   = target{apiVersion: "admissionregistration.k8s.io/v1", kind: "MutatingWebhookConfiguration"}
	validating = target{apiVersion: "admissionregistration.k8s.io/v1", kind: "ValidatingWebhookConfiguration"}
	apiService = target{apiVersion: "apiregistration.k8s.io/v1", kind: "APIService"}
)

// object returns the target with these fields, given in JSON, and with the annotation unless that is empty.
func (f *fixture) object(target target, annotation, fields string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	require.NoError(f.t, json.Unmarshal([]byte(fields), &object.Object))
	object.SetAPIVersion(target.apiVersion)
	object.SetKind(target.kind)
	object.SetNamespace(target.namespace)
	object.SetName("target")
	if annotation != "" {
		object.SetAnnotations(map[string]string{annotationInject: annotation})
	}
	return object
}

// put writes an object for both the dynamic and the metadata client, and lets the controller react.
func (f *fixture) put(target target, annotation, fields string) {
	object := f.object(target, annotation, fields)
	partial := meta.AsPartialObjectMetadata(object)
	partial.TypeMeta = metav1.TypeMeta{APIVersion: target.apiVersion, Kind: target.kind}
	f.Put(object, partial)
	f.Settle()
}

// fields returns the target's own fields in JSON.
func (f *fixture) fields(target target) string {
	resource, _ := meta.UnsafeGuessKindToResource(f.object(target, "", "{}").GroupVersionKind())
	object, err := f.Dynamic.Resource(
		resource,
	).Namespace(
		target.namespace,
	).Get(
		f.t.Context(),
		"target",
		metav1.GetOptions{},
	)
	require.NoError(f.t, err)
	for _, common := range []string{"apiVersion", "kind", "metadata"} {
		delete(object.Object, common)
	}
	encoded, err := json.Marshal(object.Object)
	require.NoError(f.t, err)
	return string(encoded)
}

func TestSync(t *testing.T) {
	// In the fields, BUNDLE stands for the bundle in base64.
	tests := []struct {
		name       string
		target     target
		annotation string
		fields     string
		// wantFields is empty if the object is not to be patched.
		wantFields   string
		wantEvent    string
		wantDegraded bool
	}{
		{
			name: "an empty ConfigMap", target: configMap, annotation: "true",
			fields:     `{}`,
			wantFields: `{"data": {"ca.crt": "first"}}`,
		},
		{
			name: "a ConfigMap with other keys", target: configMap, annotation: "True",
			fields:     `{"data": {"ca.crt": "old", "other": "kept"}}`,
			wantFields: `{"data": {"ca.crt": "first", "other": "kept"}}`,
		},
		{
			name: "a ConfigMap that has the bundle", target: configMap, annotation: "true",
			fields: `{"data": {"ca.crt": "first"}}`,
		},
		{name: "a ConfigMap that doesn't ask", target: configMap, fields: `{}`},
		{name: "a ConfigMap that declines", target: configMap, annotation: "false", fields: `{}`},
		{
			name: "a tenant's invalid annotation", target: configMap, annotation: "yes",
			fields:    `{}`,
			wantEvent: "InvalidAnnotation",
		},
		{
			name: "an admin's invalid annotation", target: validating, annotation: "yes",
			fields:    `{}`,
			wantEvent: "InvalidAnnotation", wantDegraded: true,
		},
		{
			name:       "mutating webhooks",
			target:     mutating,
			annotation: "true",
			fields:     `{"webhooks": [{"clientConfig": {"caBundle": "BUNDLE"}}, {"clientConfig": {}}]}`,
			wantFields: `{"webhooks": [{"clientConfig": {"caBundle": "BUNDLE"}}, {"clientConfig": {"caBundle": "BUNDLE"}}]}`,
		},
		{
			name: "validating webhooks", target: validating, annotation: "true",
			fields:     `{"webhooks": [{"clientConfig": {"url": "kept"}}]}`,
			wantFields: `{"webhooks": [{"clientConfig": {"url": "kept", "caBundle": "BUNDLE"}}]}`,
		},
		{
			name: "a CRD with a conversion webhook", target: crd, annotation: "true",
			fields:     `{"spec": {"conversion": {"webhook": {"clientConfig": {}}}}}`,
			wantFields: `{"spec": {"conversion": {"webhook": {"clientConfig": {"caBundle": "BUNDLE"}}}}}`,
		},
		{
			name: "a CRD without one", target: crd, annotation: "true",
			fields:    `{"spec": {}}`,
			wantEvent: "NothingToInject", wantDegraded: true,
		},
		{
			name: "an APIService", target: apiService, annotation: "true",
			fields:     `{"spec": {"service": {}}}`,
			wantFields: `{"spec": {"service": {}, "caBundle": "BUNDLE"}}`,
		},
		{
			name: "a local APIService", target: apiService, annotation: "true",
			fields:    `{"spec": {}}`,
			wantEvent: "NothingToInject", wantDegraded: true,
		},
	}
	withBundle := strings.NewReplacer("BUNDLE", base64.StdEncoding.EncodeToString([]byte("first"))).Replace
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newFixture(t)
			f.run()
			f.put(test.target, test.annotation, withBundle(test.fields))

			if test.wantFields == "" {
				assert.Empty(t, f.TakeWrites())
			} else {
				assert.Len(t, f.TakeWrites(), 1)
				assert.JSONEq(t, withBundle(test.wantFields), f.fields(test.target))
			}
			assert.Equal(t, test.wantEvent, strings.Join(f.TakeEventReasons(), ","))
			if test.wantDegraded {
				f.AssertDegraded(controllerName, test.wantEvent)
			} else {
				f.AssertHealthy(controllerName)
			}
			f.AssertNoWritesAtRest()
		})
	}
}

func TestObjectsFollowTheBundleAndKeepItWhileThereIsNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.run()
		f.put(configMap, "true", `{}`)

		for _, bundle := range []string{"second", ""} {
			f.cas.set(bundle)
			f.Settle()
			assert.JSONEq(t, `{"data": {"ca.crt": "second"}}`, f.fields(configMap))
		}
	})
}

func TestRemovingTheAnnotationEndsItsFault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.run()
		f.put(crd, "true", `{}`)
		f.AssertDegraded(controllerName, "NothingToInject")

		f.put(crd, "", `{}`)
		f.AssertHealthy(controllerName)
	})
}

func TestAFailedPatchIsRetried(t *testing.T) {
	tests := []struct {
		name         string
		err          error
		wantEvents   []string
		wantDegraded string
	}{
		{name: "a quota", err: operatortest.ErrQuota, wantEvents: []string{"BundleRefused"}},
		{name: "a failing API server", err: apierrors.NewServiceUnavailable("etcd is down"), wantDegraded: "SyncError"},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newFixture(t)
			f.run()
			f.Fail("patch", "configmaps", test.err)
			f.put(configMap, "true", `{}`)
			assert.Equal(t, test.wantEvents, f.TakeEventReasons())
			f.AssertDegraded(controllerName, test.wantDegraded)

			f.Fail("patch", "configmaps", nil)
			f.Advance(retryDelay)
			assert.JSONEq(t, `{"data": {"ca.crt": "first"}}`, f.fields(configMap))
			f.AssertHealthy(controllerName)
			f.AssertNoWritesAtRest()
		})
	}
}

func TestRepairsPauseWhileSomethingUndoesThemButANewBundleDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.run()
		for range 11 {
			f.put(configMap, "true", `{}`)
		}
		assert.Len(t, f.TakeWrites(), 10)
		assert.Equal(t, []string{"BundleContested"}, f.TakeEventReasons())

		f.Advance(30 * time.Second)
		assert.Len(t, f.TakeWrites(), 1, "the pause has ended")

		f.put(configMap, "true", `{}`)
		assert.Empty(t, f.TakeWrites())
		f.cas.set("second")
		f.Settle()
		assert.JSONEq(t, `{"data": {"ca.crt": "second"}}`, f.fields(configMap))
	})
}

func TestMissingRightsDegradeUntilTheyAreGranted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.SetOwnRights(false)
		f.run()
		f.put(configMap, "true", `{}`)
		assert.Empty(t, f.TakeWrites())
		f.AssertDegraded(controllerName, "RightsMissing")

		f.SetOwnRights(true)
		f.Advance(10 * time.Second)
		assert.Equal(t, []string{"patch configmaps shop/target"}, f.TakeWrites())
		f.AssertHealthy(controllerName)
	})
}

func TestNothingIsWatchedOrWrittenWhileCertificatesAreOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.Put(operatortest.Operator(operatorv1.Managed))
		f.run()
		f.put(configMap, "true", `{}`)

		assert.Empty(t, f.TakeWrites())
		assert.Empty(t, f.Metadata.Actions())
		f.AssertHealthy(controllerName)
	})
}
