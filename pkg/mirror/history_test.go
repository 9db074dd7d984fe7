package mirror

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
)

func newPoolWithHistory(t *testing.T, members int) *testPool {
	p := newTestPool(t, members)
	p.SetRevisions(history.DefaultRevisions)
	return p
}

func (p *testPool) write(author string, change entry.Change) {
	p.t.Helper()
	_, _, err := p.Write(p.t.Context(), []history.Write{{Change: change, Author: author}}, nil)
	require.NoError(p.t, err)
	require.NoError(p.t, p.pendingWrites.wait(p.t.Context()))
}

// stepsOfDB returns the history of the path db as author=value.
func (p *testPool) stepsOfDB() (steps []string) {
	p.t.Helper()
	log, _, err := p.History(p.t.Context(), "db")
	require.NoError(p.t, err)
	for step, err := range log.Steps(p.t.Context()) {
		require.NoError(p.t, err)
		steps = append(steps, step.Author+"="+string(step.Data["key"]))
	}
	return steps
}

func (a *testAgent) recordCount() (count int) {
	for path := range a.Entries() {
		if history.IsRecord(path) {
			count++
		}
	}
	return count
}

// remembers reports whether the token holds this text anywhere.
func (a *testAgent) remembers(text string) bool {
	for _, e := range a.Entries() {
		for _, value := range e.Data {
			if strings.Contains(string(value), text) {
				return true
			}
		}
	}
	return false
}

func (p *testPool) commits() (total int64) {
	for _, a := range p.agents {
		total += a.Commits()
	}
	return total
}

func (p *testPool) assertReconcileWritesNothing() {
	p.t.Helper()
	before := p.commits()
	require.NoError(p.t, p.Reconcile(p.t.Context()))
	assert.Equal(p.t, before, p.commits())
}

func TestHistoryIsInTheSameCommitAndReachesEveryMember(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoolWithHistory(t, 3)
		p.write("ann", setValue("db", "1"))
		p.agents[2].Pull()
		before := p.commits()
		p.write("bob", setValue("db", "2"))
		assert.Equal(t, before+2, p.commits())

		p.agents[2].Plug()
		joiner := p.addAgent("joiner")
		p.restart()
		p.SetRevisions(history.DefaultRevisions)
		require.NoError(t, p.Reconcile(t.Context()))
		assert.Equal(t, []string{"bob=2", "ann=1"}, p.stepsOfDB())
		assert.Equal(t, 2, p.agents[2].recordCount())
		assert.Equal(t, 2, joiner.recordCount())
		p.assertReconcileWritesNothing()
	})
}

func TestASmallMemberKeepsLessHistoryAndIsNotBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoolWithHistory(t, 3)
		p.agents[0].SetCapacity(3)
		p.agents[2].Pull()
		for i := range 5 {
			p.write("ann", setValue("db", fmt.Sprint(i)))
		}
		p.write("ann", setValue("b", "1"))
		p.write("ann", setValue("c", "1"))
		assert.Zero(t, p.agents[0].recordCount(), "history gives way even while a member is away")
		assert.Len(t, p.stepsOfDB(), 5)

		p.agents[2].Plug()
		require.NoError(t, p.Reconcile(t.Context()))
		for _, token := range p.Report().Tokens {
			assert.Zero(t, token.Behind, token.Name)
		}
		p.assertReconcileWritesNothing()
	})
}

func TestAPurgeHoldsAgainstAMemberThatWasAway(t *testing.T) {
	returns := map[string]func(*testPool){
		"it returns": func(*testPool) {},
		"it was retired, and is adopted again": func(p *testPool) {
			require.NoError(p.t, p.Remove(p.t.Context(), p.agents[2].Status().TokenID.String(), false))
			require.True(p.t, p.makeRoom(p.t.Context(), tombstones))
			p.agents[2].Plug()
			require.NoError(p.t, p.Adopt(p.t.Context(), p.agents[2].name, true))
		},
	}
	for name, meanwhile := range returns {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newPoolWithHistory(t, 3)
				p.write("ann", setValue("db", "leaked"))
				p.write("ann", setValue("db", "also leaked"))
				p.agents[2].Pull()
				p.write("bob", entry.Change{Path: "db", Delete: true, Purge: true})
				p.write("cay", setValue("db", "new"))

				meanwhile(p)
				p.agents[2].Plug()
				assert.Equal(t, []string{"cay=new", "bob="}, p.stepsOfDB())
				require.NoError(t, p.Reconcile(t.Context()))
				for _, a := range p.agents {
					assert.False(t, a.remembers("leaked"), a.name)
				}
				p.assertReconcileWritesNothing()
			})
		})
	}
}

func TestPurgingWhatWasNeverWritten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoolWithHistory(t, 1)
		p.put("other", "1")
		_, err := p.Apply(t.Context(), []entry.Change{{Path: "db", Delete: true, Purge: true}})
		require.ErrorIs(t, err, entry.ErrNotFound)
	})
}

func TestLoweringTheLimitDropsRecords(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoolWithHistory(t, 2)
		for i := range 15 {
			p.write("ann", setValue("db", fmt.Sprint(i)))
		}
		assert.Len(t, p.stepsOfDB(), 1+history.DefaultRevisions)

		p.restart()
		p.assertReconcileWritesNothing()
		for _, limit := range []int{2, 0} {
			p.SetRevisions(limit)
			assert.Len(t, p.stepsOfDB(), 1+limit)
			require.NoError(t, p.Reconcile(t.Context()))
			assert.Equal(t, limit, p.agents[1].recordCount())
		}
		p.write("ann", setValue("db", "last"))
		assert.Zero(t, p.agents[1].recordCount())
	})
}

func TestAnOlderAgentGetsTheEntryWithoutItsHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoolWithHistory(t, 2)
		older := slices.DeleteFunc(slices.Clone(capability.Current().Fields), func(field string) bool { return field == "Write.Revisions" })
		p.agents[0].SetCapabilities(capability.Set{Fields: older})
		p.write("ann", setValue("db", "1"))
		p.write("bob", setValue("db", "2"))
		require.NoError(t, p.Reconcile(t.Context()))
		assert.Equal(t, "2", p.agents[0].value("db"))
		assert.Zero(t, p.agents[0].recordCount())
		assert.Equal(t, []string{"bob=2", "ann=1"}, p.stepsOfDB())

		p.agents[0].SetCapabilities(capability.Current())
		require.NoError(t, p.Reconcile(t.Context()))
		assert.Equal(t, 2, p.agents[0].recordCount())
	})
}

func TestARollbackDoesNotUndoAPurgeThatCameAfterItsPlan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoolWithHistory(t, 1)
		p.write("ann", setValue("db", "leaked"))
		p.write("ann", entry.Change{Path: "db", Delete: true})
		log, _, err := p.History(t.Context(), "db")
		require.NoError(t, err)
		rollback, err := log.PlanRollback(t.Context(), "", time.Now())
		require.NoError(t, err)

		p.write("bob", entry.Change{Path: "db", Delete: true, Purge: true})
		_, _, err = p.Write(t.Context(), []history.Write{{Change: rollback.Change}}, rollback.CheckBase)
		require.ErrorIs(t, err, entry.ErrChanged)
		assert.False(t, p.agents[0].remembers("leaked"))
	})
}
