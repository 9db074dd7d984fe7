// Package userwrites tells the SecretSync controller which versions users have written through the API.
//
// A Secret that holds the only copy of its values takes other values only on a person's word, and a write to its path
// is such a word. The entry can't show that: its version looks the same if the operator generated it, or if it was
// written in another cluster, and a write of the same values leaves no trace at all.
//
// Nothing here is stored. If the leader stops between a write and its delivery, the Secret waits for another word.
package userwrites

import (
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// Write is an acknowledged write by a user.
type Write struct {
	Pool *mirror.Pool
	Path string
	// Version is the entry's version after the write.
	Version string
	// Restore is set if the values came from a backup. Overwrote is then the version that the user chose to replace, if any.
	Restore   bool
	Overwrote string
}

// Feed passes writes to its subscribers. A nil Feed passes nothing on.
type Feed struct {
	mu          sync.Mutex
	subscribers []func(Write)
}

// Subscribe registers a function that is called for each later write. It must not block.
func (f *Feed) Subscribe(subscriber func(Write)) {
	if f == nil {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.subscribers = append(f.subscribers, subscriber)
}

// Publish announces a write.
func (f *Feed) Publish(write Write) {
	if f == nil {
		return
	}
	f.mu.Lock()
	subscribers := f.subscribers
	f.mu.Unlock()

	for _, subscriber := range subscribers {
		subscriber(write)
	}
}
