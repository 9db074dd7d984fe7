package replicatest

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"strings"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Method names a call to an agent.
type Method string

// The methods.
const (
	Read Method = "Read"
	// Fence is a read of no paths, which only tells the agent an epoch.
	Fence   Method = "Fence"
	Write   Method = "Write"
	Fits    Method = "Fits"
	Reload  Method = "Reload"
	Salvage Method = "Salvage"
	Unwrap  Method = "Unwrap"
	// Other is any method that a test has no need to tell apart.
	Other Method = "Other"
)

// Network carries a link's calls.
type Network interface {
	// Call runs the steps in order; the last one delivers the answer. It may wait before any of them.
	// If it gives up before the last, it returns an error. It may then still run some of the others.
	Call(ctx context.Context, method Method, steps ...func()) error
}

// NetworkFunc is a Network that may hold a call up or lose it, before the call has any effect.
type NetworkFunc func(ctx context.Context, method Method) error

// Call runs the steps if f lets the call through.
func (f NetworkFunc) Call(ctx context.Context, method Method, steps ...func()) error {
	if err := f(ctx, method); err != nil {
		return err
	}
	for _, step := range steps {
		step()
	}
	return nil
}

// Link is one pool's connection to an Agent. It is a replica.Replica.
type Link struct {
	agent   *Agent
	network Network

	mu sync.Mutex
	// cached is nil for a link whose cache never lags.
	cached *report
}

// Link returns a connection that loses nothing, and whose cache never lags.
func (a *Agent) Link() *Link {
	return a.LinkOver(NetworkFunc(func(ctx context.Context, _ Method) error { return ctx.Err() }))
}

// LinkOver returns a connection whose calls go over a network. Its cache never lags.
func (a *Agent) LinkOver(network Network) *Link {
	return &Link{agent: a, network: network}
}

// LaggingLinkOver is LinkOver with a cache that changes only with an answer, Refresh or Disconnect.
func (a *Agent) LaggingLinkOver(network Network) *Link {
	return &Link{agent: a, network: network, cached: &report{}}
}

// Refresh brings the cache up to date, as an event from the agent would.
func (l *Link) Refresh() {
	l.setCache(l.agent.report())
}

// Disconnect empties the cache, as a broken stream would.
func (l *Link) Disconnect() {
	l.setCache(report{capabilities: capability.FirstRelease, state: agent.State{Phase: agent.Unreachable}})
}

func (l *Link) setCache(r report) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cached != nil {
		l.cached = &r
	}
}

func (l *Link) cache() report {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cached == nil {
		return l.agent.report()
	}
	return *l.cached
}

// State implements replica.Cache.
func (l *Link) State() agent.State {
	return l.cache().state
}

// Capabilities implements replica.Cache.
func (l *Link) Capabilities() capability.Set {
	return l.cache().capabilities
}

// Index implements replica.Cache.
func (l *Link) Index() map[string]entry.Summary {
	index := map[string]entry.Summary{}
	maps.Copy(index, l.cache().index)
	return index
}

// Summary implements replica.Cache.
func (l *Link) Summary(path string) entry.Summary {
	return l.cache().index[path]
}

// Summaries implements replica.Cache.
func (l *Link) Summaries(prefix string) (found []entry.Summary) {
	for path, summary := range l.cache().index {
		if strings.HasPrefix(path, prefix) {
			found = append(found, summary)
		}
	}
	return found
}

// Len implements replica.Cache.
func (l *Link) Len() int {
	return len(l.cache().index)
}

// invoke has the agent serve a call, and refreshes the cache with the answer.
func invoke[T any](ctx context.Context, l *Link, method Method, serve func() (T, error)) (T, error) {
	var result, none T
	var failure error
	if err := l.network.Call(ctx, method, func() { result, failure = serve() }, l.Refresh); err != nil {
		return none, fmt.Errorf("%w: %w", agent.ErrNoAnswer, err)
	}
	return result, failure
}

func (l *Link) call(ctx context.Context, method Method, serve func() error) error {
	_, err := invoke(ctx, l, method, func() (struct{}, error) { return struct{}{}, serve() })
	return err
}

