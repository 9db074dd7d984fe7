package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// contents is the live entries of a token: path, key, value.
type contents map[string]map[string]string

// rig is a store on a test token, with a writer.
type rig struct {
	*Store
	*hsmtest.Token
	t      *testing.T
	loaded *hsm.Token
	writer *entry.Writer
	// revisions, unless zero, makes each change add history.
	revisions int
}

func newRig(t *testing.T, token *hsmtest.Token) *rig {
	t.Helper()
	return newRigWith(t, token, hsm.Config{}, Options{})
}

func newRigWith(t *testing.T, token *hsmtest.Token, config hsm.Config, options Options) *rig {
	t.Helper()
	r := &rig{Token: token, t: t, loaded: token.Load(t, config)}
	r.open(options)
	t.Cleanup(func() { r.Close() })
	return r
}

func strictRig(t *testing.T) *rig {
	t.Helper()
	return newRig(t, hsmtest.SoftHSM(t).Strict(t))
}

func (r *rig) open(options Options) {
	r.t.Helper()
	require.NoError(r.t, r.loaded.Login(r.t.Context(), hsmtest.PIN, false))
	s, err := Open(r.t.Context(), r.loaded, options)
	require.NoError(r.t, err)
	r.Store = s
	r.writer = entry.NewWriter(r.now().Epoch + 1)
}

// reopen is a restart: a new login, a new store and a new writer.
func (r *rig) reopen() {
	r.t.Helper()
	r.Close()
	if r.Card != nil {
		r.Card.Plug()
	}
	r.open(r.options)
}

// tamper lets another program at the token, and restarts.
func (r *rig) tamper(fn func(*hsmtest.Raw)) {
	r.t.Helper()
	r.Close()
	r.Raw(r.t, fn)
	r.reopen()
}

// settle waits for the sweep that follows a write.
func (r *rig) settle() {
	r.tokenMu.Lock()
	defer r.tokenMu.Unlock()
}

func (r *rig) now() *Snapshot {
	r.t.Helper()
	snapshot, err := r.Snapshot()
	require.NoError(r.t, err)
	return snapshot
}

func (r *rig) change(changes ...entry.Change) error {
	snapshot, err := r.Snapshot()
	if err != nil {
		return err
	}
	w, err := writeFor(snapshot.Get, r.writer, r.revisions, changes)
	if err != nil {
		return err
	}
	return r.Write(r.t.Context(), w)
}

// writeFor returns the write that makes changes to the entries that get returns.
func writeFor(get func(string) *entry.Entry, writer *entry.Writer, revisions int, changes []entry.Change) (Write, error) {
	w := Write{Epoch: writer.Epoch(), Revisions: revisions}
	const author = "system:serviceaccount:shop:deployer"
	var edits history.Edits
	for _, c := range changes {
		before := get(c.Path)
		next, _, err := writer.Apply(before, c)
		if err != nil {
			return Write{}, err
		}
		w.Entries = append(w.Entries, next)
		edits = append(edits, history.Edit{
			Before: before, After: next, Author: author, BeforeAuthor: author, Purge: c.Purge, HasRecords: true,
		})
	}
	if revisions == 0 {
		return w, nil
	}
	markers, err := edits.Markers(true)
	w.Entries = slices.Concat(w.Entries, markers, edits.Records())
	return w, err
}

func (r *rig) must(changes ...entry.Change) {
	r.t.Helper()
	require.NoError(r.t, r.change(changes...))
	r.settle()
}

func (r *rig) contents() contents {
	r.t.Helper()
	snapshot := r.now()
	require.NoError(r.t, snapshot.Err())
	all := contents{}
	for e := range snapshot.All() {
		if e.Live() && !isRecord(e) {
			all[e.Path] = map[string]string{}
			for key, value := range e.Data {
				all[e.Path][key] = string(value)
			}
		}
	}
	return all
}

func set(path, value string) entry.Change {
	return entry.Change{Path: path, Set: map[string][]byte{"k": []byte(value)}, Replace: true}
}

func del(path string) entry.Change {
	return entry.Change{Path: path, Delete: true}
}

// typical is a secret of three keys, with 105 bytes of path, keys and values.
func typical(i int, generation int) entry.Change {
	return entry.Change{Path: fmt.Sprintf("shop/service-%04d", i), Set: map[string][]byte{
		"username": []byte("service-account"),
		"password": fmt.Appendf(nil, "%032d", generation),
		"host":     []byte("db.shop.example.net:1"),
	}}
}

func typicals(from, to int) []entry.Change {
	var changes []entry.Change
	for i := from; i < to; i++ {
		changes = append(changes, typical(i, 0))
	}
	return changes
}

func labelled(objects []hsmtest.RawObject, k objectKind) []hsmtest.RawObject {
	var found []hsmtest.RawObject
	for _, o := range objects {
		if strings.HasPrefix(o.Label, labelPrefix+string(rune(k))) {
			found = append(found, o)
		}
	}
	return found
}
