package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

type outcome[T any] struct {
	peer
	value T
	err   error
}

// ask calls every peer, and returns as soon as enough have succeeded or all have answered.
// A hung one therefore delays nothing that the others can decide.
func ask[T any](ctx context.Context, peers []peer, enough int, fn func(peer) (T, error)) (good []outcome[T], err error) {
	outcomes := make(chan outcome[T], len(peers))
	for _, t := range peers {
		go func() {
			value, err := fn(t)
			outcomes <- outcome[T]{peer: t, value: value, err: err}
		}()
	}
	var failures []error
	for answered := 0; answered < len(peers) && len(good) < enough; answered++ {
		select {
		case o := <-outcomes:
			if o.err == nil {
				good = append(good, o)
			} else {
				failures = append(failures, fmt.Errorf("%s: %w", o.name, o.err))
			}
		case <-ctx.Done():
			return good, errors.Join(append(failures, ctx.Err())...)
		}
	}
	if len(good) >= enough {
		return good, nil
	}
	return good, errors.Join(failures...)
}

// reading is what some voters hold at some paths.
type reading struct {
	entries []*entry.Entry
	// copies counts, for each entry, the voters that hold just that.
	copies []int
	voters int
}

// readFrom merges the answers of the first peers to give one. The error says why there were fewer than enough.
func (v view) readFrom(ctx context.Context, peers []peer, enough int, paths []string) (reading, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout+time.Duration(len(paths))*10*time.Millisecond)
	defer cancel()
	answers, err := ask(ctx, peers, enough, func(t peer) ([]*entry.Entry, error) {
		return t.Read(ctx, v.writer.Epoch(), t.id(), paths)
	})
	r := reading{entries: make([]*entry.Entry, len(paths)), copies: make([]int, len(paths)), voters: len(answers)}
	for i := range paths {
		for _, a := range answers {
			r.entries[i] = entry.Merge(r.entries[i], a.value[i])
		}
		merged := r.entries[i].Summary()
		for _, a := range answers {
			if a.value[i].Summary() == merged {
				r.copies[i]++
			}
		}
	}
	return r, err
}

// readMajority fails unless a majority answers.
func (v view) readMajority(ctx context.Context, paths []string) (reading, error) {
	r, err := v.readFrom(ctx, v.voters, v.quorum(), paths)
	if r.voters < v.quorum() {
		return r, v.unavailable(err)
	}
	return r, nil
}

// writeMajority sends w to every member that is present, and returns once a majority has verified it.
func (p *Pool) writeMajority(ctx context.Context, v view, w store.Write) error {
	if len(v.voters) < v.quorum() {
		return v.unavailable(nil)
	}
	p.stragglers.add(len(v.voters))
	good, err := ask(ctx, v.voters, v.quorum(), func(t peer) (struct{}, error) {
		defer p.stragglers.add(-1)
		return struct{}{}, v.write(context.WithoutCancel(ctx), t, w)
	})
	if len(good) == 0 && ctx.Err() == nil && len(v.Members) == 1 && errors.As(err, new(*store.FullError)) {
		return err
	}
	if len(good) < v.quorum() {
		return fmt.Errorf("%w: %d of the %d members needed verified the write (%w); see `kubectl hsm members`, then try again",
			ErrUnavailable, len(good), v.quorum(), err)
	}
	return nil
}

func (v view) write(ctx context.Context, t peer, w store.Write) error {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	w.Epoch, w.TokenID = v.writer.Epoch(), t.id()
	return t.Write(ctx, w)
}

// unavailable explains a missing majority.
func (v view) unavailable(cause error) error {
	if len(v.voters) >= v.quorum() && cause != nil {
		return fmt.Errorf("%w: too few members answered (%w); try again", ErrUnavailable, cause)
	}
	err := fmt.Errorf("%w: %s", ErrUnavailable, v.shortage())
	if refusal := new(*store.EpochError); errors.As(cause, refusal) {
		return errors.Join(err, *refusal)
	}
	return err
}

// shortage says who is missing, and what an admin can do.
func (v view) shortage() string {
	var reasons []string
	for _, t := range v.peers {
		if !t.readable() {
			reasons = append(reasons, fmt.Sprintf("%s is %s", t.name, t.condition()))
		}
	}
	if !v.founded() {
		switch {
		case len(v.peers) == 0:
			return "no token has been found; plug one in, or check the HSMDevice's discovery"
		case len(reasons) == 0 && v.blank():
			return "the token is empty: nothing has been written to it yet"
		}
		return strings.Join(reasons, ", ") + "; `kubectl hsm devices` says what each token needs"
	}
	var missing []string
	for _, id := range v.Members {
		if !slices.ContainsFunc(v.voters, func(t peer) bool { return t.id() == id }) {
			name := v.describe(id)
			if slices.ContainsFunc(v.present, func(t peer) bool { return t.id() == id }) {
				name += ", which is here but was salvaged"
			}
			missing = append(missing, name)
		}
	}
	advice := "plug it in or unlock it; `kubectl hsm devices` says what each token needs"
	if len(v.voters) > 0 {
		advice += ", and `kubectl hsm members remove --force` retires one that is lost for good"
	}
	return fmt.Sprintf("%d of %d members present, %d needed; missing: %s; %s",
		len(v.voters), len(v.Members), v.quorum(), strings.Join(missing, ", "), advice)
}

func (t peer) condition() string {
	switch {
	case len(t.state.Store.Damage) > 0:
		return "damaged"
	case t.state.Phase == "":
		return "unreachable"
	}
	return strings.ToLower(string(t.state.Phase))
}

// describe names a member for people.
func (v view) describe(id store.ID) string {
	short := id.String()[:8]
	if v.places[id] == "" {
		return short
	}
	return fmt.Sprintf("%s (last on %s)", short, v.places[id])
}
