package hsm

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const openSC = "OpenSC Project"

func TestProfileFor(t *testing.T) {
	cautious := Limits{MaxObjects: 119, MaxObjectSize: 1024, MaxBytes: 65_536}
	nitrokey := Limits{MaxObjects: 119, MaxObjectSize: 1024, MaxBytes: 76_000}
	for kind, c := range map[string]struct {
		token  Info
		name   string
		limits Limits
	}{
		"SoftHSM": {
			Info{library: "SoftHSM", Model: "SoftHSM v2"},
			"SoftHSM",
			Limits{MaxObjects: 20_000, MaxObjectSize: 16_384},
		},
		"Pico": {
			Info{library: openSC, Manufacturer: "www.CardContact.de", Serial: "ESPICOHSMTR"},
			"PicoHSM",
			Limits{MaxObjects: 119, MaxObjectSize: 1024},
		},
		"Nitrokey": {Info{library: openSC, Serial: "DENK0100001"}, "SmartCard-HSM", nitrokey},
		"SmartCard-HSM": {
			Info{library: openSC, Manufacturer: "www.CardContact.de", Serial: "DECC0100001"},
			"SmartCard-HSM",
			nitrokey,
		},
		"YubiHSM": {
			Info{library: "Yubico (www.yubico.com)", Model: "YubiHSM"},
			"YubiHSM",
			Limits{MaxObjects: 250, MaxObjectSize: 1024, MaxBytes: 126_000},
		},
		"TPM2": {
			Info{library: "tpm2-software.github.io", Model: "SW   TPM"},
			"TPM2",
			Limits{MaxObjects: 1000, MaxObjectSize: 16_384},
		},
		"another card": {Info{library: openSC, Model: "PKCS#15 emulated"}, "Generic", cautious},
		"unknown":      {Info{library: "Acme", Serial: "ESPICOHSMTR"}, "Generic", cautious},
	} {
		t.Run(kind, func(t *testing.T) {
			p := profileFor(c.token)
			assert.Equal(t, c.name, p.Name)
			assert.Equal(t, c.limits, p.Limits)
			assert.Equal(t, kind == "SoftHSM", p.TrustReads, "every other token may answer from a cache")
			assert.Equal(t, kind == "YubiHSM", p.publicData)
			assert.Equal(t, kind == "SoftHSM", p.LargeObjectSize > 0)
			assert.NotEmpty(t, p.Hashes)
			if c.token.isOpenSC() {
				assert.LessOrEqual(t, p.MaxObjects+p.Headroom, 125, "OpenSC stores no more")
			}
		})
	}
}

func TestLimitsOverrideTheProfile(t *testing.T) {
	card := profileFor(Info{library: openSC, Serial: "DENK0100001"})
	assert.Equal(t, card, card.withLimits(Limits{}))

	larger := card.withLimits(Limits{MaxObjectSize: 2000, MaxBytes: 150_000})
	assert.Equal(t, Limits{MaxObjects: 119, MaxObjectSize: 2000, MaxBytes: 150_000}, larger.Limits)
	assert.Equal(t, card.Headroom, larger.Headroom)

	fewer := card.withLimits(Limits{MaxObjects: 50})
	assert.Equal(t, Limits{MaxObjects: 50, MaxObjectSize: 1024, MaxBytes: 76_000}, fewer.Limits)
	assert.Zero(t, fewer.Headroom, "an admin's limit is never passed")

	soft := profileFor(Info{library: "SoftHSM", Model: "SoftHSM v2"})
	assert.Equal(t, 65_536, soft.withLimits(Limits{MaxObjects: 5000}).LargeObjectSize)
	assert.Zero(t, soft.withLimits(Limits{MaxObjectSize: 4096}).LargeObjectSize, "nor is an admin's object size")

	for _, wrong := range []Limits{{MaxObjects: -1}, {MaxBytes: -1}, {MaxObjectSize: -1}, {MaxObjectSize: 511}} {
		_, err := Load(Config{Limits: wrong})
		require.ErrorContains(t, err, "at least 512 bytes", "%+v", wrong)
	}
}
