package sealed_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"
	"filippo.io/age/armor"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys/keystest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/sealed"
)

var shopDB = sealed.Scope{Namespace: "shop", Name: "db"}

// fixture has the key "sealing".
type fixture struct {
	testing.TB
	table keystest.Table
	key   keys.Key
}

func newFixture(t testing.TB) *fixture {
	f := &fixture{TB: t}
	f.key = f.table.Change(t, keys.Request{Action: keys.Create, Path: "sealing", Type: keys.Seal})
	return f
}

func (f *fixture) rotate() {
	f.key = f.table.Change(f, keys.Request{Action: keys.Rotate, Path: "sealing"})
}

func (f *fixture) opener() sealed.Opener {
	opener, err := sealed.NewOpener(f.key, f.table.Unwrap)
	require.NoError(f, err)
	return opener
}

// open returns one value as the HSMSecret shop/db gets it.
func (f *fixture) open(text string) (string, error) {
	values, err := f.opener().Open(f.Context(), "shop", "db", sealed.Data{"k": text})
	return string(values["k"]), err
}

// encrypt is stock age.
func (f *fixture) encrypt(plaintext string) []byte {
	reader, err := age.EncryptReader(strings.NewReader(plaintext), keystest.Recipient(f, f.key.Current()))
	require.NoError(f, err)
	file, err := io.ReadAll(reader)
	require.NoError(f, err)
	return file
}

func encode(file []byte) string {
	return base64.StdEncoding.EncodeToString(file)
}

func TestAValueOpensOnlyWithinItsScope(t *testing.T) {
	f := newFixture(t)
	for scope, refusal := range map[sealed.Scope]string{
		shopDB:                             "",
		{Namespace: "shop"}:                "",
		{}:                                 "",
		{Namespace: "shop", Name: "other"}: "the sealed value k was sealed for the HSMSecret other;",
		{Namespace: "billing", Name: "db"}: "the sealed value k was sealed for another namespace;",
		{Namespace: "billing"}:             "the sealed value k was sealed for another namespace;",
		{Namespace: "sho"}:                 "the sealed value k was sealed for another namespace;",
	} {
		value, err := f.open(keystest.Seal(t, f.key, scope, "hunter"))
		if refusal == "" {
			require.NoError(t, err)
			assert.Equal(t, "hunter", value)
			continue
		}
		require.ErrorContains(t, err, refusal)
		assert.NotRegexp(t, "billing|hunter", err.Error())
		assert.Empty(t, value)
	}
}

func TestAValuesBytesAreNeverAltered(t *testing.T) {
	f := newFixture(t)
	for _, value := range []string{"", "\n", "\r\n a \r\n", "\ufeffa", "\x00\xff", "hsm-sealed/v1 cluster\nx", strings.Repeat("x", 1<<20)} {
		opened, err := f.open(keystest.Seal(t, f.key, shopDB, value))
		require.NoError(t, err)
		assert.Equal(t, value, opened)
	}
}

func TestAScopeLineWrittenByHand(t *testing.T) {
	f := newFixture(t)
	for _, line := range []string{"hsm-sealed/v1 name shop/db\r\n", "\ufeffhsm-sealed/v1 namespace shop \n", "HSM-SEALED/V1  Cluster\n"} {
		value, err := f.open(encode(f.encrypt(line + "hunter\r\n")))
		require.NoError(t, err, line)
		assert.Equal(t, "hunter\r\n", value)
	}

	for _, line := range []string{
		"", "\n", "hsm-sealed/v1\n", "hsm-sealed/v1 name shop/\n", "hsm-sealed/v1 name /\n", "hsm-sealed/v1 name shop\n",
		"hsm-sealed/v1 namespace \n", "hsm-sealed/v1 cluster shop\n", "hsm-sealed/v2 cluster\n", "hsm-sealed/v1 cluster",
	} {
		_, err := f.open(encode(f.encrypt(line + "hunter")))
		require.ErrorContains(t, err, "doesn't start with a line such as", "%q", line)
		assert.NotContains(t, err.Error(), "hunter")
	}
}

func TestTheWaysToWriteAValue(t *testing.T) {
	f := newFixture(t)
	file := f.encrypt("hsm-sealed/v1 cluster\nhunter")
	var armored bytes.Buffer
	writer := armor.NewWriter(&armored)
	_, err := writer.Write(file)
	require.NoError(t, err)
	require.NoError(t, writer.Close())

	text := encode(file)
	for _, written := range []string{text[:76] + "\r\n" + text[76:] + "\n", text[:76] + " " + text[76:], armored.String()} {
		value, err := f.open(written)
		require.NoError(t, err)
		assert.Equal(t, "hunter", value)
	}
}

func TestNoDamagedValueOpens(t *testing.T) {
	f := newFixture(t)
	file := f.encrypt("hsm-sealed/v1 cluster\nhunter")
	for at := range file {
		flipped := bytes.Clone(file)
		flipped[at] ^= 1
		for _, damaged := range [][]byte{flipped, file[:at], append(bytes.Clone(file), file[at])} {
			_, err := f.open(encode(damaged))
			require.ErrorContains(t, err, "the sealed value k ", "at byte %d", at)
		}
	}
}

