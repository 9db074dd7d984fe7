package hsm

import (
	"cmp"
	"errors"
	"os"
	"sync"
	"syscall"
	"time"
)

// ErrBusy means that another process has kept its turn on the token.
var ErrBusy = errors.New("another process is using the token; stop it, or try again")

// turn is this process's hold on a token's lock, which its goroutines share.
type turn struct {
	// mu is also held during the wait for the lock.
	mu      sync.Mutex
	holders int
	unlock  func()
}

// TakeTurn keeps our other processes from writing to a SoftHSM token, and from logging in to it, until end is called.
// It waits for as long as a call to the module may take. SoftHSM needs this, because it shows other processes files
// that are half written, and can overlook their objects while it writes. For any other token, it locks
// Config.LockDir, or does nothing if there is none.
func (t *Token) TakeTurn() (end func(), err error) {
	return t.turn.take(t.lockDirectory(), t.module.timeout)
}

// TryTurn is TakeTurn that doesn't wait for another process.
func (t *Token) TryTurn() (end func(), err error) {
	return t.turn.take(t.lockDirectory(), 0)
}

// TakeSharedTurn is TakeTurn for what disturbs the other users of a card, such as initializing the module.
// It does nothing unless Config.LockDir says that there are others.
func (t *Token) TakeSharedTurn() (end func(), err error) {
	if t.config.LockDir == "" || t.directory() != "" {
		return func() {}, nil
	}
	return t.TakeTurn()
}

func (t *Token) lockDirectory() directory {
	return cmp.Or(t.directory(), directory(t.config.LockDir))
}

func (t *turn) take(dir directory, patience time.Duration) (end func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()

	if t.holders == 0 {
		if t.unlock, err = dir.lock(patience); err != nil {
			return nil, err
		}
	}
	t.holders++
	return t.end, nil
}

func (t *turn) end() {
	t.mu.Lock()
	defer t.mu.Unlock()

	t.holders--
	if t.holders == 0 {
		t.unlock()
	}
}

// lock takes an advisory lock on the directory itself, which leaves no file behind and ends with the process.
// Where there are no such locks, as on some network file systems, it succeeds without one.
func (d directory) lock(patience time.Duration) (func(), error) {
	if d == "" {
		return func() {}, nil
	}
	file, err := os.Open(string(d))
	if err != nil {
		return func() {}, nil //nolint:nilerr // The module's next call reports a token that has gone.
	}
	release := func() { _ = file.Close() }

	descriptor := int(file.Fd())
	if err := syscall.Flock(descriptor, syscall.LOCK_EX|syscall.LOCK_NB); !errors.Is(err, syscall.EWOULDBLOCK) {
		return release, nil
	}
	if patience == 0 {
		release()
		return nil, ErrBusy
	}

	locked := make(chan struct{})
	go func() {
		defer close(locked)
		waitForLock(descriptor)
	}()
	select {
	case <-locked:
		return release, nil
	case <-time.After(patience):
		// The wait can't be interrupted, so the lock is given back once it comes.
		go func() {
			<-locked
			release()
		}()
		return nil, ErrBusy
	}
}

func waitForLock(descriptor int) {
	for {
		if err := syscall.Flock(descriptor, syscall.LOCK_EX); !errors.Is(err, syscall.EINTR) {
			return
		}
	}
}
