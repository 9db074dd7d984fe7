// Package pace keeps a controller from wearing out a token or the API server with writes that get nowhere.
// Its state is in memory, so a new leader starts afresh, which costs one more attempt.
package pace

import (
	"slices"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/backoff"
)

// A person doesn't undo maxRepairs repairs within repairWindow, so that many mean that a program does.
const (
	maxRepairs   = 10
	repairWindow = time.Minute
)

var policy = backoff.Policy{First: 30 * time.Second, Max: 15 * time.Minute, Factor: 2}

// Failure is the last failure of a write, and the pause that follows it. The zero value means that none has failed.
type Failure struct {
	backoff.Pause
	// Message is reported for as long as the pause lasts.
	Message string
}

// Record starts a pause that is longer than the last.
func (f *Failure) Record(now time.Time, message string) {
	f.Pause = policy.Next(f.Pause, now)
	f.Message = message
}

// RepairLimiter pauses the repairs of one object when something keeps undoing them.
type RepairLimiter struct {
	// repairs holds the times of the recent repairs.
	repairs []time.Time
	last    Failure
}

// RecordRepair counts a repair that has been written.
func (l *RepairLimiter) RecordRepair(now time.Time) {
	l.repairs = append(l.repairs, now)
}

// Delay returns how long the next repair must wait, and why. It calls describe only at the start of each pause.
func (l *RepairLimiter) Delay(now time.Time, describe func() string) (delay time.Duration, message string) {
	l.repairs = slices.DeleteFunc(l.repairs, func(repair time.Time) bool { return now.Sub(repair) > repairWindow })

	quietSinceLastPause := len(l.repairs) == 0 && now.Sub(l.last.Until) > repairWindow
	if quietSinceLastPause {
		l.last = Failure{}
	}

	undoneAgainAfterPause := l.last.Length > 0 && len(l.repairs) > 0
	if len(l.repairs) >= maxRepairs || undoneAgainAfterPause {
		l.repairs = nil
		l.last.Record(now, describe())
	}
	return l.last.Remaining(now), l.last.Message
}
