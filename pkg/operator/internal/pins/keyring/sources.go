package keyring

import (
	"cmp"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/fingerprint"
)

// SourceOf returns where a device's PIN comes from.
func SourceOf(device *v1alpha1.HSMDevice) v1alpha1.PINSource {
	return cmp.Or(device.Spec.PKCS11.PINSource, v1alpha1.PINSourceSecret)
}

// Source returns where the PIN comes from.
func (k *Keyring) Source() v1alpha1.PINSource {
	return SourceOf(k.Device)
}

// ForFile returns the keyring of a device whose agents read the PIN themselves.
func ForFile(device *v1alpha1.HSMDevice) *Keyring {
	return &Keyring{Device: device, Configured: agent.PIN{Fingerprint: fingerprint.FileLabel, FromFile: true}}
}

// ForManual returns the keyring of a device whose PIN is typed.
func ForManual(device *v1alpha1.HSMDevice, typed *Typed) *Keyring {
	keys := &Keyring{Device: device, Held: typed.snapshot()}
	if len(keys.Held) == 0 {
		keys.Mistake = "the token waits for its PIN; run " + keys.unlockCommand("")
		keys.AwaitsUnlock = true
	}
	return keys
}

// ForLocked returns the keyring of a device that an admin has locked, which has no PIN whatever its source.
func ForLocked(device *v1alpha1.HSMDevice) *Keyring {
	keys := &Keyring{Device: device, AwaitsUnlock: true}
	keys.Mistake = "an admin has locked the tokens; run " + keys.unlockCommand("")
	return keys
}

// Remedy says how to replace a wrong PIN.
func (k *Keyring) Remedy() string {
	switch k.Source() {
	case v1alpha1.PINSourceFile:
		return "correct " + k.Device.Spec.PKCS11.PINFile + " in the agent's pod"
	case v1alpha1.PINSourceManual:
		return "run " + k.unlockCommand("") + " with the right PIN"
	default:
		return "correct the PIN Secret"
	}
}

// InsistCommand returns the command that has the PIN tried on one token, whatever speaks against that.
func (k *Keyring) InsistCommand(agentName string) string {
	if k.Source() == v1alpha1.PINSourceManual {
		return k.unlockCommand(" --insist " + agentName)
	}
	return fmt.Sprintf("`kubectl hsm members retry-pin %s`", agentName)
}

func (k *Keyring) unlockCommand(flags string) string {
	return fmt.Sprintf("`kubectl hsm unlock --device %s/%s%s`", k.Device.Namespace, k.Device.Name, flags)
}
