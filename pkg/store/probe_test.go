package store

import (
	"testing"

	"github.com/miekg/pkcs11"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func yubiHSMRig(t *testing.T) *rig {
	t.Helper()
	token := preparedSoftHSM(t).Strict(t)
	token.Card.YubiHSM.Store(1)
	r := newRig(t, token)
	r.must(typicals(0, 10)...)
	return r
}

func TestAFailingLinkIsNeverTakenForDamage(t *testing.T) {
	const forGood = 1 << 30
	r := yubiHSMRig(t)
	want := r.contents()
	r.Close()

	for name, fault := range map[string]struct{ code, commands int64 }{
		"a dropped connection":          {pkcs11.CKR_DEVICE_REMOVED, forGood},
		"a connection that comes back":  {pkcs11.CKR_DEVICE_REMOVED, 1},
		"an expired session":            {pkcs11.CKR_SESSION_CLOSED, 1},
		"a failure that names no cause": {pkcs11.CKR_FUNCTION_FAILED, forGood},
		"one garbled answer":            {pkcs11.CKR_ENCRYPTED_DATA_INVALID, 1},
		"a full audit log":              {pkcs11.CKR_DEVICE_MEMORY, forGood},
	} {
		t.Run(name, func(t *testing.T) {
			r.Card.LinkError.Store(fault.code)
			for point := int64(1); ; point++ {
				r.Card.LinkFailsAt.Store(point)
				r.Card.LinkFailsFor.Store(fault.commands)
				opened, err := Open(t.Context(), r.loaded, Options{})
				if err == nil {
					r.Store = opened
					require.NoError(t, r.now().Err(), "at command %d", point)
					require.Equal(t, want, r.contents(), "at command %d", point)
				}

				if r.Card.LinkFailsAt.Load() > 0 {
					require.NoError(t, err)
					require.Greater(t, point, int64(10))
					return
				}
			}
		})
	}
}

func TestAYubiHSMsProbeFindsAnotherWriterAndALostLink(t *testing.T) {
	r := yubiHSMRig(t)
	other, err := Open(t.Context(), r.loaded, Options{})
	require.NoError(t, err)
	r.must(set("new", "1"))

	require.NoError(t, other.Probe(t.Context()))
	snapshot, err := other.Snapshot()
	require.NoError(t, err)
	assert.True(t, snapshot.Get("new").Live())

	r.Card.LinkError.Store(pkcs11.CKR_FUNCTION_FAILED)
	r.Card.LinkFailsFor.Store(100)
	require.ErrorContains(t, other.Probe(t.Context()), "check its cable and its connector")
}
