package hsm

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPick(t *testing.T) {
	blank := Info{SlotID: 1}
	prod := Info{Label: "prod", Serial: "DENK01", SlotID: 4, HasPIN: true}
	suffixed := Info{Label: "lab (UserPIN)", Serial: "DENK02", SlotID: 8, HasPIN: true}
	cut := Info{Label: "a-label-of-thirty-byte (UserPIN)", Serial: "DENK03", SlotID: 12, HasPIN: true}
	twin := Info{Label: "prod", Serial: "DENK04", SlotID: 0, HasPIN: true}
	several, twins := []Info{blank, prod, suffixed, cut}, []Info{prod, twin}

	for name, c := range map[string]struct {
		tokens   []Info
		selector Selector
		want     Info
		refusal  string
		absent   bool
	}{
		"the only one that is set up":     {tokens: []Info{blank, prod}, want: prod},
		"label":                           {tokens: several, selector: Selector{Label: "prod"}, want: prod},
		"the token adds the suffix":       {tokens: several, selector: Selector{Label: "lab"}, want: suffixed},
		"both have the suffix":            {tokens: several, selector: Selector{Label: "lab (UserPIN)"}, want: suffixed},
		"a newer OpenSC drops the suffix": {tokens: several, selector: Selector{Label: "prod (UserPIN)"}, want: prod},
		"the suffix cuts the label": {
			tokens:   several,
			selector: Selector{Label: "a-label-of-thirty-bytes-in-all"},
			want:     cut,
		},
		"serial, in any letter case": {tokens: several, selector: Selector{Serial: "denk02"}, want: suffixed},
		"slot id":                    {tokens: several, selector: Selector{SlotID: new(uint(8))}, want: suffixed},
		"slot 0 yields to a label": {
			tokens:   several,
			selector: Selector{Label: "prod", SlotID: new(uint(0))},
			want:     prod,
		},
		"slot 0 tells twins apart": {
			tokens:   twins,
			selector: Selector{Label: "prod", SlotID: new(uint(0))},
			want:     twin,
		},
		"a serial tells twins apart": {
			tokens:   twins,
			selector: Selector{Label: "prod", Serial: "DENK01"},
			want:     prod,
		},

		"no choice": {tokens: several, refusal: "3 tokens match"},
		"twins": {
			tokens:   twins,
			selector: Selector{Label: "prod"},
			refusal:  `"prod" (serial DENK01, slot 4), "prod" (serial DENK04, slot 0); choose`,
		},
		"none":             {absent: true, refusal: "plugged in"},
		"only a blank one": {tokens: []Info{blank}, absent: true, refusal: "`token init`"},
		"the start of a label": {
			tokens:   several,
			selector: Selector{Label: "pro"},
			absent:   true,
			refusal:  `labelled "pro"`,
		},
		"a longer label": {
			tokens:   several,
			selector: Selector{Label: "lab2"},
			absent:   true,
			refusal:  `"lab (UserPIN)"`,
		},
		"label and serial differ": {
			tokens:   several,
			selector: Selector{Label: "prod", Serial: "DENK02"},
			absent:   true,
			refusal:  `serial "DENK02"`,
		},
		"label and slot differ": {
			tokens:   several,
			selector: Selector{Label: "prod", SlotID: new(uint(8))},
			absent:   true,
			refusal:  "in slot 8",
		},
		"slot 0 alone is a choice": {
			tokens:   []Info{prod},
			selector: Selector{SlotID: new(uint(0))},
			absent:   true,
			refusal:  "in slot 0",
		},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := c.selector.pick(c.tokens)
			assert.Equal(t, c.want, got)
			if c.refusal == "" {
				require.NoError(t, err)
				return
			}
			require.ErrorContains(t, err, c.refusal)
			assert.Equal(t, c.absent, errors.Is(err, ErrAbsent))
		})
	}
}

func TestCheckLength(t *testing.T) {
	card, unbounded := Info{MinPIN: 6, MaxPIN: 8}, Info{MinPIN: 4}
	require.NoError(t, card.CheckLength("123456"))
	require.NoError(t, card.CheckLength("12345678"))
	require.NoError(t, unbounded.CheckLength("123456789"))
	require.ErrorContains(t, card.CheckLength("12345"), "6 to 8 bytes")
	require.ErrorContains(t, card.CheckLength("1234567ä"), "6 to 8 bytes")
	require.ErrorContains(t, unbounded.CheckLength("123"), "at least 4 bytes")
	require.ErrorContains(t, Info{}.CheckLength(""), "empty")
}
