package keysync_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

const controllerName = "Test"

// wrap returns a wrapped sync function, with the keys "a" and "b", whose every sync returns result.
func wrap(env *operatortest.Env, result error) factory.SyncFunc {
	env.StartInformers()
	return keysync.Wrap(func(context.Context, factory.SyncContext) error { return result }, keysync.Options{
		Settings: env.Settings,
		Health:   env.Health.Reporter(controllerName),
		AllKeys:  func() []string { return []string{"a", "b"} },
	})
}

func TestResultOfASync(t *testing.T) {
	// Each key starts with a fault, so that a case shows whether its health was left alone.
	const earlier = "EarlierFault"
	mistake := &health.DegradedError{Reason: "InvalidSpec", Message: "the spec is wrong"}
	outage := errors.New("connection refused")
	conflict := apierrors.NewConflict(schema.GroupResource{Resource: "secrets"}, "db", errors.New("stale"))
	exists := apierrors.NewAlreadyExists(schema.GroupResource{Resource: "secrets"}, "db")

	tests := []struct {
		name        string
		result      error
		wantReason  string
		wantMessage string
		// wantReturned is what the factory gets. It retries the key after any error.
		wantReturned error
	}{
		{name: "success"},
		{name: "mistake", result: mistake, wantReason: "InvalidSpec", wantMessage: "the spec is wrong"},
		{
			name: "wrapped mistake", result: fmt.Errorf("checking: %w", errors.Join(nil, mistake)),
			wantReason: "InvalidSpec", wantMessage: "the spec is wrong",
		},
		{name: "outage", result: outage, wantReason: "SyncError", wantMessage: "a: connection refused", wantReturned: outage},
		{name: "skipped", result: keysync.ErrSkipped, wantReason: earlier},
		{name: "conflict", result: conflict, wantReason: earlier, wantReturned: factory.SyntheticRequeueError},
		{
			name: "two signs of a stale cache", result: errors.Join(conflict, fmt.Errorf("creating: %w", exists)),
			wantReason: earlier, wantReturned: factory.SyntheticRequeueError,
		},
		{
			name: "a mistake does not hide an outage", result: errors.Join(mistake, outage),
			wantReason: "InvalidSpec", wantMessage: "a: the spec is wrong\nconnection refused", wantReturned: outage,
		},
		{
			name:       "nor does it deep in the chain",
			result:     fmt.Errorf("rotating: %w", errors.Join(errors.Join(outage), mistake)),
			wantReason: "InvalidSpec", wantReturned: outage,
		},
		{
			name: "a conflict does not hide an outage", result: errors.Join(conflict, outage),
			wantReason: "SyncError", wantReturned: outage,
		},
		{
			name: "a conflict does not hide a mistake", result: errors.Join(conflict, mistake),
			wantReason: "InvalidSpec", wantMessage: "the spec is wrong", wantReturned: factory.SyntheticRequeueError,
		},
		{
			name: "a skip does not hide an outage", result: errors.Join(keysync.ErrSkipped, outage),
			wantReason: "SyncError", wantReturned: outage,
		},
		{
			name: "a skip does not hide a conflict", result: errors.Join(keysync.ErrSkipped, conflict),
			wantReason: earlier, wantReturned: factory.SyntheticRequeueError,
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			env := operatortest.New(t)
			env.Health.Reporter(controllerName).SetFault("a", health.DegradedError{Reason: earlier})

			syncCtx, err := operatortest.Sync(t.Context(), wrap(env, test.result), "a")

			assert.ErrorIs(t, err, test.wantReturned)
			env.AssertDegraded(controllerName, test.wantReason)
			if test.wantMessage != "" {
				assert.Equal(t, test.wantMessage, env.Condition("TestDegraded").Message)
			}
			if errors.Is(test.wantReturned, outage) {
				assert.Equal(t, []operatortest.QueuedKey{{Key: "a", Delay: 30 * time.Second}}, syncCtx.Enqueued.Take())
			} else {
				assert.Empty(t, syncCtx.Enqueued.Take())
			}
		})
	}
}

func TestTheDefaultKeyStandsForAllKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t)

		syncCtx, err := operatortest.Sync(t.Context(), wrap(env, assert.AnError), factory.DefaultQueueKey)

		require.NoError(t, err)
		assert.Equal(t, []operatortest.QueuedKey{{Key: "a"}, {Key: "b"}}, syncCtx.Enqueued.Take())
		env.AssertHealthy(controllerName)
	})
}

func TestNothingIsSyncedWhileUnmanaged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t, operatortest.Operator(operatorv1.Unmanaged))
		sync := wrap(env, assert.AnError)

		for _, key := range []string{factory.DefaultQueueKey, "a"} {
			syncCtx, err := operatortest.Sync(t.Context(), sync, key)
			require.NoError(t, err)
			assert.Empty(t, syncCtx.Enqueued.Take())
		}
		env.AssertHealthy(controllerName)
	})
}

func TestStoppingIsNotAFault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := operatortest.New(t)
		stopped, stop := context.WithCancel(t.Context())
		stop()

		_, err := operatortest.Sync(stopped, wrap(env, context.Canceled), "a")

		assert.ErrorIs(t, err, factory.SyntheticRequeueError)
		env.AssertHealthy(controllerName)
	})
}
