package operator

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

func TestTheAPISeesOnlyAllowedDevicesAndTheirOwnPools(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		allowed := operatortest.Device(operatortest.Namespace, "pico")
		foreignPool := operatortest.Pool(allowed)
		foreignPool.OwnerReferences = nil
		env := operatortest.New(t, allowed, foreignPool, operatortest.Device("tenant", "pico"))
		directory := newCachedDirectory(env.Informers, env.Settings)
		env.Run()

		devices := directory.Devices()
		require.Len(t, devices, 1)
		assert.Equal(t, allowed.UID, devices[0].UID)
		assert.Nil(t, directory.Pool(allowed))

		env.Put(operatortest.Pool(allowed))
		env.Settle()
		assert.NotNil(t, directory.Pool(allowed))
	})
}
