package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// maxTypedSize is where a terminal cuts a line short, without a word.
const maxTypedSize = 4095

// sources is the flags that give values.
type sources struct {
	literals, files, envFiles, jsonFiles []string
	interactive                          bool
}

func (s *sources) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&s.literals, "from-literal", nil, "a `key=value`; other users of this machine can see a command line")
	flags.StringArrayVar(&s.files, "from-file", nil, "a `[key=]file` whose bytes are the value; - is standard input")
	flags.StringArrayVar(&s.envFiles, "from-env-file", nil, "a `file` of KEY=VALUE lines")
	flags.StringArrayVar(&s.jsonFiles, "from-json-file", nil, "a `file` with "+flatShape)
	flags.BoolVar(&s.interactive, "interactive", false, "ask for keys and their values, which are not shown")
}

// collector gathers keys. Its errors name a flag by number, since a mistaken argument may be a value.
type collector struct {
	cmd       *cobra.Command
	data      map[string][]byte
	stdinUsed bool
}

func (s *sources) read(cmd *cobra.Command) (map[string][]byte, error) {
	c := &collector{cmd: cmd, data: map[string][]byte{}, stdinUsed: s.interactive}
	for _, kind := range []struct {
		flag string
		args []string
		add  func(source, arg string) error
	}{
		{"--from-literal", s.literals, c.addLiteral},
		{"--from-file", s.files, c.addFile},
		{"--from-env-file", s.envFiles, c.addEnvFile},
		{"--from-json-file", s.jsonFiles, c.addJSONFile},
	} {
		for i, arg := range kind.args {
			if err := kind.add(fmt.Sprintf("%s number %d", kind.flag, i+1), arg); err != nil {
				return nil, err
			}
		}
	}
	if s.interactive {
		if err := c.ask(); err != nil {
			return nil, err
		}
	}
	if len(c.data) == 0 {
		return nil, errors.New("no keys were given; use --interactive, --from-literal, --from-file, --from-env-file or --from-json-file")
	}
	return c.data, nil
}

func (c *collector) add(source, key string, value []byte) error {
	if err := entry.ValidateKey(key); err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	if _, twice := c.data[key]; twice {
		return fmt.Errorf("%s: the key %s is given twice", source, key)
	}
	c.data[key] = value
	return nil
}

func (c *collector) addAll(file string, values map[string][]byte) error {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if err := c.add(file, key, values[key]); err != nil {
			return err
		}
	}
	return nil
}

func (c *collector) read(source, file string, limit int64) ([]byte, error) {
	if file == "-" && c.stdinUsed {
		return nil, errors.New("standard input can be read only once")
	}
	c.stdinUsed = c.stdinUsed || file == "-"
	return readInput(c.cmd, file, source, limit, "an entry holds at most 1 MiB")
}

func (c *collector) addLiteral(source, literal string) error {
	key, value, found := strings.Cut(literal, "=")
	if !found {
		return fmt.Errorf("%s: expected key=value", source)
	}
	return c.add(source, key, []byte(value))
}

func (c *collector) addFile(source, arg string) error {
	key, file, named := strings.Cut(arg, "=")
	if !named {
		key, file = filepath.Base(arg), arg
	}
	if arg == "-" {
		return errors.New("--from-file - needs a key, as in password=-")
	}
	value, err := c.read(source, file, entry.MaxSize)
	if err != nil {
		return err
	}
	if kind := strings.ToLower(filepath.Ext(file)); !named && (kind == ".env" || kind == ".json") {
		Note(c.cmd, "Note: all of %s is one value, under the key %s; --from-%s-file takes the keys inside it", file, key, kind[1:])
	}
	return c.add(source, key, value)
}

func (c *collector) addEnvFile(source, file string) error {
	raw, err := c.read(source, file, 4*entry.MaxSize)
	if err != nil {
		return err
	}
	values, doubtful, err := parseEnv(raw)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	for _, line := range doubtful {
		Note(c.cmd, "Warning: %s: line %d: the # and what follows are kept as part of the value; to end a value before a comment, put it in quotes", file, line)
	}
	return c.addAll(file, values)
}

func (c *collector) addJSONFile(source, file string) error {
	raw, err := c.read(source, file, 8*entry.MaxSize)
	if err != nil {
		return err
	}
	values, err := parseFlat(raw)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return c.addAll(file, values)
}

func (c *collector) ask() error {
	const source = "--interactive"
	for {
		fmt.Fprint(c.cmd.ErrOrStderr(), "Key (or Enter to finish): ")
		key, err := readLine(c.cmd.InOrStdin())
		if errors.Is(err, io.EOF) {
			Note(c.cmd, "")
			return nil
		}
		if key = strings.TrimSpace(key); key == "" {
			return err
		}
		if err := c.add(source, key, nil); err != nil {
			return err
		}
		if c.data[key], err = askHidden(c.cmd, "Value"); err != nil {
			return err
		}
		if len(c.data[key]) >= maxTypedSize {
			return fmt.Errorf("%s: a terminal may have cut so long a value; give it with --from-file", source)
		}
	}
}
