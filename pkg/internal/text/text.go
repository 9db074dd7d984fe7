// Package text reads text as people save it.
package text

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode honours and removes a byte order mark. Without one, the bytes stay as they are.
func Decode(raw []byte) string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw) // These decoders replace; they don't fail.
	return string(decoded)
}
