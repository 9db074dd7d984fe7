package v1alpha1

import (
	"bytes"
	"encoding/json"
)

// The schema lets through some values that Go's types refuse. One such object would stop an informer
// for everyone, so these fields note the fault and let the rest decode.

// USBSelectors is written as one selector or as a list.
type USBSelectors struct {
	Selectors []USBSelector `json:"-"`
	// Invalid holds what was written, if it is neither.
	Invalid string `json:"-"`
}

// UnmarshalJSON never fails.
func (u *USBSelectors) UnmarshalJSON(data []byte) error {
	*u = USBSelectors{}
	list := data
	if bytes.HasPrefix(data, []byte("{")) {
		list = []byte("[" + string(data) + "]")
	}
	// The schema keeps unknown fields here, and a misspelt serialNumber would match every token.
	decoder := json.NewDecoder(bytes.NewReader(list))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&u.Selectors) != nil {
		*u = USBSelectors{Invalid: string(data)}
	}
	return nil
}

// MarshalJSON writes a list.
func (u USBSelectors) MarshalJSON() ([]byte, error) {
	if u.Invalid != "" {
		return []byte(u.Invalid), nil
	}
	return json.Marshal(u.Selectors)
}

// UnmarshalJSON never fails. A quantity such as 1e1.5 passes the schema and doesn't parse.
func (a *Agent) UnmarshalJSON(data []byte) error {
	type plain Agent
	if err := json.Unmarshal(data, (*plain)(a)); err != nil {
		*a = Agent{Invalid: err.Error()}
	}
	return nil
}
