package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// cutSigningKey leaves the key pair of an interrupted generation, and restarts.
func (r *rig) cutSigningKey() {
	r.t.Helper()
	r.Card.CutGenerationAt.Store(1)
	_, err := r.AddSigningKey(r.t.Context(), r.writer.Epoch())
	require.Error(r.t, err)
	r.reopen()
}

func TestTheKeyOfAnInterruptedFirstWriteIsRemoved(t *testing.T) {
	r := strictRig(t)
	r.Card.CutGenerationAt.Store(1)
	require.Error(t, r.change(set("a", "1")))
	r.reopen()
	assert.Equal(t, Objects{Limit: 119, Debris: 3}, r.now().Objects, "the key pair and its marker")

	r.must(set("a", "1"))
	r.reopen()
	assert.Equal(t, Objects{Limit: 119, Live: 6}, r.now().Objects)
}

func TestAnInterruptedSigningKeyIsRemoved(t *testing.T) {
	for name, next := range map[string]func(*rig){
		"by a write": func(r *rig) { r.must(set("a", "1")) },
		"by the next generation": func(r *rig) {
			_, err := r.AddSigningKey(r.t.Context(), r.writer.Epoch())
			require.NoError(r.t, err)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := preparedRig(t)
			r.cutSigningKey()
			r.cutSigningKey()
			require.Equal(t, 3, r.now().Objects.Debris, "the second attempt has removed the first one's key")

			next(r)
			r.reopen()
			assert.Zero(t, r.now().Objects.Debris)
			assert.Zero(t, r.now().Objects.Foreign)
		})
	}
}

func TestAKeyThatMayBeAnothersIsLeft(t *testing.T) {
	addKey := func(r *rig, id string) { r.tamper(func(raw *hsmtest.Raw) { raw.GenerateKey("", id) }) }
	for name, c := range map[string]struct {
		events  func(*rig)
		foreign int
	}{
		"we never began a generation": {func(r *rig) { addKey(r, "2") }, 2},
		"it was there before ours":    {func(r *rig) { addKey(r, "2"); r.cutSigningKey() }, 4},
		"it came after ours":          {func(r *rig) { r.cutSigningKey(); addKey(r, "2") }, 4},
		"its generation was finished": {func(r *rig) { r.cutSigningKey(); addKey(r, "a real id") }, 2},
		"our own key got its label": {func(r *rig) {
			// The first stop is after the marker, and the second after the key.
			r.Card.StopAfter.Store(2)
			_, err := r.AddSigningKey(r.t.Context(), r.writer.Epoch())
			require.Error(r.t, err)
			r.reopen()
			addKey(r, "2")
		}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			r := preparedRig(t)
			c.events(r)
			r.must(set("a", "1"))
			r.reopen()
			assert.Equal(t, c.foreign, r.now().Objects.Foreign)
			assert.Zero(t, r.now().Objects.Debris)
		})
	}
}
