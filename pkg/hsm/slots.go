package hsm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/miekg/pkcs11"
)

const (
	// OpenSC before 0.24 adds this to a label, and cuts the label to make it fit.
	userPINSuffix = " (UserPIN)"
	labelLength   = 32
)

// Selector picks one of a module's tokens. With no field set it takes the only one.
type Selector struct {
	Label  string
	Serial string
	SlotID *uint
}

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
	FinalTry   bool
	PINLocked  bool
	// MinPIN and MaxPIN bound a PIN's length. MaxPIN is zero if there is no bound.
	MinPIN, MaxPIN uint

	soFinalTry bool
	library    string
}

func (i Info) isOpenSC() bool {
	return strings.HasPrefix(i.library, "OpenSC")
}

func (m *module) tokenInfo(slot uint) (Info, error) {
	return call(m, m.timeout, func() (Info, error) {
		library, err := m.GetInfo()
		if err != nil {
			return Info{}, err
		}
		t, err := m.GetTokenInfo(slot)
		if err != nil {
			return Info{}, err
		}
		const anyPINFlag = pkcs11.CKF_USER_PIN_INITIALIZED | pkcs11.CKF_USER_PIN_COUNT_LOW |
			pkcs11.CKF_USER_PIN_FINAL_TRY | pkcs11.CKF_USER_PIN_LOCKED
		return Info{
			Label: strings.TrimRight(t.Label, "\x00 "), Serial: strings.TrimRight(t.SerialNumber, "\x00 "),
			Manufacturer: t.ManufacturerID, Model: t.Model, SlotID: slot,
			Firmware:   fmt.Sprintf("%d.%d", t.FirmwareVersion.Major, t.FirmwareVersion.Minor),
			HasPIN:     t.Flags&anyPINFlag != 0,
			TriesSpent: t.Flags&pkcs11.CKF_USER_PIN_COUNT_LOW != 0,
			FinalTry:   t.Flags&pkcs11.CKF_USER_PIN_FINAL_TRY != 0,
			PINLocked:  t.Flags&pkcs11.CKF_USER_PIN_LOCKED != 0,
			soFinalTry: t.Flags&pkcs11.CKF_SO_PIN_FINAL_TRY != 0,
			MinPIN:     t.MinPinLen, MaxPIN: t.MaxPinLen, library: library.ManufacturerID,
		}, nil
	})
}

func (m *module) tokens() ([]Info, error) {
	slots, err := call(m, m.timeout, func() ([]uint, error) { return m.GetSlotList(true) })
	if err != nil {
		return nil, fmt.Errorf("listing slots: %w", err)
	}
	var tokens []Info
	for _, slot := range slots {
		info, err := m.tokenInfo(slot)
		// Another reader may hold a card that this module doesn't know.
		if is(err, pkcs11.CKR_TOKEN_NOT_RECOGNIZED, pkcs11.CKR_TOKEN_NOT_PRESENT) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("reading slot %d: %w", slot, err)
		}
		tokens = append(tokens, info)
	}
	return tokens, nil
}

// pick returns the one token that s names, among those that are set up.
func (s Selector) pick(tokens []Info) (Info, error) {
	matches := s.matches(tokens)
	switch len(matches) {
	case 1:
		return matches[0], nil
	case 0:
		return Info{}, fmt.Errorf("%w%s: the module shows %s", ErrAbsent, s, describe(tokens))
	default:
		return Info{}, fmt.Errorf("%d tokens match: %s; choose one by label, serial or slot id", len(matches), describe(matches))
	}
}

func (s Selector) matches(tokens []Info) []Info {
	matches := slices.DeleteFunc(slices.Clone(tokens), func(t Info) bool {
		return !t.HasPIN || s.Label != "" && !labelMatches(t.Label, s.Label) || s.Serial != "" && !strings.EqualFold(t.Serial, s.Serial)
	})
	// Older manifests carry a slot id of 0 that nobody chose, so it yields to a label or serial that is enough.
	if s.SlotID == nil || *s.SlotID == 0 && len(matches) == 1 && s.Label+s.Serial != "" {
		return matches
	}
	return slices.DeleteFunc(matches, func(t Info) bool { return t.SlotID != *s.SlotID })
}

func labelMatches(shown, wanted string) bool {
	wanted = strings.TrimSuffix(wanted, userPINSuffix)
	label, suffixed := strings.CutSuffix(shown, userPINSuffix)
	return label == wanted || suffixed && len(shown) == labelLength && strings.HasPrefix(wanted, label)
}

func (s Selector) String() string {
	var text string
	if s.Label != "" {
		text += fmt.Sprintf(" labelled %q", s.Label)
	}
	if s.Serial != "" {
		text += fmt.Sprintf(" with serial %q", s.Serial)
	}
	if s.SlotID != nil {
		text += fmt.Sprintf(" in slot %d", *s.SlotID)
	}
	return text
}

func describe(tokens []Info) string {
	if len(tokens) == 0 {
		return "none; check that the token is plugged in"
	}
	names := make([]string, len(tokens))
	for i, t := range tokens {
		names[i] = fmt.Sprintf("%q (serial %s, slot %d)", t.Label, t.Serial, t.SlotID)
		if t.HasPIN {
			continue
		}
		names[i] = fmt.Sprintf("a blank token (slot %d) that `token init` or autoProvision can set up", t.SlotID)
		if err := t.CheckSetUp(); err != nil {
			names[i] = fmt.Sprintf("a blank token (slot %d): %v", t.SlotID, err)
		}
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}
