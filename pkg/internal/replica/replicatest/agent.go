package replicatest

import (
	"crypto/ecdsa"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const defaultCapacity = 1 << 20

var errPulled = errors.New("the token is not unlocked: it was pulled out")

// Agent is an agent with its token, which is unlocked whenever it is plugged in.
type Agent struct {
	mu           sync.Mutex
	token        token
	capabilities capability.Set
	pulled       bool
	// locked says how a token that is pulled is reported.
	locked  bool
	commits int64
	profile string

	// fence is the highest epoch seen. As in a real agent, it is forgotten when the token is pulled out.
	fence uint64
	// committing is the write that has been admitted, and is not on the token yet. Reads don't wait for it.
	committing *admittedWrite
}

type admittedWrite struct {
	store.Write
	outcome error
}

// NewAgent returns an agent with a token that has never been written to. The token's ids follow from its name.
func NewAgent(name string) *Agent {
	return &Agent{
		capabilities: capability.Current(),
		token: token{
			name:        name,
			capacity:    defaultCapacity,
			entries:     map[string]*entry.Entry{},
			summaries:   map[string]entry.Summary{},
			signingKeys: map[string]*ecdsa.PrivateKey{},
		},
	}
}

// SetCapacity says how many entries and tombstones fit on the token.
func (a *Agent) SetCapacity(entries int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.token.capacity = entries
}

// SetProfile says what kind of token the agent reports.
func (a *Agent) SetProfile(profile string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.profile = profile
}

// SetCapabilities makes the agent one of another release.
func (a *Agent) SetCapabilities(capabilities capability.Set) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.capabilities = capabilities
}

// Pull takes the token out. A commit that is under way is lost.
func (a *Agent) Pull() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pulled = true
	a.fence = 0
	if a.committing != nil {
		a.committing.outcome = errPulled
		a.committing = nil
	}
}

// Plug puts the token back.
func (a *Agent) Plug() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pulled = false
	a.locked = false
}

// Pulled reports whether the token is out.
func (a *Agent) Pulled() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.pulled
}

// Damage loses the entries at paths. The token then gives no answers until it is salvaged.
func (a *Agent) Damage(paths ...string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.finishCommit()

	lost := store.Write{}
	for _, path := range paths {
		lost.Purge = append(lost.Purge, a.token.summaries[path])
	}
	a.token.mergeEntries(lost)
	a.token.status.Damage = []string{"a page is missing"}
}

// Image is a copy of a token, as a snapshot of a SoftHSM's directory is.
type Image struct {
	token token
}

// TakeImage copies the token.
func (a *Agent) TakeImage() Image {
	a.mu.Lock()
	defer a.mu.Unlock()
	image := Image{token: a.token}
	image.token.signingKeys = maps.Clone(a.token.signingKeys)
	return image
}

// Restore replaces the token with an image of it, or of another, and restarts the agent.
func (a *Agent) Restore(image Image) {
	a.Pull()
	a.mu.Lock()
	defer a.mu.Unlock()
	a.token = image.token
	a.token.signingKeys = maps.Clone(image.token.signingKeys)
	a.pulled = false
}

// Lock makes the agent report a token that is waiting for its PIN, until Plug is called.
func (a *Agent) Lock() {
	a.Pull()
	a.mu.Lock()
	defer a.mu.Unlock()
	a.locked = true
}

// Status describes the token, even if it is pulled out.
func (a *Agent) Status() store.Status {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.token.describe()
}

// Entries returns the entries and tombstones on the token, by path, even if it is pulled out.
func (a *Agent) Entries() map[string]*entry.Entry {
	a.mu.Lock()
	defer a.mu.Unlock()
	return maps.Clone(a.token.entries)
}

// Commits counts the times that the token has been written to.
func (a *Agent) Commits() int64 {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.commits
}

// report is what an agent tells its watchers.
type report struct {
	state        agent.State
	capabilities capability.Set
	index        map[string]entry.Summary
}

