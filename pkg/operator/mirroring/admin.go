package mirroring

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/pin"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// startPatience is how long a request waits for a new leader to reach the agents.
const startPatience = 15 * time.Second

func (c *Controller) await(ctx context.Context, device *v1alpha1.HSMDevice) (s *session, err error) {
	if state := c.cluster.State(); state != operatorv1.Managed {
		return nil, fmt.Errorf("%w: the HSMOperator's managementState is %s", mirror.ErrUnavailable, state)
	}
	key := cache.MetaObjectToName(device)
	err = wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, startPatience, true, func(context.Context) (bool, error) {
		_, published := c.registry.Get(key)
		s = c.session(key)
		return published && s != nil, nil
	})
	if err != nil {
		return nil, fmt.Errorf("%w: the operator is still reaching the agents of %s; try again", mirror.ErrUnavailable, key)
	}
	return s, nil
}

// Pool returns a device's pool.
func (c *Controller) Pool(ctx context.Context, device *v1alpha1.HSMDevice) (*mirror.Pool, error) {
	s, err := c.await(ctx, device)
	if err != nil {
		return nil, err
	}
	return s.pool, nil
}

// withPINs runs fn while no one else sends PINs to the device's tokens. It finishes even if the admin stops waiting.
func (c *Controller) withPINs(ctx context.Context, device *v1alpha1.HSMDevice, fn func(context.Context, *session, *keyring) error) error {
	s, err := c.await(ctx, device)
	if err != nil {
		return err
	}
	defer c.frame.Enqueue(unlockPrefix + s.key.String())
	s.pinTurn.Lock()
	defer s.pinTurn.Unlock()
	keys, err := c.loadKeyring(ctx, device)
	if err != nil {
		return err
	}
	if keys.fault != "" {
		return fmt.Errorf("%w: %s", mirror.ErrRefused, keys.fault)
	}
	return fn(context.WithoutCancel(ctx), s, keys)
}

// RetryPIN tries the PIN once on an admin's word, whatever came of it before. It also sets up a blank token, if the device allows that.
func (c *Controller) RetryPIN(ctx context.Context, device *v1alpha1.HSMDevice, token string) error {
	return c.withPINs(ctx, device, func(ctx context.Context, s *session, keys *keyring) error {
		if pool := c.cluster.Pool(device); pool != nil && len(token) >= 4 {
			if i := slices.IndexFunc(pool.Status.Members, func(m v1alpha1.PoolMember) bool { return strings.HasPrefix(m.ID, strings.ToLower(token)) }); i >= 0 {
				token = pool.Status.Members[i].Agent
			}
		}
		a, ok := c.attendants(s, device, keys)[token]
		if !ok {
			return fmt.Errorf("running agent %q: %w; `kubectl hsm devices` lists them", token, entry.ErrNotFound)
		}
		if err := a.insist(ctx); err != nil {
			return fmt.Errorf("%w: %w", mirror.ErrRefused, err)
		}
		return nil
	})
}

func (a attendant) insist(ctx context.Context) error {
	if a.link.State().Phase == agent.Blank && a.device.Spec.PKCS11.AutoProvision {
		advice, err := a.provision(ctx, true)
		if advice != "" {
			err = errors.New(advice)
		}
		if err != nil {
			return err
		}
	}
	switch state := a.link.State(); state.Phase {
	case agent.Unlocked:
		return nil
	case agent.Locked:
	default:
		return fmt.Errorf("the token is %s: %s", strings.ToLower(string(state.Phase)), state.Message)
	}
	var chosen agent.PIN
	if err := a.edit(ctx, func(r record, _ agent.State) {
		chosen = r.ordered(a.keys.candidates())[0]
		r.noteTry(chosen.Fingerprint)
	}); err != nil {
		return err
	}
	chosen.Insist = true
	return a.try(ctx, chosen)
}

// RotatePIN starts a rotation, and takes it as far as it can go now.
func (c *Controller) RotatePIN(ctx context.Context, device *v1alpha1.HSMDevice, request wire.PINRotation) (result wire.PINRotated, err error) {
	err = c.withPINs(ctx, device, func(ctx context.Context, s *session, keys *keyring) error {
		last, report := keys.rotation, s.pool.Report()
		repeated := keys.rotating() && equal(request.NewPIN, last.next.Value) && keys.pin(request.OldPIN).Fingerprint == last.previous.Fingerprint
		undone := keys.rotating() && last.unfinished() && equal(request.OldPIN, last.next.Value) && equal(request.NewPIN, last.previous.Value)
		if !repeated && !undone {
			if err := checkRotation(keys, request, report); err != nil {
				return fmt.Errorf("%w: %w; nothing was changed", mirror.ErrRefused, err)
			}
		}
		if request.DryRun {
			return nil
		}
		if clear(s.failedChanges); !repeated {
			next := rotation{next: keys.pin(request.NewPIN), previous: keys.pin(request.OldPIN)}
			if err := c.editRotation(ctx, device, keys, func(r *rotation) { *r = next }); err != nil {
				return err
			}
		}
		if err := c.rotate(ctx, s, device, keys); err != nil {
			return fmt.Errorf("%w: both PINs are stored and the rotation will resume by itself: %w", mirror.ErrUnavailable, err)
		}
		result.Pending = keys.rotation.pending(s.pool.Report())
		return nil
	})
	return result, err
}

func checkRotation(keys *keyring, request wire.PINRotation, report mirror.Report) error {
	parsed, err := pin.Parse([]byte(request.NewPIN))
	switch pending := keys.rotation.pending(report); {
	case err != nil || parsed != request.NewPIN:
		return errors.New("the new PIN must be one line, with no space at either end")
	case keys.rotating() && len(pending) > 0:
		return fmt.Errorf("the last rotation still waits for %s; plug that in, or remove it from the members", strings.Join(pending, ", "))
	case keys.candidates()[0] != keys.configured:
		return errors.New("the PIN Secret has gone back to an earlier PIN; correct it first")
	case !equal(request.OldPIN, keys.configured.Value):
		return errors.New("the current PIN is not the one in the PIN Secret")
	case request.NewPIN == request.OldPIN:
		return errors.New("the new PIN is the same as the current one")
	case keys.secret.Immutable != nil && *keys.secret.Immutable:
		return errors.New("the PIN Secret is immutable; create it again without that")
	}
	proven := false
	for _, token := range report.Tokens {
		if !isOurs(token) {
			continue
		}
		if err := token.State.Token.CheckLength(request.NewPIN); err != nil {
			return fmt.Errorf("%s: %w", token.Name, err)
		}
		if token.State.AcceptedPIN != keys.configured.Fingerprint {
			return fmt.Errorf("%s was unlocked with another PIN than the Secret now holds; correct the Secret first", token.Name)
		}
		proven = true
	}
	if !proven {
		return errors.New("no token is unlocked, so the new PIN can't be checked")
	}
	return nil
}

func equal(a, b string) bool {
	return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1
}

// RecordBackup notes in the pool's status that everything up to version has been backed up.
func (c *Controller) RecordBackup(ctx context.Context, device *v1alpha1.HSMDevice, version entry.Version) error {
	s, err := c.await(ctx, device)
	if err != nil {
		return err
	}
	return c.cluster.UpdatePoolStatus(ctx, s.object, func(status *v1alpha1.HSMPoolStatus) error {
		status.Backup = &v1alpha1.BackupRecord{Time: metav1.Now(), Version: version.String()}
		return nil
	})
}
