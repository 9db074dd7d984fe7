package wire

// Overview is the devices that a caller may use.
type Overview struct {
	User      string   `json:"user"`
	Namespace string   `json:"namespace,omitempty"`
	Devices   []Device `json:"devices"`
	// Hint says why there are none.
	Hint string `json:"hint,omitempty"`
}

// Device is an HSMDevice with the state of its pool.
type Device struct {
	Namespace   string  `json:"namespace"`
	Name        string  `json:"name"`
	DeviceType  string  `json:"deviceType"`
	Phase       string  `json:"phase"`
	Ready       bool    `json:"ready"`
	Message     string  `json:"message,omitempty"`
	Entries     *int64  `json:"entries,omitempty"`
	UsedPercent int32   `json:"usedPercent"`
	Tokens      []Token `json:"tokens"`
}

// Token is a member, present or not, or another token that is plugged in.
type Token struct {
	ID          string `json:"id,omitempty"`
	NodeName    string `json:"nodeName,omitempty"`
	State       string `json:"state"`
	UsedPercent *int32 `json:"usedPercent,omitempty"`
	FreeBytes   *int64 `json:"freeBytes,omitempty"`
	Behind      int64  `json:"behind,omitempty"`
	PINState    string `json:"pinState,omitempty"`
	Message     string `json:"message,omitempty"`
}

// Uses is sorted by path.
type Uses struct {
	Items []Use `json:"items"`
	// Partial is set if there may be HSMSecrets that the caller can't list.
	Partial bool `json:"partial,omitempty"`
}

// Use is an HSMSecret that reads a path, with its Ready condition.
type Use struct {
	Path      string `json:"path"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Ready     bool   `json:"ready"`
	Reason    string `json:"reason"`
	Message   string `json:"message,omitempty"`
}
