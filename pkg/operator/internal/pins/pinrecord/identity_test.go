package pinrecord

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

const picoSerial = "ESPICOHSMTR"

func lockedToken(serial, publicKey string) agent.State {
	return agent.State{Phase: agent.Locked, PublicKey: publicKey, Token: hsm.Info{HasPIN: true, Serial: serial}}
}

func TestRefusalsAreKeptByToken(t *testing.T) {
	ours := lockedToken(picoSerial, "our-key")
	for name, stranger := range map[string]agent.State{
		"a Pico with another key": lockedToken(picoSerial, "their-key"),
		"a Pico with no key":      lockedToken(picoSerial, agent.NoPublicKey),
	} {
		t.Run(name, func(t *testing.T) {
			record := Find(nil, nil, "a", ours)
			record.MarkAccepted("pin")

			record = Find(record.all, nil, "a", stranger)
			assert.Empty(t, record.Proven)
			assert.True(t, record.PlaceWasUsed())
			record.MarkRefused("pin")

			record = Find(record.all, nil, "a", ours)
			assert.Equal(t, "pin", record.Proven)
			assert.Empty(t, record.Refused)

			record = Find(record.all, nil, "a", stranger)
			assert.Equal(t, []string{"pin"}, record.Refused)
			assert.Len(t, record.all, 2)
		})
	}
}

func TestARefusalFollowsAPicoToAnotherAgent(t *testing.T) {
	pico := lockedToken(picoSerial, "key")
	record := Find(nil, nil, "a", pico)
	record.MarkRefused("pin")

	refused, _ := Find(record.all, nil, "b", pico).Failures()
	assert.Equal(t, []string{"pin"}, refused)
}

func TestARecordStaysWithItsToken(t *testing.T) {
	firstWrite := lockedToken(picoSerial, "key")
	firstWrite.AcceptedPIN = "other"
	for name, test := range map[string]struct {
		recordedKey string
		state       agent.State
	}{
		"the first write makes a key":        {agent.NoPublicKey, firstWrite},
		"the record is of the first release": {"", lockedToken(picoSerial, "key")},
		"the agent is of the first release":  {"key", lockedToken(picoSerial, "")},
		"the token is away":                  {"key", agent.State{Phase: agent.Absent}},
	} {
		records := []v1alpha1.PINRecord{{Agent: "a", PublicKey: test.recordedKey, Refused: []string{"pin"}}}
		record := Find(records, nil, "a", test.state)
		assert.Equal(t, []string{"pin"}, record.Refused, name)
		assert.Equal(t, "key", record.PublicKey, name)
	}
}

func TestIsMember(t *testing.T) {
	for name, test := range map[string]struct {
		token agent.State
		want  bool
	}{
		"a member's key":                      {lockedToken(picoSerial, "key"), true},
		"the serial of a member with no key":  {lockedToken("07550000", agent.NoPublicKey), true},
		"another key":                         {lockedToken(picoSerial, "their-key"), false},
		"a Pico with no key":                  {lockedToken(picoSerial, agent.NoPublicKey), false},
		"a member's serial, without its key":  {lockedToken("DENK01", agent.NoPublicKey), false},
		"the key of a token that was retired": {lockedToken(picoSerial, "retired-key"), false},
	} {
		records := []v1alpha1.PINRecord{
			{Agent: "a", PublicKey: "key", TokenID: "pico"},
			{Agent: "b", PublicKey: agent.NoPublicKey, TokenID: "unencrypted-pico"},
			{Agent: "c", Serial: "07550000", PublicKey: agent.NoPublicKey, TokenID: "yubihsm"},
			{Agent: "d", Serial: "DENK01", PublicKey: "nitrokey-key", TokenID: "nitrokey"},
			{Agent: "e", PublicKey: "retired-key", TokenID: "retired"},
		}
		record := Find(records, nil, "a", test.token)
		record.members = []v1alpha1.PoolMember{{ID: "pico"}, {ID: "unencrypted-pico"}, {ID: "yubihsm"}, {ID: "nitrokey"}}
		assert.Equal(t, test.want, record.IsMember(), name)
	}
}
