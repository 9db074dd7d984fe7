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

// pool lends each session to one goroutine at a time.
type pool struct {
	module       *module
	permits      *semaphore.Weighted
	lent, waited atomic.Int64

	mu   sync.Mutex
	open bool
	slot uint
	idle []pkcs11.SessionHandle
}

func newPool(m *module) *pool {
	return &pool{module: m, permits: semaphore.NewWeighted(maxSessions)}
}

// withSession runs fn on a session of its own. The context bounds the wait for one, and timeout bounds fn.
func withSession[T any](ctx context.Context, p *pool, timeout time.Duration, fn func(pkcs11.SessionHandle) (T, error)) (T, error) {
	var zero T
	start := time.Now()
	if err := p.permits.Acquire(ctx, 1); err != nil {
		return zero, fmt.Errorf("waiting for a token session: %w", err)
	}
	defer p.permits.Release(1)
	p.waited.Add(int64(time.Since(start)))
	p.lent.Add(1)
	defer p.lent.Add(-1)
	session, err := p.take()
	if err != nil {
		return zero, err
	}
	value, err := call(p.module, timeout, func() (T, error) { return fn(session) })
	switch {
	case err == nil:
		p.mu.Lock()
		p.idle = append(p.idle, session)
		p.mu.Unlock()
	case !errors.Is(err, ErrHung):
		// Modules don't agree on which errors leave a session usable, so none is trusted.
		_ = p.module.run(func() error { return p.module.CloseSession(session) })
	}
	return value, err
}

func (p *pool) take() (pkcs11.SessionHandle, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	// An idle session that was taken now could be neither used nor closed.
	if p.module.overdue.Load() > 0 {
		return 0, ErrHung
	}
	if !p.open {
		return 0, errNotLoggedIn
	}
	if last := len(p.idle) - 1; last >= 0 {
		session := p.idle[last]
		p.idle = p.idle[:last]
		return session, nil
	}
	return p.module.openSession(p.slot)
}

// exclusively runs fn while no session is lent.
func (p *pool) exclusively(ctx context.Context, fn func() error) error {
	if err := p.permits.Acquire(ctx, maxSessions); err != nil {
		return fmt.Errorf("waiting for the token: %w", err)
	}
	defer p.permits.Release(maxSessions)
	return fn()
}

// reset forgets every session. The pool lends new ones on slot if open is set.
func (p *pool) reset(slot uint, open bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.slot, p.open, p.idle = slot, open, nil
}

func (m *module) openSession(slot uint) (pkcs11.SessionHandle, error) {
	return call(m, m.timeout, func() (pkcs11.SessionHandle, error) {
		return m.OpenSession(slot, pkcs11.CKF_SERIAL_SESSION|pkcs11.CKF_RW_SESSION)
	})
}
