package store

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

const (
	writesPerProcess = 25
	acknowledgement  = "acknowledged "
	failure          = "failed "
	moduleVariable   = "WRITER_MODULE"
)

// sharedEpoch keeps the fence from stopping either writer.
const sharedEpoch = 7

func TestTwoProcessesOnOneTokenLoseNoWrite(t *testing.T) {
	t.Run("SoftHSM", func(t *testing.T) {
		for _, writer := range runTwoWriters(t, preparedSoftHSM) {
			assert.Zero(t, writer.failures, "the writers take turns")
		}
	})
	// Nothing keeps a card's writers apart.
	t.Run("card", func(t *testing.T) {
		runTwoWriters(t, func(t *testing.T) *hsmtest.Token {
			token := preparedSoftHSM(t).Strict(t)
			token.Card.Shared.Store(1)
			return token
		})
	})
}

// runTwoWriters has two processes write at once, and checks that the token holds every acknowledged write.
func runTwoWriters(t *testing.T, newToken func(*testing.T) *hsmtest.Token) []*childWriter {
	t.Helper()
	if role := hsmtest.Role(); role != "" {
		writeAsChild(t, role)
		return nil
	}

	token := newToken(t)
	t.Setenv(moduleVariable, token.Module)
	for name, value := range token.Env {
		t.Setenv(name, value)
	}

	writers := []*childWriter{startWriter(t, "first"), startWriter(t, "second")}
	var running sync.WaitGroup
	for _, writer := range writers {
		running.Go(writer.finish)
	}
	running.Wait()

	stored := newRig(t, token).contents()
	for _, writer := range writers {
		assert.Len(t, writer.acknowledged, writesPerProcess)
		for _, path := range writer.acknowledged {
			assert.Contains(t, stored, path, "an acknowledged write was lost")
		}
	}
	return writers
}

// childWriter is a process that runs writeAsChild.
type childWriter struct {
	// finish lets it write, and waits for its end.
	finish       func()
	acknowledged []string
	failures     int
}

// startWriter returns once the process has opened the store.
func startWriter(t *testing.T, name string) *childWriter {
	t.Helper()
	cmd := hsmtest.Child(t, name)
	input, err := cmd.StdinPipe()
	require.NoError(t, err)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	lines := bufio.NewScanner(output)
	require.True(t, lines.Scan())

	writer := &childWriter{}
	writer.finish = func() {
		assert.NoError(t, input.Close())
		for lines.Scan() {
			if path, found := strings.CutPrefix(lines.Text(), acknowledgement); found {
				writer.acknowledged = append(writer.acknowledged, path)
				continue
			}
			if strings.HasPrefix(lines.Text(), failure) {
				writer.failures++
			}
			t.Log(name, lines.Text())
		}
		assert.NoError(t, cmd.Wait())
	}
	return writer
}

// writeAsChild waits for its input to end, and then writes new paths and prints each that is acknowledged.
func writeAsChild(t *testing.T, name string) {
	r := newRig(t, &hsmtest.Token{Module: os.Getenv(moduleVariable)})
	r.writer = entry.NewWriter(sharedEpoch)
	fmt.Println("ready")
	_, err := io.ReadAll(os.Stdin)
	require.NoError(t, err)

	// A path is never written again, which would hide its loss.
	for attempt, done := 0, 0; done < writesPerProcess; attempt++ {
		require.Less(t, attempt, 40*writesPerProcess)
		path := fmt.Sprint(name, attempt)
		if err := r.change(set(path, "value")); err != nil {
			fmt.Println(failure, err)
			time.Sleep(rand.N(50 * time.Millisecond))
			r.tryToReopen()
			continue
		}
		fmt.Println(acknowledgement + path)
		done++
	}
	r.settle()
}

// tryToReopen opens the store again, as an agent does. That can fail while another process writes.
func (r *rig) tryToReopen() {
	r.Close()
	if err := r.loaded.Login(r.t.Context(), hsmtest.PIN, false); err != nil {
		return
	}
	if opened, err := Open(r.t.Context(), r.loaded, Options{}); err == nil {
		r.Store = opened
	}
}

// onEachProfile runs test on a card, and on a SoftHSM.
func onEachProfile(t *testing.T, test func(*testing.T, *rig)) {
	t.Run("card", func(t *testing.T) { test(t, preparedRig(t)) })
	t.Run("SoftHSM", func(t *testing.T) { test(t, newRig(t, preparedSoftHSM(t))) })
}

// rivalCommit returns the objects with which a writer that takes no lock would add the entry "rival".
func (r *rig) rivalCommit() (newPage, newRoot newObject) {
	r.t.Helper()
	added, _, err := entry.NewWriter(1).Apply(nil, set("rival", "theirs"))
	require.NoError(r.t, err)

	next := *r.state
	d := next.layout.draft()
	d.add(d.addPage(false), withSize(added))
	objects := next.advanceTo(d, headerCopies)
	return objects[0], objects[1]
}

