package entry

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
)

// KeyedHash returns an HMAC of data, as 64 hex digits that are safe to show. The scope is part of the hash, so
// nobody can test a guess at a value by storing the guess in a scope of their own and comparing the hashes.
func KeyedHash(key []byte, scope string, data map[string][]byte) string {
	mac := hmac.New(sha256.New, key)
	fmt.Fprintf(mac, "%s\n", scope)
	for _, name := range slices.Sorted(maps.Keys(data)) {
		fmt.Fprintf(mac, "%s %d\n%s", name, len(data[name]), data[name])
	}
	return hex.EncodeToString(mac.Sum(nil))
}
