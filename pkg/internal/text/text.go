// Package text decodes text files in the encodings that editors save them in.
package text

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode converts UTF-8 or UTF-16 text with a byte order mark to UTF-8 without one. Input that has no mark is
// returned as it is.
func Decode(raw []byte) string {
	// There is no error to handle, since these decoders put U+FFFD in place of bad input.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return string(decoded)
}

// NewDecodingWriter is Decode for text that arrives in pieces. It may hold back the last few bytes.
func NewDecodingWriter(decoded io.Writer) io.Writer {
	return transform.NewWriter(decoded, unicode.BOMOverride(transform.Nop))
}
