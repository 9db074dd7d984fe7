package render

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/base64"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"io"
	"math/big"

	"golang.org/x/crypto/ssh"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// draw adds a generator's values.
func draw(g v1alpha1.Generator, random io.Reader, into map[string][]byte) error {
	length := int(cmp.Or(g.Length, defaultLength))
	if g.Type == "" || g.Type == v1alpha1.GeneratePassword {
		characters, password := alphabet(g), make([]rune, length)
		for i := range password {
			n, err := rand.Int(random, big.NewInt(int64(len(characters))))
			if err != nil {
				return err
			}
			password[i] = characters[n.Int64()]
		}
		into[g.Key] = []byte(string(password))
		return nil
	}
	raw := make([]byte, length)
	if _, err := io.ReadFull(random, raw); err != nil {
		return err
	}
	switch g.Type {
	case v1alpha1.GenerateHex:
		into[g.Key] = hex.AppendEncode(nil, raw)
	case v1alpha1.GenerateBase64:
		into[g.Key] = base64.StdEncoding.AppendEncode(nil, raw)
	default:
		key := ed25519.NewKeyFromSeed(raw[:ed25519.SeedSize])
		private, privateErr := ssh.MarshalPrivateKey(key, "")
		public, err := ssh.NewPublicKey(key.Public())
		if err = errors.Join(privateErr, err); err != nil {
			return err
		}
		into[g.Key], into[publicKeyName(g)] = pem.EncodeToMemory(private), ssh.MarshalAuthorizedKey(public)
	}
	return nil
}
