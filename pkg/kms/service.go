package kms

import (
	"context"
	"fmt"
	"slices"

	kmsservice "k8s.io/kms/pkg/service"
)

// service answers the API server from the keys in memory.
type service struct {
	loader *loader
}

// Status is healthy from the first time that the key was read, whatever has become of the token since.
func (s *service) Status(ctx context.Context) (*kmsservice.StatusResponse, error) {
	state := s.loader.awaitFirstAttempt(ctx)
	if state.keys.empty() {
		return &kmsservice.StatusResponse{Version: "v2", Healthz: state.problem.Error()}, nil
	}
	return &kmsservice.StatusResponse{Version: "v2", Healthz: "ok", KeyID: state.keys.keyID()}, nil
}

func (s *service) Encrypt(ctx context.Context, _ string, plaintext []byte) (*kmsservice.EncryptResponse, error) {
	state := s.loader.awaitFirstAttempt(ctx)
	if state.keys.empty() {
		return nil, state.problem
	}
	ciphertext, keyID, err := state.keys.encrypt(plaintext)
	if err != nil {
		return nil, err
	}
	return &kmsservice.EncryptResponse{Ciphertext: ciphertext, KeyID: keyID}, nil
}

// Decrypt has the token read again if the data names a version that is new to us, as after a rotation.
func (s *service) Decrypt(ctx context.Context, _ string, request *kmsservice.DecryptRequest) ([]byte, error) {
	names, err := parseKeyID(request.KeyID)
	if err != nil {
		return nil, err
	}
	state := s.loader.awaitFirstAttempt(ctx)

	switch {
	case state.keys.has(names[0]):
	case slices.ContainsFunc(names, state.keys.has):
		s.loader.lookForSoon(names[0])
	default:
		state = s.loader.lookFor(ctx, names[0])
	}

	plaintext, err := state.keys.decrypt(request.Ciphertext, request.KeyID)
	if err != nil && state.problem != nil {
		return nil, fmt.Errorf("%w; the token could not be read: %w", err, state.problem)
	}
	return plaintext, err
}
