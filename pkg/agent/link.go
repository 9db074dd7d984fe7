package agent

import (
	"context"
	"crypto/tls"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/status"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/pathmap"
)

const (
	keepaliveTime    = 10 * time.Second
	keepaliveTimeout = 5 * time.Second
	redialDelay      = 250 * time.Millisecond
)

// windowSize is the flow-control window, in bytes. Unless that is fixed, gRPC sends a ping with nearly every small
// message, to estimate the bandwidth.
const windowSize = 4 << 20

// ErrNoAnswer means that a call may or may not have reached the agent.
var ErrNoAnswer = errors.New("no answer from the agent")

// Link is the operator's connection to one agent.
// Like an informer, it watches the agent and caches what it hears: the state, and a summary of each entry. It caches
// no values.
type Link struct {
	conn         *grpc.ClientConn
	stopWatching context.CancelFunc

	// mu guards the fields below it.
	mu           sync.Mutex
	state        State
	capabilities capability.Set
	// index has pointers because half of a tree's slots are empty, and a summary is large.
	index    *pathmap.Map[*entry.Summary]
	revision uint64
	// nextEvent is closed when the next watch event has been applied.
	nextEvent chan struct{}
}

// Update says what has changed on an agent.
type Update struct {
	Paths []string
	// TokenChanged is set for a change of phase, token or PIN.
	TokenChanged bool
}

// Dial starts to watch an agent, and calls onUpdate for each change. It calls tlsConfig for each connection.
func Dial(address string, tlsConfig func() (*tls.Config, error), onUpdate func(Update)) (*Link, error) {
	conn, err := grpc.NewClient("passthrough:///"+address,
		grpc.WithTransportCredentials(newClientCredentials(tlsConfig)),
		grpc.WithNoProxy(),
		grpc.WithStaticStreamWindowSize(windowSize),
		grpc.WithStaticConnWindowSize(windowSize),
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
	link := &Link{
		conn:         conn,
		stopWatching: cancel,
		capabilities: capability.FirstRelease,
		index:        pathmap.New[*entry.Summary](),
		nextEvent:    make(chan struct{}),
	}
	go wait.UntilWithContext(ctx, func(ctx context.Context) { link.watch(ctx, onUpdate) }, redialDelay)
	return link, nil
}

// Close ends the link.
func (l *Link) Close() {
	l.stopWatching()
	_ = l.conn.Close()
}

// State returns what the agent last reported. Its phase is empty until the first attempt to reach the agent has ended.
func (l *Link) State() State {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.state
}

// Capabilities returns what the agent has stated that it can do. One that states nothing is of the first release.
func (l *Link) Capabilities() capability.Set {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.capabilities
}

// Index returns a summary of each entry and tombstone on the token.
func (l *Link) Index() map[string]entry.Summary {
	index := l.cloneIndex()
	all := make(map[string]entry.Summary, index.Len())
	for path, summary := range index.All() {
		all[path] = *summary
	}
	return all
}

// cloneIndex lets a caller go through a large index without holding up the others.
func (l *Link) cloneIndex() *pathmap.Map[*entry.Summary] {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.index.Clone()
}

// Summaries is Index for the paths that start with prefix, in no order.
func (l *Link) Summaries(prefix string) (found []entry.Summary) {
	for _, summary := range l.cloneIndex().WithPrefix(prefix) {
		found = append(found, *summary)
	}
	return found
}

// Summary is Index for one path. It is zero for a path that was never written.
func (l *Link) Summary(path string) entry.Summary {
	l.mu.Lock()
	defer l.mu.Unlock()
	if summary := l.index.Get(path); summary != nil {
		return *summary
	}
	return entry.Summary{}
}

// Len counts the entries and tombstones on the token.
func (l *Link) Len() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.index.Len()
}

// watch keeps the cache up to date until the stream breaks, and then empties it.
func (l *Link) watch(ctx context.Context, onUpdate func(Update)) {
	err := l.receiveEvents(ctx, onUpdate)

	// Only the first failure is recorded, so that the status which shows it doesn't keep changing.
	if l.State().Phase == Unreachable {
		return
	}
	onUpdate(l.apply(watchEvent{
		State:   State{Phase: Unreachable, Message: "the agent doesn't answer: " + status.Convert(err).Message()},
		Removed: slices.Collect(maps.Keys(l.Index())),
		// The next agent at this address may be an older one.
		Capabilities: &capability.FirstRelease,
	}))
}

// receiveEvents returns the error that ended the stream.
func (l *Link) receiveEvents(ctx context.Context, onUpdate func(Update)) error {
	stream, err := l.conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, fullName(methodWatch))
	if err != nil {
		return err
	}
	if err := errors.Join(stream.SendMsg(none{}), stream.CloseSend()); err != nil {
		return err
	}

	for {
		var event watchEvent
		if err := stream.RecvMsg(&event); err != nil {
			return err
		}
		onUpdate(l.apply(event))
	}
}

// apply puts an event into the cache, and returns what it has changed.
func (l *Link) apply(event watchEvent) Update {
	l.mu.Lock()
	defer l.mu.Unlock()

	update := Update{Paths: event.Removed, TokenChanged: tokenChanged(l.state, event.State)}
	for _, summary := range event.Changed {
		if previous := l.index.Set(summary.Path, &summary); previous == nil || *previous != summary {
			update.Paths = append(update.Paths, summary.Path)
		}
	}
	for _, path := range event.Removed {
		l.index.Delete(path)
	}

	l.state = event.State
	l.revision = event.Revision
	if event.Capabilities != nil {
		l.capabilities = *event.Capabilities
	}

	close(l.nextEvent)
	l.nextEvent = make(chan struct{})
	return update
}

func tokenChanged(before, after State) bool {
	anotherToken := before.Token != after.Token || before.PublicKey != after.PublicKey
	firstWrite := before.Store.TokenID != after.Store.TokenID
	anotherPIN := before.AcceptedPIN != after.AcceptedPIN || before.PINFile != after.PINFile
	return anotherToken || firstWrite || anotherPIN || before.Phase != after.Phase
}

// awaitRevision waits until the cache shows that revision, or the stream has broken.
func (l *Link) awaitRevision(ctx context.Context, revision uint64) {
	for ctx.Err() == nil {
		l.mu.Lock()
		done := l.revision >= revision || l.state.Phase == Unreachable
		nextEvent := l.nextEvent
		l.mu.Unlock()
		if done {
			return
		}

		select {
		case <-nextEvent:
		case <-ctx.Done():
		}
	}
}
