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

// ID names a token or a store. It is random, since serial numbers repeat.
type ID [16]byte

func newID() ID {
	var id ID
	_, _ = rand.Read(id[:])
	return id
}

// String is empty for the zero ID.
func (id ID) String() string {
	if id == (ID{}) {
		return ""
	}
	return hex.EncodeToString(id[:])
}

// ParseID reads what String writes.
func ParseID(s string) (ID, error) {
	var id ID
	raw, err := hex.DecodeString(s)
	if err != nil || len(raw) != len(id) && s != "" {
		return ID{}, fmt.Errorf("%q is not an id of 32 hex digits", s)
	}
	copy(id[:], raw)
	return id, nil
}
