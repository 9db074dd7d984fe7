package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
)

// standardStream is the file name that stands for standard input or standard output.
const standardStream = "-"

// maxCredentialSize limits a PIN, a passphrase, a file of age identities and a typed line.
const maxCredentialSize = 64 << 10

// openInput opens a file, or standard input. Its error names the file's purpose and not the file, because a name that
// can't be opened may be a secret value that was given in place of its file.
func openInput(cmd *cobra.Command, name, purpose string) (io.ReadCloser, error) {
	if name == standardStream {
		return io.NopCloser(cmd.InOrStdin()), nil
	}

	file, err := os.Open(name)
	if err != nil {
		withoutName := errors.Unwrap(err) // The error is an fs.PathError.
		return nil, fmt.Errorf("cannot open the file for %s: %w", purpose, withoutName)
	}
	return file, nil
}

// readInput reads a whole file, or standard input. If that is larger than limit, it stops reading and returns an error
// that ends with adviceIfTooLarge.
func readInput(cmd *cobra.Command, name, purpose string, limit int64, adviceIfTooLarge string) ([]byte, error) {
	file, err := openInput(cmd, name, purpose)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	raw, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(raw)) > limit {
		return nil, fmt.Errorf("%s is over the limit of %d bytes; %s", name, limit, adviceIfTooLarge)
	}
	return raw, err
}

// decodeLines converts a text file, however an editor saved it, to UTF-8 with Unix line endings.
func decodeLines(raw []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.Decode(raw))
}
