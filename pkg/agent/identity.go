package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// NoPublicKey is the State.PublicKey of a token that shows no key of ours before a login.
const NoPublicKey = "none"

var errAnotherToken = errors.New("another token has taken the place of the one that it was meant for")

// identity is what tells one token from another before a login.
type identity struct {
	serial    string
	publicKey string
}

func (m *stateMachine) identityLocked() identity {
	return identity{serial: m.state.Token.Serial, publicKey: m.state.PublicKey}
}

// readPublicKey returns the State.PublicKey of the connected token. It fails only if the token is out of reach.
func (m *stateMachine) readPublicKey(ctx context.Context) (string, error) {
	hash, err := store.PublicKeyHash(ctx, m.token)
	if errors.Is(err, hsm.ErrAbsent) || errors.Is(err, hsm.ErrHung) {
		return "", err
	}
	if err != nil {
		// Some modules refuse every search before a login.
		klog.V(2).InfoS("Cannot read the token's public key", "err", err)
	}
	return cmp.Or(hash, NoPublicKey), nil
}

// checkMeantForToken fails unless pin is for the token that is there now.
func (m *stateMachine) checkMeantForToken(ctx context.Context, pin PIN) error {
	if pin.ForPublicKey == "" {
		return nil
	}
	publicKey, err := m.readPublicKey(ctx)
	if err == nil && publicKey != pin.ForPublicKey {
		err = errAnotherToken
	}
	if err != nil {
		return fmt.Errorf("%w: %w", hsm.ErrPINNotTried, err)
	}
	return nil
}

// noticeFirstWrite reads the public key again once the first write has made it.
func (m *stateMachine) noticeFirstWrite(ctx context.Context) {
	unlocked, err := m.unlockedStore()
	tokenID := m.observe().state.Store.TokenID
	if err != nil || tokenID == (store.ID{}) || tokenID == m.publicKeyReadFor {
		return
	}

	publicKey, err := m.readPublicKey(ctx)
	if err != nil {
		return
	}
	m.publicKey = publicKey
	m.publicKeyReadFor = tokenID
	m.setPhase(Unlocked, "", unlocked)
}
