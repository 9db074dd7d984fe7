package secretsync

import (
	"errors"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

func TestAChangedEntryReadsNoSecretFromTheAPIServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{})
		f.takeSecretReads()

		renamed := entry.Change{Path: "db", Set: map[string][]byte{"token": []byte("second")}, Replace: true}
		_, err := f.tokens.Pool.Apply(t.Context(), []entry.Change{renamed})
		require.NoError(t, err)
		f.Settle()

		assert.Zero(t, f.takeSecretReads())
		assert.Equal(t, renamed.Set, f.secret().Data)
		assert.Contains(t, f.TakeEventReasons(), "KeysRemoved")
		f.assertAtRest()
	})
}

func TestAVerdictWithoutTheValuesIsTheVerdictWithThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	decidedWithout, neededValues := 0, 0
	for range 5000 {
		whole := randomChange(random)
		cached, err := caches.PackSecret(whole.Existing)
		require.NoError(t, err)
		packed := cached.(*caches.PackedSecret)

		in := whole
		in.Existing = packed.WithPlaceholders()
		missing := restoreValues(in, packed)
		if missing == nil {
			require.True(t, hasSameData(whole.Existing, in.Existing))
			continue
		}
		verdict, decided := missing.decideWithout(in)
		if !decided {
			neededValues++
			continue
		}

		decidedWithout++
		require.Equal(t, render.Decide(whole), verdict)
		require.Equal(t, render.Status(whole, verdict, verdict.Secret), render.Status(in, verdict, verdict.Secret))
		require.Equal(t, verdict.RemovedKeys(whole.Existing), verdict.RemovedKeys(in.Existing))
	}
	assert.Greater(t, decidedWithout, 500)
	assert.Greater(t, neededValues, 500)
}

// randomChange returns the input for a Secret that was delivered, after which the spec and the entry may have changed.
func randomChange(random *rand.Rand) render.Input {
	sometimes := func() bool { return random.IntN(6) == 0 }
	lookup := func(sequence uint64) render.Lookup {
		data := map[string][]byte{}
		for _, key := range []string{corev1.BasicAuthUsernameKey, corev1.BasicAuthPasswordKey, "host"} {
			if !sometimes() {
				data[key] = []byte([]string{"", "a", "b"}[random.IntN(3)])
			}
		}
		revision := entry.Revision{Version: entry.Version{Epoch: 1, Sequence: sequence}, Data: data}
		return render.Lookup{StoreID: "store", Entry: &entry.Entry{Path: "db", Revision: revision}}
	}

	in := render.Input{HSMSecret: newHSMSecret(v1alpha1.HSMSecretSpec{}), Entry: lookup(2), HashKey: []byte("hash key"), Now: time.Unix(1, 0)}
	in.Existing = render.Decide(in).Secret
	in.Entry = lookup(1 + random.Uint64N(5))
	spec := &in.HSMSecret.Spec

	for _, change := range []func(){
		func() { spec.AutoSync = new(false) },
		func() { spec.RolloutRestart = []v1alpha1.Workload{{Kind: "Deployment", Name: "web"}} },
		func() { spec.Generate = []v1alpha1.Generator{{Key: "host"}} },
		func() { spec.SecretType = string(corev1.SecretTypeBasicAuth) },
		func() { in.Existing.Type = corev1.SecretTypeBasicAuth },
		func() { in.Existing.Immutable = new(true) },
		func() { in.Entry.StoreID = "another" },
		func() { in.Entry.Unconfirmed = "a token is away" },
		func() { in.Entry.Entry.Deleted = true },
		func() { in.Entry.Entry.Time = -1 }, // It was restored from a backup.
		func() { in.Entry = render.Lookup{Err: errors.New("no token")} },
	} {
		if sometimes() {
			change()
		}
	}
	return in
}
