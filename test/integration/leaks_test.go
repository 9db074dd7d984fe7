package integration

import (
	"bytes"
	"crypto/md5"  //nolint:gosec // It is searched for.
	"crypto/sha1" //nolint:gosec // So is this.
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"filippo.io/age"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

// disguises returns the forms in which a secret might show: plain, in base64 at each alignment, in hex, as numbers, and hashed.
func disguises(secret string) (forms []string) {
	for shift := range 3 {
		encoded := base64.StdEncoding.EncodeToString([]byte(strings.Repeat("?", shift) + secret))
		forms = append(forms, encoded[4:len(encoded)-4])
	}
	forms = append(forms, secret, fmt.Sprintf("%x", secret), fmt.Sprintf("% x", secret[:8]), strings.Trim(fmt.Sprintf("%d", []byte(secret)), "[]"))
	// The plain layout's checksum is over the key and the value.
	for _, input := range [][]byte{[]byte(secret), []byte(secret + "\n"), []byte("k" + secret)} {
		m, s1, s256, s512 := md5.Sum(input), sha1.Sum(input), sha256.Sum256(input), sha512.Sum512(input) //nolint:gosec // See above.
		for _, sum := range [][]byte{m[:], s1[:], s256[:], s512[:]} {
			forms = append(forms, hex.EncodeToString(sum[:8]), base64.RawStdEncoding.EncodeToString(sum[:9]))
		}
	}
	return forms
}

// commandLines returns those of the processes that run from this checkout.
func commandLines() (all string) {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if line, _ := os.ReadFile(file); bytes.Contains(line, []byte("hsm-secrets-operator")) {
			all += string(line)
		}
	}
	return all
}

// useKeys does all that can be done with keys, rightly and wrongly, and returns the keys themselves.
func (d *device) useKeys(value string, run func(stdin string, args ...string), show func(answer string)) (keys []string) {
	identity, err := age.GenerateX25519Identity()
	require.NoError(d, err)
	run(identity.String(), "keys", "import", "sealing", "--type", "seal", "--from-file", "-", "-v")
	run(identity.String()+"X", "keys", "import", "files", "--from-file", "-")
	d.do("keys", "create", "files", "--type", "age")
	d.do("keys", "create", "etcd", "--type", "kms")

	manifest := d.file(d.seal("sealed", "--from-file", "k="+d.file(value)))
	d.kubectl("apply", "-f", manifest)
	d.awaitValue("sealed", value)
	unscoped, err := d.Run(d.ctx, value+"\n"+value, "age", "--armor", "-r", identity.Recipient().String())
	require.NoError(d, err)
	d.declare("unscoped", fmt.Sprintf("sealed: {keyPath: sealing, data: {k: %q}}", unscoped))
	d.awaitReason("unscoped", "SealedValueInvalid")
	d.declare("sealing", `template: {data: {a: "{{toJson .data}}"}}`)
	d.awaitReason("sealing", "EntryNotFound")

	run("", "keys", "rotate", "sealing")
	run("", "reseal", manifest)
	run("", "keys", "list", "-o", "json")
	run("", "keys", "identity", "files")
	run("", "keys", "delete", "sealing")
	backup := filepath.Join(d.TempDir(), "backup.age")
	run("", "backup", "--recipient", identity.Recipient().String(), "--output", backup, "-v")
	run(identity.String(), "restore", backup, "--identity", "-", "-v")
	for _, key := range d.savedKeys(backup, "--identity", d.file(identity.String())) {
		// Without its prefix, in either letter case.
		key = strings.TrimPrefix(key, "AGE-SECRET-KEY-1")
		keys = append(keys, key, strings.ToLower(key))
	}
	require.Len(d, keys, 2*4)

	admin := d.rest()
	reserved := "@key/sealing@seal"
	for _, route := range []string{"keys", "keys/sealing", "backup/keys?recipient=" + identity.Recipient().String(), "entries", "entries?prefix=@",
		"entries/sealing", "entries/" + reserved, "history/sealing", "history/" + reserved, "value?path=" + reserved, "hsm/secrets"} {
		show(admin.ask("GET", route, "").body)
	}
	// These show the entries' values, and so are searched for the keys alone.
	for _, route := range []string{"backup", "export", "export?prefix=@", "conflicts"} {
		assert.NotRegexp(d, "@key|sealing", admin.ask("GET", route, "").body, route)
	}
	return keys
}

