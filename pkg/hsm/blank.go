package hsm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/miekg/pkcs11"
)

// defaultLabel is given to a new token if the selector names no label.
const defaultLabel = "hsm-secrets"

// A blank card behind OpenSC reports other PIN lengths than these, which it takes once it is set up.
const (
	cardMinPIN = 6
	cardMaxPIN = 15
)

// errMayBePico explains why we don't set up a card. docs/devices.md has the details.
var errMayBePico = errors.New("the card may be a Pico HSM, whose firmware can be destroyed by a set-up through PKCS#11; " +
	"run `sc-hsm-tool --initialize` on it, with no --label, and keep the SO PIN that you choose")

// CheckSetUp returns an error if setting the token up through PKCS#11 could harm it.
// C_InitToken makes OpenSC write a label, which a Pico HSM's firmware writes over its own code.
func (i Info) CheckSetUp() error {
	if i.mayBePico() {
		return errMayBePico
	}
	return nil
}

// mayBePico errs on the safe side. A blank Pico HSM shows no serial number, so any smart card may be one,
// unless its serial number shows that it is a Nitrokey.
func (i Info) mayBePico() bool {
	if i.hasNitrokeySerial() {
		return false
	}
	smartCardHSM := strings.Contains(i.Model, "SmartCard-HSM") || i.hasPicoSerial()
	return i.isSmartCard() || smartCardHSM
}

// Blank forgets any login and returns the token that Provision would set up, or the reason why there is none.
func (t *Token) Blank(ctx context.Context) (Info, error) {
	var info Info
	err := t.pool.exclusively(ctx, func() (err error) {
		info, err = t.findBlank()
		if err != nil {
			return err
		}
		t.setFound(info)
		return nil
	})
	return info, err
}

// findBlank returns the one selected token that has no PIN and no objects. Setting a token up wipes it,
// so any doubt is an error.
func (t *Token) findBlank() (Info, error) {
	tokens, err := t.rescan()
	if err != nil {
		return Info{}, err
	}

	selector := t.config.Selector
	if len(selector.Label) > maxLabelLength {
		return Info{}, fmt.Errorf("a token's label has at most %d bytes", maxLabelLength)
	}
	if inUse := selector.matches(tokens); len(inUse) > 0 {
		return Info{}, fmt.Errorf("%s is already set up, and is left as it is", describeTokens(inUse))
	}

	candidates := selector.blankMatches(tokens)
	if len(candidates) == 0 {
		return Info{}, fmt.Errorf("%w is blank: the module shows %s", ErrAbsent, describeTokens(tokens))
	}
	if len(candidates) > 1 {
		return Info{}, fmt.Errorf("%d tokens are blank, so none is set up; "+
			"leave only one plugged in, or give its slot id", len(candidates))
	}

	blank := candidates[0]
	if blank.isOpenSC() {
		blank.MinPIN = cardMinPIN
		blank.MaxPIN = cardMaxPIN
	}
	return blank, t.module.checkEmpty(blank.SlotID)
}

// blankMatches returns the tokens without a PIN that have the selector's slot and serial.
func (s Selector) blankMatches(tokens []Info) []Info {
	blank := filterTokens(tokens, func(token Info) bool {
		sameSlot := s.SlotID == nil || token.SlotID == *s.SlotID
		sameSerial := s.Serial == "" || token.Serial == s.Serial
		return !token.HasPIN && sameSlot && sameSerial
	})

	// A blank token with our label is an interrupted set-up. It is finished in preference to the spare slot
	// that SoftHSM adds as soon as one is taken.
	interrupted := filterTokens(blank, func(token Info) bool { return labelMatches(token.Label, s.newLabel()) })
	if len(interrupted) > 0 {
		return interrupted
	}
	return blank
}

// newLabel returns the label to give a token that is being set up.
func (s Selector) newLabel() string {
	return cmp.Or(s.Label, defaultLabel)
}

// checkEmpty fails if the token holds objects. It can hold public ones without having a user PIN.
func (m *module) checkEmpty(slot uint) error {
	session, err := m.openSession(slot)
	if hasCode(err, pkcs11.CKR_TOKEN_NOT_RECOGNIZED) {
		// A token that was never initialized allows no session, and holds nothing.
		return nil
	}
	if err != nil {
		return err
	}

	classes := []uint{
		pkcs11.CKO_DATA, pkcs11.CKO_CERTIFICATE, pkcs11.CKO_PUBLIC_KEY, pkcs11.CKO_PRIVATE_KEY, pkcs11.CKO_SECRET_KEY,
	}
	return m.run(func() error {
		for _, class := range classes {
			objects, err := m.findObjects(session, pkcs11.NewAttribute(pkcs11.CKA_CLASS, class))
			if err != nil {
				return err
			}
			if len(objects) > 0 {
				return fmt.Errorf("the token in slot %d has no user PIN but holds objects; "+
					"set it up with its maker's tool", slot)
			}
		}
		return m.CloseSession(session)
	})
}