func (a *Agent) report() report {
	a.mu.Lock()
	defer a.mu.Unlock()
	r := report{capabilities: a.capabilities, state: agent.State{Phase: agent.Absent, Message: "no token was found"}}
	if a.locked {
		r.state = agent.State{Phase: agent.Locked, Message: "waiting for the PIN"}
	}
	if a.pulled {
		return r
	}

	r.state = agent.State{Phase: agent.Unlocked, Profile: a.profile, Store: a.token.describe()}
	if len(a.token.status.Damage) == 0 {
		r.index = a.token.summaries
	}
	return r
}

// checkEpoch refuses an epoch lower than any seen, and from now on those lower than this one. It needs mu.
func (a *Agent) checkEpoch(epoch uint64) error {
	if a.pulled {
		return errPulled
	}
	a.fence = max(a.fence, epoch, a.token.status.Epoch)
	if epoch < a.fence {
		return &store.EpochError{Highest: a.fence}
	}
	return nil
}

func (a *Agent) read(epoch uint64, tokenID store.ID, paths []string) ([]*entry.Entry, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.checkEpoch(epoch); err != nil {
		return nil, err
	}
	if tokenID != a.token.status.TokenID {
		return nil, errors.New("the read was meant for another token")
	}

	var entries []*entry.Entry
	for _, path := range paths {
		entries = append(entries, a.token.entries[path])
	}
	return entries, a.token.status.Err()
}

// admit starts a write. Commits take turns, so it first ends the one that is under way.
func (a *Agent) admit(w store.Write) *admittedWrite {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.finishCommit()

	admitted := &admittedWrite{Write: w, outcome: a.checkWrite(w)}
	if admitted.outcome == nil {
		a.committing = admitted
	}
	return admitted
}

func (a *Agent) checkWrite(w store.Write) error {
	status := a.token.status
	otherStore := w.Membership != nil && w.Membership.StoreID != status.Membership.StoreID
	switch {
	case a.pulled:
		return errPulled
	case status.Err() != nil:
		return status.Err()
	case w.TokenID != (store.ID{}) && w.TokenID != status.TokenID:
		return errors.New("the write was meant for another token")
	case status.Generation < w.MinGeneration:
		return errors.New("the token has been replaced by an older copy of itself")
	case w.Prepare && a.token.prepared() && otherStore:
		return errors.New("the token has meanwhile been given to another store")
	}
	return a.checkEpoch(w.Epoch)
}

// awaitCommit returns the outcome of a write that was admitted.
func (a *Agent) awaitCommit(w *admittedWrite) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.committing == w {
		a.finishCommit()
	}
	return w.outcome
}

// finishCommit needs mu.
func (a *Agent) finishCommit() {
	w := a.committing
	if w == nil {
		return
	}
	a.committing = nil

	next, changed, err := a.token.after(w.Write)
	if err != nil {
		w.outcome = err
		return
	}
	if changed {
		a.token = next
		a.commits++
	}
	// A newer leader that has read meanwhile has missed this write, which is then applied and not acknowledged.
	w.outcome = a.checkEpoch(w.Epoch)
}

func (a *Agent) fits(w store.Write) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.pulled {
		return errPulled
	}
	_, _, err := a.token.after(w)
	return err
}

func (a *Agent) reload() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.finishCommit()
	if a.pulled {
		return errPulled
	}
	return nil
}

// changeToken runs change in turn with the commits, unless the epoch is refused.
func (a *Agent) changeToken(epoch uint64, change func(*token) error) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.finishCommit()
	if err := a.checkEpoch(epoch); err != nil {
		return err
	}
	return change(&a.token)
}

func (a *Agent) salvage(epoch uint64) error {
	return a.changeToken(epoch, func(t *token) error {
		if len(t.status.Damage) == 0 {
			return nil
		}
		t.status.Damage = nil
		t.status.Generation++
		t.status.Epoch = max(t.status.Epoch, epoch)
		t.status.Incomplete = slices.ContainsFunc(t.status.Membership.Members, func(id store.ID) bool {
			return id != t.status.TokenID
		})
		a.commits++
		return nil
	})
}
