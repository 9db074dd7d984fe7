package integration

import (
	"os"
	"path/filepath"
	"testing"

	"filippo.io/age"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyTheSameStoreReplacesABackup(t *testing.T) {
	t.Parallel()
	identity, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	file := filepath.Join(t.TempDir(), "backup.age")
	backup := []string{"backup", "--recipient", identity.Recipient().String(), "--output", file}

	ours, other := newEnv(t).startDevice(1), newEnv(t).newDevice(1)
	other.start()
	ours.put("newest", "2")
	ours.do(backup...)
	ours.do("delete", "newest", "--force")
	ours.do(backup...)
	good, err := os.ReadFile(file)
	require.NoError(t, err)

	other.awaitStates("Ready")
	other.refused("nothing to back up", append(backup, "--overwrite")...)
	other.put("first", "3")
	other.refused("is a backup of another store", backup...)
	kept, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, good, kept)

	other.do(append(backup, "--overwrite")...)
	other.do(backup...)
}

func TestATenantsConditionNamesNoAgent(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(2)
	d.want("first")
	d.awaitValue("first", "1")
	d.plugOnly(0)

	hs := d.awaitReason("first", "Unconfirmed", "1 of 2 members present", "ask an admin")
	for _, condition := range hs.Status.Conditions {
		assert.NotRegexp(t, "node-|kubectl|last on", condition.Message)
	}
	d.awaitCondition("Ready", "NoQuorum", "last on", "kubectl hsm devices")
}
