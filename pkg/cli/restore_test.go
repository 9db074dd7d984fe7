package cli

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/backup"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

const sampleBackup = `{"format": "hsm-secrets-backup", "formatVersion": 1, "time": "2030-01-02T03:04:05Z", "later": true,
	"secrets": {"a": {"k": "aHVudGVy"}},
	"entries": {"a": {"version": "1.1.00000001", "metadata": {"labels": {"team": "shop"}}}}}`

var backupRefusals = map[string]string{
	`hunter2`:                               "not a backup",
	`{"secrets": {"a": {"k": "aHVudGVy"}}}`: "not a backup; `import`",
	`{"format": "hsm-secrets-backup", "formatVersion": 3, "secrets": ["hunter2"]}`:             "version 3, which needs",
	`{"format": "hsm-secrets-backup", "formatVersion": 1}`:                                     "malformed",
	`{"format": "hsm-secrets-backup", "formatVersion": 1, "secrets": {"a": {"k": "hunter2"}}}`: "malformed",
}

func withStdin(raw []byte) *cobra.Command {
	cmd := &cobra.Command{}
	cmd.SetIn(bytes.NewReader(raw))
	cmd.SetErr(io.Discard)
	return cmd
}

func storedEntry(path, value string, metadata entry.Metadata) wire.Entry {
	return wire.Entry{
		Path:     path,
		Revision: wire.Revision{Data: map[string][]byte{"k": []byte(value)}, Metadata: metadata, Version: "2.1.00000002"},
	}
}

func TestParseBackup(t *testing.T) {
	file, err := backup.Parse([]byte(sampleBackup))
	require.NoError(t, err)
	assert.Equal(t, map[string]map[string][]byte{"a": {"k": []byte("hunter")}}, file.Secrets)
	assert.Equal(t, map[string]string{"team": "shop"}, file.Entries["a"].Metadata.Labels)

	for plaintext, want := range backupRefusals {
		_, err := backup.Parse([]byte(plaintext))
		require.ErrorContains(t, err, want, plaintext)
		assert.NotRegexp(t, "hunter|aHVu", err.Error())
	}
}

// Every entry of a file that parses is either restored or reported.
func FuzzParseBackup(f *testing.F) {
	f.Add([]byte(sampleBackup))
	for plaintext := range backupRefusals {
		f.Add([]byte(plaintext))
	}
	f.Fuzz(func(t *testing.T, plaintext []byte) {
		file, err := backup.Parse(plaintext)
		if err != nil {
			return
		}
		plan := planRestore(file, wire.Dump{}, false)
		require.NoError(t, entry.ValidateChanges(plan.changes))
		assert.Len(t, file.Secrets, len(plan.changes)+len(plan.invalid))
	})
}

func TestIdentityFilesAsPeopleSaveThem(t *testing.T) {
	identity, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	for form, raw := range savedForms(t, "# created: today\n  "+identity.String()+" \n") {
		got, err := readIdentities(withStdin(raw), []string{"-"}, passphraseFlags{})
		require.NoError(t, err, form)
		assert.Equal(t, []age.Identity{identity}, got, form)
	}
}

func TestPassphrasesAsPeopleSaveThem(t *testing.T) {
	fromFile, typed := passphraseFlags{file: "-"}, passphraseFlags{ask: true}
	for form, raw := range savedForms(t, "correct hörse\n") {
		got, err := fromFile.readNew(withStdin(raw))
		require.NoError(t, err, form)
		assert.Equal(t, "correct hörse", got, form)
	}
	got, err := typed.readNew(withStdin([]byte("correct hörse\r\ncorrect hörse\r\n")))
	require.NoError(t, err)
	assert.Equal(t, "correct hörse", got)

	// Nobody would type these at the prompt of age.
	for _, raw := range []string{"", "hunter2 \n", "hunter2\n# for backups\n", "h\xf6rse\n", "\x1b[1mhunter2\x1b[0m"} {
		_, err := fromFile.readNew(withStdin([]byte(raw)))
		require.ErrorContains(t, err, "the passphrase must be one line", "%q", raw)
	}
}