// createAsRival creates an object without the store's knowledge.
func (r *rig) createAsRival(object newObject) {
	r.t.Helper()
	r.Beside(r.t, func(raw *hsmtest.Raw) { raw.Create("", object.name.label(0), object.value) })
}

func TestAnotherWritersPageIsNotTakenForDebris(t *testing.T) {
	onEachProfile(t, func(t *testing.T, r *rig) {
		theirPage, theirRoot := r.rivalCommit()
		r.createAsRival(theirPage)
		require.NoError(t, r.Reload(t.Context()))
		r.createAsRival(theirRoot)

		if err := r.change(set("a", "ours")); err != nil {
			require.ErrorIs(t, err, errOtherWriter)
			r.must(set("a", "ours"))
		}
		r.reopen()
		assert.Equal(t, contents{"a": {"k": "ours"}, "rival": {"k": "theirs"}}, r.contents())
	})
}

func TestACommitThatMeetsAnotherWriterDestroysOnlyItsOwnRoot(t *testing.T) {
	onEachProfile(t, func(t *testing.T, r *rig) {
		r.must(set("a", "old"))
		theirPage, theirRoot := r.rivalCommit()
		r.createAsRival(theirPage)
		r.createAsRival(theirRoot)

		// Calling execute skips the look that comes before a commit, as if the rival had come just after it.
		next := newChange(r.state)
		next.put["b"] = &entry.Entry{Path: "b"}
		require.ErrorIs(t, r.execute(t.Context(), next), errOtherWriter)

		assert.Equal(t, contents{"a": {"k": "old"}, "rival": {"k": "theirs"}}, r.contents())
		assert.Len(t, r.inventory.names(kindRoot), 2)
		assert.Len(t, r.inventory.names(kindPage), 3, "the rival may have built on our page")
	})
}

func TestAPageThatAppearsDuringACommitIsNotSwept(t *testing.T) {
	r := preparedRig(t)
	theirPage, _ := r.rivalCommit()
	r.createAsRival(theirPage)

	r.must(set("a", "1"))
	assert.True(t, r.inventory.has(theirPage.name))
	r.must(set("a", "2"))
	assert.False(t, r.inventory.has(theirPage.name), "its writer has lost by now")
}

func TestTheRootOfAWriterThatLostAndWasStoppedIsMerged(t *testing.T) {
	onEachProfile(t, func(t *testing.T, r *rig) {
		theirPage, theirRoot := r.rivalCommit()
		r.must(set("a", "ours"))
		r.createAsRival(theirPage)
		r.createAsRival(theirRoot)

		// Both roots have the same generation, so either may be taken for the live one.
		want := contents{"a": {"k": "ours"}, "rival": {"k": "theirs"}}
		r.reopen()
		assert.Equal(t, want, r.contents())

		r.must()
		r.reopen()
		assert.Equal(t, want, r.contents())
		assert.Zero(t, r.now().Objects.Debris)
	})
}

func TestAWriterLosesToARootThatItSawUnfinished(t *testing.T) {
	onEachProfile(t, func(t *testing.T, r *rig) {
		// A listing that overlaps the rival's commit shows its root, and misses its page.
		theirPage, theirRoot := r.rivalCommit()
		r.createAsRival(theirRoot)
		require.NoError(t, r.Reload(t.Context()))
		r.createAsRival(theirPage)
		r.Beside(t, func(raw *hsmtest.Raw) {
			for _, o := range labelled(raw.Objects(), kindRoot) {
				if o.Label != theirRoot.name.label(0) {
					raw.Destroy(o)
				}
			}
		})

		require.ErrorIs(t, r.commit(t.Context(), *r.state, r.state.layout.draft()), errOtherWriter)
		r.reopen()
		assert.Equal(t, contents{"rival": {"k": "theirs"}}, r.contents())
	})
}

func TestAFirstWriteLeavesAStoreThatAppearedMeanwhile(t *testing.T) {
	r := strictRig(t)
	outOfDate := r.Store
	r.open(Options{})
	r.must(set("a", "theirs"))

	// Calling prepare skips the look that comes before, as if the rival had written while the key was generated.
	_, err := outOfDate.prepare(t.Context(), root{})
	require.ErrorIs(t, err, errOtherWriter)
	r.reopen()
	assert.Equal(t, contents{"a": {"k": "theirs"}}, r.contents())
}

func TestDebrisMakesWayForAWriteThatNeedsItsRoom(t *testing.T) {
	// Three objects are the reserve, so the second case leaves no room even for a root.
	for _, debris := range []int{2, 3} {
		t.Run(fmt.Sprint(debris), func(t *testing.T) {
			r := smallCard(t, 12)
			r.fill()
			for range debris {
				r.createAsRival(newObject{name: newObjectName(kindPage), value: []byte("left by a crash")})
			}
			r.reopen()

			r.must(typical(0, 1))
			assert.Zero(t, r.now().Objects.Debris)
		})
	}
}
