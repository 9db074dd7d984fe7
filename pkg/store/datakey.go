package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/rsa"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

// This is envelope encryption. Roots and pages are encrypted in memory with an AES data key. The header stores
// that key wrapped by an RSA key pair, whose private half is used only on the token.
const (
	dataKeySize = 32
	// keyPairObjects is the room that a key pair takes on a token.
	keyPairObjects = 2
)

// unwrapDataKey has the token unwrap the data key in h, and returns a sealer that uses it.
func unwrapDataKey(ctx context.Context, token *hsm.Token, h header) (*sealer, error) {
	if h.Suite == suiteNone {
		return newSealer(h, h.DataKey)
	}

	dataKey, err := token.Decrypt(ctx, h.keyName().label(0), suiteHashes[h.Suite], h.DataKey)
	if err != nil {
		return nil, fmt.Errorf("unwrapping the data key: %w", err)
	}
	return newSealer(h, dataKey)
}

// generateDataKey makes a data key and, unless unencrypted is set, a key pair of that name that wraps it.
// It returns a sealer whose header is not stored yet.
func generateDataKey(ctx context.Context, token *hsm.Token, key objectName, unencrypted bool) (*sealer, error) {
	dataKey := make([]byte, dataKeySize)
	_, _ = rand.Read(dataKey) // It never fails.

	h := header{TokenID: newID()}
	if unencrypted {
		h.DataKey = dataKey
		return newSealer(h, dataKey)
	}

	const advice = "if this token can't do RSA-2048 with OAEP, it can hold secrets only with encryption set to None"
	h.KeyID = key.id
	public, err := token.GenerateKey(ctx, h.keyName().label(0))
	if err != nil {
		return nil, fmt.Errorf("generating the token's key: %w; %s", err, advice)
	}

	// The key pair is tested after a reconnect, since one that lives only in the module's cache would lose everything.
	if err := cmp.Or(token.CheckDisk(), token.Refresh(ctx)); err != nil {
		return nil, err
	}
	sealer, err := wrapDataKey(ctx, token, h, public, dataKey)
	if err != nil {
		return nil, fmt.Errorf("testing the token's new key: %w; %s", err, advice)
	}
	return sealer, nil
}

// wrapDataKey completes h with dataKey, wrapped with the first of the profile's hashes that the token can unwrap.
func wrapDataKey(ctx context.Context, token *hsm.Token, h header, public *rsa.PublicKey, dataKey []byte) (*sealer, error) {
	var lastErr error
	for _, hash := range token.Profile().Hashes {
		wrapped, err := rsa.EncryptOAEP(hash.New(), rand.Reader, public, dataKey, nil)
		if err != nil {
			return nil, err
		}
		h.Suite = oaepSuite(hash)
		h.DataKey = wrapped

		sealer, err := unwrapDataKey(ctx, token, h)
		if err == nil {
			return sealer, nil
		}
		lastErr = err
	}
	return nil, lastErr
}
