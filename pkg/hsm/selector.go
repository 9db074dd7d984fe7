package hsm

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// userPINSuffix is added to a label by OpenSC before 0.24, which cuts the label to make it fit.
	userPINSuffix = " (UserPIN)"
	// maxLabelLength is PKCS#11's limit for a token's label.
	maxLabelLength = 32
)

// Selector picks one of a module's tokens. With no field set it takes the only one.
type Selector struct {
	Label  string
	Serial string
	SlotID *uint
}

// String describes the selector in words that follow "token", so it starts with a space unless it is empty.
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

// pick returns the one token that s selects, among those that are set up.
func (s Selector) pick(tokens []Info) (Info, error) {
	matches := s.matches(tokens)
	switch len(matches) {
	case 1:
		return matches[0], nil
	case 0:
		return Info{}, fmt.Errorf("%w%s: the module shows %s", ErrAbsent, s, describeTokens(tokens))
	default:
		return Info{}, fmt.Errorf("%d tokens match: %s; choose one by label, serial or slot id",
			len(matches), describeTokens(matches))
	}
}

// matches returns every token that s selects, among those that are set up.
func (s Selector) matches(tokens []Info) []Info {
	matches := filterTokens(tokens, func(token Info) bool {
		sameLabel := s.Label == "" || labelMatches(token.Label, s.Label)
		sameSerial := s.Serial == "" || strings.EqualFold(token.Serial, s.Serial)
		return token.HasPIN && sameLabel && sameSerial
	})
	if s.SlotID == nil {
		return matches
	}

	// Older manifests carry a slot id of 0 that nobody chose, so it is ignored if the label or serial is enough.
	hasLabelOrSerial := s.Label != "" || s.Serial != ""
	if *s.SlotID == 0 && hasLabelOrSerial && len(matches) == 1 {
		return matches
	}
	return filterTokens(matches, func(token Info) bool { return token.SlotID == *s.SlotID })
}

// labelMatches reports whether the label that a module shows is the wanted one, with or without userPINSuffix.
func labelMatches(shown, wanted string) bool {
	wanted = strings.TrimSuffix(wanted, userPINSuffix)
	label, hasSuffix := strings.CutSuffix(shown, userPINSuffix)

	mayBeCut := hasSuffix && len(shown) == maxLabelLength
	if mayBeCut {
		return strings.HasPrefix(wanted, label)
	}
	return label == wanted
}

// filterTokens returns the tokens for which keep is true.
func filterTokens(tokens []Info, keep func(Info) bool) []Info {
	var kept []Info
	for _, token := range tokens {
		if keep(token) {
			kept = append(kept, token)
		}
	}
	return kept
}

// describeTokens lists tokens for an error message.
func describeTokens(tokens []Info) string {
	if len(tokens) == 0 {
		return "none; check that the token is plugged in"
	}

	descriptions := make([]string, len(tokens))
	for i, token := range tokens {
		descriptions[i] = describeToken(token)
	}
	slices.Sort(descriptions)
	return strings.Join(descriptions, ", ")
}

func describeToken(token Info) string {
	if token.HasPIN {
		return fmt.Sprintf("%q (serial %s, slot %d)", token.Label, token.Serial, token.SlotID)
	}
	if err := token.CheckSetUp(); err != nil {
		return fmt.Sprintf("a blank token (slot %d): %v", token.SlotID, err)
	}
	return fmt.Sprintf("a blank token (slot %d) that `token init` or autoProvision can set up", token.SlotID)
}
