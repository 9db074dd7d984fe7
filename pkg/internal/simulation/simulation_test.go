package simulation

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

var (
	seeds     = flag.Int("seeds", defaultSeeds, "how many seeds to run")
	firstSeed = flag.Uint64("first-seed", 1, "the seed to start from")
	onlySeed  = flag.Uint64("seed", 0, "run this seed alone, and print every step")
)

// stepsPerRun is enough for about a hundred requests.
const stepsPerRun = 1500

func TestMain(m *testing.M) {
	klog.SetSlogLogger(slog.New(slog.DiscardHandler))
	os.Exit(m.Run())
}

func TestSimulation(t *testing.T) {
	if *onlySeed != 0 {
		w, err := simulate(t, *onlySeed)
		t.Log("\n" + strings.Join(w.trace, "\n"))
		require.NoError(t, err)
		return
	}

	var answered, leaders, changedMembers int
	for run, seed := 0, *firstSeed; run < *seeds; run, seed = run+1, seed+1 {
		w, err := simulate(t, seed)
		if err != nil {
			t.Fatalf("seed %d: %v; to see each step, run this test with -seed %d", seed, err, seed)
		}

		answered += w.history.answered
		leaders += len(w.leaders)
		if w.membersChanged {
			changedMembers++
		}
	}
	t.Logf("%d seeds: %d requests answered, %d leaders, and %d runs in which the members changed",
		*seeds, answered, leaders, changedMembers)

	// Faults that left the pool nothing to do would prove nothing.
	assert.Greater(t, answered, *seeds*20)
	assert.Greater(t, leaders, *seeds*2)
	assert.Greater(t, changedMembers, *seeds/8)
}

func TestASeedReplaysExactly(t *testing.T) {
	for seed := uint64(1); seed <= 20; seed++ {
		first, _ := simulate(t, seed)
		second, _ := simulate(t, seed)
		require.Equal(t, first.trace, second.trace, "seed %d", seed)
	}
}

// simulate makes one run, and returns the first promise that it found broken.
func simulate(t *testing.T, seed uint64) (w *world, err error) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		w = newWorld(seed)
		defer func() { w.leaseHolder().kill() }()

		err = w.runAlone("found the store", func(ctx context.Context, l *leader) error { return l.pool.Found(ctx) })
		if err != nil {
			return
		}
		founders := w.ledger.Membership()

		actions := w.chooseActions()
		for range stepsPerRun {
			pick(w, actions)(w)
			w.settle()
			if err = w.checkTokens(); err != nil {
				break
			}
		}
		w.membersChanged = fmt.Sprint(w.ledger.Membership().Members) != fmt.Sprint(founders.Members)

		w.heal()
		recoveryErr := w.checkRecovery()
		err = cmp.Or(err, w.history.check(), recoveryErr)
	})
	return w, err
}

// checkRecovery requires that the pool heals by itself: every path can be read, and the members end up equal.
func (w *world) checkRecovery() error {
	repair := func(ctx context.Context, l *leader) error { return l.pool.Sync(ctx) }
	// One round may only finish what was interrupted, such as a change of members.
	_ = w.runAlone("sync", repair)
	for _, a := range w.agents {
		// The pool leaves a damaged token alone once it has been retired, and Sync would go on reporting it.
		if status := a.Status(); status.Err() != nil && !w.ledger.Membership().Has(status.TokenID) {
			a.Pull()
		}
	}
	w.dealWithCopies()
	if err := w.runAlone("sync again", repair); err != nil {
		return fmt.Errorf("the pool doesn't recover: %w", err)
	}

	err := w.runAlone("read everything", func(ctx context.Context, l *leader) error {
		// If the faults let no write through, the store is still blank, and rightly answers no read.
		if w.history.noWriteSucceeded() {
			w.addKey(ctx, l.pool, "first")
		}
		for _, path := range registerPaths {
			if w.send(ctx, l.pool, request{verb: get, path: path}).outcome == unknown {
				return fmt.Errorf("%q can't be read", path)
			}
		}
		return w.readKeys(ctx, l.pool)
	})
	if err != nil {
		return fmt.Errorf("the pool doesn't recover: %w", err)
	}

	report := w.leaseHolder().pool.Report()
	for _, token := range report.Tokens {
		if token.Role == mirror.RoleMember && token.Behind > 0 {
			return fmt.Errorf("%s is still %d entries behind", token.Name, token.Behind)
		}
	}
	if report.Voters != len(report.Members) {
		return fmt.Errorf("only %d of %d members vote in the end", report.Voters, len(report.Members))
	}
	return nil
}
