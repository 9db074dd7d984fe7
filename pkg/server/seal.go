package server

import (
	"fmt"
	"maps"
	"slices"

	"filippo.io/age"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/sealed"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// sealValues seals values for one HSMSecret. It is for the web page, since a browser can't encrypt with age.
// It uses only the key's recipient, so it allows nothing that reading the recipient doesn't.
func sealValues(c *call, request wire.Seal) (wire.SealedValues, error) {
	if err := c.authorizePublicUse(request.Path); err != nil {
		return wire.SealedValues{}, err
	}
	if len(validation.IsDNS1123Label(request.Namespace))+len(validation.IsDNS1123Subdomain(request.Name)) > 0 {
		return wire.SealedValues{}, fmt.Errorf("%w name or namespace: use lower-case letters, digits and '-'", entry.ErrInvalid)
	}
	if err := entry.ValidateChanges([]entry.Change{{Path: request.Path, Set: request.Data}}); err != nil {
		return wire.SealedValues{}, err
	}

	key, err := c.findKeyForSealing(request.Path)
	if err != nil {
		return wire.SealedValues{}, err
	}
	if err := key.CheckType(keys.Seal); err != nil {
		return wire.SealedValues{}, err
	}
	version := key.NewestFirst(keys.Seal)[0]
	recipient, err := age.ParseX25519Recipient(version.Recipient())
	if err != nil {
		return wire.SealedValues{}, err
	}

	c.audit.keys = slices.Sorted(maps.Keys(request.Data))
	c.audit.version = version.ID()
	data, err := sealed.SealAll(sealed.Scope{Namespace: request.Namespace, Name: request.Name}, request.Data, recipient)
	return wire.SealedValues{Path: request.Path, Data: data}, err
}
