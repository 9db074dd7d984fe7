package lease

import (
	"context"
	"errors"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	libraryelection "github.com/openshift/library-go/pkg/config/leaderelection"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// The usual election ties two times together: a leader gives up before a standby would take over. So either a short
// outage of the API server ends the leader, or a takeover needs minutes. Here they are set apart. That is safe because
// a leader that can't reach the API server can't write to it, and agents refuse the epoch of a leader that was
// replaced. It stops as soon as it can read the Lease again and finds another holder.
const (
	// takeoverDelay is the duration that is written in the Lease. A standby waits this long for a renewal.
	takeoverDelay = 11 * time.Second
	// outageTolerance is how long a leader goes on while it can't renew. It covers an outage of 60 seconds, and a
	// request that hangs at its end.
	outageTolerance = 80 * time.Second

	retryPeriod    = 1500 * time.Millisecond
	requestTimeout = 8 * time.Second
)

// Lead waits for the Lease, and then calls run. It returns when ctx ends, when the Lease is lost, or when run returns,
// and gives up the Lease if it can. It doesn't wait for run to stop, so the caller must then end the process.
func Lead(ctx context.Context, config *rest.Config, namespace string, run func(context.Context) error) error {
	config = rest.CopyConfig(config)
	config.Timeout = requestTimeout

	// Only the lock is used. It comes with a unique identity, and records an event for each change of leader.
	election, err := libraryelection.ToLeaderElectionWithLease(
		config, configv1.LeaderElection{Namespace: namespace, Name: Name}, names.Operator, "")
	if err != nil {
		return err
	}
	return leadWithLock(ctx, election.Lock, run)
}

func leadWithLock(ctx context.Context, lock resourcelock.Interface, run func(context.Context) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	failure := make(chan error, 1)
	onElected := func(ctx context.Context) {
		err := run(ctx)
		if ctx.Err() == nil {
			failure <- errors.Join(errors.New("the controllers have stopped"), err)
		}
		stop()
	}

	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock: &singleTermLock{Interface: lock, onDeposed: stop},
		// The elector demands a duration above the deadline. The lock writes takeoverDelay in its place.
		LeaseDuration:   outageTolerance + time.Second,
		RenewDeadline:   outageTolerance,
		RetryPeriod:     retryPeriod,
		ReleaseOnCancel: true,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: onElected,
			OnStoppedLeading: func() { klog.InfoS("Leaving the leader election") },
		},
	})
	if err != nil {
		return err
	}
	elector.Run(ctx)

	select {
	case err := <-failure:
		return err
	default:
		return nil
	}
}

// singleTermLock writes takeoverDelay as the Lease's duration, and lets a process lead only once. A replica that has
// been replaced must not take the Lease back, since what it remembers of the tokens is out of date.
// The elector calls it from one goroutine.
type singleTermLock struct {
	resourcelock.Interface
	onDeposed func()

	hasLed  bool
	deposed bool
}

// Get reads the Lease, and notices if this replica has lost it.
func (l *singleTermLock) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	record, raw, err := l.Interface.Get(ctx)
	if err == nil && l.hasLed && !l.deposed && record.HolderIdentity != l.Identity() {
		klog.InfoS("Another replica has taken the Lease", "holder", record.HolderIdentity)
		l.deposed = true
		l.onDeposed()
	}
	return record, raw, err
}

// Create takes a Lease that doesn't exist yet.
func (l *singleTermLock) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return l.write(ctx, record, l.Interface.Create)
}

// Update takes, renews or releases the Lease.
func (l *singleTermLock) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return l.write(ctx, record, l.Interface.Update)
}

func (l *singleTermLock) write(
	ctx context.Context,
	record resourcelock.LeaderElectionRecord,
	send func(context.Context, resourcelock.LeaderElectionRecord) error,
) error {
	if l.deposed {
		return ErrNotLeader
	}
	// A release has a shorter duration, which must stay.
	record.LeaseDurationSeconds = min(record.LeaseDurationSeconds, int(takeoverDelay/time.Second))
	if err := send(ctx, record); err != nil {
		return err
	}
	l.hasLed = true
	return nil
}
