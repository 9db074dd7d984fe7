package store

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
)

// ID names a token or a store. It is random, since serial numbers repeat.
type ID [16]byte

func newID() ID {
	var id ID
	_, _ = rand.Read(id[:]) // It never fails.
	return id
}

// String returns 32 hex digits, or nothing for the zero ID.
func (id ID) String() string {
	if id == (ID{}) {
		return ""
	}
	return hex.EncodeToString(id[:])
}

// ParseID reads what String writes.
func ParseID(s string) (ID, error) {
	if s == "" {
		return ID{}, nil
	}

	raw, err := hex.DecodeString(s)
	if err != nil || len(raw) != len(ID{}) {
		return ID{}, fmt.Errorf("%q is not an id of 32 hex digits", s)
	}
	return ID(raw), nil
}
