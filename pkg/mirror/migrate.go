package mirror

import (
	"context"
	"slices"
)

// Migrate moves the plain layout's entries into pages on every member that is present.
// It returns the most entries that one member moved.
func (p *Pool) Migrate(ctx context.Context) (int, error) {
	v, err := p.refreshedView(ctx)
	if err != nil {
		return 0, err
	}
	if len(v.present) == 0 {
		return 0, v.unavailable(nil)
	}
	if !slices.ContainsFunc(v.present, func(member peer) bool { return member.state.Store.PlainEntries > 0 }) {
		return 0, nil
	}
	if err := p.createStore(ctx); err != nil {
		return 0, err
	}

	return withView(ctx, p, func(v view) (int, error) {
		responses, err := fanOut(ctx, v.present, len(v.present), func(member peer) (int, error) {
			return member.Migrate(ctx, v.writer.Epoch())
		})
		most := 0
		for _, moved := range responses {
			most = max(most, moved.value)
		}
		return most, err
	})
}
