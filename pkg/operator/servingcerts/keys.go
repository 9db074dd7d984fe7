package servingcerts

import (
	"cmp"
	"context"
	"crypto"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// keep brings the tokens in line with the bundle: it drops the CAs that have left it, and gives each member one that is young enough.
// It needs a majority.
func (a *Authority) keep(ctx context.Context, pool *mirror.Pool, stored mirror.Authorities, before, t trust, timing timing) error {
	if len(stored.Members) == 0 {
		if len(t) > 0 {
			return &cluster.Problem{Reason: "NoSigner", Message: "the token is empty, and the CAs in use are those of another; " +
				"plug that one in, or write any entry to make this one the store"}
		}
		return a.try("store", func() error { return pool.Found(ctx) })
	}
	var failures []error
	for _, ca := range stored.All {
		// One that was never in the bundle may be that of a token which is being adopted, and its key would go with it.
		if t.find(ca.Certificate) < 0 && (before.find(ca.Certificate) >= 0 || time.Now().After(ca.Certificate.NotAfter)) {
			failures = append(failures, a.try("store", func() error { return pool.RemoveAuthority(ctx, ca.KeyID) }))
		}
	}
	for _, member := range stored.Members {
		if keys, present := stored.Keys[member]; present {
			failures = append(failures, a.try(fmt.Sprintf("member %.8s", member), func() error { return keepMember(ctx, pool, member, keys, stored.All, timing) }))
		}
	}
	return cmp.Or(failures...)
}

func keepMember(ctx context.Context, pool *mirror.Pool, member store.ID, keys []string, all []mirror.Authority, timing timing) error {
	now, provided := time.Now(), false
	for _, key := range keys {
		if i := slices.IndexFunc(all, func(ca mirror.Authority) bool { return ca.KeyID == key }); i >= 0 {
			provided = provided || now.Before(timing.renewAt(all[i].Certificate))
		} else if err := pool.RemoveKey(ctx, member, key); err != nil {
			return err
		}
	}
	if provided {
		return nil
	}
	return pool.AddAuthority(ctx, member, func(keyID string, key crypto.Signer) ([]byte, error) {
		return certs.NewCA(fmt.Sprintf("hsm-secrets serving CA %.8s-%s", member, keyID), key, timing.lifetime, time.Now())
	})
}

// try runs fn, unless it has lately failed for the same subject.
func (a *Authority) try(subject string, fn func() error) error {
	pause := a.pauses.Of(subject)
	if pause.Left(time.Now()) == 0 {
		switch err := fn(); {
		case err == nil:
			a.pauses.Forget(subject)
			return nil
		case errors.As(err, new(*store.FullError)):
			pause.Extend(time.Now(), subject+" has no room for a CA; delete some entries")
		default:
			pause.Extend(time.Now(), fmt.Sprintf("keeping the CA of %s: %v", subject, err))
		}
	}
	a.frame.EnqueueAfter(authorityKey, pause.Left(time.Now()))
	return &cluster.Problem{Reason: "CAFailed", Message: pause.Why}
}
