package bucket

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

const storeID = "0123456789abcdef0123456789abcdef"

// backupsAt returns backups of these sequence numbers, newest first.
func backupsAt(folder string, sequences ...uint64) []Name {
	var names []Name
	for age, sequence := range sequences {
		names = append(names, Name{
			Folder:      folder,
			Time:        time.Date(2030, 1, 2, 3, 4, 50-age, 0, time.UTC),
			LastWrite:   entry.Version{Epoch: 1, Sequence: sequence},
			Fingerprint: fmt.Sprintf("%016x", age),
		})
	}
	return names
}

func TestKeys(t *testing.T) {
	for _, prefix := range []string{"prod/eu", "/prod/eu/"} {
		assert.Equal(t, "prod/eu/"+storeID+"/20300102T030450Z-1.7.00000000-0000000000000000.age", backupsAt(Folder(prefix, storeID), 7)[0].Key())
	}
	assert.Equal(t, "plain", Folder("", ""))

	ours := backupsAt(storeID, 9, 8)
	keys := []string{ours[1].Key(), "notes.txt", storeID + "/copy of " + ours[0].Key()[33:], ours[0].Key() + ".bak", ours[0].Key()}
	assert.Equal(t, ours, ParseNames(keys))
}

func TestSurplus(t *testing.T) {
	rising := backupsAt(storeID, 4, 3, 3, 1)
	assert.Equal(t, rising[2:], Surplus(rising, 2))
	assert.Equal(t, rising[1:], Surplus(rising, 0), "the newest always stays")
	assert.Empty(t, Surplus(rising, 4))
	assert.Empty(t, Surplus(backupsAt("prod/plain", 3, 2, 1), 1))

	wentBack := backupsAt(storeID, 11, 10, 2, 9, 8)
	assert.Equal(t, []Name{wentBack[1], wentBack[4]}, Surplus(wentBack, 1))
	assert.Empty(t, Surplus(backupsAt(storeID, 11, 2, 9), 1), "the next pruning spares them too")
}

func TestEndpoints(t *testing.T) {
	for text, want := range map[string]string{
		"s3.example.net":     "https://s3.example.net",
		"HTTP://minio:9000/": "http://minio:9000",
	} {
		endpoint, err := parseEndpoint(" " + text + "\n")
		require.NoError(t, err)
		assert.Equal(t, want, endpoint.String())
	}
	for _, text := range []string{"s3://backups", "https://minio/backups", "https://me:hunter2@minio", "minio?a=b"} {
		_, err := parseEndpoint(text)
		require.Error(t, err, text)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

// Only a key that we would write is taken for ours, since ours get deleted.
func FuzzParseName(f *testing.F) {
	f.Add(backupsAt("prod/"+storeID, 1)[0].Key())
	f.Fuzz(func(t *testing.T, key string) {
		if name, ours := ParseName(key); ours {
			assert.Equal(t, key, name.Key())
		}
	})
}
