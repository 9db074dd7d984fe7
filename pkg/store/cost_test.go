package store

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhatEachOperationCostsTheCard(t *testing.T) {
	r := preparedRig(t)
	r.must(set("first", "1"))
	cost := func(fn func()) [3]int64 {
		count := func() [3]int64 { return [3]int64{r.Card.Creates.Load(), r.Card.Destroys.Load(), r.Card.Logins.Load()} }
		before := count()
		fn()
		r.settle()
		after := count()
		return [3]int64{after[0] - before[0], after[1] - before[1], after[2] - before[2]}
	}
	assert.EqualValues(t, 1, cost(func() { r.must(typicals(0, 500)...) })[2], "an import is one commit")
	assert.Equal(t, [3]int64{2, 2, 1}, cost(func() { r.must(typical(7, 1)) }), "an update")
	assert.Zero(t, cost(func() { r.must(typical(7, 1)) }), "a write that changes nothing")
	assert.Zero(t, cost(func() { require.NoError(t, r.Probe(t.Context())) }), "a probe")
	assert.Equal(t, [3]int64{0, 0, 1}, cost(r.reopen), "opening")

	calls := r.Card.Calls.Load()
	assert.Len(t, r.contents(), 501)
	assert.Equal(t, calls, r.Card.Calls.Load(), "reading")
}

func TestReadsGoOnAndWritesGatherDuringACommit(t *testing.T) {
	r := preparedRig(t)
	r.must(set("a", "old"))
	calls, logins := r.Card.Calls.Load(), r.Card.Logins.Load()

	var writers sync.WaitGroup
	r.Card.Hang.Store(1)
	writers.Go(func() { assert.NoError(t, r.change(set("a", "new"))) })
	require.Eventually(t, func() bool { return r.Card.Calls.Load() > calls }, time.Minute, time.Millisecond)
	for i := range 20 {
		writers.Go(func() { assert.NoError(t, r.change(set(fmt.Sprint("p", i), "x"))) })
	}
	r.awaitQueue(20)
	assert.Equal(t, contents{"a": {"k": "old"}}, r.contents())

	r.Card.Hang.Store(0)
	writers.Wait()
	assert.Len(t, r.contents(), 21)
	assert.Equal(t, logins+2, r.Card.Logins.Load())
}

func TestAWriteThatDoesNotFitFailsAlone(t *testing.T) {
	r := preparedRig(t)
	r.must(set("a", "1"))
	var writers sync.WaitGroup
	r.tokenMu.Lock()
	writers.Go(func() { assert.ErrorAs(t, r.change(typicals(0, 750)...), new(*FullError)) })
	for i := range 5 {
		writers.Go(func() { assert.NoError(t, r.change(set(fmt.Sprint("p", i), "x"))) })
	}
	r.awaitQueue(6)
	r.tokenMu.Unlock()
	writers.Wait()
	assert.Len(t, r.contents(), 6)
}

func (r *rig) awaitQueue(length int) {
	r.t.Helper()
	assert.Eventually(r.t, func() bool {
		r.queueMu.Lock()
		defer r.queueMu.Unlock()
		return len(r.queue) == length
	}, time.Minute, time.Millisecond)
}
