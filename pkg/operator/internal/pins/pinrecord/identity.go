package pinrecord

import (
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// An agent serves a USB port, in which any token may be plugged. So a record names its token, by the serial number
// and the public key that it shows before a login. When another token takes its place, the record is set aside under a
// longer name, and it is taken up again when its token returns.

// setAsideSeparator can't be part of an agent's name.
const setAsideSeparator = "/"

// switchToken makes the agent's record that of the token which the agent now has, if there is one.
func switchToken(records []v1alpha1.PINRecord, agentName string, state agent.State) []v1alpha1.PINRecord {
	// A token can't be exchanged under a login. Its key appears then, with its first write.
	if state.AcceptedPIN != "" || state.PublicKey == "" {
		return records
	}
	current := indexOf(records, agentName)
	if current < 0 || !isAnotherToken(records[current], state) {
		return records
	}

	leaving := records[current]
	leaving.Agent = setAsideName(agentName, leaving.Serial, leaving.PublicKey)
	records = slices.DeleteFunc(records, func(record v1alpha1.PINRecord) bool {
		return record.Agent == agentName || record.Agent == leaving.Agent
	})
	records = append(records, leaving)

	returning := indexOf(records, setAsideName(agentName, uniqueSerial(state.Token.Serial), state.PublicKey))
	if returning >= 0 {
		records[returning].Agent = agentName
	}
	return records
}

func setAsideName(agentName, serial, publicKey string) string {
	return strings.Join([]string{agentName, serial, publicKey}, setAsideSeparator)
}

// isAnotherToken reports whether a record is certainly not about the token in state.
func isAnotherToken(record v1alpha1.PINRecord, state agent.State) bool {
	differ := func(a, b string) bool { return a != "" && b != "" && a != b }
	return differ(record.PublicKey, state.PublicKey) || differ(record.Serial, uniqueSerial(state.Token.Serial))
}

// hasKey reports whether a record names its token by a public key.
func hasKey(record v1alpha1.PINRecord) bool {
	return record.PublicKey != "" && record.PublicKey != agent.NoPublicKey
}

// IsFor reports whether the record is still about the token that a PIN was meant for.
func (r Record) IsFor(pin agent.PIN) bool {
	return pin.ForPublicKey == "" || pin.ForPublicKey == r.PublicKey
}

// IsMember reports whether the token was a member of the store when it was last unlocked, at any agent, and still is.
// A token with a key must show that key, so a member that was wiped is not taken for what it was.
func (r Record) IsMember() bool {
	return slices.ContainsFunc(r.all, func(other v1alpha1.PINRecord) bool {
		sameToken := r.Serial != "" && r.Serial == other.Serial
		if hasKey(*r.PINRecord) || hasKey(other) {
			sameToken = r.PublicKey == other.PublicKey
		}
		return sameToken && slices.ContainsFunc(r.members, func(member v1alpha1.PoolMember) bool {
			return member.ID == other.TokenID
		})
	})
}

// PlaceWasUsed reports whether any token has been unlocked at this agent, or its set-up has begun.
func (r Record) PlaceWasUsed() bool {
	return slices.ContainsFunc(r.all, func(record v1alpha1.PINRecord) bool {
		agentName, _, _ := strings.Cut(record.Agent, setAsideSeparator)
		return agentName == r.Agent && (record.Provisioned || record.Proven != "")
	})
}

// IsAnotherThanMember reports whether a locked token is certainly not the member with that id.
func IsAnotherThanMember(records []v1alpha1.PINRecord, memberID string, state agent.State) bool {
	known := false
	for _, record := range records {
		if record.TokenID != memberID {
			continue
		}
		if !isAnotherToken(record, state) {
			return false
		}
		known = true
	}
	return known
}
