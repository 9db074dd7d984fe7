package secretsync

import (
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

func TestFirstSync(t *testing.T) {
	generatePassword := []v1alpha1.Generator{{Key: "password"}}
	tests := []struct {
		name       string
		spec       v1alpha1.HSMSecretSpec
		setup      func(*fixture)
		wantWrites []string
		wantReason string
		wantEvents []string
	}{
		{
			name:       "the entry exists",
			wantWrites: []string{createSecret, updateStatus},
			wantReason: "InSync",
		},
		{
			name:       "the entry doesn't exist",
			spec:       v1alpha1.HSMSecretSpec{Path: "new"},
			wantWrites: []string{updateStatus},
			wantReason: "EntryNotFound",
			wantEvents: []string{"EntryNotFound"},
		},
		{
			name:       "the path is not granted",
			setup:      func(f *fixture) { f.Put(deviceGranting("other")) },
			wantWrites: []string{updateStatus},
			wantReason: "AccessDenied",
			wantEvents: []string{"AccessDenied"},
		},
		{
			name:       "deviceRef matches no device",
			spec:       v1alpha1.HSMSecretSpec{DeviceRef: &v1alpha1.DeviceReference{Name: "nitrokey"}},
			wantWrites: []string{updateStatus},
			wantReason: "NoDevice",
			wantEvents: []string{"NoDevice"},
		},
		{
			name:       "the token is away",
			setup:      func(f *fixture) { f.tokens.Pull("token") },
			wantWrites: []string{updateStatus},
			wantReason: "TokenUnavailable",
			wantEvents: []string{"TokenUnavailable"},
		},
		{
			name: "someone else has a Secret of that name",
			setup: func(f *fixture) {
				f.Put(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "db"}})
			},
			wantWrites: []string{updateStatus},
			wantReason: "SecretNotOurs",
			wantEvents: []string{"SecretNotOurs"},
		},
		{
			name:       "a value is to be generated",
			spec:       v1alpha1.HSMSecretSpec{Path: "new", Generate: generatePassword},
			wantWrites: []string{createSecret, updateStatus},
			wantReason: "InSync",
			wantEvents: []string{"Generated"},
		},
		{
			name: "a value is to be generated, and the namespace may only read",
			spec: v1alpha1.HSMSecretSpec{Path: "new", Generate: generatePassword},
			setup: func(f *fixture) {
				device := deviceGranting("new")
				device.Spec.Access[0].Write = false
				f.Put(device)
			},
			wantWrites: []string{updateStatus},
			wantReason: "AccessDenied",
			wantEvents: []string{"AccessDenied"},
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newFixture(t)
			if test.setup != nil {
				test.setup(f)
			}
			f.run()
			f.Put(newHSMSecret(test.spec))
			f.Settle()

			assert.Equal(t, test.wantWrites, f.TakeWrites())
			assert.Equal(t, test.wantReason, f.ready().Reason, f.ready().Message)
			assert.Equal(t, test.wantEvents, f.TakeEventReasons())
			f.AssertHealthy(controllerName)
			f.assertAtRest()
		})
	}
}

func TestChangesAfterDelivery(t *testing.T) {
	tests := []struct {
		name       string
		spec       v1alpha1.HSMSecretSpec
		change     func(*fixture)
		wantWrites []string
		wantReason string
		// wantPassword is empty if the Secret is gone.
		wantPassword string
	}{
		{
			name:         "the entry changes",
			change:       func(f *fixture) { f.tokens.Write("db", "password", "second") },
			wantWrites:   []string{updateSecret, updateStatus},
			wantReason:   "InSync",
			wantPassword: "second",
		},
		{
			name:         "another entry changes",
			change:       func(f *fixture) { f.tokens.Write("other", "password", "second") },
			wantReason:   "InSync",
			wantPassword: "first",
		},
		{
			name:         "someone edits the Secret",
			change:       (*fixture).overwritePassword,
			wantWrites:   []string{updateSecret, updateStatus},
			wantReason:   "InSync",
			wantPassword: "first",
		},
		{
			name:         "someone deletes the Secret",
			change:       func(f *fixture) { f.Remove(f.secret()) },
			wantWrites:   []string{createSecret, updateStatus},
			wantReason:   "InSync",
			wantPassword: "first",
		},
		{
			name:         "the token is pulled out",
			change:       func(f *fixture) { f.tokens.Pull("token") },
			wantWrites:   []string{updateStatus},
			wantReason:   "TokenUnavailable",
			wantPassword: "first",
		},
		{
			name:         "the grant is withdrawn",
			change:       func(f *fixture) { f.Put(deviceGranting("other")) },
			wantWrites:   []string{updateStatus},
			wantReason:   "AccessDenied",
			wantPassword: "first",
		},
		{
			name:         "the entry is deleted",
			change:       func(f *fixture) { f.tokens.Delete("db") },
			wantWrites:   []string{updateStatus},
			wantReason:   "EntryDeleted",
			wantPassword: "first",
		},
		{
			name:       "the entry is deleted, and the policy is Delete",
			spec:       v1alpha1.HSMSecretSpec{DeletionPolicy: v1alpha1.DeletionPolicyDelete},
			change:     func(f *fixture) { f.tokens.Delete("db") },
			wantWrites: []string{deleteSecret, updateStatus},
			wantReason: "EntryDeleted",
		},
		{
			name:         "the entry of an immutable Secret changes",
			spec:         v1alpha1.HSMSecretSpec{Immutable: new(true)},
			change:       func(f *fixture) { f.tokens.Write("db", "password", "second") },
			wantWrites:   []string{deleteSecret, createSecret, updateStatus},
			wantReason:   "InSync",
			wantPassword: "second",
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newSyncedFixture(t, test.spec)
			test.change(f)
			f.Settle()

			assert.Equal(t, test.wantWrites, f.TakeWrites())
			assert.Equal(t, test.wantReason, f.ready().Reason, f.ready().Message)
			if test.wantPassword == "" {
				assert.Nil(t, f.hsmSecret().Status.SecretRef)
			} else {
				assert.Equal(t, test.wantPassword, f.password())
			}
			f.AssertHealthy(controllerName)
			f.assertAtRest()
		})
	}
}

