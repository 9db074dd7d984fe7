package secretsync

import "time"

// Sealed values are as many and as large as a tenant likes, since no token's room limits them. Syncing them at full
// speed would keep the API server, the shared watches and the agent busy. So they give way while another namespace is
// making changes: they get one worker in a lane, which also rests after a large one.
const (
	// giveWayFor is how long after a namespace's change the next one is expected.
	giveWayFor = 2 * time.Second
	// largeSync is the least that a sync must take for a rest, which is twice as long as the sync, up to maxRest.
	largeSync = 25 * time.Millisecond
	maxRest   = time.Second
)

// recentChanges remembers the last two namespaces in which a single change was delivered, which is enough to find one
// that is not the caller's.
type recentChanges struct {
	last, lastOfAnother namespaceChange
}

type namespaceChange struct {
	namespace string
	at        time.Time
}

func (r *recentChanges) record(namespace string, now time.Time) {
	if namespace != r.last.namespace {
		r.lastOfAnother = r.last
	}
	r.last = namespaceChange{namespace: namespace, at: now}
}

// othersAreActive reports whether some namespace but this one has just made a change.
func (r *recentChanges) othersAreActive(namespace string, now time.Time) bool {
	other := r.last
	if other.namespace == namespace {
		other = r.lastOfAnother
	}
	return now.Sub(other.at) < giveWayFor
}

// restAfter returns how long a worker that gives way stays idle after a sync.
func restAfter(took time.Duration) time.Duration {
	if took < largeSync {
		return 0
	}
	return min(2*took, maxRest)
}
