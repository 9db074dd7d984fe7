package hsm

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/miekg/pkcs11"
	"golang.org/x/sync/semaphore"
)

// maxSessions leaves most of a YubiHSM's 16 sessions to others. The one that holds the login is extra.
const maxSessions = 4

// sessionPool lends each PKCS#11 session to one goroutine at a time, since a session is not safe for concurrent use.
type sessionPool struct {
	module *module
	// permits has one unit for each session that may be in use.
	permits *semaphore.Weighted

	// inUse and waitNanos are kept for Stats.
	inUse     atomic.Int64
	waitNanos atomic.Int64
	// callFailed is set by any failed call, and cleared by Undisturbed.
	callFailed atomic.Bool

	mu sync.Mutex
	// isOpen is set while we are logged in to the token in slot.
	isOpen bool
	slot   uint
	idle   []pkcs11.SessionHandle
}

func newSessionPool(m *module) *sessionPool {
	return &sessionPool{module: m, permits: semaphore.NewWeighted(maxSessions)}
}

// withSession runs fn on a session of its own. The context bounds the wait for one, and timeout bounds fn.
func withSession[T any](
	ctx context.Context, p *sessionPool, timeout time.Duration, fn func(pkcs11.SessionHandle) (T, error),
) (T, error) {
	return withPermits(ctx, p, 1, timeout, fn)
}

// withOnlySession is withSession for a call that creates or destroys objects. No other call runs beside it.
//
// A search in SoftHSM, such as that for a signing key, reads each object's file again. If another thread is still
// writing that file, the search marks the object as invalid, and its creation fails.
func withOnlySession[T any](
	ctx context.Context, p *sessionPool, timeout time.Duration, fn func(pkcs11.SessionHandle) (T, error),
) (T, error) {
	return withPermits(ctx, p, maxSessions, timeout, fn)
}

func withPermits[T any](
	ctx context.Context, p *sessionPool, permits int64, timeout time.Duration, fn func(pkcs11.SessionHandle) (T, error),
) (T, error) {
	var zero T
	start := time.Now()
	if err := p.permits.Acquire(ctx, permits); err != nil {
		return zero, fmt.Errorf("waiting for a token session: %w", err)
	}
	defer p.permits.Release(permits)

	p.waitNanos.Add(int64(time.Since(start)))
	p.inUse.Add(1)
	defer p.inUse.Add(-1)

	session, err := p.take()
	if err != nil {
		return zero, err
	}
	value, err := call(p.module, timeout, func() (T, error) { return fn(session) })
	if err != nil {
		p.callFailed.Store(true)
	}
	p.release(session, err)
	return value, err
}

// take returns an idle session, or opens one. The caller holds a permit.
func (p *sessionPool) take() (pkcs11.SessionHandle, error) {
	p.mu.Lock()
	defer p.mu.Unlock()

	// An idle session that was taken now could be neither used nor closed.
	if p.module.hung() {
		return 0, ErrHung
	}
	if !p.isOpen {
		return 0, errNotLoggedIn
	}
	if len(p.idle) == 0 {
		return p.module.openSession(p.slot)
	}

	last := len(p.idle) - 1
	session := p.idle[last]
	p.idle = p.idle[:last]
	return session, nil
}

// release takes back a session whose last call returned callErr.
func (p *sessionPool) release(session pkcs11.SessionHandle, callErr error) {
	switch {
	case callErr == nil:
		p.mu.Lock()
		defer p.mu.Unlock()
		p.idle = append(p.idle, session)
	case errors.Is(callErr, ErrHung):
		// The call may still be using the session, so it is abandoned.
	default:
		// Modules don't agree on which errors leave a session usable, so it is closed after any.
		_ = p.module.run(func() error { return p.module.CloseSession(session) })
	}
}

// exclusively runs fn while no session is in use, and no other such function runs.
func (p *sessionPool) exclusively(ctx context.Context, fn func() error) error {
	if err := p.permits.Acquire(ctx, maxSessions); err != nil {
		return fmt.Errorf("waiting for the token: %w", err)
	}
	defer p.permits.Release(maxSessions)
	return fn()
}

// open lets the pool lend new sessions on slot.
func (p *sessionPool) open(slot uint) {
	p.mu.Lock()
	defer p.mu.Unlock()

	p.isOpen = true
	p.slot = slot
	p.idle = nil
}

// close forgets every session, and lends no more. Finalizing the module is what ends them on the token.
func (p *sessionPool) close() {
	p.mu.Lock()
	defer p.mu.Unlock()

	p.isOpen = false
	p.idle = nil
}
