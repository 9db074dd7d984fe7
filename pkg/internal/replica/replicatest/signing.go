package replicatest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// keyIDBytes gives the 12 hex digits of a real key's id.
const keyIDBytes = 6

func (a *Agent) addSigningKey(epoch uint64) (store.SigningKey, error) {
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return store.SigningKey{}, err
	}
	public, err := x509.MarshalPKIXPublicKey(private.Public())
	if err != nil {
		return store.SigningKey{}, err
	}
	hash := sha256.Sum256(public)
	key := store.SigningKey{ID: hex.EncodeToString(hash[:keyIDBytes]), Algorithm: x509.ECDSA, Public: public}

	return key, a.changeToken(epoch, func(t *token) error {
		if !t.prepared() {
			return errors.New("the token holds no store")
		}
		t.signingKeys[key.ID] = private
		return nil
	})
}

func (a *Agent) removeSigningKey(epoch uint64, id string) error {
	return a.changeToken(epoch, func(t *token) error {
		delete(t.signingKeys, id)
		return nil
	})
}

func (a *Agent) sign(id string, digest []byte) ([]byte, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.pulled {
		return nil, errPulled
	}
	private, found := a.token.signingKeys[id]
	if !found {
		return nil, fmt.Errorf("the token has no key %s", id)
	}
	return ecdsa.SignASN1(rand.Reader, private, digest)
}
