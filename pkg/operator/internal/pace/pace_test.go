package pace

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAContestPausesLongerAndLongerAndThenEnds(t *testing.T) {
	var c Contest
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	try := func() time.Duration {
		wait := c.Wait(now, func() string { return "a rival" })
		if wait == 0 {
			c.Repaired(now)
		}
		return wait
	}
	for range 100 {
		now = now.Add(10 * time.Second)
		require.Zero(t, try(), "a person's pace")
	}
	now = now.Add(time.Hour)
	var pauses []time.Duration
	for range 10 + 2*7 - 1 {
		if wait := try(); wait > 0 {
			pauses, now = append(pauses, wait), now.Add(wait)
		}
	}
	assert.Equal(t, []time.Duration{30 * time.Second, time.Minute, 2 * time.Minute, 4 * time.Minute, 8 * time.Minute, 15 * time.Minute, 15 * time.Minute}, pauses)
	now = now.Add(2 * time.Minute)
	assert.Zero(t, try()+try())
}
