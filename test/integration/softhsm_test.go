package integration

import (
	"fmt"
	"os/exec"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// startSoftHSM is startDevice for one SoftHSM token that has none of a card's habits.
func (e *env) startSoftHSM() *device {
	e.Helper()
	d := &device{env: e}
	d.addToken().Init(e, hsmtest.Label)
	d.start()
	d.found()
	return d
}

// limitFileSize sets the largest file that the agent may write. With "0", every disk is full to it.
func (d *device) limitFileSize(limit string) {
	d.Helper()
	pid := d.PID(operatorNamespace, d.pods("agent")[0].Name)
	require.NotZero(d, pid)
	output, err := exec.CommandContext(d.ctx, "prlimit", "--pid", strconv.Itoa(pid), "--fsize="+limit+":").CombinedOutput()
	require.NoError(d, err, "%s", output)
}

func TestAFullDiskShowsInThePoolAndHarmsNoToken(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startSoftHSM()

	d.limitFileSize("0")
	d.refused("disk is full", "create", "first", "--from-literal", "k=2")
	d.awaitCondition("Degraded", "TokenReady", "disk is full")
	assert.Equal(t, "1", d.value("first"))
	d.limitFileSize("unlimited")
	d.awaitCondition("Degraded", "AsExpected")
	d.put("first", "3")

	// Without a PIN the new agent stays locked until its disk is full.
	d.setPIN("")
	d.awaitCondition("Degraded", "PINSecret", "the PIN is empty")
	d.killAgent(0)
	d.awaitStates("Locked")
	d.limitFileSize("0")
	d.setPIN(hsmtest.PIN)
	d.awaitCondition("Ready", "TokenFailed", "disk is full")
	d.limitFileSize("unlimited")
	d.awaitStored("first", "3")
}

func TestTheTokenCommandBesideAnAgentLosesNoWrite(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startSoftHSM()

	var byOperator []string
	var writing sync.WaitGroup
	writing.Go(func() {
		for i := range 12 {
			// The command takes a higher epoch each time, which may fence a write.
			path := fmt.Sprint("operator", i)
			if _, err := d.try("", "create", path, "--from-literal", "k=v"); err == nil {
				byOperator = append(byOperator, path)
			}
		}
	})
	var byCommand []string
	for i := range 12 {
		path := fmt.Sprint("command", i)
		cmd := exec.CommandContext(d.ctx, checkout.Path("bin/hsm-secrets-operator"), "token",
			"--module", d.tokens[0].Module, "--pin-file", d.file(hsmtest.PIN), "create", path, "--from-literal", "k=v")
		cmd.Env = d.tokens[0].Environ()
		if cmd.Run() == nil {
			byCommand = append(byCommand, path)
		}
	}
	writing.Wait()

	require.NotEmpty(t, byOperator)
	require.NotEmpty(t, byCommand)
	t.Logf("%d and %d writes were acknowledged", len(byOperator), len(byCommand))
	stored := d.exports()[0]
	for _, path := range append(byOperator, byCommand...) {
		assert.Contains(t, stored, strconv.Quote(path))
	}
}
