package wire

// Member is a request to remove, adopt or unlock one token.
type Member struct {
	// Name is the token's id, or the name of its agent.
	Name string `json:"name"`
	// Force allows a removal or an adoption that may lose entries.
	Force bool `json:"force,omitempty"`
}

// Migrated counts the entries that a migration moved from the plain layout into encrypted pages.
type Migrated struct {
	Entries int `json:"entries"`
}

// Backup is a request to record that a Dump has been saved safely.
type Backup struct {
	// Version is that of the Dump.
	Version string `json:"version"`
	// HasKeys says that the store's keys were saved with it.
	HasKeys bool `json:"hasKeys,omitempty"`
}

// PINRotation is a request to change the PIN of every member.
type PINRotation struct {
	OldPIN string `json:"oldPIN"`
	NewPIN string `json:"newPIN"`
	// DryRun checks both PINs and changes nothing.
	DryRun bool `json:"dryRun,omitempty"`
}

// PINRotated is the response to PINRotation.
type PINRotated struct {
	// Pending names the members that don't have the new PIN yet.
	Pending []string `json:"pending"`
	// NotStored is set if there is no PIN Secret, so that only the caller has a copy of the new PIN.
	NotStored bool `json:"notStored,omitempty"`
}

// PINSource says where a device's PIN comes from.
type PINSource struct {
	// Source is Secret, File or Manual.
	Source string `json:"source"`
}

// Unlock is a request to unlock a device's tokens. It is empty unless the device's pinSource is Manual.
type Unlock struct {
	PIN string `json:"pin,omitempty"`
	// Insist names a token that gets the PIN even if it has refused it, is on its final try, or is not a member.
	Insist string `json:"insist,omitempty"`
}

// Locking is the response to a request to lock or to unlock.
type Locking struct {
	// Tokens counts those that are now as was asked, and Pending lists the others.
	Tokens  int            `json:"tokens"`
	Pending []PendingToken `json:"pending"`
}

// PendingToken says why a token is not as was asked.
type PendingToken struct {
	// Name is that of its agent.
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// AddPending adds a token to Pending.
func (l *Locking) AddPending(name, reason string) {
	l.Pending = append(l.Pending, PendingToken{Name: name, Reason: reason})
}
