package entry

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
)

// KeyedHash returns 64 hex digits that may be shown. Scope keeps anyone from testing a guess by storing it somewhere of their own.
func KeyedHash(key []byte, scope string, data map[string][]byte) string {
	mac := hmac.New(sha256.New, key)
	fmt.Fprintf(mac, "%s\n", scope)
	for _, name := range slices.Sorted(maps.Keys(data)) {
		fmt.Fprintf(mac, "%s %d\n%s", name, len(data[name]), data[name])
	}
	return hex.EncodeToString(mac.Sum(nil))
}
