package secretsync

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/userwrites"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools/poolstest"
)

// usePool replaces the device's pool, as deleting the HSMPool does.
func (f *fixture) usePool(pool *mirror.Pool) {
	f.tokens.Registry.Set(cache.MetaObjectToName(deviceGranting()), pools.Live{Pool: pool})
	f.Settle()
}

func (f *fixture) otherStore(path, password string) *poolstest.Tokens {
	other := poolstest.New(f.t, deviceGranting(), "other")
	other.Write(path, "password", password)
	return other
}

// writeAsUser does what the API does.
func (f *fixture) writeAsUser(pool *mirror.Pool, password string) {
	change := entry.Change{Path: "db", Set: map[string][]byte{"password": []byte(password)}}
	results, err := pool.Apply(f.t.Context(), []entry.Change{change})
	require.NoError(f.t, err)
	f.userWrites.Publish(userwrites.Write{Pool: pool, Path: "db", Version: results[0].Version})
	f.Settle()
}

func TestAUsersWriteOfTheSameValuesReleasesASecret(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{})
		f.writeAsUser(f.tokens.Pool, "ours")
		other := f.otherStore("db", "theirs")
		f.usePool(other.Pool)

		assert.Equal(t, "OnlyCopy", f.ready().Reason)
		assert.Equal(t, []string{"OnlyCopy"}, f.TakeEventReasons())
		assert.Equal(t, "ours", f.password())
		f.AssertHealthy(controllerName)
		f.assertAtRest()

		commits := other.Commits()
		f.writeAsUser(other.Pool, "theirs")
		assert.Equal(t, "theirs", f.password())
		assert.Equal(t, commits, other.Commits())
	})
}

func TestAWriteToAnEarlierPoolIsNobodysWord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{})
		other := f.otherStore("db", "theirs")
		answer, err := other.Pool.Get(t.Context(), "db")
		require.NoError(t, err)
		f.userWrites.Publish(userwrites.Write{Pool: f.tokens.Pool, Path: "db", Version: answer.Entry.Version.String()})

		f.usePool(other.Pool)
		assert.Equal(t, "first", f.password())
	})
}

func TestNothingIsGeneratedWhileAnotherSecretHoldsTheOnlyCopy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{})
		other := f.otherStore("other", "unrelated")
		f.usePool(other.Pool)
		commits := other.Commits()

		second := newHSMSecret(v1alpha1.HSMSecretSpec{Path: "db", Generate: []v1alpha1.Generator{{Key: "password"}}})
		second.Name = "second"
		f.Put(second)
		f.Settle()
		readyOfSecond := func() string {
			return operatortest.Get[v1alpha1.HSMSecret](f.Env, "shop", "second").Status.Conditions[0].Reason
		}
		assert.Equal(t, "GenerationFailed", readyOfSecond())
		assert.Equal(t, commits, other.Commits())
		f.AssertHealthy(controllerName)

		f.writeAsUser(other.Pool, "first")
		f.Advance(writeRetryDelay)
		assert.Equal(t, "InSync", readyOfSecond())
	})
}

func TestARotationTimeInTheFutureIsReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{Generate: []v1alpha1.Generator{{Key: "password", RotateEvery: "1h"}}})
		next := f.hsmSecret().Status.NextRotation
		labels := map[string]string{"rotated.password": "2999-01-01T00:00:00Z"}
		_, err := f.tokens.Pool.Apply(t.Context(), []entry.Change{{Path: "db", Metadata: &entry.Metadata{Labels: labels}}})
		require.NoError(t, err)
		f.Settle()

		assert.Equal(t, []string{"RotationTimeInvalid"}, f.TakeEventReasons())
		assert.Equal(t, next.Year(), f.hsmSecret().Status.NextRotation.Year())
		assert.Equal(t, "first", f.password())
	})
}
