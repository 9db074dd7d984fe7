package hsm_test

import (
	"strings"
	"testing"

	"github.com/miekg/pkcs11"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func TestAModuleIsFinalizedOnlyAfterItWasInitialized(t *testing.T) {
	card := hsmtest.SoftHSM(t).Strict(t)
	card.Load(t, hsm.Config{}).Close()

	token := card.Login(t)
	require.NoError(t, token.Reconnect(t.Context()))
	token.Close()
	token.Close()
	assert.Zero(t, card.Card.NeedlessFinalizes.Load())
}

func TestAYubiHSMGetsItsSessionsBack(t *testing.T) {
	yubiHSM := hsmtest.SoftHSM(t).Strict(t)
	yubiHSM.Card.YubiHSM.Store(1)
	token := yubiHSM.Login(t)
	for range 20 {
		require.NoError(t, token.Reconnect(t.Context()))
	}
	assert.EqualValues(t, 1, yubiHSM.Card.DeviceSessions.Load())

	token.Close()
	assert.Zero(t, yubiHSM.Card.DeviceSessions.Load())
}

func TestAYubiHSMKeepsItsLoginWhenAskedForANewPIN(t *testing.T) {
	yubiHSM := hsmtest.SoftHSM(t).Strict(t)
	yubiHSM.Card.YubiHSM.Store(1)
	token := yubiHSM.Login(t)

	err := token.SetPIN(t.Context(), "0001password")
	require.ErrorIs(t, err, hsm.ErrPINNotTried)
	require.ErrorContains(t, err, "yubihsm-shell")
	require.NoError(t, token.Reconnect(t.Context()))
}

func TestAYubiHSMBoundsThePasswordAndNotTheKeyID(t *testing.T) {
	yubiHSM := hsm.Info{Model: "YubiHSM", MinPIN: 8, MaxPIN: 64}
	for _, keyID := range []string{"0001", "@00fE", "#label#0001"} {
		require.NoError(t, yubiHSM.CheckLength(keyID+strings.Repeat("x", 64)), keyID)
		require.Error(t, yubiHSM.CheckLength(keyID+strings.Repeat("x", 65)), keyID)
	}
}

func TestModuleErrorsNameACauseAndANextStep(t *testing.T) {
	t.Run("a dropped connection", func(t *testing.T) {
		card := hsmtest.SoftHSM(t).Strict(t)
		token := card.Login(t)
		card.Card.RestartPCSCD()
		_, err := token.Create(t.Context(), "label", []byte("value"))
		require.ErrorIs(t, err, pkcs11.Error(pkcs11.CKR_GENERAL_ERROR))
		require.ErrorContains(t, err, "connection to the token drops; check the token")
	})

	t.Run("a module with no data objects", func(t *testing.T) {
		card := hsmtest.SoftHSM(t).Strict(t)
		card.Card.NoDataObjects.Store(1)
		_, err := card.Login(t).Create(t.Context(), "label", []byte("value"))
		require.ErrorContains(t, err, "refuses data objects, so this token can't hold a store")
	})

	t.Run("a factory SO PIN", func(t *testing.T) {
		soft := hsmtest.Blank(t)
		begin(t, soft, "ours", 0)
		token := soft.Load(t, hsm.Config{Selector: hsm.Selector{Label: "ours"}})
		require.ErrorContains(t, token.Provision(t.Context(), hsm.NewSOPIN(), newPIN), "SO PIN already, from its factory")
	})

	t.Run("a code that we don't know", func(t *testing.T) {
		yubiHSM := hsmtest.SoftHSM(t).Strict(t)
		yubiHSM.Card.YubiHSM.Store(1)
		token := yubiHSM.Login(t)
		yubiHSM.Card.LinkError.Store(pkcs11.CKR_VENDOR_DEFINED + 1)
		yubiHSM.Card.LinkFailsFor.Store(1)
		_, err := token.Objects(t.Context())
		require.ErrorContains(t, err, "its own log")
	})
}
