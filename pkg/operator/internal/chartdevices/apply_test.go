package chartdevices

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEditsSinceInstall(t *testing.T) {
	const granted = `{"deviceType": "PicoHSM", "access": [{"paths": ["a"]}]}`
	tests := map[string]struct {
		installed, wanted, wantPatch string
	}{
		"nothing has changed": {installed: granted, wanted: granted, wantPatch: `{}`},
		"a grant is changed": {
			installed: granted,
			wanted:    `{"deviceType": "PicoHSM", "access": [{"paths": ["b"]}]}`,
			wantPatch: `{"access": [{"paths": ["b"]}]}`,
		},
		"the last grant is removed": {
			installed: granted,
			wanted:    `{"deviceType": "PicoHSM"}`,
			wantPatch: `{"access": null}`,
		},
		"the installed spec is unknown": {wanted: granted, wantPatch: granted},
	}
	for name, test := range tests {
		live := map[string]string{annotationInstalledSpec: test.installed}

		patch, err := editsSinceInstall(live, device{Spec: json.RawMessage(test.wanted)})

		require.NoError(t, err, name)
		assert.JSONEq(t, test.wantPatch, string(patch.Spec), name)
		assert.Equal(t, map[string]*string{annotationInstalledSpec: nil, annotationHook: nil}, patch.Metadata.Annotations)
	}
}

func TestADamagedAnnotationIsNamed(t *testing.T) {
	_, err := editsSinceInstall(map[string]string{annotationInstalledSpec: "{"}, device{Spec: json.RawMessage(`{}`)})
	assert.ErrorContains(t, err, annotationInstalledSpec)
}
