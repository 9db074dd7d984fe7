package render

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/base64"
	"encoding/hex"
	"encoding/pem"
	"io"
	"math/big"

	"golang.org/x/crypto/ssh"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// generateValues adds a generator's random value to data. For an SSH key it adds both halves.
func generateValues(generator v1alpha1.Generator, random io.Reader, data map[string][]byte) error {
	length := int(cmp.Or(generator.Length, defaultLength))
	if generator.Type == "" || generator.Type == v1alpha1.GeneratePassword {
		password, err := randomPassword(random, alphabet(generator), length)
		if err != nil {
			return err
		}
		data[generator.Key] = []byte(password)
		return nil
	}

	raw := make([]byte, length)
	if _, err := io.ReadFull(random, raw); err != nil {
		return err
	}
	switch generator.Type {
	case v1alpha1.GenerateHex:
		data[generator.Key] = hex.AppendEncode(nil, raw)
	case v1alpha1.GenerateBase64:
		data[generator.Key] = base64.StdEncoding.AppendEncode(nil, raw)
	default:
		private, public, err := sshKeyPair(raw[:ed25519.SeedSize])
		if err != nil {
			return err
		}
		data[generator.Key] = private
		data[publicKeyName(generator)] = public
	}
	return nil
}

func randomPassword(random io.Reader, characters []rune, length int) (string, error) {
	password := make([]rune, length)
	for i := range password {
		index, err := rand.Int(random, big.NewInt(int64(len(characters))))
		if err != nil {
			return "", err
		}
		password[i] = characters[index.Int64()]
	}
	return string(password), nil
}

// sshKeyPair returns an Ed25519 private key in OpenSSH's format, and its public key as a line of authorized_keys.
func sshKeyPair(seed []byte) (private, public []byte, err error) {
	key := ed25519.NewKeyFromSeed(seed)
	privateBlock, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, nil, err
	}
	publicKey, err := ssh.NewPublicKey(key.Public())
	if err != nil {
		return nil, nil, err
	}
	return pem.EncodeToMemory(privateBlock), ssh.MarshalAuthorizedKey(publicKey), nil
}
