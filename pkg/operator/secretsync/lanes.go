package secretsync

import (
	"context"
	"errors"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const (
	controllerName = "SecretSync"
	workers        = 48
	// namespaceShare leaves a lane's other workers to other namespaces while one's writes hang.
	namespaceShare = 16
)

// errSlow sends a key to the slow lane.
var errSlow = errors.New("this is for the slow lane")

// lanes keeps failing HSMSecrets from delaying healthy ones. The fast lane takes single changes that succeed.
// The slow one takes failures, retries, and whatever concerns every key.
type lanes struct {
	fast, slow *cluster.Frame

	mu sync.Mutex
	// busy holds the keys that a worker has, with the lanes that have asked for each since.
	busy   map[string][]*cluster.Frame
	shares map[share]int
	// parked holds, by namespace, the keys that wait for a share of the slow lane.
	parked map[string]sets.Set[string]
}

type share struct {
	lane      *cluster.Frame
	namespace string
}

func newLanes(shared *cluster.Cluster, all func() []string) *lanes {
	return &lanes{
		fast: shared.NewFrame(controllerName, func() []string { return nil }), slow: shared.NewFrame(controllerName, all),
		busy: map[string][]*cluster.Frame{}, shares: map[share]int{}, parked: map[string]sets.Set[string]{},
	}
}

func (l *lanes) build(sync func(ctx context.Context, key string, fast bool) error) (controllers []cluster.Controller) {
	for _, lane := range []*cluster.Frame{l.fast, l.slow} {
		controllers = append(controllers, lane.Build(workers, func(ctx context.Context, key string) error {
			if !l.enter(lane, key) {
				return cluster.ErrPassedOn
			}
			err := sync(ctx, key, lane == l.fast)
			l.leave(lane, key)
			if errors.Is(err, errSlow) {
				l.slow.Enqueue(key)
				return cluster.ErrPassedOn
			}
			return err
		}))
	}
	return controllers
}

// enter gives a key to one worker at a time.
func (l *lanes) enter(lane *cluster.Frame, key string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := share{lane, cluster.ParseKey(key).Namespace}
	switch waiting, busy := l.busy[key]; {
	case busy:
		if !slices.Contains(waiting, lane) {
			l.busy[key] = append(waiting, lane)
		}
		l.unpark(s.namespace)
	case l.shares[s] < namespaceShare:
		l.busy[key] = nil
		l.shares[s]++
		return true
	case lane == l.fast:
		l.slow.Enqueue(key)
	case l.parked[s.namespace] == nil:
		l.parked[s.namespace] = sets.New(key)
	default:
		l.parked[s.namespace].Insert(key)
	}
	return false
}

func (l *lanes) leave(lane *cluster.Frame, key string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, waiting := range l.busy[key] {
		waiting.Enqueue(key)
	}
	delete(l.busy, key)
	s := share{lane, cluster.ParseKey(key).Namespace}
	if l.shares[s]--; l.shares[s] == 0 {
		delete(l.shares, s)
	}
	l.unpark(s.namespace)
}

// unpark passes on a turn that has ended or wasn't used, so that no parked key is left without one.
func (l *lanes) unpark(namespace string) {
	if l.shares[share{l.slow, namespace}] == namespaceShare {
		return
	}
	if key, ok := l.parked[namespace].PopAny(); ok {
		l.slow.Enqueue(key)
	} else {
		delete(l.parked, namespace)
	}
}
