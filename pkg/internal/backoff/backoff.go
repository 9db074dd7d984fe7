// Package backoff spaces out attempts that keep failing, so that they wear out neither a token nor the API server.
// Its state is in memory, so a new leader starts afresh, which costs one more attempt.
package backoff

import "time"

// Policy says how the pauses between attempts grow.
type Policy struct {
	// First is the length of the first pause, and Max that of the longest.
	First, Max time.Duration
	// Factor is how many times longer each pause is than the one before.
	Factor int
}

// Pause is the wait after a failed attempt. The zero value means that nothing has failed.
type Pause struct {
	// Length is how long the whole pause is.
	Length time.Duration
	// Until is when the pause ends.
	Until time.Time
}

// Next returns the pause that follows last, starting at now.
func (p Policy) Next(last Pause, now time.Time) Pause {
	length := last.Length * time.Duration(p.Factor)
	length = min(max(length, p.First), p.Max)
	return Pause{Length: length, Until: now.Add(length)}
}

// Remaining returns how much of the pause is left, which is zero once it is over.
func (p Pause) Remaining(now time.Time) time.Duration {
	return max(p.Until.Sub(now), 0)
}
