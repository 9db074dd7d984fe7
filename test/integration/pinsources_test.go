package integration

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

func manualPIN(spec *v1alpha1.HSMDeviceSpec) {
	spec.PKCS11.PINSource = v1alpha1.PINSourceManual
	spec.PKCS11.PINSecret = nil
}

func (d *device) unlock(pin string) {
	d.Helper()
	_, err := d.try(pin+"\n", "unlock")
	require.NoError(d, err)
}

func (d *device) awaitPINState(state string) {
	d.Helper()
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		require.NotEmpty(t, status.Devices)
		assert.Equal(t, state, status.Devices[0].PINState, status.Devices[0].Message)
	})
}

// restartAgent returns once the new process has looked at its card.
func (d *device) restartAgent(i int) {
	d.Helper()
	inits := d.tokens[i].Card.Inits.Load()
	d.killAgent(i)
	d.eventually(func(t *assert.CollectT) { assert.Greater(t, d.tokens[i].Card.Inits.Load(), inits) })
}

func TestAManualPIN(t *testing.T) {
	const newPIN = "731905"
	d := newEnv(t).startDevice(1)
	card := d.tokens[0].Card
	d.want("first")
	d.awaitValue("first", "1")
	delivered := d.secret("first").ResourceVersion

	t.Log("A device that leaves its Secret waits for a person, and says so")
	d.patch(`{"pkcs11": {"pinSource": "Manual"}}`)
	command := "kubectl hsm unlock --device " + operatorNamespace + "/" + d.name
	d.awaitCondition("Ready", "TokenLocked", command)
	d.refused(command, "doctor")
	d.eventually(func(t *assert.CollectT) { assert.Contains(t, d.metrics(), d.name+`",state="Waiting"} 1`) })

	d.refused("refused the PIN", "unlock", "--pin-file", d.file("000000"))
	d.refused("not tried again", "unlock", "--pin-file", d.file("000000\r\n"))
	d.unlock(hsmtest.PIN)
	assert.Equal(t, "1", d.value("first"))
	d.awaitMembers("Ready")
	assert.Contains(t, d.do("doctor"), "delete secret "+d.name+"-pin")

	t.Log("A replug, a new leader and a new agent need nobody, one after the other")
	card.Unplug()
	d.awaitStates("Absent")
	card.Plug()
	d.awaitStored("first", "1")
	d.restartOperator()
	d.awaitStored("first", "1")
	d.restartAgent(0)
	d.awaitStored("first", "1")

	assert.Contains(t, d.do("rotate-pin", "--old-pin-file", d.file(hsmtest.PIN), "--new-pin-file", d.file(newPIN)), "stored nowhere")
	assert.Contains(t, d.do("lock"), "1 token locked")
	d.refused("unavailable", "get", "first")
	d.awaitCondition("Ready", "TokenLocked", "an admin has locked", command)
	d.unlock(newPIN)
	d.awaitReason("first", "InSync")

	assert.EqualValues(t, 1, card.WrongPINs.Load())
	assert.Equal(t, delivered, d.secret("first").ResourceVersion)
}

func TestAPINFile(t *testing.T) {
	t.Parallel()
	d := newEnv(t).newDevice(1)
	card := d.tokens[0].Card
	save := func(pin string) {
		require.NoError(t, os.WriteFile(filepath.Join(d.tokens[0].Dir, "pin"), []byte(pin), 0o600))
	}
	d.start(func(spec *v1alpha1.HSMDeviceSpec) { spec.PKCS11.PINSource = v1alpha1.PINSourceFile })
	d.awaitCondition("Ready", "InvalidSpec", "pinFile")
	d.patch(`{"pkcs11": {"pinFile": "/token/pin"}}`)
	d.awaitCondition("Ready", "TokenLocked", "the PIN file can't be read")
	d.awaitPINState("Waiting")

	save("000000\n")
	d.awaitPINState("Refused")
	for range 20 {
		d.restartAgent(0)
		d.awaitPINState("Refused")
	}
	d.refused("the token refused the PIN", "unlock")
	assert.EqualValues(t, 1, card.WrongPINs.Load())

	save(hsmtest.PIN + "\r\n")
	d.found()
	d.restartAgent(0)
	d.awaitStored("first", "1")
	d.do("lock")
	d.awaitPINState("Waiting")
	assert.Contains(t, d.do("unlock"), "1 token unlocked")
}

func TestAnAgentWithNoOperatorLocksItself(t *testing.T) {
	d := startCluster(t, localcluster.Options{}).newDevice(1)
	d.start(func(spec *v1alpha1.HSMDeviceSpec) { spec.PKCS11.LockAfterSeconds = 2 })
	d.found()
	agentLog := func() string { return d.kubectl("-n", operatorNamespace, "logs", d.pods("agent")[0].Name) }
	time.Sleep(quiet)
	assert.NotContains(t, agentLog(), "Locking the token")

	d.scaleOperator(0)
	d.eventually(func(t *assert.CollectT) { assert.Regexp(t, `(?s)Locking the token.*phase="Locked"`, agentLog()) })
	d.scaleOperator(1)
	d.awaitStored("first", "1")
}
