// Package keysync adds to a controller's sync function what all of our controllers have in common: they obey
// managementState, sync one queue key at a time, and report their health key by key.
package keysync

import (
	"context"
	"errors"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

// maxRetryDelay cuts short the factory's backoff, which grows to a quarter of an hour.
const maxRetryDelay = 30 * time.Second

// ErrSkipped ends a sync that did not examine its key, for example because it handed the key to another queue.
// The key's health stays as it was, and the key is not retried.
var ErrSkipped = errors.New("the sync was skipped")

// Options holds what Wrap needs beside the sync function.
type Options struct {
	Settings *settings.Settings
	Health   *health.Reporter
	// AllKeys lists the keys that factory.DefaultQueueKey stands for.
	AllKeys func() []string
}

// Wrap returns the function to pass to the factory's WithSync. It does not call sync while the state is Unmanaged,
// nor for factory.DefaultQueueKey, which it replaces with all of the controller's keys.
//
// What sync returns decides what happens to the key:
//   - nil clears the key's fault.
//   - A *health.DegradedError degrades the operator until the key syncs again, and is not retried.
//   - A Conflict or AlreadyExists means that our cache was behind. It is retried, and is not a fault.
//   - ErrSkipped changes nothing.
//   - Any other error degrades the operator and is retried. So a tenant's mistake must not be returned as an error.
func Wrap(sync factory.SyncFunc, options Options) factory.SyncFunc {
	return func(ctx context.Context, syncCtx factory.SyncContext) error {
		options.Health.SetStarted()
		if options.Settings.ManagementState() == operatorv1.Unmanaged {
			return nil
		}
		if syncCtx.QueueKey() == factory.DefaultQueueKey {
			for _, key := range options.AllKeys() {
				syncCtx.Queue().Add(key)
			}
			return nil
		}

		err := sync(ctx, syncCtx)
		if ctx.Err() != nil {
			// The controller is stopping, so the result says nothing about the key.
			return factory.SyntheticRequeueError
		}
		return handleResult(syncCtx, options.Health, err)
	}
}

// handleResult records the key's health, and returns an error if the factory should retry the key.
func handleResult(syncCtx factory.SyncContext, reporter *health.Reporter, err error) error {
	key := syncCtx.QueueKey()
	var degraded *health.DegradedError
	switch {
	case err == nil:
		reporter.ClearFault(key)
		return nil
	case errors.Is(err, ErrSkipped):
		return nil
	case apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err):
		return factory.SyntheticRequeueError
	case errors.As(err, &degraded):
		reporter.SetFault(key, *degraded)
		return nil
	default:
		reporter.SetFault(key, health.DegradedError{Reason: "SyncError", Message: key + ": " + err.Error()})
		syncCtx.Queue().AddAfter(key, maxRetryDelay)
		return err
	}
}
