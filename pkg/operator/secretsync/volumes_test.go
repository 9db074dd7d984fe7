package secretsync

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

func TestAVolumeWritesOnlyItsStatus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		name := cache.NewObjectName("shop", "db")
		f := newFixture(t)
		f.run()
		_, err := f.volumes.Files(t.Context(), name)
		require.ErrorIs(t, err, entry.ErrNotFound)

		f.Put(newHSMSecret(v1alpha1.HSMSecretSpec{Mode: v1alpha1.ModeVolume}))
		f.Settle()
		assert.Equal(t, []string{updateStatus}, f.TakeWrites())

		// The mount waits for the status, however soon it comes.
		f.tokens.Write("db", "password", "second")
		mount, err := f.volumes.Files(t.Context(), name)
		require.NoError(t, err)
		assert.Equal(t, map[string][]byte{"password": []byte("second")}, mount.Files)
		assert.Equal(t, f.hsmSecret().Status.VolumeRevision, mount.Revision)
		assert.Equal(t, f.hsmSecret().Status.Version, mount.Reads[0].Version)
		assert.Equal(t, []string{updateStatus}, f.TakeWrites())
		f.assertAtRest()

		f.Put(deviceGranting("other"))
		f.Settle()
		mount, err = f.volumes.Files(t.Context(), name)
		require.ErrorIs(t, err, mirror.ErrUnavailable)
		assert.ErrorContains(t, err, "(AccessDenied)")
		assert.Empty(t, mount.Files)
	})
}

func TestAnHSMSecretWithASecretIsNotMounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{})
		_, err := f.volumes.Files(t.Context(), cache.NewObjectName("shop", "db"))
		assert.ErrorContains(t, err, "give it mode: Volume")
	})
}
