package agent

import (
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/pin"
)

// PINFileState is all that the operator learns of an agent's PIN file.
type PINFileState struct {
	// Problem says why the file gives no PIN that the token could accept.
	Problem string
	// Changed is set if the file has been given a new PIN while this agent ran, and that PIN has yet to be tried.
	// No hash of the PIN leaves the agent, so only the agent can tell.
	Changed bool
}

// pinFile is the file from which an agent reads its token's PIN. Its path is empty if the operator sends the PIN.
type pinFile struct {
	path string
	// known is the PIN that was last tried, or else the first that the file held.
	known   string
	refused []string
}

// read returns the PIN that the file holds now.
func (f *pinFile) read(token hsm.Info) (string, PINFileState) {
	if f.path == "" {
		return "", PINFileState{}
	}
	value, err := pin.ReadFile(f.path)
	if err != nil {
		return "", PINFileState{Problem: err.Error()}
	}
	if err := token.CheckLength(value); err != nil {
		return "", PINFileState{Problem: fmt.Sprintf("the PIN in %s was not tried, since %v", f.path, err)}
	}

	if f.known == "" {
		f.known = value
	}
	return value, PINFileState{Changed: value != f.known && !slices.Contains(f.refused, value)}
}

// noteTry records that a PIN from the file has reached the token.
func (f *pinFile) noteTry(value string, refused bool) {
	f.known = value
	f.refused = slices.DeleteFunc(f.refused, func(other string) bool { return other == value })
	if refused {
		f.refused = append(f.refused, value)
	}
}

// probePINFile tells the watchers what the PIN file of a locked token holds.
func (m *stateMachine) probePINFile() {
	var fileState PINFileState
	if state := m.observe().state; state.Phase == Locked {
		_, fileState = m.pinFile.read(state.Token)
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	m.state.PINFile = fileState
	m.observeLocked()
}
