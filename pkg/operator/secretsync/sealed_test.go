package secretsync

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys/keystest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/sealed"
)

// keyPath is one of the paths that the fixture grants.
const keyPath = "other"

func (f *fixture) changeKey(request keys.Request) keys.Key {
	f.t.Helper()
	key, err := f.tokens.Pool.EditKey(f.t.Context(), request.Path, keystest.Plan(request), nil)
	require.NoError(f.t, err)
	return key
}

func (f *fixture) sealedPassword(key keys.Key, value string) *v1alpha1.Sealed {
	text := keystest.Seal(f.t, key, sealed.Scope{Namespace: "shop", Name: "db"}, value)
	return &v1alpha1.Sealed{KeyPath: key.Path, Data: sealed.Data{"password": text}}
}

// newSealedFixture returns a running fixture in which the sealed password "sealed" has been delivered.
func newSealedFixture(t *testing.T) (*fixture, keys.Key) {
	f := newFixture(t)
	key := f.changeKey(keys.Request{Action: keys.Create, Path: keyPath, Type: keys.Seal})
	f.run()
	f.Put(newHSMSecret(v1alpha1.HSMSecretSpec{Sealed: f.sealedPassword(key, "sealed")}))
	f.Settle()
	require.Equal(t, "InSync", f.ready().Reason, f.ready().Message)
	require.Equal(t, []string{createSecret, updateStatus}, f.TakeWrites())
	return f, key
}

func TestASealedSecretFollowsItsManifestBackAndForth(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, key := newSealedFixture(t)
		assert.Equal(t, "sealed", f.password(), "the entry db is not read")
		assert.Contains(t, f.auditLog.String(), `"keyPath":"other"`)
		first := f.hsmSecret().Spec.Sealed

		for _, step := range []struct {
			sealed *v1alpha1.Sealed
			want   string
		}{{f.sealedPassword(key, "newer"), "newer"}, {first, "sealed"}} {
			f.editSpec(func(spec *v1alpha1.HSMSecretSpec) { spec.Sealed = step.sealed })
			f.Settle()
			assert.Equal(t, step.want, f.password())
		}

		f.overwritePassword()
		f.Settle()
		assert.Equal(t, "sealed", f.password())
		f.TakeWrites()
		f.assertAtRest()
	})
}

func TestRotatingTheKeyWritesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, _ := newSealedFixture(t)
		f.changeKey(keys.Request{Action: keys.Rotate, Path: keyPath})
		f.Settle()
		assert.Empty(t, f.TakeWrites())
	})
}

func TestWithNoTokenNoSealedValueOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, key := newSealedFixture(t)
		f.tokens.Pull("token")
		f.editSpec(func(spec *v1alpha1.HSMSecretSpec) { spec.Sealed = f.sealedPassword(key, "newer") })
		f.Settle()
		assert.Equal(t, "TokenUnavailable", f.ready().Reason)
		assert.Equal(t, "sealed", f.password())
		assert.NotContains(t, f.TakeWrites(), updateSecret)
		f.assertAtRest()

		f.tokens.Plug("token")
		f.Settle()
		assert.Equal(t, "newer", f.password())
	})
}

func TestASealedSecretOutlivesItsKeyAndRecoversWithARestore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, key := newSealedFixture(t)
		backedUp, _ := keys.FromEntry(f.tokens.Agents["token"].Entries()[key.Current().EntryPath()])
		f.editSpec(func(spec *v1alpha1.HSMSecretSpec) { spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete })

		for _, step := range []struct {
			request keys.Request
			reason  string
		}{
			{keys.Request{Action: keys.Delete, Path: keyPath}, "SealingKeyNotFound"},
			{keys.Request{Action: keys.Create, Path: keyPath, Type: keys.Seal}, "SealedValueInvalid"},
			{keys.Request{Action: keys.Import, Path: keyPath, Secrets: []keys.Secret{backedUp}}, "InSync"},
		} {
			f.changeKey(step.request)
			f.Settle()
			assert.Equal(t, step.reason, f.ready().Reason)
			assert.Equal(t, "sealed", f.password())
			if step.reason != "InSync" {
				assert.Contains(t, f.ready().Message, "the sealed value password")
			}
		}
	})
}

func TestASealingKeyNeedsAGrant(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		key := f.changeKey(keys.Request{Action: keys.Create, Path: "ungranted", Type: keys.Seal})
		f.run()
		f.Put(newHSMSecret(v1alpha1.HSMSecretSpec{Sealed: f.sealedPassword(key, "sealed")}))
		f.Settle()
		assert.Equal(t, "AccessDenied", f.ready().Reason)
		assert.Equal(t, []string{updateStatus}, f.TakeWrites())
	})
}

func TestASealedValueWaitsForAnAgentThatCanOpenIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, key := newSealedFixture(t)
		f.tokens.Agents["token"].SetCapabilities(capability.FirstRelease)
		f.editSpec(func(spec *v1alpha1.HSMSecretSpec) { spec.Sealed = f.sealedPassword(key, "newer") })
		f.Settle()
		assert.Contains(t, f.ready().Message, "the agents are older than the operator")

		f.tokens.Agents["token"].SetCapabilities(capability.Current())
		f.Advance(2 * lookupRetryDelay)
		assert.Equal(t, "newer", f.password())
	})
}
