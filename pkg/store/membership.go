package store

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// MaxMembers is the most tokens that one store can have.
const MaxMembers = 9

// Membership names a store and the tokens that hold it. Of two for one store, the higher version wins.
type Membership struct {
	StoreID ID            `cbor:"1,keyasint"`
	Members []ID          `cbor:"2,keyasint"`
	Version entry.Version `cbor:"3,keyasint"`
}

// Has reports whether the token is a member.
func (m Membership) Has(token ID) bool {
	return slices.Contains(m.Members, token)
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
