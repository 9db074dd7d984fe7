package store

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"regexp"
	"strconv"
)

// The leading dot keeps our objects clear of the plain layout, whose writers destroy by label prefix.
const labelPrefix = ".hsms-"

var labelPattern = regexp.MustCompile(`^\.hsms-([khrps])-([0-9a-f]{12})-(0|[1-9][0-9]{0,5})$`)

type kind byte

const (
	kindKey     kind = 'k'
	kindHeader  kind = 'h'
	kindRoot    kind = 'r'
	kindPage    kind = 'p'
	kindSigning kind = 's'
)

const nameIDSize = 6

type nameID [nameIDSize]byte

// name identifies something that we stored, in one object or in several numbered parts.
type name struct {
	kind kind
	id   nameID
}

func newName(k kind) name {
	n := name{kind: k}
	_, _ = rand.Read(n.id[:]) // It never fails.
	return n
}

func (n name) String() string {
	return fmt.Sprintf("%s%c-%x", labelPrefix, n.kind, n.id)
}

func (n name) label(part int) string {
	return fmt.Sprintf("%s-%d", n, part)
}

// parseLabel reports whether a label is ours.
func parseLabel(label string) (n name, part int, ok bool) {
	match := labelPattern.FindStringSubmatch(label)
	if match == nil {
		return name{}, 0, false
	}
	n.kind = kind(match[1][0])
	_, _ = hex.Decode(n.id[:], []byte(match[2])) // The pattern admits only what parses.
	part, _ = strconv.Atoi(match[3])
	return n, part, true
}
