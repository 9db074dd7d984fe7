package secretsync

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// Each commit wears a card. So on such tokens all rotations fall due at the same few times of day, and those that are
// due together go into one commit. The first sync that comes after the others have had time to join makes it.
const (
	// rotationWindow is the time between two such commits. docs/rotation.md says how long a card lasts with it.
	rotationWindow = 4 * time.Hour
	gatherDelay    = 10 * time.Second
	// abandonAfter is the age at which a batch is known to have no HSMSecret left that would come back for it.
	abandonAfter = 5 * time.Minute
)

var errGathering = errors.New("waiting for other rotations to share the commit")

// plannedWrite is what one HSMSecret wants generated.
type plannedWrite struct {
	hs         *v1alpha1.HSMSecret
	generation *render.Generation
}

// sharedCommits has the batch that is being gathered for each pool. The zero value is ready to use.
type sharedCommits struct {
	mu      sync.Mutex
	batches map[*mirror.Pool]*batch
	// failures has, by queue key, why a write failed that another HSMSecret's sync has made.
	failures map[string]error
}

type batch struct {
	dueAt time.Time
	// writes is by queue key.
	writes map[string]plannedWrite
}

// join adds a write to its pool's batch. Once that is due, it hands the whole batch to the caller.
// Until then it returns how long to wait.
func (s *sharedCommits) join(pool *mirror.Pool, write plannedWrite, now time.Time) ([]plannedWrite, time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.batches, func(_ *mirror.Pool, b *batch) bool { return now.Sub(b.dueAt) > abandonAfter })

	if s.batches == nil {
		s.batches = map[*mirror.Pool]*batch{}
	}
	if s.batches[pool] == nil {
		s.batches[pool] = &batch{dueAt: now.Add(gatherDelay), writes: map[string]plannedWrite{}}
	}
	open := s.batches[pool]
	open.writes[queuekeys.Of(write.hs)] = write
	if now.Before(open.dueAt) {
		return nil, open.dueAt.Sub(now)
	}

	delete(s.batches, pool)
	var writes []plannedWrite
	for _, key := range slices.Sorted(maps.Keys(open.writes)) {
		writes = append(writes, open.writes[key])
	}
	return writes, 0
}

func (s *sharedCommits) noteFailure(key string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.failures == nil {
		s.failures = map[string]error{}
	}
	s.failures[key] = err
}

// takeFailure returns what noteFailure has noted, once.
func (s *sharedCommits) takeFailure(key string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.failures[key]
	delete(s.failures, key)
	return err
}

// stillWanted leaves out the writes whose HSMSecret, grant or entry has changed while the batch was gathered, and all
// but the first for each path. The HSMSecrets that are left out are synced again anyway, by that change or this commit.
func (c *controller) stillWanted(ctx context.Context, pool *mirror.Pool, writes []plannedWrite) []plannedWrite {
	var wanted []plannedWrite
	paths := sets.New[string]()
	for _, write := range writes {
		path := render.Path(write.hs)
		latest := caches.Get[v1alpha1.HSMSecret](c.hsmSecrets, queuekeys.Of(write.hs))
		if latest == nil || latest.UID != write.hs.UID || latest.Generation != write.hs.Generation || paths.Has(path) {
			continue
		}
		if _, granted, err := c.poolForWriting(latest); err != nil || granted != pool {
			continue
		}
		// If the read fails, so does the write, which then says why.
		if answer, err := pool.Get(ctx, path); err == nil && answer.Entry.Summary() != write.generation.Base().Summary() {
			continue
		}
		paths.Insert(path)
		wanted = append(wanted, write)
	}
	return wanted
}
