package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/pin"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
)

const maxKeyFileSize = 64 << 10

// openInput opens a file, or standard input for "-". A name that is no file's may be a value,
// so the error says what the file is for instead.
func openInput(cmd *cobra.Command, name, purpose string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("cannot open the file for %s: %w", purpose, errors.Unwrap(err))
	}
	return file, nil
}

// readInput refuses a file past limit without reading the rest.
func readInput(cmd *cobra.Command, name, purpose string, limit int64, advice string) ([]byte, error) {
	file, err := openInput(cmd, name, purpose)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(raw)) > limit {
		return nil, fmt.Errorf("%s is over the limit of %d bytes; %s", name, limit, advice)
	}
	return raw, err
}

// decodeLines returns text whose lines all end as they do on Unix.
func decodeLines(raw []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.Decode(raw))
}

func readSecret(cmd *cobra.Command, file, prompt string) ([]byte, error) {
	if file == "" {
		return askHidden(cmd, prompt)
	}
	return readInput(cmd, file, strconv.Quote(prompt), maxKeyFileSize, "it should hold one line")
}

// ReadPIN reads a PIN from a file, or asks for it if no file is named.
func ReadPIN(cmd *cobra.Command, file, prompt string) (string, error) {
	raw, err := readSecret(cmd, file, prompt)
	if err != nil {
		return "", err
	}
	value, err := pin.Parse(raw)
	if err != nil && file != "" {
		err = fmt.Errorf("%s: %w", file, err)
	}
	return value, err
}

// ReadNewPIN is ReadPIN, and asks twice.
func ReadNewPIN(cmd *cobra.Command, file, prompt string) (string, error) {
	value, err := ReadPIN(cmd, file, prompt)
	if err != nil || file != "" {
		return value, err
	}
	again, err := ReadPIN(cmd, "", prompt+", again")
	if err == nil && again != value {
		err = errors.New("the two differ; nothing was changed")
	}
	return value, err
}

func askHidden(cmd *cobra.Command, prompt string) ([]byte, error) {
	fmt.Fprintf(cmd.ErrOrStderr(), "%s: ", prompt)
	defer fmt.Fprintln(cmd.ErrOrStderr())
	if file, ok := cmd.InOrStdin().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return term.ReadPassword(int(file.Fd()))
	}
	line, err := readLine(cmd.InOrStdin())
	if err != nil {
		return nil, fmt.Errorf("nothing was typed; `%s --help` names the flag that reads it from a file", cmd.CommandPath())
	}
	return []byte(line), nil
}

// readLine takes no byte past the line's end, which the next prompt may need.
func readLine(in io.Reader) (string, error) {
	var line []byte
	for b := make([]byte, 1); len(line) < maxKeyFileSize; line = append(line, b[0]) {
		if _, err := io.ReadFull(in, b); err != nil && len(line) == 0 {
			return "", err
		} else if err != nil || b[0] == '\n' {
			break
		}
	}
	return strings.TrimSuffix(string(line), "\r"), nil
}

// Confirm asks before something that can't be undone.
func Confirm(cmd *cobra.Command, force bool, question string) error {
	if force {
		return nil
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "%s [y/N] ", question)
	answer, err := readLine(cmd.InOrStdin())
	if err != nil {
		Note(cmd, "")
	}
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
		return errors.New("not confirmed, so nothing was changed; answer y, or give --force")
	}
	return nil
}
