package mirror

import (
	"context"
	"slices"
)

// Migrate moves the plain layout's entries into pages on every member that is present, and returns the most that one moved.
func (p *Pool) Migrate(ctx context.Context) (int, error) {
	v, err := p.current(ctx)
	if err != nil {
		return 0, err
	}
	if len(v.present) == 0 {
		return 0, v.unavailable(nil)
	}
	if !slices.ContainsFunc(v.present, func(t peer) bool { return t.state.Store.PlainEntries > 0 }) {
		return 0, nil
	}
	if err := p.Found(ctx); err != nil {
		return 0, err
	}
	return withView(ctx, p, func(v view) (most int, err error) {
		moved, err := ask(ctx, v.present, len(v.present), func(t peer) (int, error) { return t.Migrate(ctx, v.writer.Epoch()) })
		for _, m := range moved {
			most = max(most, m.value)
		}
		return most, err
	})
}
