package secretsync

import (
	"fmt"
	"net/http"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

var errEtcdLimit = &apierrors.StatusError{
	ErrStatus: metav1.Status{Code: http.StatusInternalServerError, Message: "etcdserver: request is too large"},
}

func TestASecretThatIsTooLargeForEtcdIsRefusedAndNotRetried(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{})
		f.Fail("update", "secrets", errEtcdLimit)
		f.tokens.Write("db", "password", "second")
		f.Settle()

		assert.Equal(t, "SecretRefused", f.ready().Reason)
		assert.Contains(t, f.ready().Message, "too large for etcd")
		f.AssertHealthy(controllerName)
		f.assertAtRest()
	})
}

func TestASecretIsNotDeletedForASuccessorThatIsTooLarge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{Immutable: new(true)})
		data := map[string][]byte{}
		for i := range 4000 {
			data[fmt.Sprintf("%0250d", i)] = make([]byte, 250)
		}
		_, err := f.tokens.Pool.Apply(t.Context(), []entry.Change{{Path: "db", Set: data}})
		require.NoError(t, err)
		f.Settle()

		assert.Equal(t, "SecretRefused", f.ready().Reason)
		assert.Equal(t, []string{updateStatus}, f.TakeWrites())
	})
}

func TestAnHSMSecretWithNoRoomForItsStatusDegradesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{})
		f.Fail("update", "hsmsecrets/status", errEtcdLimit)
		f.tokens.Write("db", "password", "second")
		f.Settle()

		assert.Equal(t, "second", f.password())
		assert.Contains(t, f.TakeEventReasons(), "StatusRefused")
		f.AssertHealthy(controllerName)
		f.assertAtRest()
	})
}
