package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

// publicKeyHashSize is enough to tell tokens apart. It need resist no attack, since anyone can copy a public key.
const publicKeyHashSize = 16

// PublicKeyHash identifies a token before a login, by the public half of the key that wraps its data key.
// It is empty for a token that shows no such key.
func PublicKeyHash(ctx context.Context, token *hsm.Token) (string, error) {
	moduli, err := token.PublicModuli(ctx, labelPrefix+string(kindKey)+"-")
	if err != nil || len(moduli) == 0 {
		return "", err
	}

	// An interrupted first write can leave a second key.
	slices.SortFunc(moduli, bytes.Compare)
	sum := sha256.Sum256(bytes.Join(moduli, nil))
	return hex.EncodeToString(sum[:publicKeyHashSize]), nil
}