// Read implements replica.Storage.
func (l *Link) Read(ctx context.Context, epoch uint64, token store.ID, paths []string) ([]*entry.Entry, error) {
	method := Read
	if len(paths) == 0 {
		method = Fence
	}
	return invoke(ctx, l, method, func() ([]*entry.Entry, error) { return l.agent.read(epoch, token, paths) })
}

// ReadPage implements replica.Storage.
func (l *Link) ReadPage(
	ctx context.Context, epoch uint64, token store.ID, paths []string, maxBytes int,
) ([]*entry.Entry, error) {
	entries, err := l.Read(ctx, epoch, token, paths)
	size := 0
	for i, e := range entries {
		size += e.Size()
		if size >= maxBytes {
			return entries[:i+1], err
		}
	}
	return entries, err
}

// Write implements replica.Storage. It takes two steps on the agent, since a real commit can be overtaken by a read.
func (l *Link) Write(ctx context.Context, w store.Write) error {
	var admitted *admittedWrite
	var outcome error
	admit := func() { admitted = l.agent.admit(w) }
	commit := func() { outcome = l.agent.awaitCommit(admitted) }

	if err := l.network.Call(ctx, Write, admit, commit, l.Refresh); err != nil {
		return fmt.Errorf("%w: %w", agent.ErrNoAnswer, err)
	}
	return outcome
}

// Fits implements replica.Storage.
func (l *Link) Fits(ctx context.Context, w store.Write) error {
	return l.call(ctx, Fits, func() error { return l.agent.fits(w) })
}

// Reload implements replica.Storage.
func (l *Link) Reload(ctx context.Context) error {
	return l.call(ctx, Reload, l.agent.reload)
}

// Salvage implements replica.Storage. This token never loses its root, so it has no use for the membership.
func (l *Link) Salvage(ctx context.Context, epoch uint64, _ store.Membership) error {
	return l.call(ctx, Salvage, func() error { return l.agent.salvage(epoch) })
}

// Migrate implements replica.Storage. This token never holds the plain layout.
func (l *Link) Migrate(ctx context.Context, epoch uint64) (int, error) {
	return 0, l.call(ctx, Other, func() error { return l.agent.changeToken(epoch, func(*token) error { return nil }) })
}

// AddSigningKey implements replica.Device.
func (l *Link) AddSigningKey(ctx context.Context, epoch uint64) (store.SigningKey, error) {
	return invoke(ctx, l, Other, func() (store.SigningKey, error) { return l.agent.addSigningKey(epoch) })
}

// RemoveSigningKey implements replica.Device.
func (l *Link) RemoveSigningKey(ctx context.Context, epoch uint64, id string) error {
	return l.call(ctx, Other, func() error { return l.agent.removeSigningKey(epoch, id) })
}

// Sign implements replica.Device.
func (l *Link) Sign(ctx context.Context, key store.SigningKey, digest []byte) ([]byte, error) {
	return invoke(ctx, l, Other, func() ([]byte, error) { return l.agent.sign(key.ID, digest) })
}

// Unwrap implements replica.Device.
func (l *Link) Unwrap(ctx context.Context, request keys.UnwrapRequest) ([]keys.FileKey, error) {
	return invoke(ctx, l, Unwrap, func() ([]keys.FileKey, error) {
		if l.agent.Pulled() {
			return nil, errPulled
		}
		entries := l.agent.Entries()
		return keys.Unwrap(ctx, func(path string) *entry.Entry { return entries[path] }, request)
	})
}

// Random implements replica.Device.
func (l *Link) Random(ctx context.Context, n int) ([]byte, error) {
	return invoke(ctx, l, Other, func() ([]byte, error) {
		random := make([]byte, n)
		_, err := rand.Read(random)
		return random, err
	})
}

// Stats implements replica.Device.
func (l *Link) Stats(ctx context.Context) (agent.Stats, error) {
	return invoke(ctx, l, Other, func() (agent.Stats, error) { return agent.Stats{Commits: l.agent.Commits()}, nil })
}
