// Package replica defines how a pool reaches one token.
// *agent.Link is the real implementation, and replicatest has one in memory. Both pass the same contract test.
package replica

import (
	"context"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Replica is one token behind its agent.
type Replica interface {
	Cache
	Storage
	Device
}

// Cache is what the agent last reported. Its methods never block.
// It may lag behind the token, but once a call has been answered, it shows that call's effect.
type Cache interface {
	State() agent.State
	Capabilities() capability.Set
	// Index returns a summary of each entry and tombstone, by path. The caller may keep it.
	Index() map[string]entry.Summary
	// Summary is Index for one path. It is zero for a path that was never written.
	Summary(path string) entry.Summary
	// Summaries is Index for the paths that start with prefix, in no order.
	Summaries(prefix string) []entry.Summary
	// Len counts the entries and tombstones.
	Len() int
}

// Storage reads and writes the token's entries.
//
// A call that carries an epoch fails with *store.EpochError if the agent has seen a higher one.
// After agent.ErrNoAnswer, the call may have taken effect, or may still do so.
type Storage interface {
	// Read returns an entry, a tombstone or nil for each path. It fails if the agent has another token.
	Read(ctx context.Context, epoch uint64, token store.ID, paths []string) ([]*entry.Entry, error)
	// ReadPage is Read for the first of paths, and at least one. It ends with the entry that brings it to maxBytes.
	// An agent of the first release sends up to 8 MiB, whatever maxBytes is.
	ReadPage(ctx context.Context, epoch uint64, token store.ID, paths []string, maxBytes int) ([]*entry.Entry, error)
	// Write merges w into the token in one commit, or fails with *store.FullError and changes nothing.
	Write(ctx context.Context, w store.Write) error
	// Fits returns the *store.FullError that Write would, and writes nothing.
	Fits(ctx context.Context, w store.Write) error
	// Reload reads the token again, past every cache.
	Reload(ctx context.Context) error
	// Salvage makes a damaged token usable with the entries that survive.
	Salvage(ctx context.Context, epoch uint64, membership store.Membership) error
	// Migrate moves the plain layout's entries into pages, and returns how many it moved.
	Migrate(ctx context.Context, epoch uint64) (int, error)
}

// Device is what one token does by itself. None of it is mirrored.
type Device interface {
	AddSigningKey(ctx context.Context, epoch uint64) (store.SigningKey, error)
	RemoveSigningKey(ctx context.Context, epoch uint64, id string) error
	Sign(ctx context.Context, key store.SigningKey, digest []byte) ([]byte, error)
	// Unwrap is a keys.Unwrapper. It is answered from the agent's memory, and only while the token is unlocked.
	Unwrap(ctx context.Context, request keys.UnwrapRequest) ([]keys.FileKey, error)
	Random(ctx context.Context, n int) ([]byte, error)
	Stats(ctx context.Context) (agent.Stats, error)
}
