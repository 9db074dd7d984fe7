package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

var (
	envAssignment = regexp.MustCompile(`^[ \t]*(?:export[ \t]+)?([^=\n]*?)[ \t]*=[ \t]*`)
	envSkipped    = regexp.MustCompile(`^[ \t]*(#[^\n]*)?(\n|$)`)
	envQuoted     = regexp.MustCompile(`(?s)^(?:'[^']*'|"(?:[^"\\]|\\.)*")`)
	envSpacedHash = regexp.MustCompile(`^[^=]*=(?:[ \t]*[^"' \t].*)?[ \t]#`)
	envEscapes    = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

// parseEnv reads the dialect of docs/cli.md. Errors give a line's number and never its text.
// Doubtful are the lines whose value has what some other tools would take for a comment.
func parseEnv(raw []byte) (values map[string][]byte, doubtful []int, err error) {
	values = map[string][]byte{}
	for rest, line := decodeLines(raw), 1; rest != ""; {
		taken := envSkipped.FindString(rest)
		if taken == "" {
			key, value, after, err := parseAssignment(rest)
			switch _, twice := values[key]; {
			// A file in an older encoding would store other bytes than its author saw. U+FFFD matches those too.
			case strings.ContainsAny(value, "\x00\ufffd") || err != nil && strings.Contains(rest, "\x00"):
				err = errors.New("this is not UTF-8 text; save the file as that, or give a binary value with --from-file")
			case err == nil && twice:
				err = fmt.Errorf("%s is set a second time", key)
			}
			if err != nil {
				return nil, nil, fmt.Errorf("line %d: %w", line, err)
			}
			if values[key], taken = []byte(value), rest[:len(rest)-len(after)]; envSpacedHash.MatchString(taken) {
				doubtful = append(doubtful, line)
			}
		}
		rest, line = rest[len(taken):], line+strings.Count(taken, "\n")
	}
	return values, doubtful, nil
}

func parseAssignment(s string) (key, value, rest string, err error) {
	match := envAssignment.FindStringSubmatch(s)
	if match == nil {
		return "", "", "", errors.New("expected KEY=VALUE; a value of several lines needs quotes")
	}
	key, rest = match[1], s[len(match[0]):]
	if err := entry.ValidateKey(key); err != nil {
		return "", "", "", err
	}

	if !strings.HasPrefix(rest, `"`) && !strings.HasPrefix(rest, `'`) {
		value, rest, _ = strings.Cut(rest, "\n")
		return key, strings.TrimRight(value, " \t"), rest, nil
	}
	quoted := envQuoted.FindString(rest)
	if quoted == "" {
		return "", "", "", errors.New("the quote is never closed")
	}
	if rest = rest[len(quoted):]; !envSkipped.MatchString(rest) {
		return "", "", "", errors.New("only a comment may follow the closing quote")
	}
	if value = quoted[1 : len(quoted)-1]; quoted[0] == '"' {
		value = envEscapes.Replace(value)
	}
	return key, value, rest, nil
}
