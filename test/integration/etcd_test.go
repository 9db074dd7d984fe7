package integration

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

// These are long enough not to turn up in etcd by chance.
const (
	markedValue    = "Zq7marked-value"
	markedPIN      = "Zq7right-pin1"
	markedWrongPIN = "Zq7wrong-pin2"
)

// foundInEtcd returns the secrets that are in etcd's database or its log, in any disguise.
func (e *env) foundInEtcd(secrets ...string) (found []string) {
	var files []byte
	require.NoError(e, filepath.WalkDir(e.Path("etcd"), func(path string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return err
		}
		content, err := os.ReadFile(path) //nolint:gosec // It is the test's own directory.
		files = append(files, content...)
		return err
	}))
	require.True(e, bytes.Contains(files, []byte("/registry/namespaces/"+e.name)), "these are not etcd's files")

	for _, secret := range secrets {
		if slices.ContainsFunc(disguises(secret), func(form string) bool { return bytes.Contains(files, []byte(form)) }) {
			found = append(found, secret)
		}
	}
	return found
}

// keyedHashOf returns the hash by which status shows a PIN from a Secret.
func (e *env) keyedHashOf(pin string) string {
	secret, err := e.Kube.CoreV1().Secrets(operatorNamespace).Get(e.ctx, "hsm-secrets-hash-key", metav1.GetOptions{})
	require.NoError(e, err)
	mac := hmac.New(sha256.New, secret.Data["key"])
	mac.Write([]byte(pin))
	return hex.EncodeToString(mac.Sum(nil)[:8])
}

// newMarkedToken makes the token of a cluster that has yet to start. It has the entry db.
func newMarkedToken(t *testing.T, clusterDir string) *kmsPlugin {
	dir := (&localcluster.Cluster{Options: localcluster.Options{Dir: clusterDir}}).HostPath(localcluster.Nodes[0], "shop")
	token := hsmtest.BlankIn(t, dir).InitWithPIN(t, hsmtest.Label, markedPIN).Strict(t)
	plugin := newKMSPlugin(t, token)
	plugin.savePIN(markedPIN)
	plugin.onToken("create", "db", "--from-file", "k="+plugin.file(markedValue))
	return plugin
}

func TestWhatAThiefOfEtcdFinds(t *testing.T) {
	t.Parallel()
	startWithSecrets := func(t *testing.T, options localcluster.Options, token *hsmtest.Token) *device {
		d := &device{env: startCluster(t, options), tokens: []*hsmtest.Token{token}}
		d.setPIN(markedPIN)
		d.start(func(spec *v1alpha1.HSMDeviceSpec) {
			spec.Agent.Env = append(spec.Agent.Env, corev1.EnvVar{Name: "HSM_LOCK_DIR", Value: "/token"})
		})
		d.want("db")
		d.awaitValue("db", markedValue)
		return d
	}

	t.Run("by default", func(t *testing.T) {
		dir := clusterDir(t)
		d := startWithSecrets(t, localcluster.Options{Dir: dir}, newMarkedToken(t, dir).token)
		all := []string{markedValue, markedPIN, d.keyedHashOf(markedPIN)}
		d.eventually(func(t *assert.CollectT) { assert.Equal(t, all, d.foundInEtcd(all...)) })
	})

	t.Run("with a manual PIN and volumes", func(t *testing.T) {
		dir := clusterDir(t)
		token := newMarkedToken(t, dir).token
		d := &device{env: startCluster(t, localcluster.Options{Dir: dir}), tokens: []*hsmtest.Token{token}}
		d.start(manualPIN)
		driver := d.startCSIDriver("node-2")
		d.awaitPINState("Waiting")
		d.refused("refused the PIN", "unlock", "--pin-file", d.file(markedWrongPIN))
		d.unlock(markedPIN)

		d.declare("db", "mode: Volume, rolloutRestart: [{kind: Deployment, name: app}]")
		driver.awaitFiles(driver.newPod(d.name, "db", "db"), map[string]string{"k": markedValue})
		d.awaitRest()
		assert.Empty(t, d.foundInEtcd(markedValue, markedPIN, markedWrongPIN, d.keyedHashOf(markedPIN), d.keyedHashOf(markedWrongPIN)))
	})

	t.Run("with the KMS plugin on the agent's card", func(t *testing.T) {
		dir := clusterDir(t)
		plugin := newMarkedToken(t, dir)
		plugin.onToken("keys", "create", "etcd", "--type", "kms")
		plugin.restart("ok")
		d := startWithSecrets(t, localcluster.Options{Dir: dir, APIServerArgs: plugin.apiServerArgs()}, plugin.token)

		d.do("keys", "rotate", "etcd")
		plugin.restart("ok")
		plugin.awaitVersions(2)
		d.put("db", markedValue+"-2")
		d.awaitValue("db", markedValue+"-2")
		d.awaitRest()

		hashKey := d.kubectl("-n", operatorNamespace, "get", "secret", "hsm-secrets-hash-key", "-o", "go-template={{.data.key | base64decode}}")
		assert.Empty(t, d.foundInEtcd(markedValue, markedPIN, hashKey))
	})
}
