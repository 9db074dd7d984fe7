package store

import (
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

// newMembership returns the membership of a new store, with this token as its only member.
func newMembership(token ID) Membership {
	return Membership{StoreID: newID(), Members: []ID{token}}
}

// Has reports whether the token is a member.
func (m Membership) Has(token ID) bool {
	return slices.Contains(m.Members, token)
}

// replaces reports whether a write of m takes effect on a token that holds current.
func (m Membership) replaces(current Membership) bool {
	return m.StoreID != current.StoreID || m.Version.Compare(current.Version) > 0
}
