// Package pools holds the live side of each HSMPool. The Mirror controller keeps it, and the others read it.
package pools

import (
	"errors"
	"maps"
	"sync"

	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// ErrStarting stands for a pool that Get doesn't have yet.
var ErrStarting = errors.New("the agents have not been reached yet")

// Listener is told of changes. Its functions must not block, and any may be nil.
type Listener struct {
	// Entries is called with paths that have changed on some token.
	Entries func(paths []string)
	// Availability is called when any path's answer may have changed.
	Availability func()
	// Status is called when a device's tokens have something new to show.
	Status func(device cache.ObjectName)
}

// The states of a PINStatus, as an HSMPool's pinState shows them.
const (
	PINProven   = "Proven"
	PINRefused  = "Refused"
	PINUnknown  = "Unknown"
	PINFinalTry = "FinalTry"
	PINLocked   = "Locked"
)

// PINStatus is what is known of the PIN on one token.
type PINStatus struct {
	State string
	// Advice says why the token stays locked, and what to do.
	Advice string
}

// Live is a device's pool, once all its agents have been tried.
type Live struct {
	*mirror.Pool
	// PINs is by agent.
	PINs map[string]PINStatus
	// PINWarning is a fault in the PIN Secret, whether or not it keeps a token locked.
	PINWarning string
}

// Registry maps HSMDevices to their pools.
type Registry struct {
	listeners []Listener

	mu           sync.Mutex
	live         map[cache.ObjectName]Live
	fingerprints map[cache.ObjectName]string
}

// NewRegistry returns an empty registry.
func NewRegistry() *Registry {
	return &Registry{live: map[cache.ObjectName]Live{}, fingerprints: map[cache.ObjectName]string{}}
}

// Listen must be called before any controller runs.
func (r *Registry) Listen(l Listener) {
	r.listeners = append(r.listeners, l)
}

// Get is false while a new leader is still reaching the agents. Nothing is known then, so nothing should be reported.
func (r *Registry) Get(device cache.ObjectName) (Live, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	live, ok := r.live[device]
	return live, ok
}

// Set publishes a pool, or with the zero Live withdraws it.
func (r *Registry) Set(device cache.ObjectName, live Live) {
	r.mu.Lock()
	before := r.live[device]
	if r.live[device] = live; live.Pool == nil {
		delete(r.live, device)
	}
	if before.Pool != live.Pool {
		delete(r.fingerprints, device)
	}
	r.mu.Unlock()
	if before.Pool != live.Pool || before.PINWarning != live.PINWarning || !maps.Equal(before.PINs, live.PINs) {
		r.Changed(device, nil)
	}
}

// Changed tells the listeners that a device's tokens, and these paths on them, may have changed.
func (r *Registry) Changed(device cache.ObjectName, paths []string) {
	r.mu.Lock()
	before, known := r.fingerprints[device]
	live, ok := r.live[device]
	if ok {
		r.fingerprints[device] = live.Fingerprint()
	}
	availability := ok && (!known || before != r.fingerprints[device])
	r.mu.Unlock()

	for _, l := range r.listeners {
		if l.Availability != nil && availability {
			l.Availability()
		}
		if l.Entries != nil && ok && len(paths) > 0 {
			l.Entries(paths)
		}
		if l.Status != nil {
			l.Status(device)
		}
	}
}
