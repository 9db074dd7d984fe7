package server

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

func TestABackupWithoutKeysCoversNoNewKey(t *testing.T) {
	at := func(sequence uint64) entry.Version { return entry.Version{Epoch: 1, Sequence: sequence} }
	storedKeys := []entry.Summary{{Version: at(7)}, {Version: at(3)}, {Version: at(20)}}

	for earlier, want := range map[string]entry.Version{"": at(2), at(5).String(): at(6), at(8).String(): at(10)} {
		pool := &v1alpha1.HSMPool{Status: v1alpha1.HSMPoolStatus{Backup: &v1alpha1.BackupRecord{Version: earlier}}}
		assert.Equal(t, want, coveredWithoutKeys(at(10), storedKeys, pool), "after a backup of %q", earlier)
	}
	assert.Equal(t, at(10), coveredWithoutKeys(at(10), nil, nil))
}
