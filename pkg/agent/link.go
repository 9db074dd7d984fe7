package agent

import (
	"context"
	"crypto/tls"
	"errors"
	"maps"
	"strings"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/status"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

const (
	keepaliveTime    = 10 * time.Second
	keepaliveTimeout = 5 * time.Second
	redialDelay      = 250 * time.Millisecond
)

// ErrNoAnswer means that a call may or may not have reached the agent.
var ErrNoAnswer = errors.New("no answer from the agent")

// Link is the operator's connection to one agent. It follows the agent's stream, and holds no values.
type Link struct {
	conn   *grpc.ClientConn
	cancel context.CancelFunc

	mu       sync.Mutex
	state    State
	index    map[string]entry.Summary
	revision uint64
	// updated is closed at the next update.
	updated chan struct{}
}

// Update says what has changed on an agent.
type Update struct {
	Paths []string
	// TokenChanged is set for a change of phase, token or PIN.
	TokenChanged bool
}

// Dial starts to follow an agent. It calls tlsConfig for each connection.
func Dial(address string, tlsConfig func() (*tls.Config, error), onUpdate func(Update)) (*Link, error) {
	conn, err := grpc.NewClient("passthrough:///"+address,
		grpc.WithTransportCredentials(freshCredentials{TransportCredentials: credentials.NewTLS(nil), config: tlsConfig}),
		grpc.WithNoProxy(),
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: keepaliveTime, Timeout: keepaliveTimeout}),
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: redialDelay, Multiplier: 1.3, MaxDelay: 2 * time.Second},
			MinConnectTimeout: keepaliveTimeout,
		}),
		grpc.WithDefaultCallOptions(grpc.ForceCodec(codec.GRPC{}), grpc.MaxCallRecvMsgSize(maxMessageSize)),
	)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	l := &Link{conn: conn, cancel: cancel, index: map[string]entry.Summary{}, updated: make(chan struct{})}
	go wait.UntilWithContext(ctx, func(ctx context.Context) { l.follow(ctx, onUpdate) }, redialDelay)
	return l, nil
}

// Close ends the link.
func (l *Link) Close() {
	l.cancel()
	_ = l.conn.Close()
}

// State returns the agent's last word. Its phase is empty until the first attempt to reach the agent has ended.
func (l *Link) State() State {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.state
}

// Index returns a summary of each entry and tombstone on the token.
func (l *Link) Index() map[string]entry.Summary {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.index)
}

// Summaries is Index for the paths that start with prefix, in no order.
func (l *Link) Summaries(prefix string) (found []entry.Summary) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for path, s := range l.index {
		if strings.HasPrefix(path, prefix) {
			found = append(found, s)
		}
	}
	return found
}

// Summary is Index for one path. It is zero for a path that was never written.
func (l *Link) Summary(path string) entry.Summary {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.index[path]
}

// Len counts the entries and tombstones on the token.
func (l *Link) Len() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.index)
}

func (l *Link) follow(ctx context.Context, onUpdate func(Update)) {
	stream, err := l.conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, fullName(methodWatch))
	if err == nil {
		err = errors.Join(stream.SendMsg(none{}), stream.CloseSend())
	}
	for err == nil {
		var u update
		if err = stream.RecvMsg(&u); err == nil {
			onUpdate(l.apply(u))
		}
	}
	// The cause is kept from the first failure, so that the status which shows it stays still.
	if l.State().Phase != Unreachable {
		gone := update{State: State{Phase: Unreachable, Message: "the agent doesn't answer: " + status.Convert(err).Message()}}
		for path := range l.Index() {
			gone.Removed = append(gone.Removed, path)
		}
		onUpdate(l.apply(gone))
	}
}

func (l *Link) apply(u update) Update {
	l.mu.Lock()
	defer l.mu.Unlock()
	before, paths := l.state, u.Removed
	for _, s := range u.Changed {
		if l.index[s.Path] != s {
			l.index[s.Path], paths = s, append(paths, s.Path)
		}
	}
	for _, path := range u.Removed {
		delete(l.index, path)
	}
	l.state, l.revision = u.State, u.Revision
	close(l.updated)
	l.updated = make(chan struct{})
	now := u.State
	return Update{Paths: paths, TokenChanged: before.Phase != now.Phase || before.Token != now.Token || before.AcceptedPIN != now.AcceptedPIN}
}

// catchUp waits until State and Index show that revision, or the stream has broken.
func (l *Link) catchUp(ctx context.Context, revision uint64) {
	for ctx.Err() == nil {
		l.mu.Lock()
		done, updated := l.revision >= revision || l.state.Phase == Unreachable, l.updated
		l.mu.Unlock()
		if done {
			return
		}
		select {
		case <-updated:
		case <-ctx.Done():
		}
	}
}
