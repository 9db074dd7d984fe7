package store

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// plannedStore follows the plans of writes with no token, so that a test can afford thousands.
type plannedStore struct {
	t      *testing.T
	state  state
	budget budget
	writer *entry.Writer
}

func newPlannedStore(t *testing.T, largeObjectSize int) *plannedStore {
	profile := hsm.Profile{Limits: hsm.Limits{MaxObjects: 800, MaxObjectSize: 1024}, LargeObjectSize: largeObjectSize}
	return &plannedStore{
		t:      t,
		state:  state{layout: newLayout(profile.MaxObjectSize, nil)},
		budget: budget{profile: profile},
		writer: entry.NewWriter(1),
	}
}

// change checks that no commit of the plan passes the token's limit, even while it runs.
func (s *plannedStore) change(changes ...entry.Change) error {
	const revisions = 10
	w, err := writeFor(s.state.get, s.writer, revisions, changes)
	require.NoError(s.t, err)
	c := newChange(&s.state)
	c.add(&s.state, w)

	steps, err := c.plan(&s.state, s.budget)
	for _, step := range steps {
		require.LessOrEqual(s.t, step.createdObjects(), s.budget.unusedObjects(s.state.layout))
		s.state.layout = step.layout
	}
	return err
}

// fill writes entries, fewer at a time as the room ends, and returns how many fit.
func (s *plannedStore) fill() int {
	count := 0
	for _, batch := range []int{1500, 200, 20, 1} {
		for s.change(typicals(count, count+batch)...) == nil {
			count += batch
		}
	}
	return count
}

func (s *plannedStore) largePages() int {
	count := 0
	for _, p := range s.state.layout.pages {
		if s.state.layout.pageObjects(p) > 1 {
			count++
		}
	}
	return count
}

func TestOnlyALargeStoreGetsLargePages(t *testing.T) {
	s := newPlannedStore(t, 4096)
	require.NoError(t, s.change(typicals(0, 700)...))
	assert.Zero(t, s.largePages())

	pages := len(s.state.layout.pages)
	require.NoError(t, s.change(typicals(700, 1300)...))
	assert.Positive(t, s.largePages())
	assert.Len(t, s.state.layout.pages, pages, "the pages that it has take the new entries")
}

func TestAFullTokenWithLargePagesHoldsAsMuchAndStillWorks(t *testing.T) {
	ordinary := newPlannedStore(t, 0).fill()
	s := newPlannedStore(t, 4096)
	count := s.fill()
	require.Positive(t, s.largePages())
	assert.InEpsilon(t, ordinary, count, 0.02)

	random := rand.New(rand.NewPCG(1, 2))
	for generation := 1; generation <= 50; generation++ {
		updated := typical(random.IntN(count), generation)
		require.NoError(t, s.change(updated), "an update of the same size")
		assert.Equal(t, updated.Set, s.state.get(updated.Path).Data)
	}
	for i := range 50 {
		require.NoError(t, s.change(del(typical(i, 0).Path)))
	}
	require.NoError(t, s.change(typicals(count, count+10)...), "the room of deleted entries is used again")
}

func TestAFullTokenPurgesRecordsFromLargePages(t *testing.T) {
	s := newPlannedStore(t, 4096)
	require.NoError(t, s.change(typicals(0, 1200)...))
	require.Positive(t, s.largePages())
	// Other programs' objects take all the room that is left.
	s.budget.fixedObjects = s.budget.freeObjects(s.state.layout)

	var purges []entry.Change
	purged := map[string]bool{}
	for i := 0; i < 1200; i += 40 {
		purges = append(purges, entry.Change{Path: typical(i, 0).Path, Delete: true, Purge: true})
		purged[typical(i, 0).Path] = true
	}
	before := pathsOf(s.state.layout.records())
	require.NoError(t, s.change(purges...))

	require.Len(t, before, 1200)
	for _, record := range before {
		if purged[history.Subject(record)] {
			assert.Nil(t, s.state.get(record))
		}
	}
}

func TestAFullTokenRewritesTwoLargePages(t *testing.T) {
	s := newPlannedStore(t, 4096)
	require.NoError(t, s.change(typicals(0, 1200)...))
	s.state.layout = s.state.layout.withoutHistory()
	s.budget.fixedObjects = s.budget.freeObjects(s.state.layout)

	first, second := s.state.layout.pages[0], s.state.layout.pages[1]
	require.Equal(t, 4, s.state.layout.pageObjects(second))
	assert.NoError(t, s.change(del(first.entries[0].Path), del(second.entries[0].Path)))
}

func TestRepackingNeverMakesALargePageOfRecordsGrow(t *testing.T) {
	var records []*entry.Entry
	for i, size := range []int{2100, 1200, 10} {
		revision := entry.Revision{Data: map[string][]byte{"was": make([]byte, size)}}
		records = append(records, &entry.Entry{Path: fmt.Sprint("@history/p@1.", i, ".00000001"), Revision: revision})
	}
	l := newLayout(1024, nil).placeInPagesOf(4096, records, nil)
	require.Equal(t, 4, l.historyObjects())

	step, _ := l.repackHistory(nil, 10, 1)
	assert.Nil(t, step, "apart, they would take six objects")
}

func TestSoftHSMKeepsALargePageInOneObject(t *testing.T) {
	const count = 1000
	r := newRig(t, preparedSoftHSM(t))
	var changes []entry.Change
	for i := range count {
		changes = append(changes, set(fmt.Sprint("e", i), strings.Repeat("v", 5000)))
	}
	r.must(changes...)
	want, room := r.contents(), r.now().Room

	r.tamper(func(raw *hsmtest.Raw) {
		// Twelve of these entries fit in 64 KiB.
		assert.Len(t, labelled(raw.Objects(), kindPage), ceilDiv(count, 12))
	})
	assert.Equal(t, want, r.contents())
	assert.Equal(t, room, r.now().Room)
	assert.InEpsilon(t, 4*count/12, r.now().Objects.Live, 0.02, "each counts as four")
}
