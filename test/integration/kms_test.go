package integration

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"filippo.io/age"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	kmsapi "k8s.io/kms/apis/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

// kmsPlugin is the plugin's process on one token. It needs no cluster.
type kmsPlugin struct {
	// device gives it the helpers for bare tokens.
	*device
	token   *hsmtest.Token
	dir     string
	client  kmsapi.KeyManagementServiceClient
	process *os.Process
	stop    func()
}

func newKMSPlugin(t testing.TB, token *hsmtest.Token) *kmsPlugin {
	p := &kmsPlugin{device: &device{env: &env{TB: t, ctx: t.Context()}}, token: token, stop: func() {}}
	p.dir = p.shortTempDir()
	p.savePIN(hsmtest.PIN)

	conn, err := grpc.NewClient(p.endpoint(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	p.client = kmsapi.NewKeyManagementServiceClient(conn)
	return p
}

func (p *kmsPlugin) endpoint() string {
	return "unix://" + p.dir + "/kms.sock"
}

func (p *kmsPlugin) savePIN(pin string) {
	require.NoError(p, os.WriteFile(p.dir+"/pin", []byte(pin+"\n"), 0o600))
}

// onToken runs a token command with the plugin's PIN.
func (p *kmsPlugin) onToken(args ...string) string {
	pin, err := os.ReadFile(p.dir + "/pin")
	require.NoError(p, err)
	return p.bare(p.token, string(pin), args...)
}

// restart kills the plugin if it runs, and returns once the new process has a status with these words.
func (p *kmsPlugin) restart(healthz string) {
	p.Helper()
	p.stop()
	cmd := exec.CommandContext(p.ctx, checkout.Path("bin/hsm-secrets-operator"), "kms", "--module", p.token.Module,
		"--pin-file", p.dir+"/pin", "--key", "etcd", "--state-dir", p.dir+"/state", "--listen", p.endpoint(), "--lock-dir", p.token.Dir)
	cmd.Env = p.token.Environ()
	p.stop = p.background(cmd, p.dir+"/log")
	p.process = cmd.Process
	p.eventually(func(t *assert.CollectT) {
		conn, err := new(net.Dialer).DialContext(p.ctx, "unix", p.dir+"/kms.sock")
		require.NoError(t, err)
		assert.NoError(t, conn.Close())
	})
	p.awaitStatus(func(t *assert.CollectT, status *kmsapi.StatusResponse) {
		assert.Contains(t, status.GetHealthz(), healthz)
	})
}

func (p *kmsPlugin) awaitStatus(check func(*assert.CollectT, *kmsapi.StatusResponse)) {
	p.Helper()
	p.eventually(func(t *assert.CollectT) {
		status, err := p.client.Status(p.ctx, &kmsapi.StatusRequest{})
		require.NoError(t, err)
		check(t, status)
	})
}

// awaitVersions waits until the plugin encrypts for so many versions of the key.
func (p *kmsPlugin) awaitVersions(count int) {
	p.Helper()
	p.awaitStatus(func(t *assert.CollectT, status *kmsapi.StatusResponse) {
		assert.Len(t, strings.Split(status.GetKeyId(), "+"), count)
	})
}

// apiServerArgs returns the flag for the manual's encryption configuration, with this plugin's socket.
func (p *kmsPlugin) apiServerArgs() []string {
	config := strings.Replace(p.checkoutFile("manifests/examples/kms/encryption.yaml"), "unix:///run/hsm-kms/kms.sock", p.endpoint(), 1)
	return []string{"--encryption-provider-config=" + p.file(config)}
}

// backUp returns the arguments that restore the token's key elsewhere.
func (p *kmsPlugin) backUp() (restore []string) {
	identity, err := age.GenerateX25519Identity()
	require.NoError(p, err)
	file := filepath.Join(p.TempDir(), "backup.age")
	p.onToken("backup", "--recipient", identity.Recipient().String(), "--output", file)
	return []string{"restore", file, "--identity", p.file(identity.String()), "--path", "etcd"}
}

// startControlPlane starts etcd and an API server, with no operator.
func startControlPlane(t testing.TB, apiServerArgs []string) *env {
	options := localcluster.Options{Dir: clusterDir(t), APIServerArgs: apiServerArgs}
	cluster, err := localcluster.StartControlPlane(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(cluster.Stop)
	return newEnvOn(t, cluster, "shop")
}

func TestKMSFromTheFirstKeyToTheLossOfEveryToken(t *testing.T) {
	t.Parallel()
	first := newKMSPlugin(t, hsmtest.SoftHSM(t).Strict(t))
	first.onToken("keys", "create", "etcd", "--type", "kms")
	oldVersion := regexp.MustCompile(`\b[0-9a-f]{8}\b`).FindString(first.onToken("keys", "list"))
	oldBackup := first.backUp()
	plugins := []*kmsPlugin{first, newKMSPlugin(t, hsmtest.SoftHSM(t)), newKMSPlugin(t, hsmtest.SoftHSM(t).Strict(t))}
	for _, plugin := range plugins[1:] {
		plugin.onToken(oldBackup...)
	}
	for _, plugin := range plugins {
		plugin.restart("ok")
	}
	e := startControlPlane(t, first.apiServerArgs())

	// visit has a new API server read all that was written so far through one plugin, and write one Secret more.
	written := 0
	visit := func(plugin *kmsPlugin) {
		t.Helper()
		require.NoError(t, e.RestartAPIServer(e.ctx, plugin.apiServerArgs()))
		for i := range written {
			assert.Equal(t, fmt.Sprint("Zq7marked-value-", i), string(e.secret(entryName(i)).Data["k"]))
		}
		e.kubectl("-n", e.name, "create", "secret", "generic", entryName(written), fmt.Sprint("--from-literal=k=Zq7marked-value-", written))
		written++
	}
	rewrite := func() { (&device{env: e}).mustShell(e.shellBlocks("kms.md", "Rewriting the Secrets")[0]) }
	visit(first)

	t.Log("The first token gets a new version, and the other two have yet to")
	first.onToken("keys", "rotate", "etcd")
	require.NoError(t, first.process.Signal(syscall.SIGHUP))
	first.awaitVersions(2)
	for _, plugin := range plugins {
		visit(plugin)
	}

	t.Log("All get it, the Secrets are rewritten, and the old version is retired")
	newBackup := first.backUp()
	plugins[1].onToken(newBackup...)
	plugins[1].awaitVersions(2)
	plugins[2].onToken(newBackup...)
	plugins[2].restart("ok")
	visit(plugins[2])
	rewrite()
	first.onToken("keys", "retire", "etcd", "--version", oldVersion, "--confirm-unused", "etcd")
	first.restart("ok")
	first.awaitVersions(1)
	first.token.Card.Unplug()
	visit(first)
	rewrite()

	t.Log("Every token is lost, and a backup is restored onto a new one")
	for _, plugin := range plugins {
		plugin.stop()
	}
	last := newKMSPlugin(t, hsmtest.SoftHSM(t))
	last.restart("the token has no key etcd")
	last.onToken(newBackup...)
	last.awaitVersions(2)
	visit(last)
	assert.Empty(t, e.foundInEtcd("Zq7marked-value-"))
}

func TestKMSTellsAMissingTokenFromAWrongPINAndTriesThatOnce(t *testing.T) {
	t.Parallel()
	plugin := newKMSPlugin(t, hsmtest.SoftHSM(t).Strict(t))
	card := plugin.token.Card
	plugin.onToken("keys", "create", "etcd", "--type", "kms")
	writes := card.Writes()

	card.Unplug()
	plugin.savePIN("000000")
	plugin.restart("the token is missing")
	card.Plug()
	for range 20 {
		plugin.restart("wrong PIN")
	}
	assert.EqualValues(t, 1, card.WrongPINs.Load())

	plugin.savePIN(hsmtest.PIN)
	plugin.awaitStatus(func(t *assert.CollectT, status *kmsapi.StatusResponse) { assert.Equal(t, "ok", status.GetHealthz()) })
	assert.Equal(t, writes, card.Writes())
	socket, err := os.Stat(plugin.dir + "/kms.sock")
	require.NoError(t, err)
	assert.EqualValues(t, 0o600, socket.Mode().Perm())
}
