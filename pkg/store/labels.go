package store

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"regexp"
	"strconv"
)

// labelPrefix starts with a dot to keep our objects clear of the plain layout, whose writers destroy by label prefix.
const labelPrefix = ".hsms-"

// labelPattern captures a label's kind, id and part number.
var labelPattern = regexp.MustCompile(`^\.hsms-([khrps])-([0-9a-f]{12})-(0|[1-9][0-9]{0,5})$`)

// objectKind is the letter in a label that says what the object holds.
type objectKind byte

const (
	// kindKey is the key pair that wraps the data key.
	kindKey    objectKind = 'k'
	kindHeader objectKind = 'h'
	kindRoot   objectKind = 'r'
	kindPage   objectKind = 'p'
	// kindSigning is a SigningKey.
	kindSigning objectKind = 's'
)

// isData reports whether this kind is stored in PKCS#11 data objects, rather than as a key pair.
func (k objectKind) isData() bool {
	return k != kindKey && k != kindSigning
}

const nameIDSize = 6

// nameID is the random part of a name.
type nameID [nameIDSize]byte

func (id nameID) hex() string {
	return hex.EncodeToString(id[:])
}

// objectName identifies something that we stored, in one object or in several numbered parts. It is never reused.
type objectName struct {
	kind objectKind
	id   nameID
}

func newObjectName(kind objectKind) objectName {
	name := objectName{kind: kind}
	_, _ = rand.Read(name.id[:]) // It never fails.
	return name
}

// String returns the name as in .hsms-p-0d2afa30d9c8. It is part of the format, as a ciphertext's associated data.
func (n objectName) String() string {
	return fmt.Sprintf("%s%c-%x", labelPrefix, n.kind, n.id)
}

// label returns the PKCS#11 label of one part.
func (n objectName) label(part int) string {
	return fmt.Sprintf("%s-%d", n, part)
}

// parseLabel reads what label writes, and reports whether the label is one of ours.
func parseLabel(label string) (name objectName, part int, ok bool) {
	match := labelPattern.FindStringSubmatch(label)
	if match == nil {
		return objectName{}, 0, false
	}

	// The pattern admits only what parses, so there are no errors to handle.
	name.kind = objectKind(match[1][0])
	_, _ = hex.Decode(name.id[:], []byte(match[2]))
	part, _ = strconv.Atoi(match[3])
	return name, part, true
}
