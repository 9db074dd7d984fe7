// Package schedule lets a simulation decide the order of goroutines that wake at the same moment.
// Go's scheduler would otherwise decide it, and a seed would not replay.
package schedule

import "context"

type yieldKey struct{}

// WithYield returns a context under which Yield calls waitForTurn.
func WithYield(ctx context.Context, waitForTurn func()) context.Context {
	return context.WithValue(ctx, yieldKey{}, waitForTurn)
}

// Yield follows a wait for another goroutine. Outside a simulation it does nothing.
func Yield(ctx context.Context) {
	if waitForTurn, ok := ctx.Value(yieldKey{}).(func()); ok {
		waitForTurn()
	}
}
