package integration

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// savedKeys returns the keys in a backup, as the manual says that they lie there.
func (e *env) savedKeys(file string, decryptFlags ...string) (keys []string) {
	e.Helper()
	plain, err := e.Run(e.ctx, "", "age", append(append([]string{"--decrypt"}, decryptFlags...), file)...)
	require.NoError(e, err)
	var backup struct{ Keys []struct{ Key string } }
	require.NoError(e, json.Unmarshal([]byte(plain), &backup))
	for _, saved := range backup.Keys {
		keys = append(keys, saved.Key)
	}
	return keys
}

// auditLines returns the leader's audit lines that have all of the words.
func (e *env) auditLines(words ...string) (lines []string) {
	e.Helper()
	for line := range strings.Lines(e.kubectl("-n", operatorNamespace, "logs", e.leader())) {
		lacks := func(word string) bool { return !strings.Contains(line, word) }
		if strings.HasPrefix(line, `{"kind":"HSMSecretsAudit"`) && !slices.ContainsFunc(words, lacks) {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestWhoMayDoWhatWithAKey(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.patch(fmt.Sprintf(`{"access":[{"namespaces":[%q],"paths":["own/*"],"write":true,"quota":{"bytes":500}},
		{"namespaces":[%[1]q],"paths":["sealing","shared"]}]}`, d.name))
	admin := d.rest()
	for path, keyType := range map[string]string{"sealing": "seal", "own/sealing": "seal", "shared": "age", "hidden": "age"} {
		admin.expect(200, `"recipient":"age1`, "POST", "keys/create", fmt.Sprintf(`{"path": %q, "type": %q}`, path, keyType))
	}
	boss := admin.as(d.bind(d.name, "boss", "ClusterRole", "hsm-admin"))
	user := admin.as(d.bind(d.name, "user", "ClusterRole", "hsm-keys-user"))
	reader := admin.as(d.bind(d.name, "reader", "ClusterRole", "hsm-entries-reader"))
	author := admin.as(d.bind(d.name, "author", "ClusterRole", "hsm-secrets-edit"))
	d.eventually(func(t *assert.CollectT) {
		assert.Equal(t, http.StatusForbidden, reader.ask("GET", "keys/hidden", "").status)
		assert.Equal(t, http.StatusOK, author.ask("GET", "keys/sealing", "").status)
	})

	t.Log("Whoever writes HSMSecrets reads the recipients that the namespace is granted, and no more")
	author.expect(403, "is not granted", "GET", "keys/hidden", "")
	author.expect(403, "needs a Role", "GET", "keys", "")
	assert.NotContains(t, reader.expect(200, "sealing", "GET", "keys", "").body, "hidden")

	t.Log("Only the verb use unwraps, and never with a seal key")
	unwrap := func(path string) string { return fmt.Sprintf(`{"path": %q, "stanzas": []}`, path) }
	user.expect(200, "{}", "POST", "keys/unwrap", unwrap("shared"))
	user.expect(403, "is not granted", "POST", "keys/unwrap", unwrap("hidden"))
	reader.expect(403, "verbs: [use]", "POST", "keys/unwrap", unwrap("shared"))
	admin.expect(400, "it is of type seal", "POST", "keys/unwrap", unwrap("sealing"))

	t.Log("A tenant changes only keys of type age, at paths that it may write, and within its quota")
	boss.expect(200, `"added"`, "POST", "keys/create", `{"path": "own/a", "type": "age"}`)
	boss.expect(200, `"added"`, "POST", "keys/rotate", `{"path": "own/a"}`)
	boss.expect(403, "over quota", "POST", "keys/rotate", `{"path": "own/a"}`)
	boss.expect(409, "exists", "POST", "keys/create", `{"path": "own/a", "type": "age"}`)
	boss.expect(400, "retire needs a version", "POST", "keys/delete", `{"path": "own/a", "version": "00000000"}`)
	boss.expect(200, `"removed"`, "POST", "keys/delete", `{"path": "own/a"}`)
	boss.expect(403, "is not granted", "POST", "keys/rotate", `{"path": "shared"}`)
	user.expect(403, "needs a Role", "POST", "keys/create", `{"path": "own/b", "type": "age"}`)

	identity, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	asSealKey := fmt.Sprintf(`[{"type": "seal", "key": %q, "public": %q}]`, identity, identity.Recipient())
	for _, request := range [][2]string{
		{"create", `{"path": "own/b", "type": "seal"}`},
		{"create", `{"path": "own/b", "type": "kms"}`},
		{"import", `{"path": "own/b", "secrets": ` + asSealKey + `}`},
		{"rotate", `{"path": "own/sealing"}`},
		{"delete", `{"path": "own/sealing", "force": true}`},
	} {
		boss.expect(403, "needs the verb admin", "POST", "keys/"+request[0], request[1])
	}
}

func TestKeysAreMirroredAndInEveryKindOfBackup(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(3)
	identity, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	identityFile := d.file(identity.String())
	d.patch(fmt.Sprintf(`{"backup": {"recipients": [%q]}}`, identity.Recipient()))

	d.tokens[2].Card.Unplug()
	d.awaitMembers("Ready", "Ready", "Absent")
	d.do("keys", "import", "files", "--from-file", identityFile)
	d.tokens[2].Card.Plug()
	d.awaitMembers("Ready", "Ready", "Ready")
	d.awaitCondition("KeysUnprotected", "AsExpected")

	for name, flags := range map[string][]string{"operator": nil, "client": {"--recipient", identity.Recipient().String()}} {
		file := filepath.Join(t.TempDir(), name)
		d.do(append([]string{"backup", "--output", file}, flags...)...)
		assert.Equal(t, []string{identity.String()}, d.savedKeys(file, "--identity", identityFile), name)
	}
	withPassphrase, passphrase := filepath.Join(t.TempDir(), "passphrase"), d.file("a long passphrase")
	d.do("backup", "--output", withPassphrase, "--passphrase-file", passphrase)
	assert.Contains(t, d.do("restore", withPassphrase, "--passphrase-file", passphrase), "key files already has every version")
	assert.NotRegexp(t, "AGE-SECRET|@key|files", d.rest().expect(200, `"path":"first"`, "GET", "backup", "").body)

	listed := d.do("keys", "list", "-o", "json")
	d.exports()
	assert.Equal(t, listed, d.bare(d.tokens[2], hsmtest.PIN, "keys", "list", "-o", "json"))
}

func TestSOPSAndAgeAsTheManualSays(t *testing.T) {
	t.Parallel()
	const page = "sops.md"
	dir := t.TempDir()
	d := newEnv(t).startDevice(1)
	d.patch(`{"access": null}`)
	d.follow(dir, `age-keygen -o keys.txt
		recipient=$(age-keygen -y keys.txt)
		echo 'dear diary' | age -r "$(age-keygen | age-keygen -y)" -r "$recipient" -o notes.age
		echo 'not ours' | age -r "$(age-keygen | age-keygen -y)" -o other.age
		kubectl -n shop create secret generic db --from-literal k=hunter --dry-run=client -o yaml >plain.yaml
		sops encrypt --age "$recipient" --encrypted-regex '^data$' plain.yaml >secrets.enc.yaml`)

	steps := d.shellBlocks(page, "Moving a repository's key onto the tokens")
	d.follow(dir, steps[:3]...)
	require.NoError(t, os.Remove(filepath.Join(dir, "keys.txt")))
	decrypt := "cd " + dir + "\n" + steps[3]
	asAlice := "AGE_PLUGIN_HSM_FLAGS=--as alice"
	d.eventually(func(t *assert.CollectT) {
		output, err := d.shell(decrypt, asAlice)
		assert.NoError(t, err)
		assert.Regexp(t, "(?s)k: aHVudGVy.*dear diary", output)
	})
	assert.NotEmpty(t, d.auditLines(`"actor":"alice"`, `"verb":"use-key","outcome":"success"`, `"keyPath":"`+d.name+`/sops"`))

	output, err := d.shell(decrypt, "AGE_PLUGIN_HSM_FLAGS=--as bob")
	require.Error(t, err)
	assert.Regexp(t, `bob[\s|]+needs[\s|]+a[\s|]+Role`, output)
	output, err = d.shell("cd "+dir+"\nage -d -i hsm-identity.txt other.age", asAlice)
	require.Error(t, err)
	assert.Contains(t, output, "no identity matched")

	t.Log("A service account does the same, after a rotation too")
	kubeconfig := d.file("")
	require.NoError(t, d.WriteKubeconfig(kubeconfig, &clientcmdapi.AuthInfo{Token: d.bind(d.name, "flux", "ClusterRole", "hsm-keys-user")}))
	d.do("keys", "rotate", d.name+"/sops")
	roundTrip := "\necho 'new entry' | age -e -i hsm-identity.txt | age -d -i hsm-identity.txt"
	assert.Regexp(t, "(?s)dear diary.*new entry", d.mustShell(decrypt+roundTrip, "KUBECONFIG="+kubeconfig))

	t.Log("A SOPS file becomes sealed values")
	d.do("keys", "create", "sealing", "--type", "seal")
	d.do("grant", d.name, "sealing")
	d.follow(dir, d.shellBlocks(page, "Flux and Argo CD")[0], "kubectl apply -f secrets.yaml")
	d.awaitValue("db", "hunter")

	d.tokens[0].Card.Unplug()
	d.awaitMembers("Absent")
	output, err = d.shell("cd "+dir+"\nage -d -i hsm-identity.txt notes.age", asAlice)
	require.Error(t, err)
	assert.Contains(t, output, "the store is unavailable")
}
