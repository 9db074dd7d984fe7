package agent

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// failedPause spaces the attempts to open a token that accepts its PIN and can't be read, since each login wears it.
const failedPause = 5 * time.Minute

// keeper follows one token through its phases.
type keeper struct {
	token   *hsm.Token
	options store.Options
	commits atomic.Int64

	// turn is held to change the phase.
	turn     sync.Mutex
	failedAt time.Time

	mu    sync.Mutex
	state State
	store *store.Store
	view  *view
}

// view is a state with the entries that go with it.
type view struct {
	revision uint64
	state    State
	snapshot *store.Snapshot
	outdated chan struct{}
}

func newKeeper(token *hsm.Token, options store.Options) *keeper {
	k := &keeper{token: token, options: options, state: State{Phase: Absent, Message: "looking for the token"}}
	k.options.OnCommit = func() { k.commits.Add(1) }
	// Starting from the time keeps revisions rising across restarts.
	k.view = &view{revision: uint64(time.Now().UnixNano()), outdated: make(chan struct{})}
	return k
}

// current returns the latest view, and wakes the watchers if it is new.
func (k *keeper) current() *view {
	k.mu.Lock()
	defer k.mu.Unlock()
	next := view{revision: k.view.revision + 1, state: k.state, outdated: make(chan struct{})}
	if k.store != nil {
		var err error
		if next.snapshot, err = k.store.Snapshot(); err == nil {
			next.state.Store = next.snapshot.Status
		} else {
			next.state.Phase, next.state.Message = Absent, err.Error()
		}
	}
	if k.token.Hung() {
		next.state.Phase, next.state.Message, next.state.Store, next.snapshot = Failed, hsm.ErrHung.Error(), store.Status{}, nil
	}
	if next.snapshot != k.view.snapshot || !reflect.DeepEqual(next.state, k.view.state) {
		close(k.view.outdated)
		k.view = &next
	}
	return k.view
}

func (k *keeper) unlocked() (*store.Store, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.store == nil {
		return nil, fmt.Errorf("the token is not unlocked: %s", k.state.Message)
	}
	return k.store, nil
}

func (k *keeper) enter(phase Phase, message string, s *store.Store) {
	k.mu.Lock()
	if phase != k.state.Phase || message != k.state.Message {
		klog.InfoS("Token changed phase", "phase", phase, "message", message)
	}
	k.state.Phase, k.state.Message, k.store = phase, message, s
	k.state.Token, k.state.Profile = k.token.Info(), k.token.Profile().Name
	k.mu.Unlock()
	k.current()
}

func (k *keeper) notePIN(accepted, refused string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.state.AcceptedPIN, k.state.RefusedPIN = accepted, refused
}

// check looks at the token. It neither writes to it nor logs in.
func (k *keeper) check(ctx context.Context) {
	k.turn.Lock()
	defer k.turn.Unlock()
	state := k.current().state
	if s, err := k.unlocked(); err == nil {
		if err = s.Probe(ctx); err == nil {
			k.current()
			return
		}
		klog.ErrorS(err, "Lost the token")
		s.Close()
		if errors.Is(err, hsm.ErrPINRefused) {
			k.notePIN("", state.AcceptedPIN)
		}
	} else if (state.Phase == Locked || state.Phase == Failed && time.Since(k.failedAt) < failedPause) && k.token.Probe(ctx) == nil {
		k.enter(state.Phase, state.Message, nil)
		return
	}
	k.connect(ctx)
}

// connect forgets the PIN and every entry.
func (k *keeper) connect(ctx context.Context) {
	k.notePIN("", k.current().state.RefusedPIN)
	switch err := k.token.Connect(ctx); {
	case err == nil:
		k.enter(Locked, "waiting for the PIN", nil)
	case !errors.Is(err, hsm.ErrAbsent):
		k.enter(Failed, err.Error(), nil)
	default:
		phase := Absent
		if _, err := k.token.Blank(ctx); err == nil {
			phase = Blank
		}
		k.enter(phase, err.Error(), nil)
	}
}

func (k *keeper) unlock(ctx context.Context, pin PIN) (none, error) {
	k.turn.Lock()
	defer k.turn.Unlock()
	switch state := k.current().state; {
	case state.Phase != Locked:
		return none{}, fmt.Errorf("%w: the token is %s", hsm.ErrPINNotTried, state.Phase)
	case pin.Fingerprint == state.RefusedPIN && !pin.Insist:
		return none{}, hsm.ErrPINRefused
	}
	// Once a PIN is sent its outcome must be learnt, whether or not the caller still waits.
	ctx = context.WithoutCancel(ctx)
	if err := k.token.Login(ctx, pin.Value, pin.Insist); err != nil {
		if errors.Is(err, hsm.ErrPINRefused) {
			k.notePIN("", pin.Fingerprint)
		}
		k.connect(ctx)
		return none{}, err
	}
	k.notePIN(pin.Fingerprint, "")
	if s, err := store.Open(ctx, k.token, k.options); err != nil {
		k.failedAt = time.Now()
		k.enter(Failed, err.Error(), nil)
	} else {
		k.enter(Unlocked, "", s)
	}
	return none{}, nil
}

func (k *keeper) provision(ctx context.Context, r provisionRequest) (none, error) {
	k.turn.Lock()
	defer k.turn.Unlock()
	if phase := k.current().state.Phase; phase != Blank {
		return none{}, fmt.Errorf("%w: the token is %s", hsm.ErrPINNotTried, phase)
	}
	ctx = context.WithoutCancel(ctx)
	defer k.connect(ctx)
	return none{}, k.token.Provision(ctx, r.SOPIN, r.PIN)
}

func (k *keeper) setPIN(ctx context.Context, pin PIN) (none, error) {
	k.turn.Lock()
	defer k.turn.Unlock()
	s, err := k.unlocked()
	if err != nil {
		return none{}, fmt.Errorf("%w: %w", hsm.ErrPINNotTried, err)
	}
	ctx = context.WithoutCancel(ctx)
	if err = k.token.SetPIN(ctx, pin.Value); err == nil {
		k.notePIN(pin.Fingerprint, "")
	} else if !errors.Is(err, hsm.ErrPINNotTried) {
		s.Close()
		k.connect(ctx)
	}
	return none{}, err
}

func (k *keeper) close() {
	k.turn.Lock()
	defer k.turn.Unlock()
	if s, err := k.unlocked(); err == nil {
		s.Close()
	}
	k.token.Close()
}
