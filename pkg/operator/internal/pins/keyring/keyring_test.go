package keyring

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/update"
)

func TestAFingerprintNeedsTheKey(t *testing.T) {
	one, other := &Keyring{HashKey: []byte("one")}, &Keyring{HashKey: []byte("other")}
	assert.NotEqual(t, one.PIN("648219").Fingerprint, other.PIN("648219").Fingerprint)
	assert.NotContains(t, one.PIN("648219").String(), "648219")
}

func TestCandidatesAndWarning(t *testing.T) {
	pin := (&Keyring{}).PIN
	oldPIN, newPIN, thirdPIN := pin("old"), pin("new"), pin("third")
	unfinished := Rotation{New: newPIN, Old: oldPIN, Published: true}
	finished := Rotation{New: newPIN, Old: agent.PIN{Fingerprint: oldPIN.Fingerprint}, Published: true}

	// One member is unlocked, with the new PIN.
	tokens := []mirror.TokenReport{{Role: mirror.RoleMember, State: agent.State{AcceptedPIN: newPIN.Fingerprint}}}
	tests := map[string]struct {
		keys        Keyring
		want        []agent.PIN
		wantWarning string
	}{
		"no rotation": {keys: Keyring{Configured: newPIN}, want: []agent.PIN{newPIN}},
		"a mistake":   {keys: Keyring{Mistake: "the PIN is empty"}, wantWarning: "the PIN is empty"},
		"the Secret was edited": {
			keys: Keyring{Configured: thirdPIN}, want: []agent.PIN{thirdPIN}, wantWarning: "no longer holds the PIN",
		},
		"during a rotation": {keys: Keyring{Configured: newPIN, Rotation: unfinished}, want: []agent.PIN{newPIN, oldPIN}},
		"after a rotation":  {keys: Keyring{Configured: newPIN, Rotation: finished}, want: []agent.PIN{newPIN}},
		"the old PIN was put back": {
			keys: Keyring{Configured: oldPIN, Rotation: finished}, want: []agent.PIN{newPIN}, wantWarning: "has gone back",
		},
		"a third PIN overrides a rotation": {
			keys: Keyring{Configured: thirdPIN, Rotation: unfinished}, want: []agent.PIN{thirdPIN},
			wantWarning: "no longer holds the PIN",
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			test.keys.Device = &v1alpha1.HSMDevice{}
			test.keys.Secret = &corev1.Secret{}

			assert.Equal(t, test.want, test.keys.Candidates())
			warning := test.keys.Warning(tokens)
			assert.Contains(t, warning, test.wantWarning)
			assert.Equal(t, test.wantWarning == "", warning == "")
		})
	}
}

// The Secret outlives upgrades, so its form is fixed.
func TestTheStoredFormOfARotation(t *testing.T) {
	keys := &Keyring{HashKey: []byte("key")}
	stored := update.SecretData{
		"new":             []byte("new-pin"),
		"old":             []byte("old-pin"),
		"old-fingerprint": []byte(keys.PIN("old-pin").Fingerprint),
		"published":       []byte("true"),
		"changed":         []byte("aa bb"),
	}
	want := Rotation{New: keys.PIN("new-pin"), Old: keys.PIN("old-pin"), Published: true, Changed: []string{"aa", "bb"}}
	assert.Equal(t, want, keys.decodeRotation(stored))

	encoded := update.SecretData{"stale": nil}
	want.encode(encoded)
	assert.Equal(t, stored, encoded)
}
