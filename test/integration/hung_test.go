package integration

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// neverTimeOut makes an agent wait for a hung card for longer than any test runs, so that no timeout can pass a test.
func neverTimeOut(spec *v1alpha1.HSMDeviceSpec) {
	spec.PKCS11.CallTimeoutSeconds = 600
}

// hang makes a card block every call until the test ends, or until the returned function is called.
func (d *device) hang(token int) (release func()) {
	card := d.tokens[token].Card
	card.Hang.Store(1)
	release = func() { card.Hang.Store(0) }
	d.Cleanup(release)
	return release
}

func TestACardThatHangsInLoginHoldsUpNoOther(t *testing.T) {
	d := newEnv(t).newDevice(3)
	d.start(neverTimeOut)
	d.found()

	// Without a PIN the third token stays locked after its restart, so its login can be made to hang.
	d.setPIN("")
	d.awaitCondition("Degraded", "PINSecret", "the PIN is empty")
	d.killAgent(2)
	d.awaitStates("Ready", "Ready", "Locked")
	release := d.hang(2)
	d.setPIN(hsmtest.PIN)
	d.restartOperator()

	// The new leader serves the healthy majority, and keeps the status current.
	d.awaitStored("first", "1")
	d.put("second", "2")
	d.want("second")
	d.awaitValue("second", "2")
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) { assert.EqualValues(t, 2, status.Entries) })

	// It also unlocks a token that comes later.
	d.tokens[0].Card.Unplug()
	d.awaitStates("Absent", "Ready", "Locked")
	d.tokens[0].Card.Plug()
	d.awaitStates("Ready", "Ready", "Locked")

	release()
	d.awaitMembers("Ready", "Ready", "Ready")
	for _, token := range d.tokens {
		assert.Zero(t, token.Card.WrongPINs.Load())
	}
}

func TestACardThatHangsInAPINChangeHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	d := newEnv(t).newDevice(3)
	d.start(neverTimeOut)
	d.found()

	oldFingerprint := d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		require.Len(t, status.PINs, 3)
		assert.NotEmpty(t, status.PINs[0].Proven)
	}).PINs[0].Proven

	release := d.hang(0)
	rotated := make(chan error, 1)
	go func() {
		_, err := d.rotate(hsmtest.PIN, newPIN)
		rotated <- err
	}()
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		changed := 0
		for _, record := range status.PINs {
			if record.Proven != "" && record.Proven != oldFingerprint {
				changed++
			}
		}
		assert.Equal(t, 2, changed, "the healthy tokens get the new PIN")
	})

	d.tokens[1].Card.Unplug()
	d.awaitStates("Ready", "Absent", "Ready")
	d.tokens[1].Card.Plug()
	d.awaitStates("Ready", "Ready", "Ready")

	release()
	require.NoError(t, <-rotated)
	d.awaitRotated(newPIN)
	for _, token := range d.tokens {
		assert.Zero(t, token.Card.WrongPINs.Load())
	}
}
