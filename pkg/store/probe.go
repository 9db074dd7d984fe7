package store

import (
	"cmp"
	"context"
)

// cardProbesPerScrub spaces out the reads of a card's pages, each of which costs up to five APDUs.
const cardProbesPerScrub = 10

// Probe ends the store if the token has gone, and reads the token again if another program has written to it.
// It doesn't wait for a commit that is under way, since the commit notices both by itself.
// Nor does it wait for another process's commit, which the next probe finds.
func (s *Store) Probe(ctx context.Context) error {
	if !s.tokenMu.TryLock() {
		return s.endError()
	}
	defer s.tokenMu.Unlock()

	if err := s.endError(); err != nil {
		return err
	}
	endTurn, err := s.inventory.token.TryTurn()
	if err != nil {
		return nil //nolint:nilerr // The token is busy, so it is there.
	}
	defer endTurn()

	return s.endOnError(s.probeAndScrub(ctx))
}

// probeAndScrub adds to a probe as much of a scrub as the token can bear.
func (s *Store) probeAndScrub(ctx context.Context) error {
	s.probeCount++
	profile := s.inventory.token.Profile()

	switch {
	case profile.SearchAsksDevice:
		// Each read would be written to the audit log.
		return s.probe(ctx)
	case !profile.SmartCard:
		if err := s.probe(ctx); err != nil {
			return err
		}
		return s.scrub(ctx)
	case s.probeCount%cardProbesPerScrub == 0:
		return s.scrub(ctx)
	default:
		return s.probe(ctx)
	}
}

// checkWritable brings the state up to date before a change builds on it.
// It fails if the store has ended, the token is damaged or its disk is full.
func (s *Store) checkWritable(ctx context.Context) error {
	if err := s.endError(); err != nil {
		return err
	}
	if err := s.inventory.token.CheckDisk(); err != nil {
		return err
	}

	refresh := s.probe
	if !s.state.prepared() {
		// Another program may have prepared the token since we read it, which a probe can miss.
		refresh = s.probeAndReload
	}
	if err := refresh(ctx); err != nil {
		return s.endOnError(err)
	}
	return s.snapshot.Load().Err()
}

func (s *Store) probeAndReload(ctx context.Context) error {
	if err := s.inventory.token.Probe(ctx); err != nil {
		return err
	}
	return s.reload(ctx)
}

// probe checks that the token is present, and reloads it if it has changed. Finding no change costs no login.
func (s *Store) probe(ctx context.Context) error {
	if s.inventory.token.Profile().SearchAsksDevice && s.state.intact() {
		return s.searchForRoot(ctx)
	}

	if err := s.inventory.token.Probe(ctx); err != nil {
		return err
	}
	if changed, _ := s.inventory.token.ChangedByOthers(); changed {
		return s.reload(ctx)
	}
	if !s.state.intact() {
		return s.probeObjectCount(ctx)
	}

	// Any other writer would have destroyed the root. A card answers this read from its cache.
	_, err := s.inventory.read(ctx, s.state.rootName)
	return s.reloadIfUnreadable(ctx, err)
}

// searchForRoot is probe in one command, which shows both that the device answers and that no other writer has been.
func (s *Store) searchForRoot(ctx context.Context) error {
	token := s.inventory.token
	found, err := token.Find(ctx, s.state.rootName.label(0))
	if err != nil {
		// The token's own probe can name the cause.
		return cmp.Or(token.Probe(ctx), err)
	}
	if len(found) == 0 {
		return s.reload(ctx)
	}
	return nil
}

// scrub reads one object of one page. Taking them in turn finds a lost one without a restart.
func (s *Store) scrub(ctx context.Context) error {
	pages := s.state.layout.pages
	if !s.state.intact() || len(pages) == 0 {
		return nil
	}

	s.scrubCount++
	parts := s.inventory.ours[pages[s.scrubCount%len(pages)].name]
	if len(parts) == 0 {
		return s.reload(ctx)
	}
	round := s.scrubCount / len(pages)
	_, err := s.inventory.readObject(ctx, parts[round%len(parts)].Object)
	return s.reloadIfUnreadable(ctx, err)
}

func (s *Store) reloadIfUnreadable(ctx context.Context, readErr error) error {
	if isUnreadable(readErr) {
		return s.reload(ctx)
	}
	return readErr
}

// probeObjectCount looks for a change on a token that is blank or damaged, and so has no live root to read.
func (s *Store) probeObjectCount(ctx context.Context) error {
	// Only a token that caches nothing can show a change without a new login.
	if !s.inventory.token.Profile().TrustReads {
		return nil
	}

	before := s.inventory.count()
	if err := s.inventory.list(ctx); err != nil {
		return err
	}
	if s.inventory.count() == before {
		return nil
	}
	return s.reload(ctx)
}
