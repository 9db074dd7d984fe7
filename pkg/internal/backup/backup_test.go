package backup

import (
	"bytes"
	"crypto/ecdh"
	"crypto/elliptic"
	"crypto/rand"
	"slices"
	"testing"
	"time"

	"filippo.io/age"
	"filippo.io/age/plugin"
	"filippo.io/age/tag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// age encrypts in chunks, and the first ones of a file that is cut short are good.
func TestNoPartOfADamagedBackupDecrypts(t *testing.T) {
	identity, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	var whole bytes.Buffer
	large := wire.Entry{Path: "a", Revision: wire.Revision{Data: map[string][]byte{"k": make([]byte, 120_000)}}}
	file := NewFile(wire.Dump{Entries: []wire.Entry{large}})
	require.NoError(t, file.Encrypt(&whole, []age.Recipient{identity.Recipient()}))
	plaintext, err := decrypt(bytes.NewReader(whole.Bytes()), []age.Identity{identity})
	require.NoError(t, err)

	const chunk, tag = 64 << 10, 16
	lastChunk := whole.Len() - len(plaintext)%chunk - tag
	for _, at := range []int{0, 10, 30, 100, 170, chunk, lastChunk, whole.Len() - 1} {
		flipped := bytes.Clone(whole.Bytes())
		flipped[at] ^= 1
		for _, damaged := range [][]byte{whole.Bytes()[:at], flipped, slices.Concat(whole.Bytes(), []byte("\n"))} {
			got, err := decrypt(bytes.NewReader(damaged), []age.Identity{identity})
			require.Error(t, err, "at byte %d", at)
			assert.Empty(t, got)
		}
	}
}

func TestAStreamedBackupIsTheSameFile(t *testing.T) {
	identity, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	value := entry.Revision{Data: map[string][]byte{"k": {0, 255}, "empty": {}}, Version: entry.Version{Epoch: 2}, Time: 1e9}
	value.Metadata.Description = `"<quoted>"`
	deleted := entry.Revision{Deleted: true, Version: entry.Version{Epoch: 3}}

	for name, entries := range map[string][]*entry.Entry{
		"none": nil,
		"several": {
			{Path: "a", Revision: deleted, Conflicts: []entry.Revision{value}},
			{Path: "b", Revision: value},
			{Path: "c"},
		},
	} {
		dump := wire.Dump{StoreID: "ours"}
		for _, e := range entries {
			dump.Entries = append(dump.Entries, wire.NewEntry(e))
		}
		want := NewFile(dump)

		var file bytes.Buffer
		writer, err := NewWriter(&file, []age.Recipient{identity.Recipient()}, want.label(), want.Time)
		require.NoError(t, err)
		require.NoError(t, writer.Add([]*entry.Entry{{Path: "@ca/1", Revision: value}}))
		for _, e := range entries {
			require.NoError(t, writer.Add([]*entry.Entry{e}))
		}
		require.NoError(t, writer.Close())

		assert.Equal(t, new(want.label()), ReadLabel(bytes.NewReader(file.Bytes()), nil), name)
		got, err := Read(&file, []age.Identity{identity})
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func hardwareRecipient(t testing.TB) string {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	require.NoError(t, err)
	point := key.PublicKey().Bytes()
	// The compressed form is the parity of y, and x.
	size := elliptic.P256().Params().BitSize / 8
	recipient, err := tag.NewClassicRecipient(append([]byte{2 + point[len(point)-1]&1}, point[1:1+size]...))
	require.NoError(t, err)
	return recipient.String()
}

func TestParseRecipients(t *testing.T) {
	native, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	postQuantum, err := age.GenerateHybridIdentity()
	require.NoError(t, err)
	public := native.Recipient().String()

	recipients, err := ParseRecipients([]string{" " + public + "\r\n", hardwareRecipient(t)})
	require.NoError(t, err)
	var file bytes.Buffer
	writer, err := NewWriter(&file, recipients, Label{}, time.Now())
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	assert.Contains(t, file.String(), "-> p256tag ")

	for key, want := range map[string]string{
		native.String():                              "recipients[1] is not an age public key",
		public + "\n" + public:                       "has several lines",
		plugin.EncodeRecipient("yubikey", []byte{1}): "needs an age plugin",
		postQuantum.Recipient().String():             "can't be used together",
	} {
		_, err := ParseRecipients([]string{public, key})
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), key)
	}
}
