package hsm_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func TestNoPINIsSentOnAFullDisk(t *testing.T) {
	hsmtest.WithDisk(t, func(disk *hsmtest.Disk) {
		token := hsmtest.SoftHSM(t).Login(t)
		ctx := t.Context()

		disk.Fill()
		refusals := []error{
			token.SetPIN(ctx, "135792"),
			token.Reconnect(ctx),
			token.Login(ctx, hsmtest.PIN, false),
			token.Login(ctx, "000000", false),
			token.Unblock(ctx, hsmtest.SOPIN, "135792"),
		}
		for _, err := range refusals {
			assert.ErrorIs(t, err, hsm.ErrDiskFull)
			assert.ErrorIs(t, err, hsm.ErrPINNotTried)
		}

		disk.Free()
		require.NoError(t, token.Login(ctx, hsmtest.PIN, false))
	})
}

func TestNoTokenIsSetUpOnAFullDisk(t *testing.T) {
	hsmtest.WithDisk(t, func(disk *hsmtest.Disk) {
		token := hsmtest.Blank(t).Load(t, hsm.Config{})
		disk.Fill()
		require.ErrorIs(t, token.Provision(t.Context(), hsmtest.SOPIN, hsmtest.PIN), hsm.ErrDiskFull)
		disk.Free()
		require.NoError(t, token.Provision(t.Context(), hsmtest.SOPIN, hsmtest.PIN))
	})
}

func TestADiskThatFillsDuringALoginLeavesTheTokenWhole(t *testing.T) {
	hsmtest.WithDisk(t, func(disk *hsmtest.Disk) {
		token := hsmtest.SoftHSM(t).Login(t)
		require.NoError(t, token.Connect(t.Context()))

		err := token.LogInAfter(disk.Fill, hsmtest.PIN)
		require.ErrorIs(t, err, hsm.ErrDiskFull)
		require.ErrorIs(t, err, hsm.ErrPINNotTried)

		disk.Free()
		require.NoError(t, token.Login(t.Context(), hsmtest.PIN, false))
	})
}

func TestTurnsAreSharedWithinAProcessOnly(t *testing.T) {
	files := hsmtest.SoftHSM(t)
	// The lock belongs to an open file, so a second Token stands for a second process.
	ours := files.Load(t, hsm.Config{})
	theirs := files.Load(t, hsm.Config{CallTimeout: 2 * time.Second})
	require.NoError(t, ours.Connect(t.Context()))
	require.NoError(t, theirs.Connect(t.Context()))

	endFirst, err := ours.TakeTurn()
	require.NoError(t, err)
	endSecond, err := ours.TryTurn()
	require.NoError(t, err)
	endFirst()

	_, err = theirs.TryTurn()
	require.ErrorIs(t, err, hsm.ErrBusy)
	err = theirs.Login(t.Context(), hsmtest.PIN, false)
	require.ErrorIs(t, err, hsm.ErrBusy)
	require.ErrorIs(t, err, hsm.ErrPINNotTried)

	endSecond()
	require.NoError(t, theirs.Login(t.Context(), hsmtest.PIN, false))
}
