package pinrecord

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
)

func TestAllowForLostTries(t *testing.T) {
	type record = v1alpha1.PINRecord
	present, lost := (&keyring.Keyring{HashKey: []byte("present")}).PIN, (&keyring.Keyring{HashKey: []byte("lost")}).PIN
	configured := present("configured")
	released := func(value string) string {
		hash, _, _ := strings.Cut(present(value).Fingerprint, ".")
		return hash
	}
	lostFailure, lostProof := []string{lost("wrong").Fingerprint}, lost("right").Fingerprint

	card := agent.State{Phase: agent.Locked, Profile: "PicoHSM"}
	cardAfterAMiss := agent.State{Phase: agent.Locked, Profile: "PicoHSM", Token: hsm.Info{TriesSpent: true}}
	tpm := agent.State{Phase: agent.Locked, Profile: "TPM2"}

	// The token is that of agent "a".
	tests := map[string]struct {
		record   record
		state    agent.State
		wantHeld bool
	}{
		"a new token":                           {state: card},
		"a miss that no record explains":        {state: cardAfterAMiss, wantHeld: true},
		"a miss with a PIN that was corrected":  {record: record{Refused: []string{present("wrong").Fingerprint}}, state: cardAfterAMiss},
		"a stranger's miss, and the proven PIN": {record: record{Proven: configured.Fingerprint}, state: cardAfterAMiss},

		"lost: a refusal":                  {record: record{Refused: lostFailure}, state: tpm, wantHeld: true},
		"lost: a try with no answer":       {record: record{Unknown: lostFailure}, state: card, wantHeld: true},
		"lost: a proof":                    {record: record{Proven: lostProof}, state: tpm},
		"lost: a refusal before a proof":   {record: record{Proven: lostProof, Refused: lostFailure}, state: card},
		"lost: a refusal after a proof":    {record: record{Proven: lostProof, Refused: lostFailure}, state: cardAfterAMiss, wantHeld: true},
		"lost: both, in an unknown order":  {record: record{Proven: lostProof, Refused: lostFailure}, state: tpm, wantHeld: true},
		"lost: a refusal, and unlocked":    {record: record{Refused: lostFailure}, state: agent.State{AcceptedPIN: lostProof}},
		"lost: only the agent has noticed": {state: agent.State{Phase: agent.Locked, RefusedPIN: lostFailure[0]}, wantHeld: true},
		"lost: the token's other agent's refusal": {
			record: record{Agent: "b", Serial: "1", Refused: lostFailure}, wantHeld: true,
			state: agent.State{Phase: agent.Locked, Token: hsm.Info{HasPIN: true, Serial: "1"}},
		},
		"lost: another token's refusal": {record: record{Agent: "b", Refused: lostFailure}, state: tpm},

		"released: this PIN was refused": {record: record{Refused: []string{released("configured")}}, state: tpm, wantHeld: true},
		"released: this PIN was proven":  {record: record{Proven: released("configured"), Refused: []string{released("wrong")}}, state: tpm},
		"released: the key is in doubt":  {record: record{Refused: []string{released("wrong")}}, state: tpm, wantHeld: true},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			if test.record.Agent == "" {
				test.record.Agent = "a"
			}
			records := []record{*test.record.DeepCopy()}
			isHeld := func(pin agent.PIN) bool {
				addKeyIDs(records, []agent.PIN{pin})
				found := Find(records, nil, "a", test.state)
				found.AllowForLostTries(test.state, []agent.PIN{pin})
				records = found.all
				refused, unknown := found.Failures()
				return slices.Contains(slices.Concat(refused, unknown), pin.Fingerprint)
			}

			assert.Equal(t, test.wantHeld, isHeld(configured))
			assert.Equal(t, test.wantHeld, isHeld(configured), "at the next sync")
			assert.False(t, isHeld(present("corrected")), "a corrected PIN is tried")
		})
	}
}