func TestPlanRestore(t *testing.T) {
	var none entry.Metadata
	described := entry.Metadata{Description: "described"}
	deleted := wire.Entry{Path: "deleted", Revision: wire.Revision{Deleted: true, Version: "2.2.00000002"}}
	file := backup.NewFile(wire.Dump{Entries: []wire.Entry{
		storedEntry("same", "1", described), storedEntry("value", "1", none), storedEntry("metadata", "1", described),
		storedEntry("missing", "1", described), storedEntry("deleted", "1", none), storedEntry("not valid", "1", none),
	}})
	current := wire.Dump{Entries: []wire.Entry{
		storedEntry("same", "1", described), storedEntry("value", "2", none), storedEntry("metadata", "1", none),
		storedEntry("later", "1", none), deleted,
	}}
	conditions := func(plan restorePlan) map[string]string {
		versions := map[string]string{}
		for _, c := range plan.changes {
			versions[c.Path] = *c.IfVersion
			assert.Equal(t, file.Entries[c.Path].Metadata, *c.Metadata)
		}
		return versions
	}

	plan := planRestore(file, current, false)
	assert.Equal(t, map[string]string{"missing": "", "deleted": ""}, conditions(plan))
	assert.Equal(t, []string{"metadata", "value"}, plan.skipped)
	assert.Equal(t, 1, plan.matching)
	assert.Len(t, plan.invalid, 1)

	plan = planRestore(file, current, true)
	want := map[string]string{"missing": "", "deleted": "", "metadata": "2.1.00000002", "value": "2.1.00000002"}
	assert.Equal(t, want, conditions(plan))
	assert.Empty(t, plan.skipped)
}

func TestBatchesStayUnderTheLimitAndAreNeverEmpty(t *testing.T) {
	change := func(size int) entry.Change { return entry.Change{Set: map[string][]byte{"k": make([]byte, size)}} }
	assert.Len(t, nextBatch([]entry.Change{change(1), change(1)}), 2)
	assert.Len(t, nextBatch([]entry.Change{change(maxRestoreBatchSize), change(1)}), 1)
	// Base64 makes each of these a third larger.
	assert.Len(t, nextBatch(slices.Repeat([]entry.Change{change(entry.MaxSize)}, 7)), 5)
}

func TestAFailedWriteLeavesTheEarlierFile(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "backup.age")
	require.NoError(t, os.WriteFile(name, []byte("earlier"), 0o600))
	require.ErrorIs(t, writeFileAtomically(name, func(w io.Writer) error {
		_, err := w.Write([]byte("half"))
		return errors.Join(err, io.ErrShortWrite)
	}), io.ErrShortWrite)

	kept, err := os.ReadFile(name)
	require.NoError(t, err)
	assert.Equal(t, "earlier", string(kept))
	files, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, files, 1)
}

func TestSelectPaths(t *testing.T) {
	whole := func() backup.File {
		var dump wire.Dump
		for _, path := range []string{"shop", "shop/db", "shop/eu/db", "shopping/db"} {
			dump.Entries = append(dump.Entries, storedEntry(path, "1", entry.Metadata{}))
		}
		return backup.NewFile(dump)
	}
	for patterns, want := range map[string][]string{
		"":                  {"shop", "shop/db", "shop/eu/db", "shopping/db"},
		"shop":              {"shop"},
		"shop/*":            {"shop/db", "shop/eu/db"},
		"shop/db shop/eu/*": {"shop/db", "shop/eu/db"},
	} {
		selected, err := selectPaths(whole(), strings.Fields(patterns))
		require.NoError(t, err)
		assert.Equal(t, want, sortedKeys(selected.Secrets), patterns)
		assert.Equal(t, want, sortedKeys(selected.Entries), patterns)
	}
	for pattern, want := range map[string]string{"": "not a path", "shop*": "not a path", "shop/": "not a path", "shop/eu": "no entry or key at shop/eu"} {
		_, err := selectPaths(whole(), []string{"shop", pattern})
		assert.ErrorContains(t, err, want, pattern)
	}
}

func TestSSHKeysAsPeopleSaveThem(t *testing.T) {
	public, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	sshPublic, err := ssh.NewPublicKey(public)
	require.NoError(t, err)
	block, err := ssh.MarshalPrivateKey(private, "")
	require.NoError(t, err)

	authorizedKey := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(sshPublic))) + " someone@laptop\r\n"
	recipients, err := parsePublicKeys(withStdin(nil), []string{authorizedKey})
	require.NoError(t, err)
	var encrypted bytes.Buffer
	require.NoError(t, backup.NewFile(wire.Dump{}).Encrypt(&encrypted, recipients))

	for form, raw := range savedForms(t, string(pem.EncodeToMemory(block))) {
		identities, err := readIdentities(withStdin(raw), []string{"-"}, passphraseFlags{})
		require.NoError(t, err, form)
		_, err = backup.Read(bytes.NewReader(encrypted.Bytes()), identities)
		assert.NoError(t, err, form)
	}

	block, err = ssh.MarshalPrivateKeyWithPassphrase(private, "", []byte("correct horse"))
	require.NoError(t, err)
	locked, err := parseSSHIdentity(withStdin([]byte("correct horse\n")), "id_ed25519", pem.EncodeToMemory(block))
	require.NoError(t, err)
	_, err = backup.Read(&encrypted, []age.Identity{locked})
	assert.NoError(t, err)
}
