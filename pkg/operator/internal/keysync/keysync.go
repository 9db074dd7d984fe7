// Package keysync adds to a controller's sync function what all of our controllers have in common: they obey
// managementState, sync one queue key at a time, and report their health key by key.
package keysync

import (
	"cmp"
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
//
// Each part of a joined error counts, so the key is retried if any part asks for that.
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
	if err == nil {
		reporter.ClearFault(key)
		return nil
	}

	result := classify(err)
	if result.retryable {
		fault := health.DegradedError{Reason: "SyncError", Message: key + ": " + err.Error()}
		if result.degraded != nil {
			// Its reason is the more precise, and will still hold once the retry has succeeded.
			fault.Reason = result.degraded.Reason
		}
		reporter.SetFault(key, fault)
		syncCtx.Queue().AddAfter(key, maxRetryDelay)
		return err
	}

	if result.degraded != nil {
		reporter.SetFault(key, *result.degraded)
	}
	if result.staleCache {
		return factory.SyntheticRequeueError
	}
	return nil
}

// errorKinds says which kinds of error a sync has returned. A joined error can hold several.
type errorKinds struct {
	// degraded is the first fault that a retry would not mend.
	degraded   *health.DegradedError
	staleCache bool
	retryable  bool
}

// classify looks at each part of a joined error by itself. Asked about the whole, errors.As and errors.Is would stop
// at the first match and hide the rest.
func classify(err error) errorKinds {
	var kinds errorKinds
	for _, part := range split(err) {
		var degraded *health.DegradedError
		switch {
		case errors.Is(part, ErrSkipped):
		case errors.As(part, &degraded):
			kinds.degraded = cmp.Or(kinds.degraded, degraded)
		case apierrors.IsConflict(part) || apierrors.IsAlreadyExists(part):
			kinds.staleCache = true
		default:
			kinds.retryable = true
		}
	}
	return kinds
}

// split returns the errors that have been joined into err, at any depth, or else err alone.
func split(err error) []error {
	var joined interface{ Unwrap() []error }
	if !errors.As(err, &joined) {
		return []error{err}
	}

	var parts []error
	for _, part := range joined.Unwrap() {
		parts = append(parts, split(part)...)
	}
	return parts
}
