package secretsync

import (
	"context"
	"errors"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const (
	controllerName = "SecretSync"
	workers        = 16
	// namespaceShare leaves workers of the fast lane to others while one namespace's writes hang.
	namespaceShare = workers / 2
)

// errSlow sends a key to the slow lane.
var errSlow = errors.New("this is for the slow lane")

// lanes keeps failing HSMSecrets from delaying healthy ones. The fast lane takes single changes that succeed.
// The slow one takes failures, retries, and whatever concerns every key.
type lanes struct {
	fast, slow *cluster.Frame

	mu sync.Mutex
	// busy holds the keys that a worker has, with the lane that has asked for each since.
	busy        map[string]*cluster.Frame
	byNamespace map[string]int
}

func newLanes(shared *cluster.Cluster, all func() []string) *lanes {
	return &lanes{
		fast: shared.NewFrame(controllerName, func() []string { return nil }), slow: shared.NewFrame(controllerName, all),
		busy: map[string]*cluster.Frame{}, byNamespace: map[string]int{},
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
	if waiting, busy := l.busy[key]; busy {
		if waiting != l.fast {
			l.busy[key] = lane
		}
		return false
	}
	if namespace := cluster.ParseKey(key).Namespace; lane == l.fast {
		if l.byNamespace[namespace] == namespaceShare {
			l.slow.Enqueue(key)
			return false
		}
		l.byNamespace[namespace]++
	}
	l.busy[key] = nil
	return true
}

func (l *lanes) leave(lane *cluster.Frame, key string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if waiting := l.busy[key]; waiting != nil {
		waiting.Enqueue(key)
	}
	delete(l.busy, key)
	if namespace := cluster.ParseKey(key).Namespace; lane == l.fast {
		if l.byNamespace[namespace]--; l.byNamespace[namespace] == 0 {
			delete(l.byNamespace, namespace)
		}
	}
}
