package kms

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/backoff"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
)

const (
	pollInterval = time.Second
	// followInterval spaces out the readings of a token that others keep writing to.
	followInterval = 5 * time.Second
)

// retryPolicy spaces out the readings that find nothing new, since each login wears a card and logs its agent out.
var retryPolicy = backoff.Policy{First: time.Second, Max: 10 * time.Minute, Factor: 2}

var (
	errStillReading = errors.New("the token is still being read")
	// errNothingPluggedIn marks a failure that has disturbed no card, so the next attempt needs no pause.
	errNothingPluggedIn = errors.New("the token is missing")
)

// source is where the key comes from.
type source interface {
	// read returns the versions of the key, newest first. There is at least one.
	read(ctx context.Context) ([]keys.Secret, error)
	// changed reports whether the PIN file or the token is known to have changed since. It doesn't touch the token.
	changed() bool
}

// loaderState is what the service answers from.
type loaderState struct {
	keys keyring
	// problem says why the last reading failed. It is never nil while keys is empty.
	problem error
}

// loader decides when the token is read: until the key has been found, on SIGHUP, when data names a version that is
// new, and when a SoftHSM's files have changed. At rest it leaves the token alone.
type loader struct {
	source source
	state  atomic.Pointer[loaderState]
	// attempted is closed once the first reading has ended.
	attempted chan struct{}
	searches  chan search

	// These belong to run.
	pause    backoff.Pause
	lastRead time.Time
}

// search asks for one version of the key.
type search struct {
	name string
	done chan struct{}
}

func newLoader(source source) *loader {
	l := &loader{source: source, attempted: make(chan struct{}), searches: make(chan search)}
	l.state.Store(&loaderState{problem: errStillReading})
	return l
}

// run returns when ctx has ended, but never in the middle of a login, whose outcome must be recorded.
func (l *loader) run(ctx context.Context, hangups <-chan os.Signal) {
	l.read(ctx)
	close(l.attempted)

	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-hangups:
			klog.InfoS("Reading the token again, as SIGHUP asks")
			l.pause = backoff.Pause{}
			l.read(ctx)
		case wanted := <-l.searches:
			if !l.state.Load().keys.has(wanted.name) && !l.isPaused() {
				l.read(ctx)
			}
			close(wanted.done)
		case <-ticker.C:
			if l.isDue() {
				l.read(ctx)
			}
		}
	}
}

func (l *loader) isPaused() bool {
	return l.pause.Remaining(time.Now()) > 0
}

func (l *loader) isDue() bool {
	if l.state.Load().keys.empty() {
		return !l.isPaused() || l.source.changed()
	}
	return time.Since(l.lastRead) >= followInterval && l.source.changed()
}

// read publishes what the token holds now. A failure leaves the keys as they were.
func (l *loader) read(ctx context.Context) {
	before := *l.state.Load()
	after := loaderState{keys: before.keys}
	found, err := l.source.read(context.WithoutCancel(ctx))
	if err == nil {
		after.keys, err = before.keys.with(found)
	}
	after.problem = err
	l.state.Store(&after)

	l.lastRead = time.Now()
	l.pause = retryPolicy.Next(l.pause, l.lastRead)
	if len(after.keys.ciphers) > len(before.keys.ciphers) {
		l.pause = backoff.Pause{}
	} else if errors.Is(err, errNothingPluggedIn) {
		l.pause = backoff.Pause{Until: l.lastRead.Add(pollInterval / 2)}
	}
	logReading(before, after, found)
}

func logReading(before, after loaderState, found []keys.Secret) {
	if after.problem != nil {
		if before.problem == nil || before.problem.Error() != after.problem.Error() {
			klog.ErrorS(after.problem, "Cannot read the key", "servingFromMemory", !after.keys.empty())
		}
		return
	}

	var ids []string
	for _, version := range after.keys.writeVersions {
		ids = append(ids, version.ID())
	}
	if before.problem != nil || before.keys.keyID() != after.keys.keyID() {
		klog.InfoS("Encrypting", "versions", ids)
	}
	if before.keys.empty() {
		return
	}
	last := before.keys.writeVersions[0]
	if !slices.ContainsFunc(found, func(secret keys.Secret) bool { return secret.Version == last }) {
		klog.ErrorS(nil, "The token lacks the version that etcd was last encrypted for, which is now only in memory; "+
			"restore it from a backup before this plugin restarts", "version", last.ID())
	}
}

// awaitFirstAttempt spares an API server that starts beside us a failure, after which it would wait ten seconds.
func (l *loader) awaitFirstAttempt(ctx context.Context) loaderState {
	select {
	case <-l.attempted:
	case <-ctx.Done():
	}
	return *l.state.Load()
}

// lookFor has the token read for a version, unless that was tried a short while ago, and returns the state after it.
func (l *loader) lookFor(ctx context.Context, name string) loaderState {
	wanted := search{name: name, done: make(chan struct{})}
	select {
	case l.searches <- wanted:
	case <-ctx.Done():
	}
	select {
	case <-wanted.done:
	case <-ctx.Done():
	}
	return *l.state.Load()
}

// lookForSoon is lookFor that doesn't wait.
func (l *loader) lookForSoon(name string) {
	select {
	case l.searches <- search{name: name, done: make(chan struct{})}:
	default:
	}
}
