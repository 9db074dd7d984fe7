// Package pace keeps a controller from wearing a token or the API server with writes that get nowhere.
// A new leader starts afresh, which costs one more try.
package pace

import (
	"slices"
	"sync"
	"time"
)

const (
	// contestRepairs within contestWindow is no person's doing.
	contestRepairs = 10
	contestWindow  = time.Minute
	firstPause     = 30 * time.Second
	maxPause       = 15 * time.Minute
)

// Pause is a wait that doubles.
type Pause struct {
	length time.Duration
	until  time.Time
	// Why is the cause of the last one.
	Why string
}

// Extend starts the next pause.
func (p *Pause) Extend(now time.Time, why string) {
	p.length = min(max(2*p.length, firstPause), maxPause)
	p.until, p.Why = now.Add(p.length), why
}

// Left is zero once the pause is over.
func (p *Pause) Left(now time.Time) time.Duration {
	return max(p.until.Sub(now), 0)
}

// Contest notices that something keeps undoing our repairs of one object.
type Contest struct {
	Pause
	repairs []time.Time
}

// Repaired counts a repair.
func (c *Contest) Repaired(now time.Time) {
	c.repairs = append(c.repairs, now)
}

// Wait returns how long to hold the next repair back. It calls why at the start of each pause.
func (c *Contest) Wait(now time.Time, why func() string) time.Duration {
	c.repairs = slices.DeleteFunc(c.repairs, func(t time.Time) bool { return now.Sub(t) > contestWindow })
	if len(c.repairs) == 0 && now.Sub(c.until) > contestWindow {
		c.Pause = Pause{}
	}
	// After a pause, one repair that is undone again is enough.
	if len(c.repairs) >= contestRepairs || c.length > 0 && len(c.repairs) > 0 {
		c.repairs = nil
		c.Extend(now, why())
	}
	return c.Left(now)
}

// Memory holds a value for each of a controller's keys.
type Memory[T any] struct {
	byKey sync.Map
}

// Of returns a key's value, which starts as the zero one.
func (m *Memory[T]) Of(key string) *T {
	value, _ := m.byKey.LoadOrStore(key, new(T))
	return value.(*T)
}

// Forget drops it.
func (m *Memory[T]) Forget(key string) {
	m.byKey.Delete(key)
}
