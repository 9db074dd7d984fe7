package unlock

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/pinrecord"
)

func TestDecideDuringARotation(t *testing.T) {
	keys := &keyring.Keyring{HashKey: []byte("key"), Device: &v1alpha1.HSMDevice{}}
	newPIN, oldPIN := keys.PIN("new-pin"), keys.PIN("old-pin")
	keys.Configured = newPIN
	keys.Rotation = keyring.Rotation{New: newPIN, Old: oldPIN}
	both := []string{newPIN.Fingerprint, oldPIN.Fingerprint}

	// The token is that of agent "a".
	tests := map[string]struct {
		record    v1alpha1.PINRecord
		token     hsm.Info
		wantPIN   *agent.PIN
		wantState states.PIN
	}{
		"nothing is known": {wantPIN: &newPIN},
		"the proven PIN goes first": {
			record: v1alpha1.PINRecord{Agent: "a", Proven: oldPIN.Fingerprint}, wantPIN: &oldPIN,
		},
		"a refused PIN is passed over": {
			record: v1alpha1.PINRecord{Agent: "a", Refused: both[:1]}, wantPIN: &oldPIN,
		},
		"both were refused": {
			record: v1alpha1.PINRecord{Agent: "a", Refused: both}, wantState: states.PINRefused,
		},
		"neither has a known outcome": {
			record: v1alpha1.PINRecord{Agent: "a", Unknown: both}, wantState: states.PINUnknown,
		},
		"not even a proven PIN gets the final try": {
			record: v1alpha1.PINRecord{Agent: "a", Proven: newPIN.Fingerprint},
			token:  hsm.Info{FinalTry: true}, wantState: states.PINFinalTry,
		},
		"the token has no tries left":     {token: hsm.Info{PINLocked: true}, wantState: states.PINLocked},
		"both are too long for the token": {token: hsm.Info{MaxPIN: 4}, wantState: states.PINRefused},
		"another token refused them": {
			record: v1alpha1.PINRecord{Agent: "b", Serial: "2", Refused: both},
			token:  hsm.Info{Serial: "1"}, wantPIN: &newPIN,
		},
		"another Pico refused them": {
			record: v1alpha1.PINRecord{Agent: "b", Refused: both},
			token:  hsm.Info{Serial: "ESPICOHSMTR"}, wantPIN: &newPIN,
		},
		"the token refused them, and was then moved": {
			record: v1alpha1.PINRecord{Agent: "b", Refused: both},
			token:  hsm.Info{TriesSpent: true}, wantState: states.PINRefused,
		},
		"the token's other agent is trying them": {
			record: v1alpha1.PINRecord{Agent: "b", Serial: "1", Unknown: both},
			token:  hsm.Info{Serial: "1"}, wantState: states.PINUnknown,
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			state := agent.State{Phase: agent.Locked, Token: test.token}
			state.Token.HasPIN = true
			record := pinrecord.Find([]v1alpha1.PINRecord{test.record}, nil, "a", state)

			got := decide(state, record, keys)

			assert.Equal(t, test.wantPIN, got.send)
			assert.Equal(t, test.wantState, got.status.State)
		})
	}
}

func TestObstacleToSetUp(t *testing.T) {
	pin := agent.PIN{Value: "648219"}
	assert.Empty(t, obstacleToSetUp(hsm.Info{Model: "SoftHSM v2"}, pin))
	assert.Contains(t, obstacleToSetUp(hsm.Info{Model: "SoftHSM v2", MinPIN: 8}, pin), "correct the PIN Secret")
	assert.Contains(t, obstacleToSetUp(hsm.Info{Model: "PKCS#15 emulated", MinPIN: 8}, pin), "sc-hsm-tool --initialize")
}
