package integration

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"filippo.io/age"
	"github.com/anishathalye/porcupine"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// disaster is an episode of TestFaults. It starts and ends with three whole members, and the clients go on throughout.
type disaster struct {
	name string
	// run may do what it likes with the fourth token, which has no agent before or after.
	run func(r *recorder, member int)
}

var disasterKinds = []disaster{
	{"older image", (*recorder).restoreOlderImage},
	{"clone", (*recorder).plugInClone},
	{"pool made again", (*recorder).remakePoolBesideAnotherStore},
	{"restore", (*recorder).backUpAndRestore},
}

// pull takes a SoftHSM token away from its agent.
func (d *device) pull(i int) {
	require.NoError(d, os.Rename(d.tokens[i].Tokens(), d.tokens[i].Tokens()+".pulled"))
}

func (d *device) putBack(i int) {
	require.NoError(d, os.Rename(d.tokens[i].Tokens()+".pulled", d.tokens[i].Tokens()))
}

func (d *device) awaitState(i int, state string) (token v1alpha1.PoolDevice) {
	d.Helper()
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		require.Greater(t, len(status.Devices), i)
		token = status.Devices[i]
		assert.Equal(t, state, token.State, token.Message)
	})
	return token
}

// awaitPulled waits until the agent has let go of a pulled token. Without its directory, SoftHSM fails to start.
func (d *device) awaitPulled(i int) {
	d.Helper()
	d.awaitState(i, "Failed")
}

// awaitWhole waits until all three members count.
func (r *recorder) awaitWhole() {
	r.Helper()
	r.eventually(func(t *assert.CollectT) {
		_, err := r.try("", "mirror", "sync")
		assert.NoError(t, err)
	})
	r.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		assert.Equal(t, "3/3", status.PresentMembers)
	})
}

// takeImage copies a member to a directory, and returns once the member has moved on from that copy.
func (r *recorder) takeImage(member int, dir string) {
	r.Helper()
	id := r.awaitState(member, "Ready").TokenID
	r.pull(member)
	r.awaitPulled(member)
	copyDir(r, r.tokens[member].Tokens()+".pulled", dir)
	r.putBack(member)
	r.awaitWhole()

	generation := func(status v1alpha1.HSMPoolStatus) int64 {
		i := slices.IndexFunc(status.Members, func(m v1alpha1.PoolMember) bool { return m.ID == id })
		return status.Members[i].Generation
	}
	before := generation(r.awaitPool(func(*assert.CollectT, v1alpha1.HSMPoolStatus) {}))
	r.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) { assert.Greater(t, generation(status), before) })
}

// restoreOlderImage leaves the pool with an older image and a member that has missed the same writes.
func (r *recorder) restoreOlderImage(restored int) {
	missedWrites, upToDate := (restored+1)%3, (restored+2)%3
	image := r.TempDir()
	r.takeImage(restored, image)
	r.pull(missedWrites)
	r.awaitProgress()

	r.pull(upToDate)
	r.pull(restored)
	r.awaitPulled(restored)
	copyDir(r, image, r.tokens[restored].Tokens()+".pulled")
	r.putBack(restored)
	r.putBack(missedWrites)
	r.awaitState(missedWrites, "Ready")
	r.awaitState(restored, "Outdated")

	r.putBack(upToDate)
}

// plugInClone lets a stale clone stand in for its original, which then returns.
func (r *recorder) plugInClone(original int) {
	r.takeImage(original, r.tokens[spare].Tokens())
	r.plugOnly(0, 1, 2, spare)
	r.awaitState(spare, "Duplicate")

	r.pull(original)
	r.awaitState(spare, "Ready")
	r.awaitProgress()

	r.putBack(original)
	r.awaitState(original, "Duplicate")
	r.plugOnly(0, 1, 2)
}

// remakePoolBesideAnotherStore plugs in a store that has every path, with a value that no client has written.
func (r *recorder) remakePoolBesideAnotherStore(int) {
	other := hsmtest.BlankIn(r, r.TempDir()).Init(r, hsmtest.Label)
	for i := range paths {
		r.bare(other, hsmtest.PIN, "create", fmt.Sprint("p", i), "--from-literal", "k=theirs")
	}
	copyDir(r, other.Tokens(), r.tokens[spare].Tokens())
	r.plugOnly(0, 1, 2, spare)
	r.awaitState(spare, "OtherStore")

	r.remakePool()
	r.awaitStates("Ready", "Ready", "Ready", "OtherStore")
	r.plugOnly(0, 1, 2)
}

// backUpAndRestore restores without --overwrite, which may bring back the paths that the clients have deleted since.
func (r *recorder) backUpAndRestore(int) {
	identity, err := age.GenerateX25519Identity()
	require.NoError(r, err)
	file := filepath.Join(r.TempDir(), "backup.age")
	r.put("restored", "1")
	r.do("backup", "--recipient", identity.Recipient().String(), "--output", file)
	r.do("delete", "restored", "--force")
	r.awaitProgress()

	saved := r.valuesInBackup(file, identity)
	r.eventually(func(t *assert.CollectT) {
		r.recordPossibleWrites(saved)
		// It reports the paths that differ as a failure.
		_, _ = r.try("", "restore", file, "--identity", r.file(identity.String()))
		_, err := r.try("", "get", "restored")
		assert.NoError(t, err)
	})
}

func (r *recorder) valuesInBackup(file string, identity age.Identity) (writes []operation) {
	encrypted, err := os.ReadFile(file)
	require.NoError(r, err)
	plain, err := age.Decrypt(bytes.NewReader(encrypted), identity)
	require.NoError(r, err)
	var backup struct{ Secrets map[string]map[string][]byte }
	require.NoError(r, json.NewDecoder(plain).Decode(&backup))

	for path, data := range backup.Secrets {
		writes = append(writes, operation{path: path, value: string(data["k"]), ifAbsent: true})
	}
	return writes
}

// recordPossibleWrites adds writes that may take effect at any later time, or never.
func (r *recorder) recordPossibleWrites(writes []operation) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, op := range writes {
		r.history = append(r.history, porcupine.Operation{Input: op, Call: int64(time.Since(r.start)), Return: math.MaxInt64})
	}
}
