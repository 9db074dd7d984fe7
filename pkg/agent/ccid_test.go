package agent

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func installedReaderList(t testing.TB) []byte {
	t.Helper()
	found, _ := filepath.Glob("/usr/lib*/pcsc/drivers/ifd-ccid.bundle/Contents/Info.plist")
	require.NotEmpty(t, found, "libccid is not installed; `make deps` installs it")
	plist, err := os.ReadFile(found[0])
	require.NoError(t, err)
	return plist
}

// listedReaders returns "vendor:product name" for each reader, as an XML parser sees them.
func listedReaders(t *testing.T, plist []byte) []string {
	t.Helper()
	var parsed struct {
		Arrays []struct {
			Strings []string `xml:"string"`
		} `xml:"dict>array"`
	}
	require.NoError(t, xml.Unmarshal(plist, &parsed))
	require.Len(t, parsed.Arrays, 3)
	vendors, products, names := parsed.Arrays[0].Strings, parsed.Arrays[1].Strings, parsed.Arrays[2].Strings
	require.Len(t, products, len(vendors))
	require.Len(t, names, len(vendors))
	readers := make([]string, len(vendors))
	for i := range readers {
		readers[i] = vendors[i] + ":" + products[i] + " " + names[i]
	}
	return readers
}

func TestAddReader(t *testing.T) {
	plist := installedReaderList(t)
	before := listedReaders(t, plist)
	// The second has a vendor and a product that are both listed, but not together.
	for id, want := range map[string]string{"feff:fcfd": "0xFEFF:0xFCFD HSM token", "20a0:5816": "0x20A0:0x5816 HSM token"} {
		patched, err := addReader(plist, id)
		require.NoError(t, err)
		assert.Equal(t, append(slices.Clone(before), want), listedReaders(t, patched))
	}
	for _, nitrokey := range []string{"20a0:4230", "20A0:4230"} {
		same, err := addReader(plist, nitrokey)
		require.NoError(t, err)
		assert.Equal(t, plist, same)
	}
	for _, id := range []string{"", "feff", "0xfeff:0xfcfd", "feff:fcfd\n", "feff:<a/>"} {
		_, err := addReader(plist, id)
		require.ErrorContains(t, err, "looks like 2e8a:10fd")
	}
	_, err := addReader([]byte(strings.Replace(string(plist), "ifdProductID", "other", 1)), "feff:fcfd")
	require.ErrorContains(t, err, "no list ifdProductID")
}

func FuzzAddReader(f *testing.F) {
	const list = "<key>NAME</key> <array>\n<string>0x20A0</string>\n</array>\n"
	var plist string
	for _, name := range []string{"ifdVendorID", "ifdProductID", "ifdFriendlyName"} {
		plist += strings.Replace(list, "NAME", name, 1)
	}
	f.Add(plist, "feff:fcfd")
	f.Add(plist, "20a0:20a0")
	f.Fuzz(func(t *testing.T, plist, id string) {
		patched, err := addReader([]byte(plist), id)
		if err != nil {
			assert.Nil(t, patched)
			return
		}
		added := strings.Count(string(patched), "<string>") - strings.Count(plist, "<string>")
		assert.Contains(t, []int{0, 3}, added, "the lists stay parallel")
	})
}
