package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

type storedRoot struct {
	name name
	root
}

// load reads the token. What is wrong with its content is damage; only a failing token is an error.
func (inv *inventory) load(ctx context.Context) (*state, error) {
	objects, err := inv.readPlain(ctx)
	if err != nil {
		return nil, err
	}
	blank := state{plain: parsePlain(objects), layout: newLayout(inv.token.Profile().MaxObjectSize, nil)}

	candidates, problems, err := inv.readHeaders(ctx)
	if err != nil {
		return nil, err
	}
	var best *state
	for _, candidate := range candidates {
		st := blank
		st.sealer, st.headers = candidate.sealer, candidate.headers
		if err := inv.loadNewestRoot(ctx, &st); err != nil {
			return nil, err
		}
		if len(st.damage) == 0 {
			return &st, nil
		}
		if best == nil || st.generation > best.generation {
			best = &st
		}
	}

	switch {
	case len(inv.names(kindPage)) == 0 && (best == nil || len(best.root.Pages) == 0):
		// Nothing was ever stored, or the first write was interrupted.
		return &blank, nil
	case best != nil:
		return best, nil
	case len(problems) == 0:
		problems = []string{"both copies of the header are missing"}
	}
	blank.damage = problems
	return &blank, nil
}

// readHeaders returns a state for each different header that unlocks, and what is wrong with the others.
func (inv *inventory) readHeaders(ctx context.Context) (states []*state, problems []string, err error) {
	for _, n := range inv.names(kindHeader) {
		raw, err := inv.read(ctx, n)
		if err != nil && !isUnreadable(err) {
			return nil, nil, err
		}
		var h header
		if err == nil {
			h, err = decodeHeader(raw)
		}
		if errors.Is(err, errUnknownFormat) {
			return nil, nil, err
		}
		if err == nil {
			if twin := slices.IndexFunc(states, func(st *state) bool { return bytes.Equal(st.sealer.header.encode(), raw) }); twin >= 0 {
				states[twin].headers = append(states[twin].headers, n)
				continue
			}
			var s *sealer
			if s, err = h.unlock(ctx, inv.token); err == nil {
				states = append(states, &state{sealer: s, headers: []name{n}})
				continue
			}
			if err = inv.blame(ctx, err); !isUnreadable(err) {
				return nil, nil, err
			}
		}
		problems = append(problems, fmt.Sprintf("header %s: %v", n, err))
	}
	return states, problems, nil
}

// loadNewestRoot fills st from the newest root whose pages are all there.
// If there is none, st gets the damage and what is left of the newest root.
func (inv *inventory) loadNewestRoot(ctx context.Context, st *state) error {
	var roots []storedRoot
	var problems []string
	for _, n := range inv.names(kindRoot) {
		r, err := readSealed(ctx, inv, st.sealer, n, decodeRoot)
		switch {
		case err == nil:
			roots = append(roots, storedRoot{name: n, root: r})
		case isUnreadable(err):
			problems = append(problems, fmt.Sprintf("root %s: %v", n, err))
		default:
			return err
		}
	}
	if len(roots) == 0 {
		st.damage = slices.Concat(problems, []string{"no root lists the pages"})
		return nil
	}

	slices.SortFunc(roots, func(a, b storedRoot) int { return cmp.Compare(b.Generation, a.Generation) })
	st.generation = roots[0].Generation
	for i, r := range roots {
		pages, problems, err := inv.readPages(ctx, st.sealer, r.pageNames())
		if err != nil {
			return err
		}
		if i == 0 || len(problems) == 0 {
			st.rootName, st.root, st.layout, st.damage = r.name, r.root, newLayout(st.layout.objectSize, pages), problems
		}
		if len(problems) == 0 {
			break
		}
	}
	return nil
}

func (inv *inventory) readPages(ctx context.Context, s *sealer, names []name) (pages []*page, problems []string, err error) {
	for _, n := range names {
		entries, err := readSealed(ctx, inv, s, n, decodePage)
		if isUnreadable(err) {
			problems = append(problems, fmt.Sprintf("page %s: %v", n, err))
			continue
		}
		if err != nil {
			return nil, nil, err
		}
		p := &page{name: n, entries: entries, parts: len(inv.ours[n])}
		for _, e := range entries {
			p.weight += weigh(e)
		}
		pages = append(pages, p)
	}
	return pages, problems, nil
}

func readSealed[T any](ctx context.Context, inv *inventory, s *sealer, n name, decode func([]byte) (T, error)) (T, error) {
	var zero T
	sealed, err := inv.read(ctx, n)
	if err != nil {
		return zero, err
	}
	plaintext, err := s.open(n, sealed)
	if err != nil {
		return zero, unreadableError{err}
	}
	value, err := decode(plaintext)
	if err != nil {
		// It is authentic, so it isn't damage, and must never be salvaged away.
		return zero, fmt.Errorf("%s has fields that this release doesn't know: %w", n, errUnknownFormat)
	}
	return value, nil
}
