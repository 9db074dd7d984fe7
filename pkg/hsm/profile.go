package hsm

import (
	"cmp"
	"crypto"
	"fmt"
	"strings"
)

// Limits is the room on a token. Tokens don't report theirs, or report it wrongly.
type Limits struct {
	// MaxObjects counts objects of every class.
	MaxObjects int
	// MaxObjectSize is the largest value of one object, in bytes.
	MaxObjectSize int
	// MaxBytes is the memory that all objects share. Zero means that only their number matters.
	MaxBytes int
}

// Profile is what we know of one kind of token. docs/devices.md gives the sources.
type Profile struct {
	Name string
	Limits
	// Headroom is how many objects past MaxObjects still work. It is used only to get back under that limit.
	Headroom int
	// ObjectOverhead is the memory that an object takes beside its value.
	ObjectOverhead int
	// Hashes are tried for RSA-OAEP in this order.
	Hashes []crypto.Hash
	// TrustReads is set if a read shows what is stored, rather than what was last sent.
	TrustReads bool

	// publicData is set where CKA_PRIVATE is refused on data objects.
	publicData bool
}

const (
	minObjectSize = 512
	// cardObjectSize fits one extended APDU.
	cardObjectSize = 1024
	// OpenSC shows 126 to 128 objects, and stops storing them without an error at 125.
	cardObjects  = 119
	cardHeadroom = 6
)

func profileFor(token Info) Profile {
	p := Profile{
		Name:           "Generic",
		Limits:         Limits{MaxObjects: cardObjects, MaxObjectSize: cardObjectSize, MaxBytes: 64 << 10},
		ObjectOverhead: 128,
		Hashes:         []crypto.Hash{crypto.SHA256, crypto.SHA1},
	}
	switch {
	case token.isOpenSC() && strings.HasPrefix(token.Serial, "ESPICOHSM"):
		p.Name, p.MaxBytes, p.Headroom = "PicoHSM", 0, cardHeadroom
	case token.isOpenSC() && (strings.Contains(token.Manufacturer, "CardContact") || strings.HasPrefix(token.Serial, "DENK")):
		p.Name, p.MaxBytes, p.Headroom = "SmartCard-HSM", 76_000, cardHeadroom
	case strings.HasPrefix(token.Model, "YubiHSM"):
		p.Name, p.MaxObjects, p.MaxBytes, p.publicData = "YubiHSM", 250, 126_000, true
	case strings.HasPrefix(token.library, "tpm2-software"):
		p.Name, p.Limits = "TPM2", Limits{MaxObjects: 1000, MaxObjectSize: 16 << 10}
	case strings.HasPrefix(token.Model, "SoftHSM"):
		p.Name, p.Limits, p.TrustReads = "SoftHSM", Limits{MaxObjects: 20_000, MaxObjectSize: 16 << 10}, true
	}
	return p
}

// with applies an admin's limits, which are then taken at their word.
func (p Profile) with(override Limits) Profile {
	if override.MaxObjects != 0 {
		p.MaxObjects, p.Headroom = override.MaxObjects, 0
	}
	p.MaxObjectSize = cmp.Or(override.MaxObjectSize, p.MaxObjectSize)
	p.MaxBytes = cmp.Or(override.MaxBytes, p.MaxBytes)
	return p
}

func (l Limits) validate() error {
	if l.MaxObjects < 0 || l.MaxBytes < 0 || l.MaxObjectSize != 0 && l.MaxObjectSize < minObjectSize {
		return fmt.Errorf("a token's limits can't be negative, and its object size must be at least %d bytes", minObjectSize)
	}
	return nil
}
