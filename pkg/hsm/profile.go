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
	// LargeObjectSize, unless zero, is how large an object may really be. Room is still counted in objects of
	// MaxObjectSize. It is set where a write takes longer the more objects there are.
	LargeObjectSize int
	// ObjectOverhead is the memory that an object takes beside its value.
	ObjectOverhead int
	// Hashes are tried for RSA-OAEP in this order.
	Hashes []crypto.Hash
	// TrustReads is set if a read shows what is stored, rather than what was last sent.
	TrustReads bool
	// SmartCard is set behind OpenSC, where each command is slow and a value is read from the card once per login.
	SmartCard bool
	// SearchAsksDevice is set if a search is the cheapest call that reaches the device. Its status calls never do.
	SearchAsksDevice bool
	// PlaceholderKeys is set if an interrupted generation leaves a key pair that has no label.
	PlaceholderKeys bool
	// ProbeEvery is how many of an agent's probes pass, at rest, for each one that asks the token itself.
	ProbeEvery int

	// publicData is set where CKA_PRIVATE is refused on data objects.
	publicData bool
}

const (
	// minObjectSize is the least that an admin may set as MaxObjectSize.
	minObjectSize = 512
	// cardObjectSize fits one extended APDU, which is one command to a smart card.
	cardObjectSize = 1024
	// cardObjects and cardHeadroom add up to 125, where OpenSC stops storing objects without reporting an error.
	// It shows 126 to 128.
	cardObjects  = 119
	cardHeadroom = 6

	// Probes are a second apart by default. A YubiHSM ends a session that has been idle for 30 seconds.
	cardProbeEvery    = 30
	yubiHSMProbeEvery = 20
)

// ProfileSoftHSM is the name of SoftHSM's profile.
const ProfileSoftHSM = "SoftHSM"

// ShowsWrongTries reports whether the tokens of a profile say so when a wrong PIN has left them few tries.
func ShowsWrongTries(profile string) bool {
	return profile == "PicoHSM" || profile == "SmartCard-HSM" || profile == ProfileSoftHSM
}

// profileFor recognizes a token by what it and its module report. An unknown one gets a small card's limits.
func profileFor(token Info) Profile {
	profile := Profile{
		Name:           "Generic",
		Limits:         Limits{MaxObjects: cardObjects, MaxObjectSize: cardObjectSize, MaxBytes: 64 << 10},
		ObjectOverhead: 128,
		Hashes:         []crypto.Hash{crypto.SHA256, crypto.SHA1},
		ProbeEvery:     1,
	}
	if token.isSmartCard() {
		profile.SmartCard = true
		profile.ProbeEvery = cardProbeEvery
	}

	switch {
	case token.isOpenSC() && token.hasPicoSerial():
		profile.Name = "PicoHSM"
		profile.MaxBytes = 0
		profile.PlaceholderKeys = true
		profile.Headroom = cardHeadroom
	case token.isOpenSC() && (strings.Contains(token.Manufacturer, "CardContact") || token.hasNitrokeySerial()):
		profile.Name = "SmartCard-HSM"
		profile.MaxBytes = 76_000
		profile.Headroom = cardHeadroom
	case token.isYubiHSM():
		profile.Name = "YubiHSM"
		profile.MaxObjects = 250
		profile.MaxBytes = 126_000
		profile.publicData = true
		profile.SearchAsksDevice = true
		profile.ProbeEvery = yubiHSMProbeEvery
	case strings.HasPrefix(token.library, "tpm2-software"):
		profile.Name = "TPM2"
		profile.Limits = Limits{MaxObjects: 1000, MaxObjectSize: 16 << 10}
	case token.isSoftHSM():
		profile.Name = ProfileSoftHSM
		profile.Limits = Limits{MaxObjects: 20_000, MaxObjectSize: 16 << 10}
		// SoftHSM goes through all its files whenever it destroys an object.
		profile.LargeObjectSize = 64 << 10
		profile.TrustReads = true
	}
	return profile
}

// withLimits applies those of an admin's limits that are not zero.
func (p Profile) withLimits(override Limits) Profile {
	if override.MaxObjects != 0 {
		p.MaxObjects = override.MaxObjects
		// An admin's limit is never passed, even briefly.
		p.Headroom = 0
	}
	if override.MaxObjectSize != 0 {
		p.MaxObjectSize = override.MaxObjectSize
		p.LargeObjectSize = 0
	}
	p.MaxBytes = cmp.Or(override.MaxBytes, p.MaxBytes)
	return p
}

func (l Limits) validate() error {
	negative := l.MaxObjects < 0 || l.MaxBytes < 0
	tooSmall := l.MaxObjectSize != 0 && l.MaxObjectSize < minObjectSize
	if negative || tooSmall {
		return fmt.Errorf("a token's limits can't be negative, and its object size must be at least %d bytes",
			minObjectSize)
	}
	return nil
}
