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
}
