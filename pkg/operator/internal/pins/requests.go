package pins

import (
	"context"
	"errors"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/rotation"
)

var errRotateFile = fmt.Errorf("%w: the operator can't write the PIN files; set pinSource to Manual, "+
	"run `kubectl hsm unlock` and `rotate-pin`, put the new PIN in each file, and set pinSource back to File; "+
	"nothing was changed", mirror.ErrRefused)

// RetryPIN tries the PIN once on an agent's token, whatever came of it before, and waits for the outcome. If a PIN is
// already on its way to that agent, it waits for that first.
func (m *Manager) RetryPIN(ctx context.Context, device *v1alpha1.HSMDevice, agentName string) error {
	var forced bool
	var refusal error
	for !forced {
		var awaited *call
		err := m.withAdminRound(ctx, device, func(ctx context.Context, r *round) error {
			token, linked := r.tokens[agentName]
			if !linked {
				return fmt.Errorf("running agent %q: %w; `kubectl hsm devices` lists them", agentName, entry.ErrNotFound)
			}
			awaited = r.running[agentName]
			if awaited != nil {
				return nil
			}

			forced = true
			awaited = r.start(ctx, token, func(ctx context.Context) error {
				// The outcome is the admin's to see. It is not retried, and doesn't degrade the operator.
				refusal = m.unlocker.Force(ctx, token, r.keys)
				return nil
			})
			return nil
		})
		if err != nil {
			return err
		}

		select {
		case <-awaited.done:
		case <-ctx.Done():
			return fmt.Errorf("%w: %s has yet to answer: %w", mirror.ErrUnavailable, agentName, ctx.Err())
		}
	}

	if refusal != nil {
		return fmt.Errorf("%w: %w", mirror.ErrRefused, refusal)
	}
	return nil
}

// RotatePIN begins a rotation, and waits for the tokens that can change now. The result names the others.
func (m *Manager) RotatePIN(
	ctx context.Context, device *v1alpha1.HSMDevice, request wire.PINRotation,
) (wire.PINRotated, error) {
	switch keyring.SourceOf(device) {
	case v1alpha1.PINSourceManual:
		return wire.PINRotated{Pending: []string{}, NotStored: true}, m.rotateTypedPIN(ctx, device, request)
	case v1alpha1.PINSourceFile:
		return wire.PINRotated{}, errRotateFile
	}

	var changes []*call
	var advanceErr error
	err := m.withAdminRound(ctx, device, func(ctx context.Context, r *round) error {
		if err := rotation.Check(request, r.keys, m.observePool(r)); err != nil {
			return fmt.Errorf("%w: %w; nothing was changed", mirror.ErrRefused, err)
		}
		if request.DryRun {
			return nil
		}
		if err := m.rotator.Begin(ctx, request, r.keys); err != nil {
			return err
		}
		// The admin asks for an attempt now, even on a token that has just failed.
		clear(r.paused)
		changes, advanceErr = m.advanceRotation(ctx, r)
		return nil
	})
	if err != nil || request.DryRun {
		return wire.PINRotated{}, err
	}

	pending, err := m.awaitChanges(ctx, device, changes)
	if err := errors.Join(advanceErr, err); err != nil {
		return wire.PINRotated{}, fmt.Errorf("%w: both PINs are stored and the rotation will resume by itself: %w",
			mirror.ErrUnavailable, err)
	}
	return wire.PINRotated{Pending: pending}, nil
}

// awaitChanges waits for the calls, saves the rotation's progress, and returns the tokens that it still waits for.
func (m *Manager) awaitChanges(ctx context.Context, device *v1alpha1.HSMDevice, changes []*call) ([]string, error) {
	var errs []error
	for _, change := range changes {
		errs = append(errs, change.wait(ctx))
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}

	var pending []string
	errs = append(errs, m.withRound(ctx, device, func(r *round) error {
		pool := m.observePool(r)
		// If the new PIN could not be published, no token has been touched.
		if r.keys.Rotating() && r.keys.Rotation.Published {
			if err := m.rotator.SaveProgress(ctx, r.keys, pool); err != nil {
				return err
			}
		}
		pending = rotation.Pending(r.keys.Rotation, pool)
		return nil
	}))
	return pending, errors.Join(errs...)
}

// withAdminRound is withRound for an admin's request. It refuses while there is no PIN. What decide begins
// is carried through even if the admin stops waiting, so it gets a context that doesn't end.
func (m *Manager) withAdminRound(
	ctx context.Context, device *v1alpha1.HSMDevice, decide func(context.Context, *round) error,
) error {
	defer m.requestSync()
	return m.withRound(ctx, device, func(r *round) error {
		if r.keys.Mistake != "" {
			return fmt.Errorf("%w: %s", mirror.ErrRefused, r.keys.Mistake)
		}
		return decide(context.WithoutCancel(ctx), r)
	})
}
