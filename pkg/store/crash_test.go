package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

type scenario struct {
	setUp func(*rig)
	act   func(*rig) error
}

func scenarios() map[string]scenario {
	long := func(c string) string { return strings.Repeat(c, 2500) }
	stocked := func(r *rig) { r.must(append(typicals(0, 10), set("large", long("a")))...) }
	plain := func(r *rig) {
		r.tamper(func(raw *hsmtest.Raw) {
			for _, path := range []string{"db", "db/x", "web"} {
				raw.Plain(path, "default of "+path)
				raw.Plain(path+"/user", "user of "+path)
				raw.Plain(path+"/_metadata", plainMetadata(3, "2026-01-02T03:04:05Z"))
			}
			raw.Plain("bare/k1", "1")
			raw.Plain("bare/k2", "2")
		})
	}
	changing := func(changes ...entry.Change) func(*rig) error {
		return func(r *rig) error { return r.change(changes...) }
	}
	withHistory := func(changes ...entry.Change) func(*rig) error {
		return func(r *rig) error {
			r.revisions = history.DefaultRevisions
			return r.change(changes...)
		}
	}
	return map[string]scenario{
		"with history":      {stocked, withHistory(typical(3, 1))},
		"first write":       {func(*rig) {}, changing(set("a", "1"))},
		"overwrite":         {stocked, changing(typical(3, 1))},
		"overwrite large":   {stocked, changing(set("large", long("b")))},
		"delete":            {stocked, changing(del("large"))},
		"import":            {stocked, changing(append(typicals(10, 25), typical(0, 1), typical(9, 1))...)},
		"overwrite a plain": {plain, changing(set("db/x", "new"))},
		"delete a plain":    {plain, changing(del("bare"))},
		"migration": {plain, func(r *rig) error {
			_, err := r.Migrate(r.t.Context(), r.writer.Epoch())
			return err
		}},
	}
}

// eachFault runs every scenario with a fault at its first point, then at its second, until it passes them all.
func eachFault(t *testing.T, arm func(card *hsmtest.Card, point int64), pending func(*hsmtest.Card) bool,
	check func(t *testing.T, r *rig, err error, before, after contents),
) {
	for name, s := range scenarios() {
		t.Run(name, func(t *testing.T) {
			var origin string
			var before, after contents
			dir := t.TempDir()
			t.Run("no fault", func(t *testing.T) {
				r := newRig(t, hsmtest.BlankIn(t, dir).Init(t, hsmtest.Label).Strict(t))
				s.setUp(r)
				origin, before = r.Tokens(), r.contents()
				r.Close()
				r = newRig(t, hsmtest.Fixture(t, origin).Strict(t))
				require.NoError(t, s.act(r))
				after = r.contents()
			})
			for point, passed := int64(1), false; !passed && !t.Failed(); point++ {
				t.Run(fmt.Sprint(point), func(t *testing.T) {
					r := newRig(t, hsmtest.Fixture(t, origin).Strict(t))
					arm(r.Card, point)
					err := s.act(r)
					r.settle()
					passed = pending(r.Card)
					if passed {
						require.NoError(t, err)
						require.Greater(t, point, int64(1), "the fault never struck")
						return
					}
					r.reopen()
					check(t, r, err, before, after)
					for e := range r.now().All() {
						assert.Empty(t, e.Conflicts, e.Path)
					}
					if r.revisions > 0 {
						written := assert.ObjectsAreEqual(after, r.contents())
						assert.Equal(t, written, len(r.state.layout.records()) == 1, "a write and its record go together")
					}

					want := r.contents()
					want["next"] = map[string]string{"k": "write"}
					r.must(set("next", "write"))
					r.reopen()
					assert.Equal(t, want, r.contents())
					assert.EqualValues(t, r.Card.Stuck.Load(), r.now().Objects.Debris+r.now().Objects.Foreign)
				})
			}
		})
	}
}

func oldOrNew(t *testing.T, r *rig, err error, before, after contents) {
	if err == nil {
		assert.Equal(t, after, r.contents(), "an acknowledged write was lost")
	} else {
		assert.Contains(t, []contents{before, after}, r.contents())
	}
}

func failedAndUnchanged(t *testing.T, r *rig, err error, before, _ contents) {
	require.ErrorContains(t, err, "did not keep")
	require.ErrorContains(t, err, "nothing was changed")
	assert.Equal(t, before, r.contents())
}

func TestStoppedAfterEveryCreateAndDestroy(t *testing.T) {
	eachFault(t, func(c *hsmtest.Card, point int64) { c.StopAfter.Store(point) },
		func(c *hsmtest.Card) bool { return c.StopAfter.Load() > 0 }, oldOrNew)
}

