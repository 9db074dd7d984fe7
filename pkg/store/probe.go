package store

import (
	"context"
)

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

	return s.endOnError(s.probe(ctx))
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
	if err := s.inventory.token.Probe(ctx); err != nil {
		return err
	}
	if changed, _ := s.inventory.token.ChangedByOthers(); changed {
		return s.reload(ctx)
	}
	if s.state.intact() {
		return s.probeLiveObjects(ctx)
	}
	return s.probeObjectCount(ctx)
}

// probeLiveObjects reads the root, which any other writer would have destroyed, and one page.
// Taking the pages in turn finds a lost one without a restart. A card answers these reads from its cache.
func (s *Store) probeLiveObjects(ctx context.Context) error {
	names := []objectName{s.state.rootName}
	if pages := s.state.layout.pages; len(pages) > 0 {
		s.probeCount++
		names = append(names, pages[s.probeCount%len(pages)].name)
	}

	for _, name := range names {
		_, err := s.inventory.read(ctx, name)
		if isUnreadable(err) {
			return s.reload(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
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
