package entry

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
)

// KeyedHash returns an HMAC of an entry's or a Secret's data, as 64 hex digits. It is safe to show as long as key,
// which is the cluster's hash key, stays secret.
//
// The scope is one line that says what the hash is for and whose data it is, such as "checksum shop/db". It is part of
// the hash, so nobody can test a guess at a value by storing the guess at a path of their own and comparing the hashes.
func KeyedHash(key []byte, scope string, data map[string][]byte) string {
	mac := hmac.New(sha256.New, key)
	fmt.Fprintf(mac, "%s\n", scope)
	for _, name := range slices.Sorted(maps.Keys(data)) {
		// The length keeps a value from passing for the start of the next key.
		fmt.Fprintf(mac, "%s %d\n%s", name, len(data[name]), data[name])
	}
	return hex.EncodeToString(mac.Sum(nil))
}
