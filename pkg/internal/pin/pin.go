// Package pin reads a PIN from a file or a Secret.
package pin

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
)

const maxFileSize = 64 << 10

// Parse returns the PIN in raw. It drops the line ends and byte order mark that an editor or `echo` adds, and
// refuses anything doubtful, since each wrong try brings a token closer to locking.
func Parse(raw []byte) (string, error) {
	lines := strings.FieldsFunc(text.Decode(raw), func(r rune) bool { return r == '\r' || r == '\n' })
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
	if len(lines) == 0 {
		return "", errors.New("the PIN is empty")
	}

	pin := lines[0]
	switch {
	case strings.TrimSpace(pin) != pin:
		return "", errors.New("the PIN has a space at its start or end; remove it")
	case strings.ContainsAny(pin, "\x00\ufeff\ufffd"): // U+FFFD also matches every byte that is not UTF-8.
		return "", errors.New("the PIN is not plain UTF-8 text; save it as that")
	case len(lines) > 1 || strings.ContainsFunc(pin, unicode.IsControl):
		return "", errors.New("the PIN must be one line of text with nothing else")
	default:
		return pin, nil
	}
}

// ReadFile is Parse for a file that a program reads by itself, again and again.
func ReadFile(path string) (string, error) {
	// Opening a pipe would block, and a device may never end.
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxFileSize) {
		return "", fmt.Errorf("%s is no PIN file; it must be a regular file with one line", path)
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return "", fmt.Errorf("the PIN file can't be read: %w", err)
	}
	value, err := Parse(raw)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return value, nil
}
