package store

import (
	"crypto/sha256"
	"crypto/x509"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func (r *rig) assertSigns(t *testing.T, key SigningKey, scheme x509.SignatureAlgorithm) {
	t.Helper()
	public, err := x509.ParsePKIXPublicKey(key.Public)
	require.NoError(t, err)
	digest := sha256.Sum256([]byte("message"))
	signature, err := r.Sign(t.Context(), key, digest[:])
	require.NoError(t, err)
	require.NoError(t, (&x509.Certificate{PublicKey: public}).CheckSignature(scheme, []byte("message"), signature))
}

func TestASigningKeyStaysAndTakesRoom(t *testing.T) {
	r := preparedRig(t)
	r.must(set("a", "1"))
	before := r.now().Status
	key, err := r.AddSigningKey(t.Context(), r.writer.Epoch())
	require.NoError(t, err)
	assert.Less(t, r.now().Room.FreeBytes, before.Room.FreeBytes)
	r.must(set("a", "2"))
	r.reopen()
	assert.Equal(t, []string{key.ID}, r.now().SigningKeys)
	assert.Equal(t, Objects{Limit: before.Objects.Limit, Live: before.Objects.Live + 2}, r.now().Objects)
	r.assertSigns(t, key, x509.ECDSAWithSHA256)

	require.ErrorAs(t, r.RemoveSigningKey(t.Context(), 0, key.ID), new(*EpochError))
	require.NoError(t, r.RemoveSigningKey(t.Context(), r.writer.Epoch(), key.ID))
	assert.Equal(t, before.Objects, r.now().Objects)
	assert.Equal(t, contents{"a": {"k": "2"}}, r.contents())
}

func TestATokenWithoutP256SignsWithRSA(t *testing.T) {
	r := preparedRig(t)
	r.must(set("a", "1"))
	r.Card.NoKeys.Store(2)
	key, err := r.AddSigningKey(t.Context(), r.writer.Epoch())
	require.NoError(t, err)
	r.assertSigns(t, key, x509.SHA256WithRSA)

	r.Card.NoKeys.Store(1)
	_, err = r.AddSigningKey(t.Context(), r.writer.Epoch())
	require.ErrorContains(t, err, "generating an RSA key")
	assert.Equal(t, []string{key.ID}, r.now().SigningKeys)
}

func TestSigningKeysLeaveTheRoomToUpdate(t *testing.T) {
	r := newRigWith(t, hsmtest.SoftHSM(t).Strict(t), hsm.Config{Limits: hsm.Limits{MaxObjects: 16}}, Options{})
	r.must(set("a", "1"))
	var err error
	for err == nil {
		_, err = r.AddSigningKey(t.Context(), r.writer.Epoch())
	}
	require.ErrorAs(t, err, new(*FullError))
	assert.Len(t, r.now().SigningKeys, 3)
	r.must(set("a", "2"))
}
