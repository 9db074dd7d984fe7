package kms

import (
	"context"
	"os"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	kmsservice "k8s.io/kms/pkg/service"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
)

// fixture is a running plugin, whose source answers what a test sets.
type fixture struct {
	*service
	t       *testing.T
	hangups chan os.Signal

	mu    sync.Mutex
	found []keys.Secret
	err   error
	reads int
}

func newFixture(t *testing.T, found []keys.Secret, err error) *fixture {
	f := &fixture{t: t, found: found, err: err, hangups: make(chan os.Signal)}
	f.service = &service{newLoader(f)}
	go f.loader.run(t.Context(), f.hangups)
	return f
}

func (f *fixture) read(context.Context) ([]keys.Secret, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.reads++
	return f.found, f.err
}

func (f *fixture) changed() bool { return false }

// set changes the token, and returns how often it was read since the last call.
func (f *fixture) set(found []keys.Secret, err error) (reads int) {
	synctest.Wait()
	f.mu.Lock()
	defer f.mu.Unlock()
	reads = f.reads
	f.found, f.err, f.reads = found, err, 0
	return reads
}

func (f *fixture) status() *kmsservice.StatusResponse {
	synctest.Wait()
	status, err := f.Status(f.t.Context())
	require.NoError(f.t, err)
	return status
}

func (f *fixture) decryptFrom(writer []keys.Secret) error {
	ciphertext, keyID, err := having(f.t, writer).encrypt(seed)
	require.NoError(f.t, err)
	_, err = f.Decrypt(f.t.Context(), "", &kmsservice.DecryptRequest{Ciphertext: ciphertext, KeyID: keyID})
	return err
}

func TestATokenIsNeededOnlyOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, nil, errNothingPluggedIn)
		time.Sleep(time.Hour)
		assert.Equal(t, "the token is missing", f.status().Healthz)
		_, err := f.Encrypt(t.Context(), "", seed)
		require.ErrorIs(t, err, errNothingPluggedIn)

		f.set(versions(1), nil)
		time.Sleep(pollInterval)
		assert.Equal(t, "ok", f.status().Healthz)
		time.Sleep(24 * time.Hour)
		assert.Equal(t, 1, f.set(nil, errNothingPluggedIn), "at rest it is left alone")

		f.hangups <- syscall.SIGHUP
		assert.Equal(t, "ok", f.status().Healthz)
		assert.NoError(t, f.decryptFrom(versions(1)))
		assert.ErrorContains(t, f.decryptFrom(versions(2)), "the token could not be read: the token is missing")
	})
}

func TestDataFromAnotherPluginBringsANewVersion(t *testing.T) {
	for _, writer := range [][]keys.Secret{versions(2, 1), versions(2)} {
		synctest.Test(t, func(t *testing.T) {
			f := newFixture(t, versions(1), nil)
			f.set(versions(2, 1), nil)
			require.NoError(t, f.decryptFrom(writer))
			assert.Equal(t, having(t, versions(2, 1)).keyID(), f.status().KeyID)
		})
	}
}

func TestAVersionThatIsNotThereDoesNotWearOutACard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, versions(1), nil)
		for range 3600 {
			require.ErrorIs(t, f.decryptFrom(versions(2)), errNoVersion)
			time.Sleep(time.Second)
		}
		assert.Less(t, f.set(versions(2, 1), nil), 20)

		f.hangups <- syscall.SIGHUP
		assert.NoError(t, f.decryptFrom(versions(2)))
	})
}
