package hsm

import (
	"fmt"
	"strings"

	"github.com/miekg/pkcs11"
)

// occupiedSlots returns the ids of the slots that hold a token.
func (m *module) occupiedSlots() ([]uint, error) {
	return call(m, m.timeout, func() ([]uint, error) { return m.GetSlotList(true) })
}

// listTokens describes those of the tokens in slots that the module can use.
func (m *module) listTokens(slots []uint) ([]Info, error) {
	var tokens []Info
	for _, slot := range slots {
		info, err := m.tokenInfo(slot)
		// Another reader may hold a card that this module doesn't know.
		if hasCode(err, pkcs11.CKR_TOKEN_NOT_RECOGNIZED, pkcs11.CKR_TOKEN_NOT_PRESENT) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("reading slot %d: %w", slot, err)
		}
		tokens = append(tokens, info)
	}
	return tokens, nil
}

// tokenInfo describes the token in one slot. It needs no login.
func (m *module) tokenInfo(slot uint) (Info, error) {
	return call(m, m.timeout, func() (Info, error) {
		library, err := m.GetInfo()
		if err != nil {
			return Info{}, err
		}
		token, err := m.GetTokenInfo(slot)
		if err != nil {
			return Info{}, err
		}
		return newInfo(slot, library, token), nil
	})
}

func newInfo(slot uint, library pkcs11.Info, token pkcs11.TokenInfo) Info {
	const padding = "\x00 "
	// Any of these shows that there is a PIN, so that a token in use is never taken for a blank one.
	const anyPINFlag = pkcs11.CKF_USER_PIN_INITIALIZED | pkcs11.CKF_USER_PIN_COUNT_LOW |
		pkcs11.CKF_USER_PIN_FINAL_TRY | pkcs11.CKF_USER_PIN_LOCKED

	return Info{
		Label:        strings.TrimRight(token.Label, padding),
		Serial:       strings.TrimRight(token.SerialNumber, padding),
		Manufacturer: token.ManufacturerID,
		Model:        token.Model,
		Firmware:     fmt.Sprintf("%d.%d", token.FirmwareVersion.Major, token.FirmwareVersion.Minor),
		SlotID:       slot,
		HasPIN:       token.Flags&anyPINFlag != 0,
		TriesSpent:   token.Flags&pkcs11.CKF_USER_PIN_COUNT_LOW != 0,
		FinalTry:     token.Flags&pkcs11.CKF_USER_PIN_FINAL_TRY != 0,
		PINLocked:    token.Flags&pkcs11.CKF_USER_PIN_LOCKED != 0,
		MinPIN:       token.MinPinLen,
		MaxPIN:       token.MaxPinLen,
		soFinalTry:   token.Flags&pkcs11.CKF_SO_PIN_FINAL_TRY != 0,
		soLocked:     token.Flags&pkcs11.CKF_SO_PIN_LOCKED != 0,
		library:      library.ManufacturerID,
	}
}
