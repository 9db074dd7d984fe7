package secretsync

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
)

// recordedLanes are lanes whose queues only record.
type recordedLanes struct {
	*lanes
	fast, slow operatortest.RecordingQueue
}

func newRecordedLanes() *recordedLanes {
	l := &recordedLanes{}
	l.lanes = newLanes(&l.fast, &l.slow, func(key string) bool { return strings.Contains(key, "/sealed") })
	return l
}

// occupy uses up the share of a lane that namespace busy has, with the keys busy/0, busy/1 and so on.
func (l *recordedLanes) occupy(t *testing.T, lane lane) {
	for i := range maxWorkersPerNamespace {
		require.True(t, l.acquire(lane, fmt.Sprintf("busy/%d", i)))
	}
}

func queued(key string) []operatortest.QueuedKey {
	return []operatortest.QueuedKey{{Key: key}}
}

func TestAKeyInProgressIsSyncedAgainByEachLaneThatAsked(t *testing.T) {
	l := newRecordedLanes()
	require.True(t, l.acquire(fastLane, "shop/db"))
	assert.False(t, l.acquire(slowLane, "shop/db"))
	assert.Empty(t, l.slow.Take(), "it would only be refused again")

	l.release(fastLane, "shop/db")
	assert.Equal(t, queued("shop/db"), l.slow.Take())
	assert.Empty(t, l.fast.Take())
	assert.True(t, l.acquire(slowLane, "shop/db"))
}

func TestANamespaceOverItsShareOfTheFastLaneMovesToTheSlowOne(t *testing.T) {
	l := newRecordedLanes()
	l.occupy(t, fastLane)

	assert.False(t, l.acquire(fastLane, "busy/extra"))
	assert.Equal(t, queued("busy/extra"), l.slow.Take())
	assert.True(t, l.acquire(slowLane, "busy/extra"))
	assert.True(t, l.acquire(fastLane, "shop/db"), "other namespaces have their own share")
}

func TestEachFreedWorkerOfTheSlowLaneRequeuesOneWaitingKey(t *testing.T) {
	l := newRecordedLanes()
	l.occupy(t, slowLane)
	assert.False(t, l.acquire(slowLane, "busy/a"))
	assert.False(t, l.acquire(slowLane, "busy/b"))
	assert.Empty(t, l.slow.Take())

	l.release(slowLane, "busy/0")
	first := l.slow.Take()
	require.Len(t, first, 1)
	l.release(slowLane, "busy/1")
	assert.ElementsMatch(t, append(queued("busy/a"), queued("busy/b")...), append(first, l.slow.Take()...))
}

func TestAFreedWorkerThatAKeyCantUseGoesToAnother(t *testing.T) {
	l := newRecordedLanes()
	l.occupy(t, slowLane)
	require.False(t, l.acquire(slowLane, "busy/a"))
	require.False(t, l.acquire(slowLane, "busy/b"))
	l.release(slowLane, "busy/0")
	requeued := l.slow.Take()[0].Key

	// The fast lane gets to the requeued key first.
	require.True(t, l.acquire(fastLane, requeued))
	require.False(t, l.acquire(slowLane, requeued))

	other, _ := sets.New("busy/a", "busy/b").Delete(requeued).PopAny()
	assert.Equal(t, queued(other), l.slow.Take())
}

func TestASyncCanMoveItsKeyToTheSlowLane(t *testing.T) {
	l := newRecordedLanes()
	sync := l.wrap(fastLane, func(context.Context, string, lane) error { return errUseSlowLane })

	_, err := operatortest.Sync(t.Context(), sync, "shop/db")
	require.ErrorIs(t, err, keysync.ErrSkipped)
	assert.Equal(t, queued("shop/db"), l.slow.Take())
	assert.Empty(t, l.inProgress)
}

func TestANamespaceWhoseSyncsHangDelaysNoOtherAndLosesNoKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const hangingKeys = 10 * workersPerLane
		queues := map[lane]workqueue.TypedDelayingInterface[any]{}
		for _, lane := range []lane{fastLane, slowLane} {
			queues[lane] = workqueue.NewTypedDelayingQueue[any]()
			defer queues[lane].ShutDown()
		}
		l := newLanes(queues[fastLane], queues[slowLane], func(string) bool { return false })

		resume := make(chan struct{})
		synced := make(chan string, 2*hangingKeys)
		syncKey := func(_ context.Context, key string, _ lane) error {
			if queuekeys.Parse(key).Namespace == "busy" {
				<-resume
			}
			synced <- key
			return nil
		}
		for lane, queue := range queues {
			for range workersPerLane {
				go work(t.Context(), queue, l.wrap(lane, syncKey))
			}
		}

		for i := range hangingKeys {
			l.enqueue(fastLane, fmt.Sprintf("busy/%d", i))
		}
		l.enqueue(fastLane, "shop/fast")
		l.enqueue(slowLane, "shop/slow")
		synctest.Wait()
		assert.Equal(t, sets.New("shop/fast", "shop/slow"), drain(synced))

		close(resume)
		synctest.Wait()
		assert.Len(t, drain(synced), hangingKeys)
		assert.Empty(t, l.inProgress)
		assert.Empty(t, l.busyWorkers)
		assert.Empty(t, l.waiting)
	})
}

// work is a worker as the factory runs it.
func work(ctx context.Context, queue workqueue.TypedInterface[any], sync factory.SyncFunc) {
	for {
		key, shutDown := queue.Get()
		if shutDown {
			return
		}
		// The only error is keysync.ErrSkipped.
		_, _ = operatortest.Sync(ctx, sync, key.(string))
		queue.Done(key)
	}
}

func drain(keys chan string) sets.Set[string] {
	drained := sets.New[string]()
	for len(keys) > 0 {
		drained.Insert(<-keys)
	}
	return drained
}

func TestSealedValuesGiveWayWhileAnotherNamespaceMakesChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newRecordedLanes()
		l.finish(fastLane, "busy/own", nil, 0)
		require.True(t, l.acquire(slowLane, "busy/sealed-0"))
		require.True(t, l.acquire(slowLane, "busy/sealed-1"), "its own changes don't count")
		assert.Zero(t, l.finish(slowLane, "busy/sealed-1", nil, time.Second))
		l.release(slowLane, "busy/sealed-1")

		l.finish(fastLane, "shop/db", nil, 0)
		l.finish(fastLane, "busy/own", nil, 0)
		for _, key := range []string{"busy/sealed-2", "busy/sealed-3", "busy/sealed-4"} {
			assert.False(t, l.acquire(slowLane, key))
		}
		assert.Zero(t, l.finish(slowLane, "busy/sealed-0", nil, time.Millisecond))
		assert.Equal(t, 200*time.Millisecond, l.finish(slowLane, "busy/sealed-0", nil, 100*time.Millisecond))
		assert.True(t, l.acquire(slowLane, "busy/entry"), "an entry's size is limited by its token")

		// One freed worker brings the namespace back to full speed.
		time.Sleep(giveWayFor)
		l.release(slowLane, "busy/sealed-0")
		for range 3 {
			requeued := l.slow.Take()
			require.Len(t, requeued, 1)
			assert.True(t, l.acquire(slowLane, requeued[0].Key))
		}
	})
}
