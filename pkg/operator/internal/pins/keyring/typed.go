package keyring

import (
	"crypto/subtle"
	"slices"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/fingerprint"
)

// maxOffered is how many PINs are recognized when they are typed again.
const maxOffered = 8

// Typed holds, in the leader's memory alone, the PINs that people have given for one device with pinSource Manual.
// The zero value is ready to use.
type Typed struct {
	mu sync.Mutex
	// held are the PINs that some token has accepted, the likeliest first. There are several only while the tokens
	// differ, or if one PIN was typed for two leaders and so has two labels.
	held []agent.PIN
	// offered are the last PINs that were typed, whatever came of them.
	offered []agent.PIN
}

// Offer gives a PIN its label. The same PIN gets the same one, so that a refusal of it is found on record.
func (t *Typed) Offer(value string) agent.PIN {
	t.mu.Lock()
	defer t.mu.Unlock()
	if known, found := withValue(slices.Concat(t.held, t.offered), value); found {
		return known
	}

	pin := agent.PIN{Value: value, Fingerprint: fingerprint.NewLabel()}
	t.offered = append(t.offered[max(len(t.offered)+1-maxOffered, 0):], pin)
	return pin
}

// Hold keeps a PIN as the likeliest.
func (t *Typed) Hold(pin agent.PIN) {
	t.mu.Lock()
	defer t.mu.Unlock()
	others := slices.DeleteFunc(t.held, func(other agent.PIN) bool { return other == pin })
	t.held = append([]agent.PIN{pin}, others...)
}

// HoldAlso keeps a PIN that an agent has handed over, after those that were typed for this leader.
func (t *Typed) HoldAlso(pin agent.PIN) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !slices.Contains(t.held, pin) {
		t.held = append(t.held, pin)
	}
}

// Forget drops every PIN that a token has accepted. One that was refused stays recognizable.
func (t *Typed) Forget() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.offered = slices.DeleteFunc(t.offered, func(pin agent.PIN) bool {
		_, wasHeld := withValue(t.held, pin.Value)
		return wasHeld
	})
	t.held = nil
}

func (t *Typed) snapshot() []agent.PIN {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.held)
}

// Holds reports whether some token has accepted a PIN that was typed.
func (k *Keyring) Holds(value string) bool {
	_, found := withValue(k.Held, value)
	return found
}

// HeldWithLabel returns the typed PIN that an agent's state names, if this leader has it.
func (k *Keyring) HeldWithLabel(label string) (agent.PIN, bool) {
	i := slices.IndexFunc(k.Held, func(pin agent.PIN) bool { return pin.Fingerprint == label })
	if i < 0 {
		return agent.PIN{}, false
	}
	return k.Held[i], true
}

// distinct returns each PIN once, so that a token is not sent the same one under two labels.
func distinct(pins []agent.PIN) []agent.PIN {
	var result []agent.PIN
	for _, pin := range pins {
		if _, found := withValue(result, pin.Value); !found {
			result = append(result, pin)
		}
	}
	return result
}

func withValue(pins []agent.PIN, value string) (agent.PIN, bool) {
	for _, pin := range pins {
		if subtle.ConstantTimeCompare([]byte(pin.Value), []byte(value)) == 1 {
			return pin, true
		}
	}
	return agent.PIN{}, false
}
