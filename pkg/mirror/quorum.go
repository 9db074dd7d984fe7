package mirror

import (
	"context"
	"errors"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// response is what one peer answered.
type response[T any] struct {
	agentName string
	value     T
	err       error
}

// fanOut calls every peer at once, and returns the successful responses as soon as there are enough.
// A hung peer therefore delays nothing that the others can decide. The remaining calls go on in the background.
//
// The error says why peers failed. It is nil if there were too few peers to begin with, so count the responses.
func fanOut[T any](ctx context.Context, peers []peer, enough int, call func(peer) (T, error)) ([]response[T], error) {
	responses := make(chan response[T], len(peers))
	for _, p := range peers {
		go func() {
			value, err := call(p)
			responses <- response[T]{agentName: p.name, value: value, err: err}
		}()
	}

	var successes []response[T]
	var failures []error
	for len(successes) < enough {
		if len(successes)+len(failures) == len(peers) {
			return successes, errors.Join(failures...)
		}
		select {
		case r := <-responses:
			if r.err == nil {
				successes = append(successes, r)
			} else {
				failures = append(failures, fmt.Errorf("%s: %w", r.agentName, r.err))
			}
		case <-ctx.Done():
			return successes, errors.Join(append(failures, ctx.Err())...)
		}
	}
	return successes, nil
}

// callAll calls every peer at once, waits for all of them, and joins their errors.
func callAll(ctx context.Context, peers []peer, call func(peer) error) error {
	_, err := fanOut(ctx, peers, len(peers), func(p peer) (struct{}, error) { return struct{}{}, call(p) })
	return err
}

// readResult is what several members hold at some paths.
type readResult struct {
	// entries has, for each path, the merge of the members' copies. It is nil if none of them has the path.
	entries []*entry.Entry
	// copies counts, for each path, the members that hold exactly the merged entry.
	copies []int
	// answers counts the members that answered.
	answers int
}

// readMajority fails unless a majority answers. Even then it returns what the others said.
func (v view) readMajority(ctx context.Context, paths []string) (readResult, error) {
	result, err := v.readFrom(ctx, v.voters, v.quorum(), paths)
	if result.answers < v.quorum() {
		return result, v.unavailable(err)
	}
	return result, nil
}

// writeMajority sends w to every voter, and returns once a majority has verified it.
// After ErrUnavailable, some members may hold the write all the same.
func (p *Pool) writeMajority(ctx context.Context, v view, w store.Write) error {
	if !v.hasQuorum() {
		return v.unavailable(nil)
	}

	// The calls are tracked before they start, since some may start only after this function has returned.
	endCall := map[string]func(){}
	for _, member := range v.voters {
		endCall[member.name] = p.pendingWrites.begin()
	}
	verified, err := fanOut(ctx, v.voters, v.quorum(), func(member peer) (struct{}, error) {
		defer endCall[member.name]()
		// The slower members finish the write after the caller has gone, which spares them a repair.
		return struct{}{}, p.writeTo(context.WithoutCancel(ctx), v, member, w)
	})
	if len(verified) >= v.quorum() {
		return nil
	}
	// If the only member is full, it is certain that nothing was written.
	if len(v.Members) == 1 && ctx.Err() == nil && isFull(err) {
		return err
	}
	return fmt.Errorf("%w: %d of the %d members needed verified the write (%w); "+
		"see `kubectl hsm members`, then try again", ErrUnavailable, len(verified), v.quorum(), err)
}

// writeTo sends w to one token. Every write of the pool goes through here.
func (p *Pool) writeTo(ctx context.Context, v view, target peer, w store.Write) error {
	w = target.withoutUnfitHistory(w)
	w.Epoch = v.writer.Epoch()
	w.TokenID = target.tokenID()
	w.MinGeneration = p.minGeneration(v, target)
	if err := target.checkCapable(w); err != nil {
		return err
	}

	ctx, cancel := v.clock.WithTimeout(ctx, writeTimeout)
	defer cancel()
	// This records the token's new generation, and that any other agent which sees the token has missed the write.
	defer p.observe()
	return target.Write(ctx, w)
}

// checkCapable refuses a write that the peer's agent would alter.
func (p peer) checkCapable(w store.Write) error {
	if err := p.Capabilities().Check(w); err != nil {
		return fmt.Errorf("%w: agent %s is older than the operator, and %w; "+
			"upgrade its image to the operator's version, then try again", ErrRefused, p.name, err)
	}
	return nil
}
