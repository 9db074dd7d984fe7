package v1alpha1

import (
	"bytes"
	"encoding/json"
)

// The CRDs' schemas accept some values that can't be decoded into our Go types. A single such object would make the
// informer's list fail, and so stop the operator for everyone. The decoders in this file therefore never fail. They
// record the problem in a field named Invalid, which the controllers report as a condition.

// USBSelectors is a list of selectors. In JSON, a single selector may stand in place of the list.
type USBSelectors struct {
	Selectors []USBSelector `json:"-"`
	// Invalid holds the original JSON if it is neither a selector nor a list of them.
	Invalid string `json:"-"`
}

// UnmarshalJSON reads one selector or a list. It never fails, and keeps anything else in Invalid.
func (u *USBSelectors) UnmarshalJSON(data []byte) error {
	list := data
	if bytes.HasPrefix(data, []byte("{")) {
		list = []byte("[" + string(data) + "]")
	}

	// The schema keeps unknown fields here. If we ignored them, a misspelt serialNumber would match every token.
	decoder := json.NewDecoder(bytes.NewReader(list))
	decoder.DisallowUnknownFields()

	*u = USBSelectors{}
	if err := decoder.Decode(&u.Selectors); err != nil {
		*u = USBSelectors{Invalid: string(data)}
	}
	return nil
}

// MarshalJSON writes the selectors as a list, or the original JSON if that was invalid.
func (u USBSelectors) MarshalJSON() ([]byte, error) {
	if u.Invalid != "" {
		return []byte(u.Invalid), nil
	}
	return json.Marshal(u.Selectors)
}

// UnmarshalJSON never fails, and keeps the error in Invalid. For example, the quantity 1e1.5 passes the schema and
// can't be parsed.
func (a *Agent) UnmarshalJSON(data []byte) error {
	// This type lacks Agent's methods, so decoding into it doesn't call this one again.
	type agentFields Agent
	if err := json.Unmarshal(data, (*agentFields)(a)); err != nil {
		*a = Agent{Invalid: err.Error()}
	}
	return nil
}