func TestNothingIsWrittenUnlessManaged(t *testing.T) {
	for _, state := range []operatorv1.ManagementState{operatorv1.Unmanaged, operatorv1.Removed} {
		operatortest.RunCase(t, string(state), func(t *testing.T) {
			f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{})
			f.Put(operatortest.Operator(state))
			f.Settle()
			f.tokens.Write("db", "password", "second")
			f.assertAtRest()
			assert.Equal(t, "first", f.password())

			f.Put(operatortest.Operator(operatorv1.Managed))
			f.Settle()
			assert.Equal(t, "second", f.password())
		})
	}
}

func TestNothingIsReportedUntilTheAgentsHaveBeenReached(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.Put(newHSMSecret(v1alpha1.HSMSecretSpec{}))
		f.runUnpublished()
		assert.Empty(t, f.TakeWrites())
		f.AssertHealthy(controllerName)

		f.tokens.Publish()
		f.Settle()
		assert.Equal(t, "first", f.password())
	})
}

func TestTheLegacyFinalizerIsRemovedAndNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		hs := newHSMSecret(v1alpha1.HSMSecretSpec{})
		hs.Finalizers = []string{"example.com/other", legacyFinalizer}
		f.Put(hs)
		f.run()

		assert.Equal(t, []string{"example.com/other"}, f.hsmSecret().Finalizers)
		assert.Equal(t, "first", f.password())
	})
}

func TestATemplateFollowsItsConfigMap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		putConfigMap := func(host string) {
			name := metav1.ObjectMeta{Namespace: "shop", Name: "config"}
			f.Put(&corev1.ConfigMap{ObjectMeta: name, Data: map[string]string{"host": host}})
			f.Put(
				&metav1.PartialObjectMetadata{
					TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
					ObjectMeta: name,
				},
			)
			f.Settle()
		}
		f.Put(newHSMSecret(v1alpha1.HSMSecretSpec{Template: v1alpha1.Template{
			ConfigMapRef: &v1alpha1.ConfigMapReference{Name: "config"},
			Data:         map[string]string{"password": "{{ .data.password }}@{{ .config.host }}"},
		}}))
		f.run()
		assert.Equal(t, "ConfigMapNotFound", f.ready().Reason)

		putConfigMap("east")
		assert.Equal(t, "first@east", f.password())
		putConfigMap("west")
		assert.Equal(t, "first@west", f.password())
		f.assertAtRest()
	})
}

func TestAValueIsRotatedWhenItIsDueAndNotBefore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{
			Path:     "new",
			Generate: []v1alpha1.Generator{{Key: "password", RotateEvery: "1d"}},
		})
		generated := f.password()
		commits := f.tokens.Commits()

		f.Advance(24*time.Hour - time.Minute)
		assert.Empty(t, f.TakeWrites())
		assert.Equal(t, commits, f.tokens.Commits())

		f.Advance(2 * time.Minute)
		assert.NotEqual(t, generated, f.password())
		assert.Equal(t, commits+1, f.tokens.Commits())
		f.assertAtRest()
	})
}

func TestTheEventsOfOurOwnWritesDontReadTheTokens(t *testing.T) {
	var tracker changeTracker
	written := resourceVersions{hsmSecret: "2", secret: "3"}
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

	tracker.startSync()
	tracker.finishSync(written)
	assert.True(t, tracker.isSynced(written))
	assert.False(t, tracker.isSynced(resourceVersions{hsmSecret: "2", secret: "4"}), "someone has written since")

	tracker.startSync()
	tracker.recordEntryChange(now)
	tracker.recordEntryChange(now.Add(time.Second))
	tracker.finishSync(written)
	assert.False(t, tracker.isSynced(written), "an entry changed during the sync")
	assert.Equal(t, now, tracker.startSync(), "the delivery time counts from the first change")
}