func TestRefusals(t *testing.T) {
	f := newFixture(t)
	tooMany := sealed.Data{}
	for i := range sealed.MaxValues + 1 {
		tooMany[fmt.Sprint(i)] = ""
	}
	forMany, err := sealed.Seal(shopDB, nil, slices.Repeat([]age.Recipient{keystest.Recipient(t, f.key.Current())}, sealed.MaxRecipients+1)...)
	require.NoError(t, err)

	for words, data := range map[string]sealed.Data{
		"k is not an age file":         {"k": "hunter2"},
		"b is not an age file":         {"a": keystest.Seal(t, f.key, shopDB, "1"), "b": encode([]byte("hunter2"))},
		"k was sealed for another key": {"k": keystest.Seal(t, newFixture(t).key, shopDB, "hunter")},
		"has an invalid key":           {"password=hunter": ""},
		"has 1025 values":              tooMany,
		"holds about 1 MiB":            {"k": strings.Repeat("A", sealed.MaxSize)},
		"k has 9 recipients":           {"k": forMany},
	} {
		values, err := f.opener().Open(t.Context(), "shop", "db", data)
		require.ErrorContains(t, err, words)
		assert.NotContains(t, err.Error(), "hunter")
		assert.Empty(t, values)
	}
}

func TestOnlyASealKeyOpensSealedValues(t *testing.T) {
	var table keystest.Table
	_, err := sealed.NewOpener(table.Change(t, keys.Request{Action: keys.Create, Path: "a", Type: keys.Age}), table.Unwrap)
	require.ErrorContains(t, err, "it is of type age")
}

func TestResealKeepsTheScopeAndWhatIsCurrent(t *testing.T) {
	f := newFixture(t)
	first := f.key.Current()
	data := sealed.Data{
		"ours":   keystest.Seal(t, f.key, shopDB, "hunter"),
		"theirs": keystest.Seal(t, f.key, sealed.Scope{Namespace: "billing"}, "hunter"),
	}
	shared, err := sealed.Seal(shopDB, nil, keystest.Recipient(t, first), keystest.Recipient(t, newFixture(t).key.Current()))
	require.NoError(t, err)
	f.rotate()
	data["current"] = keystest.Seal(t, f.key, shopDB, "hunter")

	_, err = f.opener().Reseal(t.Context(), sealed.Data{"k": shared})
	require.ErrorContains(t, err, "also sealed for other recipients")
	resealed, err := f.opener().Reseal(t.Context(), data)
	require.NoError(t, err)
	assert.Len(t, resealed, 2)

	f.key = f.table.Change(t, keys.Request{Action: keys.Retire, Path: "sealing", Version: first.ID()})
	value, err := f.open(resealed["ours"])
	require.NoError(t, err)
	assert.Equal(t, "hunter", value)
	_, err = f.open(resealed["theirs"])
	require.ErrorContains(t, err, "another namespace")
}

func TestNeeds(t *testing.T) {
	f := newFixture(t)
	first := f.key.Current()
	old := keystest.Seal(t, f.key, shopDB, "1")
	f.rotate()
	both, err := sealed.Seal(shopDB, nil, keystest.Recipient(t, first), keystest.Recipient(t, f.key.Current()))
	require.NoError(t, err)

	for name, c := range map[string]struct {
		data  sealed.Data
		needs bool
	}{
		"an old value":             {sealed.Data{"k": old}, true},
		"one behind a damaged one": {sealed.Data{"a": "damaged", "k": old}, true},
		"a current value":          {sealed.Data{"k": keystest.Seal(t, f.key, shopDB, "1")}, false},
		"one for both versions":    {sealed.Data{"k": both}, false},
		"one for another key":      {sealed.Data{"k": keystest.Seal(t, newFixture(t).key, shopDB, "1")}, false},
	} {
		needs, err := f.opener().Needs(t.Context(), c.data, []keys.Version{first})
		require.NoError(t, err)
		assert.Equal(t, c.needs, needs, name)
	}
}

// Anyone can encrypt for the key, so both the file and its plain text are a stranger's input.
func FuzzOpen(f *testing.F) {
	f.Add("hsm-sealed/v1 name shop/db\nvalue")
	f.Add("hsm-sealed/v1 namespace\n")
	f.Add("age-encryption.org/v1\n-> X25519 AAAA\nAAAA\n--- AAAA\n")
	f.Fuzz(func(t *testing.T, input string) {
		fixture := newFixture(t)
		_, err := fixture.open(encode([]byte(input)))
		require.Error(t, err)

		if value, err := fixture.open(encode(fixture.encrypt(input))); err == nil {
			_, rest, _ := strings.Cut(input, "\n")
			assert.Equal(t, rest, value)
		}
	})
}
