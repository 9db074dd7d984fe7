package entry

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

const (
	// MaxSize bounds the values of one entry together, as Kubernetes does for a Secret.
	MaxSize = 1 << 20

	// maxNameLength applies to a whole path, and to a key.
	maxNameLength   = 253
	maxKeys         = 4096
	maxMetadataSize = 16 << 10
)

var (
	// ErrInvalid marks input that no retry will make acceptable.
	ErrInvalid = errors.New("invalid")
	// ErrTooLarge marks an entry that is past a limit. It is a kind of ErrInvalid.
	ErrTooLarge = fmt.Errorf("%w", ErrInvalid)
	// ErrNotFound marks a path or key that is known to hold no value.
	ErrNotFound = errors.New("not found")
	// ErrChanged marks a change whose IfVersion precondition does not hold.
	ErrChanged = errors.New("has changed meanwhile")

	// namePattern matches a key, or one segment of a path.
	namePattern = regexp.MustCompile(`^[A-Za-z0-9._-]+$`)
)

// ReservedPrefix starts the paths of the operator's own entries. No valid path does, so no user can name one.
const ReservedPrefix = "@"

// Reserved reports whether a path is the operator's own, and so left out of whatever users are shown.
func Reserved(path string) bool {
	return strings.HasPrefix(path, ReservedPrefix)
}

// ValidatePath checks the rules for a path.
func ValidatePath(path string) error {
	if len(path) > maxNameLength {
		return fmt.Errorf("%w path: it has %d bytes, and the limit is %d", ErrInvalid, len(path), maxNameLength)
	}
	for segment := range strings.SplitSeq(path, "/") {
		if !namePattern.MatchString(segment) || segment == "." || segment == ".." {
			return fmt.Errorf(`%w path %q: use names of letters, digits, '.', '_' and '-', `+
				`joined by single slashes, and neither "." nor ".."`, ErrInvalid, path)
		}
	}
	return nil
}

// ValidateKey checks that key can be a Secret's key. The error doesn't quote it,
// because a bad key is often a value that was typed in the wrong place.
func ValidateKey(key string) error {
	if len(key) > maxNameLength || !namePattern.MatchString(key) || key == "." || strings.HasPrefix(key, "..") {
		return fmt.Errorf(`%w key: use 1 to %d letters, digits, '.', '_' and '-', and neither "." nor a leading ".."`,
			ErrInvalid, maxNameLength)
	}
	return nil
}

// validateSize checks the limits on an entry's values, number of keys and metadata.
func validateSize(path string, data map[string][]byte, metadata Metadata) error {
	size := 0
	for _, value := range data {
		size += len(value)
	}

	switch {
	case size > MaxSize:
		return fmt.Errorf("%w entry %s: its values have %d bytes, and the limit is %d (1 MiB); split it over several paths",
			ErrTooLarge, path, size, MaxSize)
	case len(data) > maxKeys:
		return fmt.Errorf("%w entry %s: it has %d keys, and the limit is %d; split it over several paths",
			ErrTooLarge, path, len(data), maxKeys)
	case len(codec.Encode(metadata)) > maxMetadataSize:
		return fmt.Errorf("%w entry %s: its metadata is over the limit of %d bytes; shorten it",
			ErrTooLarge, path, maxMetadataSize)
	}
	return nil
}
