package hsm_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

const (
	// lent is the most sessions in use. One more holds the login.
	lent = 4

	patience = time.Minute
	tick     = time.Millisecond
)

// withObject returns a card that is logged in and holds one object.
func withObject(t *testing.T, config hsm.Config) (*hsm.Token, *hsmtest.Card, hsm.Object) {
	t.Helper()
	strict := hsmtest.SoftHSM(t).Strict(t)
	token := strict.Load(t, config)
	// Closing the token waits for its calls.
	t.Cleanup(func() { strict.Card.Hang.Store(0) })
	require.NoError(t, token.Login(t.Context(), hsmtest.PIN, false))
	object, err := token.Create(t.Context(), "label", []byte("value"))
	require.NoError(t, err)
	return token, strict.Card, object
}

func read(t *testing.T, token *hsm.Token, object hsm.Object) {
	value, err := token.Read(t.Context(), object)
	assert.NoError(t, err)
	assert.Equal(t, "value", string(value))
}

// occupy leaves the pool with all its sessions open, and each inside a call that hangs.
func occupy(t *testing.T, token *hsm.Token, card *hsmtest.Card, object hsm.Object, readers *sync.WaitGroup) {
	t.Helper()
	// Opening a session hangs too, so each round can add only one.
	for _, n := range []int64{2, 3, lent, lent} {
		card.Hang.Store(0)
		readers.Wait()
		calls := card.Calls.Load()
		card.Hang.Store(1)
		for range n {
			readers.Go(func() { read(t, token, object) })
		}
		require.Eventually(t, func() bool { return card.Calls.Load() == calls+n }, patience, tick)
	}
}

func TestSessionsAreBoundedAndNeverShared(t *testing.T) {
	token, card, object := withObject(t, hsm.Config{})
	var readers sync.WaitGroup
	occupy(t, token, card, object, &readers)
	for range 64 {
		readers.Go(func() { read(t, token, object) })
	}
	card.Hang.Store(0)
	readers.Wait()

	assert.EqualValues(t, lent+1, card.Sessions.Load())
	assert.Zero(t, card.Overlaps.Load())
	assert.EqualValues(t, 1, card.Logins.Load())
}

func TestWaitingHonoursTheContext(t *testing.T) {
	token, card, object := withObject(t, hsm.Config{})
	var readers sync.WaitGroup
	occupy(t, token, card, object, &readers)
	calls := card.Calls.Load()

	for _, wait := range []func(context.Context) error{
		func(ctx context.Context) error {
			_, err := token.Read(ctx, object)
			return err
		},
		token.Probe, token.Reconnect,
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		assert.ErrorIs(t, wait(ctx), context.DeadlineExceeded)
		cancel()
	}
	assert.Equal(t, calls, card.Calls.Load())

	card.Hang.Store(0)
	readers.Wait()
	require.NoError(t, token.Probe(t.Context()), "those who gave up hold nothing")
}

func TestAFailedSessionIsDroppedAndTheLoginStays(t *testing.T) {
	token, card, object := withObject(t, hsm.Config{})
	for range 2 * lent {
		require.EqualValues(t, 2, card.Sessions.Load())
		card.RefuseAt.Store(1)
		require.Error(t, token.Destroy(t.Context(), object))
		require.EqualValues(t, 1, card.Sessions.Load())
		read(t, token, object)
	}
	assert.EqualValues(t, 1, card.Logins.Load())
}

func TestAHungCallStopsAllOthers(t *testing.T) {
	// The deadline also bounds the calls that must succeed, so it allows for a busy machine.
	token, card, object := withObject(t, hsm.Config{CallTimeout: 2 * time.Second})
	assert.False(t, token.Hung())
	card.Hang.Store(1)
	_, err := token.Read(t.Context(), object)
	require.ErrorIs(t, err, hsm.ErrHung)
	assert.True(t, token.Hung())

	calls := card.Calls.Load()
	_, err = token.Objects(t.Context())
	require.ErrorIs(t, err, hsm.ErrHung)
	require.ErrorIs(t, token.Probe(t.Context()), hsm.ErrHung)
	require.ErrorIs(t, token.Login(t.Context(), hsmtest.PIN, false), hsm.ErrPINNotTried)
	assert.Equal(t, calls, card.Calls.Load())

	card.Hang.Store(0)
	require.Eventually(t, func() bool { return !token.Hung() }, patience, tick)
	require.NoError(t, token.Login(t.Context(), hsmtest.PIN, false))
	assert.Equal(t, []string{"label"}, labels(t, token))
}
