// Package keyring gathers the PINs that a device's tokens may have: the one in the admin's PIN Secret, and the two of
// the last rotation.
package keyring

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// fingerprintBytes is how much of a PIN's HMAC is shown.
const fingerprintBytes = 8

// Keyring is a device's PINs at one moment.
type Keyring struct {
	Device  *v1alpha1.HSMDevice
	HashKey []byte

	// Mistake says why the PIN Secret gives no PIN, and how to mend it. If it is set, Secret and Configured are not.
	Mistake string
	// Secret is the admin's PIN Secret, and Configured is the PIN in it.
	Secret     *corev1.Secret
	Configured agent.PIN

	// Rotation is the last change of PIN. It is zero if there has been none.
	Rotation Rotation
}

// Rotation records a change of PIN. It is stored before any token is touched.
type Rotation struct {
	New agent.PIN
	// Old keeps only its fingerprint once the rotation has finished.
	Old agent.PIN
	// Published is set once the PIN Secret has been given the new PIN.
	Published bool
	// Changed holds the ids of the members that are known to have the new PIN.
	Changed []string
}

// Unfinished reports whether some token may still have the old PIN.
func (r Rotation) Unfinished() bool {
	return r.Old.Value != ""
}

// PIN adds to a value its fingerprint, the keyed hash by which a PIN appears in status.
func (k *Keyring) PIN(value string) agent.PIN {
	if value == "" {
		return agent.PIN{}
	}
	mac := hmac.New(sha256.New, k.HashKey)
	mac.Write([]byte(value))
	return agent.PIN{Value: value, Fingerprint: hex.EncodeToString(mac.Sum(nil)[:fingerprintBytes])}
}

// RotationApplies reports whether the PIN Secret holds one of the last rotation's two PINs. An admin overrides a
// rotation by putting a third PIN there.
func (k *Keyring) RotationApplies() bool {
	configured := k.Configured.Fingerprint
	if configured == "" || k.Rotation.New.Value == "" {
		return false
	}
	return configured == k.Rotation.New.Fingerprint || configured == k.Rotation.Old.Fingerprint
}

// Rotating reports whether a rotation is under way.
func (k *Keyring) Rotating() bool {
	return k.RotationApplies() && k.Rotation.Unfinished()
}

// Candidates returns the PINs that a token may have, the likeliest first. There are none only if there is a Mistake.
func (k *Keyring) Candidates() []agent.PIN {
	switch {
	case k.Mistake != "":
		return nil
	case k.Rotating():
		return []agent.PIN{k.Rotation.New, k.Rotation.Old}
	case k.RotationApplies():
		return []agent.PIN{k.Rotation.New}
	default:
		return []agent.PIN{k.Configured}
	}
}

// Warning describes a PIN Secret that is out of date, or that would leave the tokens locked at their next restart.
// It is empty if all is well.
func (k *Keyring) Warning(tokens []mirror.TokenReport) string {
	if k.Mistake != "" {
		return k.Mistake
	}
	own := OwnTokens(tokens)
	if len(own) > 0 && !slices.ContainsFunc(own, k.hasPINOf) {
		return fmt.Sprintf("Secret %s no longer holds the PIN that unlocked the tokens, and editing it doesn't change "+
			"theirs; put that PIN back, and use `kubectl hsm rotate-pin`", k.Secret.Name)
	}
	if k.RotationApplies() && k.Rotation.Published && k.Configured.Fingerprint == k.Rotation.Old.Fingerprint {
		return fmt.Sprintf("Secret %s has gone back to the PIN from before the last rotation; the new one is used "+
			"meanwhile, from Secret %s; put the new PIN where that Secret comes from",
			k.Secret.Name, rotationSecret(k.Device).Name)
	}
	return ""
}

// hasPINOf reports whether the PIN that unlocked a token is among the candidates.
func (k *Keyring) hasPINOf(token mirror.TokenReport) bool {
	return slices.ContainsFunc(k.Candidates(), func(pin agent.PIN) bool {
		return pin.Fingerprint == token.State.AcceptedPIN
	})
}

// OwnTokens returns the unlocked tokens whose PIN is ours to change. That leaves out retired tokens, those of another
// store, and the second agent of a token that two can see.
func OwnTokens(tokens []mirror.TokenReport) []mirror.TokenReport {
	var own []mirror.TokenReport
	for _, token := range tokens {
		if token.Role == mirror.RoleMember || token.Role == mirror.RoleJoining || token.Role == mirror.RoleDamaged {
			own = append(own, token)
		}
	}
	return own
}
