package mirror

import (
	"context"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
)

// Apply makes the changes together, in one commit on each member. It returns once a majority has verified them.
func (p *Pool) Apply(ctx context.Context, changes []entry.Change) ([]entry.Result, error) {
	results, _, err := p.Write(ctx, history.WritesBy("", changes), nil)
	return results, err
}

// Write is Apply for changes whose authors are known. It also returns what each has done.
// Admit, unless nil, sees the edits while their paths are locked and may refuse them. It may be called several times.
func (p *Pool) Write(
	ctx context.Context, writes []history.Write, admit func(history.Edits) error,
) ([]entry.Result, history.Edits, error) {
	changes := make([]entry.Change, len(writes))
	for i, write := range writes {
		changes[i] = write.Change
	}
	if err := entry.ValidateChanges(changes); err != nil {
		return nil, nil, err
	}

	describe := func(i int) (string, bool) { return writes[i].Author, writes[i].Purge }
	return p.apply(ctx, changes, update{describe: describe, admit: admit})
}

// apply is Write without the validation, which reserved paths would fail. It fills in the paths and the edit of u.
func (p *Pool) apply(ctx context.Context, changes []entry.Change, u update) ([]entry.Result, history.Edits, error) {
	for _, change := range changes {
		u.paths = append(u.paths, change.Path)
	}
	results := make([]entry.Result, len(changes))
	u.edit = func(w *entry.Writer, i int, current *entry.Entry) (*entry.Entry, error) {
		next, result, err := w.Apply(current, changes[i])
		results[i] = result
		return next, err
	}

	written, err := p.update(ctx, u)
	if err != nil {
		return nil, nil, err
	}
	// Even an entry that didn't change may have been given a new version.
	for i, e := range written.entries {
		results[i].Version = e.Version.String()
	}
	return results, written.edits, nil
}

// Resolve ends the conflict at path by keeping one side.
func (p *Pool) Resolve(ctx context.Context, path, side string) error {
	_, err := p.ResolveAs(ctx, "", path, side, nil)
	return err
}

// ResolveAs is to Resolve what Write is to Apply.
func (p *Pool) ResolveAs(
	ctx context.Context, author, path, side string, admit func(history.Edits) error,
) (history.Edits, error) {
	written, err := p.update(ctx, update{
		paths: []string{path},
		edit: func(w *entry.Writer, _ int, current *entry.Entry) (*entry.Entry, error) {
			return w.Resolve(path, current, side)
		},
		describe: func(int) (string, bool) { return author, false },
		admit:    admit,
	})
	return written.edits, err
}
