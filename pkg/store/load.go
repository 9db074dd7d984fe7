package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

// usableHeader is a header whose data key the token has unwrapped, with the names of its copies.
type usableHeader struct {
	sealer *sealer
	copies []objectName
}

// storedRoot is a root with the name that it is stored under.
type storedRoot struct {
	name objectName
	root
}

// loadState reads the token, as "Opening" in docs/token-format.md describes. Bad content is reported as the state's
// damage. An error means that the token failed, or that a newer release wrote it.
func (inv *inventory) loadState(ctx context.Context) (*state, error) {
	plainObjects, err := inv.readPlain(ctx)
	if err != nil {
		return nil, err
	}
	blank := state{
		plain:  parsePlain(plainObjects),
		layout: newLayout(inv.token.Profile().MaxObjectSize, nil),
	}

	headers, headerProblems, err := inv.readHeaders(ctx)
	if err != nil {
		return nil, err
	}
	best, err := inv.loadBestState(ctx, blank, headers)
	if err != nil {
		return nil, err
	}
	if best != nil && !best.damaged() {
		return best, nil
	}

	// A token that seems blank or damaged may be intact, behind a module that leaves objects out.
	if !inv.token.Profile().TrustReads {
		if err := inv.token.CheckListing(ctx); err != nil {
			return nil, err
		}
	}

	// With no sign of any page, nothing was ever stored, or the first write was interrupted.
	rootListsPages := best != nil && len(best.root.Pages) > 0
	if len(inv.names(kindPage)) == 0 && !rootListsPages {
		return &blank, nil
	}

	if best != nil {
		return best, nil
	}
	blank.damage = headerProblems
	if len(headerProblems) == 0 {
		blank.damage = []string{"both copies of the header are missing"}
	}
	return &blank, nil
}

// loadBestState returns the first undamaged state that a header opens, or else the damaged one of the highest
// generation, or nil if there is no header. Headers can differ after an interrupted first write.
func (inv *inventory) loadBestState(ctx context.Context, blank state, headers []*usableHeader) (*state, error) {
	var best *state
	for _, h := range headers {
		candidate := blank
		candidate.sealer = h.sealer
		candidate.headers = h.copies
		if err := inv.loadNewestRoot(ctx, &candidate); err != nil {
			return nil, err
		}

		if !candidate.damaged() {
			return &candidate, nil
		}
		if best == nil || candidate.generation > best.generation {
			best = &candidate
		}
	}
	return best, nil
}

// readHeaders returns each distinct header that is usable, and what is wrong with the others.
func (inv *inventory) readHeaders(ctx context.Context) (headers []*usableHeader, problems []string, err error) {
	for _, name := range inv.names(kindHeader) {
		h, err := inv.readHeader(ctx, name, headers)
		if isUnreadable(err) {
			problems = append(problems, fmt.Sprintf("header %s: %v", name, err))
			continue
		}
		if err != nil {
			return nil, nil, err
		}

		h.copies = append(h.copies, name)
		if !slices.Contains(headers, h) {
			headers = append(headers, h)
		}
	}
	return headers, problems, nil
}

// readHeader reads one header and unwraps its data key. For a copy of a known header it returns that one,
// which spares the token an RSA operation.
func (inv *inventory) readHeader(ctx context.Context, name objectName, known []*usableHeader) (*usableHeader, error) {
	raw, err := inv.read(ctx, name)
	if err != nil {
		return nil, err
	}
	h, err := decodeHeader(raw)
	if errors.Is(err, errUnknownFormat) {
		return nil, err
	}
	if err != nil {
		return nil, unreadableError{err}
	}

	for _, other := range known {
		if bytes.Equal(other.sealer.header.encode(), raw) {
			return other, nil
		}
	}

	sealer, err := unwrapDataKey(ctx, inv.token, h)
	if err != nil {
		return nil, inv.classifyError(ctx, err)
	}
	return &usableHeader{sealer: sealer}, nil
}

// loadNewestRoot fills st from the newest root whose pages all decrypt.
// If there is none, st gets the newest root, those of its pages that do decrypt, and the damage.
func (inv *inventory) loadNewestRoot(ctx context.Context, st *state) error {
	roots, rootProblems, err := inv.readRoots(ctx, st.sealer)
	if err != nil {
		return err
	}
	if len(roots) == 0 {
		st.damage = slices.Concat(rootProblems, []string{"no root lists the pages"})
		return nil
	}

	st.generation = roots[0].Generation
	for i, candidate := range roots {
		pages, pageProblems, err := inv.readPages(ctx, st.sealer, candidate.pageNames())
		if err != nil {
			return err
		}

		newest := i == 0
		complete := len(pageProblems) == 0
		if newest || complete {
			st.rootName = candidate.name
			st.root = candidate.root
			st.layout = newLayout(st.layout.objectSize, pages)
			st.damage = pageProblems
		}
		if complete {
			return inv.mergeTiedRoots(ctx, st, roots[i+1:])
		}
	}
	return nil
}

// readRoots returns the roots that decrypt, newest first, and what is wrong with the others.
func (inv *inventory) readRoots(ctx context.Context, sealer *sealer) (roots []storedRoot, problems []string, err error) {
	for _, name := range inv.names(kindRoot) {
		decoded, err := readSealed(ctx, inv, sealer, name, decodeRoot)
		if isUnreadable(err) {
			problems = append(problems, fmt.Sprintf("root %s: %v", name, err))
			continue
		}
		if err != nil {
			return nil, nil, err
		}
		roots = append(roots, storedRoot{name: name, root: decoded})
	}

	slices.SortFunc(roots, func(a, b storedRoot) int { return cmp.Compare(b.Generation, a.Generation) })
	return roots, problems, nil
}

// readPages returns those of the named pages that decrypt, and what is wrong with the others.
func (inv *inventory) readPages(
	ctx context.Context, sealer *sealer, names []objectName,
) (pages []*page, problems []string, err error) {
	for _, name := range names {
		entries, err := readSealed(ctx, inv, sealer, name, decodePage)
		if isUnreadable(err) {
			problems = append(problems, fmt.Sprintf("page %s: %v", name, err))
			continue
		}
		if err != nil {
			return nil, nil, err
		}

		p := &page{name: name, entries: entries, parts: len(inv.ours[name]), history: true}
		for _, e := range entries {
			p.size += reservedSize(e)
			p.history = p.history && isRecord(e)
		}
		pages = append(pages, p)
	}
	return pages, problems, nil
}

// readSealed reads, decrypts and decodes a root or a page.
func readSealed[T any](
	ctx context.Context, inv *inventory, sealer *sealer, name objectName, decode func([]byte) (T, error),
) (T, error) {
	var zero T
	sealed, err := inv.read(ctx, name)
	if err != nil {
		return zero, err
	}
	plaintext, err := sealer.open(name, sealed)
	if err != nil {
		return zero, unreadableError{err}
	}

	value, err := decode(plaintext)
	if err != nil {
		// It decrypted, so a newer release wrote it. That isn't damage, and a salvage must never destroy it.
		return zero, fmt.Errorf("%s has fields that this release doesn't know: %w", name, errUnknownFormat)
	}
	return value, nil
}