func TestNoValueKeyOrPINLeaks(t *testing.T) {
	const (
		value, edited, binary = "Zq7marked-value-1", "Zq7marked-value-2", "Zq7marked-\xff-binary"
		pin, wrongPIN, newPIN = "Zq7right-pin1", "Zq7wrong-pin2", "Zq7newer-pin3"
	)
	d := startCluster(t, localcluster.Options{HelmArgs: []string{"--set=certificates.grant=true"}}).newDevice(0)
	d.patchOperator(`{"operatorLogLevel":"Trace","logLevel":"Trace"}`)
	d.addToken().Card.Nitrokey.Store(1)
	d.setPIN(pin)
	d.start(func(spec *v1alpha1.HSMDeviceSpec) { spec.PKCS11.AutoProvision = true })
	d.awaitStates("Ready")
	// An admin can go past Trace.
	admin, err := d.adminAPI()
	require.NoError(t, err)
	admin.client.Transport.(*http.Transport).TLSClientConfig.InsecureSkipVerify = true
	admin.base = strings.Replace(admin.base, "8091/api/v1/", "8443/", 1)
	status, answer, err := admin.call("PUT", "debug/flags/v", "10")
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, status, answer)

	shown := map[string]string{}
	run := func(stdin string, args ...string) {
		output, err := d.try(stdin, args...)
		shown["kubectl hsm"] += fmt.Sprintln(output, err)
		shown["command lines"] += commandLines()
	}
	run(value, "create", "first", "--from-file", "k=-", "--diff", "-v")
	run(binary, "create", "first", "--from-file", "raw=-")
	run("", "grant", d.name, "*", "--write")
	d.declare("first", "rolloutRestart: [{kind: Deployment, name: absent}], generate: [{key: generated}]")
	d.awaitReason("first", "InSync")
	for name, spec := range map[string]string{
		"range": `template: {data: {a: "{{range .data.k}}{{end}}"}}`, "index": `template: {data: {a: "{{index .data .data.k}}"}}`,
		"field": `template: {data: {a: "{{.data.k.x}}"}}`, "binary": `template: {data: {a: "{{toJson .data.raw}}"}}`,
	} {
		d.declare(name, "path: first, "+spec)
		d.awaitReason(name, "TemplateFailed")
	}
	for name, keys := range map[string]string{"tls": "tls.crt}, {from: raw, to: tls.key", "dockerconfigjson": ".dockerconfigjson", "ssh-auth": "ssh-privatekey"} {
		d.declare(name, "path: first, secretType: kubernetes.io/"+name+", keys: [{from: k, to: "+keys+"}]")
		d.awaitReason(name, "InvalidData")
	}
	require.NoError(t, d.tryApply(d.name, `{apiVersion: v1, kind: Secret, metadata: {name: handed, annotations: {hsm.j5t.io/owner: handed}}, stringData: {k: `+edited+`}}`))
	d.declare("handed", "path: first")
	d.awaitReason("handed", "InSync")
	run(edited, "create", "first", "--from-file", "k=-")
	run("A "+value, "create", "first", "--from-env-file", "-")
	run(`{"secrets": {"a": {"k": "`+value+`"}}}`, "import", "-")
	run(strings.Repeat(value, 50_000), "create", "big", "--from-file", "k=-")
	r := d.rest()
	for _, request := range [][3]string{
		{"PUT", "entries/first", `{"data": {"k": "` + value + `"}}`}, {"PUT", "hsm/secrets/old", `{"data": {"k": "` + value + `"}}`}, {"PUT", "hsm/secrets/old", `{"data": ` + value},
		{"GET", "hsm/secrets/old/checksum"}, {"GET", "overview"}, {"POST", "hsm/change-pin", `{"old_pin": "` + wrongPIN + `", "new_pin": "` + newPIN + `"}`},
	} {
		shown["the API's answers"] += r.ask(request[0], request[1], request[2]).body
	}

	keys := d.useKeys(value, run, func(answer string) { shown["the API's answers"] += answer })

	d.makeCA("")
	d.service("web", "web-tls", "")
	require.NoError(t, d.tryApply(d.name, `{apiVersion: v1, kind: ConfigMap, metadata: {name: trust, `+injectCA+`}}`))
	d.awaitLeaf("web-tls", nil)

	d.setPIN(wrongPIN)
	d.killAgent(0)
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		assert.Equal(t, "Refused", status.Devices[0].PINState)
	})
	run("", "doctor", "-n", d.name, "first")
	shown["status while locked"] = d.kubectl("get", "hsm", "--all-namespaces", "-o", "yaml") + d.metrics()
	d.setPIN(pin)
	d.awaitMembers("Ready")
	d.do("rotate-pin", "--old-pin-file", d.file(pin), "--new-pin-file", d.file(newPIN))
	d.kubectl("-n", d.name, "delete", "secret", "first")
	d.eventually(func(t *assert.CollectT) {
		assert.Equal(t, d.secret("handed").Data["k"], []byte(edited))
		assert.NotEmpty(t, d.kubectl("-n", d.name, "get", "secret", "first", "--ignore-not-found"))
	})
	d.awaitRest()

	shown["metrics"] = d.metrics()
	shown["objects"] = d.kubectl("get", "hsm,clusteroperators,events,pods,deployments,configmaps,services,leases", "--all-namespaces", "-o", "json", "--show-managed-fields")
	shown["Secrets' metadata"] = d.kubectl("get", "secrets", "--all-namespaces", "-o", "jsonpath={.items[*].metadata}")
	logs, err := filepath.Glob(d.Path("logs", operatorNamespace+"_*.log"))
	require.NoError(t, err)
	for _, file := range append(logs, d.Path("logs/audit.log")) {
		raw, err := os.ReadFile(file)
		require.NoError(t, err)
		shown["logs"] += string(raw)
	}
	for _, sign := range []string{"Response Body withheld", `"Answered" method="Unlock"`, `"HSMSecretsAudit"`} {
		require.Positive(t, strings.Count(shown["logs"], sign), "the logs lack %s", sign)
	}
	require.Contains(t, shown["command lines"], "--tls-dir")
	secrets := []string{value, edited, binary, pin, wrongPIN, newPIN, string(d.secret("first").Data["generated"])}
	secrets = append(secrets, keys...)
	// The start of a PEM key is the same in all, and its end is the public half.
	secrets = append(secrets, strings.Split(string(d.secret("web-tls").Data["tls.key"]), "\n")[1][12:44])
	soPINs, err := d.Kube.CoreV1().Secrets(operatorNamespace).Get(d.ctx, d.name+"-so-pin", metav1.GetOptions{})
	require.NoError(t, err)
	for _, soPIN := range soPINs.Data {
		secrets = append(secrets, string(soPIN))
	}
	for _, secret := range secrets {
		for _, form := range disguises(secret) {
			for place, text := range shown {
				assert.Zero(t, strings.Count(text, form), "%q shows as %q in %s", secret, form, place)
			}
		}
	}
}
