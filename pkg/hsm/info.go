package hsm

import (
	"errors"
	"fmt"
	"strings"
)

// Info is what a token says of itself.
type Info struct {
	Label        string
	Serial       string
	Manufacturer string
	Model        string
	Firmware     string
	SlotID       uint
	// HasPIN is unset on a token that has not been set up.
	HasPIN bool
	// TriesSpent is set if the last try was wrong. Not every token says so.
	TriesSpent bool
	// FinalTry is set if one more wrong PIN locks the token.
	FinalTry  bool
	PINLocked bool
	// MinPIN and MaxPIN bound a PIN's length. MaxPIN is zero if there is no bound.
	MinPIN, MaxPIN uint

	// soFinalTry is FinalTry for the SO (security officer) PIN.
	soFinalTry bool
	// library is the maker of the module.
	library string
}

// Admits returns the reason why a PIN shouldn't be sent to the token, if there is one.
func (i Info) Admits(pin string, finalTry bool) error {
	switch {
	case i.PINLocked:
		return errors.New("the token's PIN is locked; `token unblock` sets a new one with the SO PIN")
	case i.FinalTry && !finalTry:
		return ErrFinalTry
	}
	return i.CheckLength(pin)
}

// CheckLength returns an error if the token would not take a PIN of this length.
func (i Info) CheckLength(pin string) error {
	length := uint(len(pin))
	hasMaximum := i.MaxPIN > 0
	switch {
	case length == 0:
		return errors.New("it is empty")
	case !hasMaximum && length < i.MinPIN:
		return fmt.Errorf("this token takes PINs of at least %d bytes", i.MinPIN)
	case hasMaximum && (length < i.MinPIN || length > i.MaxPIN):
		return fmt.Errorf("this token takes PINs of %d to %d bytes", i.MinPIN, i.MaxPIN)
	}
	return nil
}

func (i Info) isOpenSC() bool {
	return strings.HasPrefix(i.library, "OpenSC")
}

// isSmartCard reports whether the token is reached through OpenSC.
// The model gives that away behind a proxy module such as p11-kit, and in what an agent reports.
func (i Info) isSmartCard() bool {
	return i.isOpenSC() || strings.HasPrefix(i.Model, "PKCS#15") || strings.HasPrefix(i.Model, "PKCS #15")
}

func (i Info) hasNitrokeySerial() bool {
	return strings.HasPrefix(i.Serial, "DENK")
}

func (i Info) hasPicoSerial() bool {
	return strings.HasPrefix(i.Serial, "ESPICOHSM")
}

func (i Info) isSoftHSM() bool {
	return strings.HasPrefix(i.Model, "SoftHSM")
}
