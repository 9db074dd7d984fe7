package integration

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// strangersCard returns the files of a token that holds another store, under another PIN.
func (d *device) strangersCard() string {
	const theirPIN = "135790"
	stranger := hsmtest.SoftHSM(d)
	d.bare(stranger, theirPIN, "unblock", "--so-pin-file", d.file(hsmtest.SOPIN))
	d.bare(stranger, theirPIN, "create", "theirs", "--from-literal", "k=v")
	return stranger.Tokens()
}

// exchangeCard puts the card with those files in the device's only port, and returns the files of the one taken out.
func (d *device) exchangeCard(files string) (takenOut string) {
	d.Helper()
	port := d.tokens[0]
	port.Card.Unplug()
	d.awaitStates("Absent")

	takenOut = filepath.Join(d.TempDir(), "tokens")
	copyDir(d, port.Tokens(), takenOut)
	copyDir(d, files, port.Tokens())
	port.Card.TriesUsed.Store(0)
	port.Card.Plug()
	return takenOut
}

// awaitKnownKey waits until the pool has recorded the key that the first write has made.
func (d *device) awaitKnownKey() {
	d.Helper()
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		require.Len(t, status.PINs, 1)
		assert.Len(t, status.PINs[0].PublicKey, 32)
		assert.NotEmpty(t, status.PINs[0].TokenID)
	})
}

func TestAStrangersRefusalIsNotHeldAgainstOurCard(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	card := d.tokens[0].Card
	d.awaitKnownKey()

	ours := d.exchangeCard(d.strangersCard())
	d.awaitCondition("Ready", "TokenLocked", "refused the PIN")
	d.awaitMembers("Absent")

	theirs := d.exchangeCard(ours)
	d.awaitStates("Ready")
	assert.Equal(t, "1", d.value("first"))

	d.exchangeCard(theirs)
	d.awaitCondition("Ready", "TokenLocked", "refused the PIN")
	assert.EqualValues(t, 1, card.WrongPINs.Load())
}

func TestMembersOnlyKeepsThePINFromAStranger(t *testing.T) {
	d := newEnv(t).newDevice(1)
	card := d.tokens[0].Card
	d.start(func(s *v1alpha1.HSMDeviceSpec) { s.PKCS11.MembersOnly = true })

	// Even the first token needs an admin's word.
	d.awaitCondition("Ready", "TokenLocked", "membersOnly", "retry-pin")
	token := d.awaitStates("Locked")[0]
	assert.Equal(t, "NotMember", token.PINState)
	assert.Zero(t, card.Logins.Load())
	d.do("members", "retry-pin", token.Name)
	d.found()
	d.awaitKnownKey()

	ours := d.exchangeCard(d.strangersCard())
	d.awaitCondition("Ready", "TokenLocked", "membersOnly")
	d.restartOperator()
	d.exchangeCard(ours)
	d.awaitStates("Ready")
	assert.Zero(t, card.WrongPINs.Load())
}
