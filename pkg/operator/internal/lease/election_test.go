package lease

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

// longestTakeover is what the chart's values promise.
const longestTakeover = 20 * time.Second

// storedLease is the Lease as the API server holds it.
type storedLease struct {
	mu     sync.Mutex
	record resourcelock.LeaderElectionRecord
	// version is 0 while there is no Lease.
	version int
}

func (s *storedLease) holder() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.record.HolderIdentity
}

// replica is one process, and its connection to the API server.
type replica struct {
	name  string
	lease *storedLease
	// seenVersion is the version that its next update names.
	seenVersion int

	refused, hanging atomic.Bool
	leading, exited  atomic.Bool
	terminate        context.CancelFunc
}

// startReplica returns once the replica has had time to take a free Lease.
func startReplica(t *testing.T, name string, lease *storedLease) *replica {
	ctx, terminate := context.WithCancel(t.Context())
	r := &replica{name: name, lease: lease, terminate: terminate}

	var running sync.WaitGroup
	running.Go(func() {
		assert.NoError(t, leadWithLock(ctx, r, func(ctx context.Context) error {
			r.leading.Store(true)
			<-ctx.Done()
			r.leading.Store(false)
			return nil
		}))
		r.exited.Store(true)
	})
	t.Cleanup(running.Wait)

	advance(time.Second)
	return r
}

func advance(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

func (r *replica) connect() error {
	if r.hanging.Load() {
		time.Sleep(requestTimeout)
		return context.DeadlineExceeded
	}
	if r.refused.Load() {
		return errors.New("connection refused")
	}
	return nil
}

func (r *replica) Get(context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	if err := r.connect(); err != nil {
		return nil, nil, err
	}
	r.lease.mu.Lock()
	defer r.lease.mu.Unlock()
	if r.lease.version == 0 {
		return nil, nil, apierrors.NewNotFound(coordinationv1.Resource("leases"), Name)
	}

	r.seenVersion = r.lease.version
	record := r.lease.record
	raw, err := json.Marshal(record)
	return &record, raw, err
}

func (r *replica) Update(_ context.Context, record resourcelock.LeaderElectionRecord) error {
	if err := r.connect(); err != nil {
		return err
	}
	r.lease.mu.Lock()
	defer r.lease.mu.Unlock()
	if r.seenVersion != r.lease.version {
		return errors.New("conflict")
	}

	r.lease.record = record
	r.lease.version++
	r.seenVersion = r.lease.version
	return nil
}

func (r *replica) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return r.Update(ctx, record)
}

func (r *replica) RecordEvent(string) {}
func (r *replica) Identity() string   { return r.name }
func (r *replica) Describe() string   { return Name }

func TestALoneReplicaRidesOutAMinuteWithoutTheAPIServer(t *testing.T) {
	outages := map[string]func(*replica) *atomic.Bool{
		"connections are refused": func(r *replica) *atomic.Bool { return &r.refused },
		"requests hang":           func(r *replica) *atomic.Bool { return &r.hanging },
	}
	for name, outageOf := range outages {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				lone := startReplica(t, "lone", &storedLease{})

				// Each round starts at another point between two renewals.
				for offset := time.Duration(0); offset < retryPeriod; offset += 100 * time.Millisecond {
					outageOf(lone).Store(true)
					advance(time.Minute)
					outageOf(lone).Store(false)
					advance(outageTolerance + offset)
					require.True(t, lone.leading.Load())
				}
			})
		})
	}
}

func TestALeaderGivesUpOnALongOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lone := startReplica(t, "lone", &storedLease{})
		lone.refused.Store(true)
		advance(outageTolerance + 2*retryPeriod)
		assert.True(t, lone.exited.Load())
	})
}

func TestAStandbyReplacesALeaderThatIsCutOff(t *testing.T) {
	tests := map[string]struct {
		standbyLeaves bool
		wantHolder    string
	}{
		"the old leader finds another holder": {wantHolder: "standby"},
		"the old leader finds the Lease free": {standbyLeaves: true},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				lease := &storedLease{}
				old := startReplica(t, "old", lease)
				standby := startReplica(t, "standby", lease)
				advance(time.Minute)
				require.False(t, standby.leading.Load())

				old.refused.Store(true)
				advance(longestTakeover)
				require.True(t, standby.leading.Load())
				if test.standbyLeaves {
					standby.terminate()
					advance(time.Second)
				}

				old.refused.Store(false)
				advance(retryPeriod)
				assert.True(t, old.exited.Load())
				assert.Equal(t, test.wantHolder, lease.holder())
			})
		})
	}
}

func TestALeaderThatIsTerminatedHandsOverAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lease := &storedLease{}
		old := startReplica(t, "old", lease)
		standby := startReplica(t, "standby", lease)

		old.terminate()
		advance(3 * retryPeriod)

		assert.True(t, old.exited.Load())
		assert.True(t, standby.leading.Load())
	})
}

func TestControllersThatFailGiveUpTheLease(t *testing.T) {
	lease := &storedLease{}
	lock := &replica{name: "lone", lease: lease}

	err := leadWithLock(t.Context(), lock, func(context.Context) error { return assert.AnError })

	require.ErrorIs(t, err, assert.AnError)
	assert.Empty(t, lease.holder())
}
