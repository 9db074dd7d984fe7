package store

import (
	"fmt"
)

// EpochError refuses a writer because the token has seen one with a higher epoch.
type EpochError struct {
	Highest uint64
}

func (e *EpochError) Error() string {
	return fmt.Sprintf("the token has a newer writer, of epoch %d", e.Highest)
}

// Fence refuses an epoch lower than any seen before, and from now on those lower than this one.
//
// Every operation that takes an epoch calls Fence after it has checked the token for other programs' writes,
// and before it changes anything. That keeps a deposed leader from changing the token.
func (s *Store) Fence(epoch uint64) error {
	if highest := s.observeEpoch(epoch); epoch < highest {
		return &EpochError{Highest: highest}
	}
	return nil
}

// observeEpoch records that a writer of this epoch exists, and returns the highest epoch seen so far.
func (s *Store) observeEpoch(epoch uint64) uint64 {
	s.epochMu.Lock()
	defer s.epochMu.Unlock()

	s.highestEpoch = max(s.highestEpoch, epoch)
	return s.highestEpoch
}
