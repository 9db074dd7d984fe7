// Package pluginidentity writes and reads the line that makes age and SOPS call age-plugin-hsm.
//
// The line says where a key is, and holds no secret. It may be kept in a repository, so it never names a server, to
// which the user's credentials would be sent.
package pluginidentity

import (
	"errors"
	"net/url"

	"filippo.io/age/plugin"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// PluginName follows "age-plugin-" in the program's name.
const PluginName = "hsm"

// Encode returns a line that starts with AGE-PLUGIN-HSM-1.
func Encode(ref wire.KeyRef) string {
	fields := url.Values{"path": {ref.Path}}
	if ref.Namespace != "" {
		fields.Set("namespace", ref.Namespace)
	}
	if ref.Device != "" {
		fields.Set("device", ref.Device)
	}
	return plugin.EncodeIdentity(PluginName, []byte(fields.Encode()))
}

// Decode takes the line's payload, as the age library passes it to a plugin.
func Decode(payload []byte) (wire.KeyRef, error) {
	fields, err := url.ParseQuery(string(payload))
	if err != nil || entry.ValidatePath(fields.Get("path")) != nil {
		return wire.KeyRef{}, errors.New("the identity names no key; `kubectl hsm keys identity PATH` prints one that does")
	}
	return wire.KeyRef{Path: fields.Get("path"), Namespace: fields.Get("namespace"), Device: fields.Get("device")}, nil
}