func TestEveryDestroyInterrupted(t *testing.T) {
	eachFault(t, func(c *hsmtest.Card, point int64) { c.StickAt.Store(point) },
		func(c *hsmtest.Card) bool { return c.StickAt.Load() > 0 }, oldOrNew)
}

func TestEveryCreateForgotten(t *testing.T) {
	eachFault(t, func(c *hsmtest.Card, point int64) { c.ForgetAt.Store(point) },
		func(c *hsmtest.Card) bool { return c.ForgetAt.Load() > 0 }, failedAndUnchanged)
}

func TestEveryCreateTruncated(t *testing.T) {
	eachFault(t, func(c *hsmtest.Card, point int64) { c.TruncateAt.Store(point) },
		func(c *hsmtest.Card) bool { return c.TruncateAt.Load() > 0 }, failedAndUnchanged)
}

func TestLimitsThatAreTooGenerousLoseNothing(t *testing.T) {
	token := hsmtest.SoftHSM(t).Strict(t)
	token.Card.Capacity.Store(12)
	r := newRigWith(t, token, hsm.Config{Limits: hsm.Limits{MaxObjectSize: 5000}}, Options{})
	r.must(set("a", "old"))
	require.ErrorContains(t, r.change(set("a", strings.Repeat("x", 4500))), "reads back differently")

	var many []entry.Change
	for i := range 8 {
		many = append(many, set(fmt.Sprint("p", i), strings.Repeat("x", 3000)))
	}
	require.ErrorContains(t, r.change(many...), "gave no object")
	r.must(set("b", "new"))
	r.reopen()
	assert.Equal(t, contents{"a": {"k": "old"}, "b": {"k": "new"}}, r.contents())
}

func TestAWriteIsNotAcknowledgedWhileTheOldRootOpens(t *testing.T) {
	r := preparedRig(t)
	r.must(set("a", "old"))
	r.Card.RefuseAt.Store(1)
	require.ErrorContains(t, r.change(set("a", "new")), "may have been applied")

	// Repeating it changes nothing, but acknowledges it.
	r.must(set("a", "new"))
	r.Close()
	assert.Len(t, labelled(r.Objects(t), kindRoot), 1)
}

func TestACardLoggedOutByAnotherProcessEndsTheStore(t *testing.T) {
	r := preparedRig(t)
	r.must(set("a", "old"))
	r.Card.LoggedOut.Store(1)
	require.ErrorContains(t, r.change(set("a", "new")), "not logged in")
	r.reopen()
	assert.Equal(t, contents{"a": {"k": "old"}}, r.contents())
}

func TestALostTokenGivesNoAnswers(t *testing.T) {
	for name, lose := range map[string]func(*hsmtest.Card){
		"unplugged": (*hsmtest.Card).Unplug,
		"pcscd":     (*hsmtest.Card).RestartPCSCD,
	} {
		t.Run(name, func(t *testing.T) {
			r := preparedRig(t)
			r.must(set("a", "1"))
			outdated := r.now().Outdated
			lose(r.Card)
			require.Error(t, r.Probe(t.Context()))
			<-outdated
			_, err := r.Snapshot()
			require.Error(t, err)
			r.reopen()
			assert.Equal(t, contents{"a": {"k": "1"}}, r.contents())
		})
	}
}

// SoftHSM writes an object's file attribute by attribute, so a kill can leave any beginning of it.
func TestHalfMadeObjectsDoNotCloseTheToken(t *testing.T) {
	r := newRig(t, hsmtest.SoftHSM(t))
	r.must(set("a", "1"))
	files := func() []string {
		found, err := filepath.Glob(filepath.Join(r.Tokens(), "*", "*.object"))
		require.NoError(t, err)
		return found
	}
	before := files()
	r.tamper(func(raw *hsmtest.Raw) { raw.Create("", newObjectName(kindPage).label(0), []byte("value")) })
	file := slices.DeleteFunc(files(), func(f string) bool { return slices.Contains(before, f) })[0]
	whole, err := os.ReadFile(file)
	require.NoError(t, err)

	r.Close()
	for length := range whole {
		require.NoError(t, os.WriteFile(fmt.Sprintf("%s-%d.object", file, length), whole[:length], 0o600))
	}
	r.reopen()
	r.must(set("b", "2"))
	r.reopen()
	assert.Equal(t, contents{"a": {"k": "1"}, "b": {"k": "2"}}, r.contents())
}
