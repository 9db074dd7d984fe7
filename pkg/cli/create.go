package cli

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

type sources struct {
	literals, files, envFiles []string
}

func (connect Connect) create() *cobra.Command {
	var from sources
	var replace bool
	cmd := &cobra.Command{
		Use:   "create PATH",
		Short: "Store keys at a path, beside those that it has",
		Example: `create shop/db --from-literal user=app --from-file password=pw.txt
			create shop/app --from-env-file app.env --replace`,
		Args: exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := from.read(cmd)
			if err != nil {
				return err
			}
			results, err := connect.apply(cmd, []entry.Change{{Path: args[0], Set: data, Replace: replace}})
			if err == nil {
				Say(cmd, "%s %s", args[0], outcome(results[0]))
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&from.literals, "from-literal", nil, "a `key=value`; other users of this machine can see a command line")
	flags.StringArrayVar(&from.files, "from-file", nil, "a `[key=]file` whose bytes are the value; - is standard input")
	flags.StringArrayVar(&from.envFiles, "from-env-file", nil, "a `file` of KEY=VALUE lines")
	flags.BoolVar(&replace, "replace", false, "remove the keys that are not given")
	return cmd
}

func outcome(r entry.Result) string {
	switch {
	case r.Created:
		return "created"
	case r.Changed:
		return "updated"
	}
	return "unchanged"
}

func (s sources) read(cmd *cobra.Command) (map[string][]byte, error) {
	data := map[string][]byte{}
	add := func(source, key string, value []byte) error {
		if err := entry.ValidateKey(key); err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
		if _, twice := data[key]; twice {
			return fmt.Errorf("%s: the key %s is given twice", source, key)
		}
		data[key] = value
		return nil
	}
	stdinUsed := false
	read := func(file string, limit int64) ([]byte, error) {
		if file == "-" && stdinUsed {
			return nil, errors.New("standard input can be read only once")
		}
		stdinUsed = stdinUsed || file == "-"
		return readInput(cmd, file, limit, "an entry holds at most 1 MiB")
	}

	for i, literal := range s.literals {
		source := fmt.Sprintf("--from-literal number %d", i+1)
		key, value, found := strings.Cut(literal, "=")
		if !found {
			return nil, fmt.Errorf("%s: expected key=value", source)
		}
		if err := add(source, key, []byte(value)); err != nil {
			return nil, err
		}
	}
	for _, source := range s.files {
		key, file, found := strings.Cut(source, "=")
		if !found {
			key, file = filepath.Base(source), source
		}
		if source == "-" {
			return nil, errors.New("--from-file - needs a key, as in password=-")
		}
		value, err := read(file, entry.MaxSize)
		if err == nil {
			err = add("--from-file "+source, key, value)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, file := range s.envFiles {
		raw, err := read(file, 4*entry.MaxSize)
		if err != nil {
			return nil, err
		}
		values, err := parseEnv(raw)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		for _, key := range slices.Sorted(maps.Keys(values)) {
			if err := add(file, key, values[key]); err != nil {
				return nil, err
			}
		}
	}
	if len(data) == 0 {
		return nil, errors.New("no keys were given; use --from-literal, --from-file or --from-env-file")
	}
	return data, nil
}
