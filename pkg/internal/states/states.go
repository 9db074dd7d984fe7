// Package states names the states that an HSMPool's status shows. The operator writes them, and the metrics, the API
// and the kubectl plugin read them.
//
// The status fields are plain strings, so convert at the boundary: states.Token(device.State) == states.TokenLocked.
package states

// Token is the state of a token at one place, as status.devices[].state shows it.
// It is empty until the operator has first described the token.
type Token string

// The states of a token that is not unlocked.
const (
	// TokenStarting has an agent that has not answered yet.
	TokenStarting Token = "Starting"
	// TokenAbsent has an agent that finds no usable token.
	TokenAbsent Token = "Absent"
	// TokenBlank has never been set up, and could be.
	TokenBlank Token = "Blank"
	// TokenLocked is waiting for its PIN.
	TokenLocked Token = "Locked"
	// TokenFailed can't be used, or its agent can't run.
	TokenFailed Token = "Failed"
	// TokenTaken belongs to another HSMDevice.
	TokenTaken Token = "Taken"
)

// The states of an unlocked token. They say what it is to the pool.
const (
	// TokenReady is a member of the store.
	TokenReady Token = "Ready"
	// TokenDamaged holds a store that can't be read in full.
	TokenDamaged Token = "Damaged"
	// TokenJoining holds nothing of its own, and is being filled to become a member.
	TokenJoining Token = "Joining"
	// TokenDuplicate is a member that another agent already serves.
	TokenDuplicate Token = "Duplicate"
	// TokenOutdated is an older copy of a member, such as a clone or a restored image.
	TokenOutdated Token = "Outdated"
	// TokenOtherStore holds a different store.
	TokenOtherStore Token = "OtherStore"
	// TokenRetired has been removed from the members.
	TokenRetired Token = "Retired"
)

// Member is the state of a member of the store, as status.members[].state shows it.
type Member string

// The states of a member.
const (
	// MemberReady is unlocked and holds the newest version of every entry.
	MemberReady Member = "Ready"
	// MemberBehind is unlocked, and has yet to be given some entries.
	MemberBehind Member = "Behind"
	// MemberDamaged is unlocked, and can't be read in full.
	MemberDamaged Member = "Damaged"
	// MemberOutdated is present only as an older copy of itself.
	MemberOutdated Member = "Outdated"
	// MemberLocked is probably present: the agent that last served it has a locked token.
	MemberLocked Member = "Locked"
	// MemberAbsent is served by no agent.
	MemberAbsent Member = "Absent"
)

// PIN is what is known of the configured PIN on one token, as the pinState fields show it.
// It is empty if the PIN has not been tried and nothing prevents trying it.
type PIN string

// The states of a PIN.
const (
	// PINProven was accepted by the token.
	PINProven PIN = "Proven"
	// PINRefused was refused by the token, or has a length that the token can't accept.
	PINRefused PIN = "Refused"
	// PINUnknown was sent, and no answer was seen.
	PINUnknown PIN = "Unknown"
	// PINFinalTry is not sent, because one more wrong PIN would lock the token.
	PINFinalTry PIN = "FinalTry"
	// PINLocked is not sent, because the token has no tries left.
	PINLocked PIN = "Locked"
	// PINNotMember is not sent, because the device has membersOnly and the token is not known as a member.
	PINNotMember PIN = "NotMember"
	// PINWaiting is not there to be sent: a person has to run `kubectl hsm unlock`, or to provide the PIN file.
	PINWaiting PIN = "Waiting"
)

// PINs lists every state of a PIN.
func PINs() []PIN {
	return []PIN{PINProven, PINRefused, PINUnknown, PINFinalTry, PINLocked, PINNotMember, PINWaiting}
}

// ConditionKeysUnprotected is the condition of an HSMPool that is true while a key has no mirror and is in no backup.
const ConditionKeysUnprotected = "KeysUnprotected"
