package integration

import (
	"bufio"
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func TestEntriesOverREST(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	r := d.rest()
	const route, binary = "entries/shop/eu/db", "\x00\xff\r\n"
	type stored struct {
		Data     map[string][]byte
		Metadata entry.Metadata
	}

	created := r.expect(201, `"created":true`, "PUT", route, `{"data": {"user": "YXBw", "old": ""}, "metadata": {"description": "<b>"}}`, "If-None-Match", "*")
	r.expect(412, "changed", "PUT", route, `{"data": {}}`, "If-None-Match", "*")
	r.expect(412, "changed", "PUT", "entries/absent", `{"data": {}}`, "If-Match", "*")
	r.expect(400, "If-Match", "PUT", route, `{"data": {}}`, "If-Match", "W/"+created.etag)
	r.expect(200, `"changed":true`, "PUT", "value?path=shop/eu/db&key=bin", binary, "If-Match", created.etag)
	r.expect(412, "changed", "DELETE", route, "", "If-Match", created.etag)
	r.expect(404, "not_found", "PATCH", route, `{"set": {"user": "eA=="}, "remove": ["absent"]}`)
	merged := r.expect(200, `"changed":true`, "PATCH", route, "\ufeff{\r\n\"remove\": [\"old\"]}\r\n", "If-Match", "*")
	read := r.expect(200, "", "GET", route, "")
	assert.Equal(t, merged.etag, read.etag)
	assert.Equal(t, stored{map[string][]byte{"user": []byte("app"), "bin": []byte(binary)}, entry.Metadata{Description: "<b>"}}, decoded[stored](t, read))
	assert.Equal(t, binary, r.ask("GET", "value?path=shop/eu/db&key=bin", "").body)
	r.expect(409, "key bin", "GET", "value?path=shop/eu/db", "")
	r.expect(404, "not_found", "GET", "value?path=shop/eu/db&key=absent", "")

	for body, words := range map[string]string{
		`{"set": {"k": "marked!"}}`: "base64", `{"set": {"k": null}}`: "is null", `{"Set": {"k": ""}}`: "letter case",
		`{"set": {"k": "", "k": ""}}`: "twice", `{"set": {"k": ""}} marked`: "not JSON", `{"set": {"marked!": ""}}`: "invalid key", `{}`: "give keys",
		`{"metadata": {"description": "` + "\xe9" + `"}}`: "not UTF-8",
	} {
		assert.NotContains(t, r.expect(400, words, "PATCH", route, body).body, "marked")
	}
	r.expect(400, "takes only", "DELETE", route+"?key=user", "")
	r.expect(400, "takes only", "DELETE", "hsm/secrets/shop%2Feu%2Fdb?dryRun=All", "")
	r.expect(400, "query", "GET", "entries?prefix=a;b", "")
	assert.Equal(t, read, r.ask("GET", route, ""))

	var writers sync.WaitGroup
	for i := range 12 {
		writers.Go(func() { r.ask("PATCH", "entries/merged", fmt.Sprintf(`{"set": {"k%d": ""}}`, i)) })
	}
	writers.Wait()
	assert.Len(t, decoded[stored](t, r.ask("GET", "entries/merged", "")).Data, 12)

	var pages [][]string
	for next := ""; len(pages) == 0 || next != ""; {
		page := decoded[struct {
			Items    []struct{ Path string }
			Continue string
		}](t, r.ask("GET", "entries?limit=2&continue="+url.QueryEscape(next), ""))
		pages, next = append(pages, nil), page.Continue
		for _, item := range page.Items {
			pages[len(pages)-1] = append(pages[len(pages)-1], item.Path)
		}
	}
	assert.Equal(t, [][]string{{"first", "merged"}, {"shop/eu/db"}}, pages)

	r.expect(200, "", "DELETE", route, "", "If-Match", read.etag)
	r.expect(404, "not_found", "GET", route, "")
	r.as("").expect(401, "unauthenticated", "GET", route, "")
	d.eventually(func(t *assert.CollectT) {
		log := d.kubectl("-n", operatorNamespace, "logs", d.leader())
		for route, status := range map[string]int{"PUT": 201, "GET": 200, "PATCH": 404, "DELETE": 412} {
			line := `{"kind":"HSMSecretsAudit",.*"actor":"\S+:%s-admin",.*"device":"\S+/%[1]s",.*"path":"shop/eu/db",.*"route":"%s /api/v1/entries/\S+","status":%d}`
			assert.True(t, regexp.MustCompile(fmt.Sprintf(line, d.name, route, status)).MatchString(log), route)
		}
		assert.True(t, regexp.MustCompile(`"actor":"","verb":"get","outcome":"denied",.*"status":401`).MatchString(log))
	})
}

func TestOnlyAConfirmedAbsenceIsNotFound(t *testing.T) {
	t.Parallel()
	d := newEnv(t).newDevice(2)
	d.start()
	d.awaitStates("Ready", "Ready")
	r := d.rest()
	absent := []string{"entries/absent", "value?path=absent", "value?path=first&key=absent", "hsm/secrets/absent", "hsm/secrets/absent/metadata", "hsm/secrets/absent/checksum"}
	all := func(status int) {
		t.Helper()
		for _, route := range absent {
			r.expect(status, "", "GET", route, "")
		}
	}
	all(503)
	d.found()
	all(404)
	d.tokens[1].Card.Unplug()
	d.awaitMembers("Ready", "Absent")
	all(503)
	for _, token := range decoded[struct {
		Devices []struct {
			Tokens []struct{ State, Message string }
		}
	}](t, r.ask("GET", "overview", "")).Devices[0].Tokens {
		assert.Equal(t, token.State == "Ready", token.Message == "", "%+v", token)
	}
	r.expect(200, `"unconfirmed"`, "GET", "entries/first", "")
	r.expect(503, "a newer value may exist", "GET", "value?path=first&key=k", "")
	r.expect(503, "no_agents", "DELETE", "hsm/secrets/absent", "")
	d.tokens[0].Card.Unplug()
	d.awaitMembers("Absent", "Absent")
	all(503)
	for _, route := range []string{"hsm/secrets", "hsm/secrets/first", "hsm/status", "hsm/info"} {
		r.expect(503, `"code":"no_agents"`, "GET", route, "")
	}
	r.as("").expect(200, `"status":"degraded"`, "GET", "health", "")
}

func TestTheOldRoutesKeepTheirShapes(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	r := d.rest()
	type exchange struct {
		Token     string
		ExpiresAt time.Time `json:"expires_at"`
	}
	short := strings.TrimSpace(d.kubectl("-n", operatorNamespace, "create", "token", d.name+"-admin", "--duration=10m"))
	session := decoded[exchange](t, r.as("").expect(200, `"token_type":"Bearer"`, "POST", "auth/token", `{"k8s_token": "`+short+`"}`))
	assert.WithinRange(t, session.ExpiresAt, time.Now(), time.Now().Add(10*time.Minute))
	r.expect(400, "INVALID_REQUEST", "POST", "auth/token", "{}")
	r.expect(401, "TOKEN_GENERATION_FAILED", "POST", "auth/token", `{"k8s_token": "x"}`)
	r.as("").expect(401, `{"success":false,"error":{"code":"MISSING_AUTH_HEADER"`, "GET", "hsm/secrets/health", "")
	r.as("").expect(401, "INVALID_AUTH_FORMAT", "GET", "info", "", "Authorization", "Basic eA==")
	r.as("x").expect(401, "INVALID_TOKEN", "GET", "info", "")
	r = r.as(session.Token)

	r.expect(200, `"mode":"proxy"`, "GET", "info", "")
	r.expect(200, `"SerialNumber":"ESPICOHSMTR"`, "GET", "hsm/info", "")
	r.expect(200, `:true},"totalDevices":1`, "GET", "hsm/status", "")
	r.expect(201, `"data":{"path":"db","keys":2}`, "POST", "hsm/secrets/db",
		`{"data": {"user": "postgres", "note": "\u00e9\ufffd"}, "metadata": {"description": "main", "data_type": "x", "labels": {"a": "b", "sync.version": "9"}}, "mirror": true}`)
	r.expect(200, `"data":{"note":"w6nvv70=","user":"cG9zdGdyZXM="},"deviceCount":1`, "GET", "hsm/secrets/db", "")
	r.expect(400, "not UTF-8", "PUT", "hsm/secrets/db", `{"data": {"k": "\ud800"}}`)
	r.expect(400, "parse_error", "PUT", "hsm/secrets/db", `{"data": {"k": 1}}`)
	r.expect(400, "parse_error", "PUT", "hsm/secrets/db", ``)

	sum := func(path, data string) string {
		r.expect(201, "", "PUT", "hsm/secrets/"+path, `{"data": `+data+`}`)
		return decoded[struct{ Data struct{ Checksum string } }](t, r.ask("GET", "hsm/secrets/"+path+"/checksum", "")).Data.Checksum
	}
	first := sum("db", `{"ab": "c"}`)
	assert.Regexp(t, `^sha256:[0-9a-f]{64}$`, first)
	assert.NotContains(t, []string{fmt.Sprintf("sha256:%x", sha256.Sum256([]byte("abc"))), sum("db", `{"a": "bc"}`), sum("db%2Fprod.v1", `{"ab": "c"}`)}, first)
	assert.Equal(t, first, sum("db", `{"ab": "c"}`))
	r.expect(200, `"description":"main","labels":{"a":"b","sync.timestamp":`, "GET", "hsm/secrets/db/metadata", "")
	r.expect(200, `{"secrets":["db","db/prod.v1"],"count":2,"prefix":"db"}`, "GET", "hsm/secrets?prefix=db&page=2&page_size=1", "")

	r.expect(404, "delete_key_failed", "DELETE", "hsm/secrets/db/absent", "")
	r.expect(200, `"path":"db","key":"ab","devices":1`, "DELETE", "hsm/secrets/db/ab", "")
	for range 2 {
		r.expect(200, `{"success":true,"error":""}`, "DELETE", "hsm/secrets/db", "")
	}
	r.expect(404, "secret_not_found", "GET", "hsm/secrets/db", "")
	r.expect(404, "checksum_not_found", "GET", "hsm/secrets/db/checksum", "")
	r.expect(200, `"sync.deleted":"true"`, "GET", "hsm/secrets/db/metadata", "")
	r.expect(404, "metadata_not_found", "GET", "hsm/secrets/never/metadata", "")
	assert.Equal(t, "c", d.do("get", "db/prod.v1", "--key", "ab"))

	r.expect(400, "missing_old_pin", "POST", "hsm/change-pin", `{"new_pin": "13571357"}`)
	r.expect(400, "missing_new_pin", "POST", "hsm/change-pin", `{"old_pin": "13571357"}`)
	r.expect(400, "invalid_pin_change", "POST", "hsm/change-pin", `{"old_pin": "24682468", "new_pin": "13571357"}`)
	r.expect(200, `"success_count":1,"total_count":1`, "POST", "hsm/change-pin", `{"old_pin": "`+hsmtest.PIN+`", "new_pin": "13571357"}`)
	assert.Equal(t, "MTM1NzEzNTc=", d.kubectl("-n", operatorNamespace, "get", "secret", d.name+"-pin", "-o", "jsonpath={.data.pin}"))
	r.expect(200, `"triggered":true,"reason":"manual_api_force","force":true`, "POST", "hsm/mirror/sync", `{"force": true}`)
}

func TestLimitsPerCaller(t *testing.T) {
	d := newEnv(t).startDevice(1)
	r := d.rest()
	bystander := r.as(d.bind(d.name, "reader", "ClusterRole", "hsm-entries-reader"))
	// hold starts a request whose body never comes.
	hold := func(length int) *bufio.Reader {
		address, err := url.Parse(r.base)
		require.NoError(t, err)
		conn, err := (&tls.Dialer{Config: r.client.Transport.(*http.Transport).TLSClientConfig}).DialContext(d.ctx, "tcp", address.Host)
		require.NoError(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		fmt.Fprintf(conn, "POST /api/v1/changes HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", r.token, length)
		return bufio.NewReader(conn)
	}
	status := func(answer *bufio.Reader) string {
		line, _ := answer.ReadString('\n')
		return line
	}
	assert.Contains(t, status(hold(32<<20+1)), " 413 ")
	r.expect(413, "too_large", "PUT", "entries/big", `{"data": {"k": "`+strings.Repeat("A", 2<<20)+`"}}`)
	r.expect(507, "the token is full", "PUT", "value?path=big&key=k", strings.Repeat("A", 1<<20))
	for range 2 {
		d.eventually(func(t *assert.CollectT) { assert.Contains(t, status(hold(32<<20)), " 100 ") })
	}
	r.expect(429, "at once", "GET", "entries/first", "")
	bystander.expect(200, "", "GET", "entries/first", "")

	d.patchOperator(`{"api":{"requestsPerSecond":1}}`)
	t.Cleanup(func() { d.patchOperator(`{"api":null}`) })
	d.eventually(func(t *assert.CollectT) {
		response, answer, err := bystander.send("GET", "info", "") //nolint:bodyclose // send does.
		require.NoError(t, err)
		assert.Contains(t, answer, "spec.api.requestsPerSecond")
		assert.Equal(t, "1", response.Header.Get("Retry-After"))
	})
	assert.Equal(t, "1", d.value("first"))
}

// This makes the requests that the provider makes of the example, which is all that it does with a SecretStore.
func TestTheExternalSecretsExample(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	raw, err := os.ReadFile(checkout.Path("manifests/examples/external-secrets/store.yaml"))
	require.NoError(t, err)
	documents := strings.Split(strings.ReplaceAll(string(raw), "namespace: shop", "namespace: "+d.name), "\n---\n")
	require.NoError(t, d.tryApply(d.name, strings.Join(documents[:3], "\n---\n")))
	var store struct {
		Spec struct {
			Provider struct {
				Webhook struct {
					URL     string
					Headers struct{ Authorization string }
				}
			}
		}
	}
	require.NoError(t, yaml.Unmarshal([]byte(documents[3]), &store))
	d.eventually(func(t *assert.CollectT) { assert.NotEmpty(t, d.secret("external-secrets-reader").Data["token"]) })
	d.do("create", "shop/db", "--from-file", "password="+d.file("\xff\x00\n"))
	d.put("shop/settings", "007")

	read := func(key, property string) (int, string) {
		expand := strings.NewReplacer("{{ .remoteRef.key }}", url.QueryEscape(key), "{{ .remoteRef.property }}", property,
			"{{ .account.token }}", string(d.secret("external-secrets-reader").Data["token"])).Replace
		client := api{client: d.throughService(d.bundle())}
		response, body, err := client.send("GET", expand(store.Spec.Provider.Webhook.URL), "", "Authorization", expand(store.Spec.Provider.Webhook.Headers.Authorization)) //nolint:bodyclose // send does.
		require.NoError(t, err)
		return response.StatusCode, body
	}
	_, value := read("shop/db", "password")
	assert.Equal(t, "\xff\x00\n", value)
	_, all := read("shop/settings", "")
	assert.JSONEq(t, `{"k": "007"}`, all)
	status, _ := read("shop/absent", "")
	assert.Equal(t, http.StatusNotFound, status)
}
