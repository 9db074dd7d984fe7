package backoff

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestPausesGrowUpToTheLimit(t *testing.T) {
	policy := Policy{First: time.Second, Max: time.Minute, Factor: 4}
	now := time.Now()

	var pause Pause
	assert.Zero(t, pause.Remaining(now))
	for _, want := range []time.Duration{time.Second, 4 * time.Second, 16 * time.Second, time.Minute, time.Minute} {
		pause = policy.Next(pause, now)
		assert.Equal(t, want, pause.Remaining(now))
		assert.Equal(t, time.Second, pause.Remaining(now.Add(want-time.Second)))
		assert.Zero(t, pause.Remaining(now.Add(2*want)))
	}
}
