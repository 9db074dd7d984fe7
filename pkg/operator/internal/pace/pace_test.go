package pace

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// repairer repairs an object whenever its limiter allows that.
type repairer struct {
	limiter RepairLimiter
	now     time.Time
}

func newRepairer() *repairer {
	return &repairer{now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
}

// repair returns the delay, which is zero if the repair was made.
func (r *repairer) repair() time.Duration {
	delay, _ := r.limiter.Delay(r.now, func() string { return "another writer" })
	if delay == 0 {
		r.limiter.RecordRepair(r.now)
	}
	return delay
}

func TestRepairsAtAPersonsPaceAreNeverPaused(t *testing.T) {
	r := newRepairer()
	for range 100 {
		r.now = r.now.Add(10 * time.Second)
		require.Zero(t, r.repair())
	}
}

func TestPausesGrowWhileRepairsAreUndoneAndThenEnd(t *testing.T) {
	r := newRepairer()
	for range maxRepairs - 1 {
		require.Zero(t, r.repair())
	}
	for _, minutes := range []float64{0.5, 1, 2, 4, 8, 15, 15} {
		require.Zero(t, r.repair(), "one repair is allowed before each pause")
		delay := r.repair()
		require.Equal(t, time.Duration(minutes*float64(time.Minute)), delay)
		r.now = r.now.Add(delay)
	}

	r.now = r.now.Add(2 * repairWindow)
	assert.Zero(t, r.repair())
	assert.Zero(t, r.repair(), "the pauses have been forgotten")
}
