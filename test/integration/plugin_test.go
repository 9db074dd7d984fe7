package integration

import (
	"bufio"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// TestPluginScripts gives each of testdata/plugin/*.txtar a namespace and a device, both named $NAME, with one empty token.
func TestPluginScripts(t *testing.T) {
	t.Parallel()
	scripts, err := filepath.Glob("testdata/plugin/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, scripts)
	for _, script := range scripts {
		t.Run(filepath.Base(script), func(t *testing.T) {
			t.Parallel()
			d := newEnv(t).newDevice(1)
			d.start()
			d.awaitStates("Ready")
			testscript.Run(t, testscript.Params{
				Files: []string{script},
				Setup: func(env *testscript.Env) error {
					env.Setenv("PATH", strings.Join([]string{env.WorkDir, checkout.Path("bin"), checkout.Path("_output/tools/bin"), env.Getenv("PATH")}, ":"))
					env.Setenv("KUBECONFIG", d.Path("kubeconfig"))
					env.Setenv("KUBECACHEDIR", d.Path("cache"))
					env.Setenv("PLUGIN", checkout.Path("bin/kubectl-hsm"))
					env.Setenv("NAME", d.name)
					env.Setenv("OPERATOR", operatorNamespace)
					env.Setenv("PIN", hsmtest.PIN)
					return nil
				},
				Cmds: map[string]func(*testscript.TestScript, bool, []string){"hsm": scriptHSM, "await": scriptAwait},
			})
		})
	}
}

// hsm ARG... is kubectl hsm on the script's device and namespace, as the user $AS if that is set.
// The scripts' values all hold "hunter", so that one check finds any in a message.
func scriptHSM(ts *testscript.TestScript, mustFail bool, args []string) {
	name := ts.Getenv("NAME")
	err := ts.Exec("kubectl", append([]string{"hsm", "--device=" + name, "--namespace=" + name, "--as=" + ts.Getenv("AS")}, args...)...)
	if (err != nil) != mustFail {
		ts.Fatalf("unexpected outcome: %v", err)
	}
	if regexp.MustCompile("hunter|aHVudGVy|" + hsmtest.PIN).MatchString(ts.ReadFile("stderr")) {
		ts.Fatalf("a message holds a value")
	}
}

// await REGEXP PROGRAM ARG... runs a program until its output matches, whatever its exit code.
func scriptAwait(ts *testscript.TestScript, _ bool, args []string) {
	wanted := regexp.MustCompile("(?m)" + args[0])
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		if _ = ts.Exec(args[1], args[2:]...); wanted.MatchString(ts.ReadFile("stdout")) {
			return
		}
	}
	ts.Fatalf("the output never matched")
}

// frontServer stands for an API that has a certificate of the admin's. It returns its CA's file, and the flags that lead to it.
func (e *env) frontServer(handler http.HandlerFunc) (ca string, flags []string) {
	server := httptest.NewTLSServer(handler)
	e.Cleanup(server.Close)
	kubeconfig := e.file("")
	require.NoError(e, e.WriteKubeconfig(kubeconfig, &clientcmdapi.AuthInfo{Token: e.account(e.name, "caller", "list")}))
	return e.file(string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))),
		[]string{"--kubeconfig=" + kubeconfig, "--server=" + server.URL}
}

func TestPluginWithAServerOfOnesOwn(t *testing.T) {
	t.Parallel()
	e := newEnv(t)
	var requests atomic.Int32
	var refusedAt atomic.Pointer[time.Time]
	ca, flags := e.frontServer(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		switch prefix := r.URL.Query().Get("prefix"); {
		case prefix == "busy":
			w.Header().Set("Retry-After", "3600")
			http.Error(w, "", http.StatusTooManyRequests)
		case prefix == "moved":
			http.Redirect(w, r, "/api/v1/entries", http.StatusFound)
		case r.Method == http.MethodGet:
			fmt.Fprint(w, `{"items": [{"path": "db"}]}`)
		case refusedAt.CompareAndSwap(nil, new(time.Now())):
			w.Header().Set("Retry-After", "2")
			http.Error(w, "", http.StatusTooManyRequests)
		default:
			assert.GreaterOrEqual(t, time.Since(*refusedAt.Load()), 2*time.Second)
			body, _ := io.ReadAll(r.Body)
			assert.Contains(t, string(body), `"k":"dg=="`)
			fmt.Fprint(w, `{"results": [{"path": "db", "created": true}]}`)
		}
	})
	run := func(roots string, args ...string) string {
		cmd := e.Command(e.ctx, "kubectl-hsm", append(args, flags...)...)
		cmd.Env = append(cmd.Env, "SSL_CERT_FILE="+roots)
		output, _ := cmd.CombinedOutput()
		return string(output)
	}

	assert.Contains(t, run(ca, "list"), "give --server-ca")
	assert.Contains(t, run("", "list", "--server-ca=system", "--insecure-skip-tls-verify"), "unknown authority")
	assert.Contains(t, run(ca, "list", "--server-ca", e.Path("pki/ca.crt")), "unknown authority")
	assert.Contains(t, run(ca, "list", "--server-ca", e.file("")), "holds no PEM certificate")
	assert.Zero(t, requests.Load())

	assert.Equal(t, "db\n", run(ca, "list", "--server-ca=system"))
	pemFile, err := os.ReadFile(ca)
	require.NoError(t, err)
	assert.Equal(t, "db\n", run("", "list", "--server-ca", e.file("\ufeff"+strings.ReplaceAll(string(pemFile), "\n", "\r\n"))))
	assert.Contains(t, run("", "list", "moved", "--server-ca", ca), "302 Found")
	assert.Contains(t, run("", "list", "busy", "--server-ca", ca), "429 Too Many Requests")
	assert.Contains(t, run("", "create", "db", "--from-literal=k=v", "--server-ca", ca), "db created")
}

// page is a run of `kubectl hsm ui`.
type page struct {
	*env
	address  *url.URL
	fragment url.Values
	// stderr is a file.
	stderr string
	stop   func()
}

func (e *env) openPage(environ []string, args ...string) page {
	e.Helper()
	cmd := e.Command(e.Context(), "kubectl-hsm", append([]string{"ui"}, args...)...)
	stderr, err := os.Create(e.file(""))
	require.NoError(e, err)
	defer stderr.Close()
	cmd.Env, cmd.Stderr = append(cmd.Env, environ...), stderr
	stdout, err := cmd.StdoutPipe()
	require.NoError(e, err)
	require.NoError(e, cmd.Start())
	e.Cleanup(func() { _ = cmd.Wait() }) // The test's context has killed it, unless it was stopped.
	line, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(e, err)
	p := page{env: e, stderr: stderr.Name(), stop: func() {
		require.NoError(e, cmd.Process.Signal(os.Interrupt))
		require.NoError(e, cmd.Wait())
	}}
	p.address, err = url.Parse(strings.TrimSpace(line))
	require.NoError(e, err)
	p.fragment, err = url.ParseQuery(p.address.EscapedFragment())
	require.NoError(e, err)
	return p
}

// fetch returns the status and the body. Headers are names and values in turn.
func (p page) fetch(method, path, body string, headers ...string) string {
	request, err := http.NewRequestWithContext(p.ctx, method, "http://"+p.address.Host+path, strings.NewReader(body))
	if err != nil {
		return err.Error()
	}
	for header := range slices.Chunk(headers, 2) {
		request.Header.Set(header[0], header[1])
	}
	request.Host = request.Header.Get("Host")
	response, err := (&http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}).Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return fmt.Sprint(response.StatusCode, " ", string(answer))
}

func TestPluginUIKeepsItsSecret(t *testing.T) {
	t.Parallel()
	e := newEnv(t)
	ca, flags := e.frontServer(func(w http.ResponseWriter, r *http.Request) {
		// Every service account's token starts with "ey".
		fmt.Fprintf(w, "[%.9s%s%s]", r.Header.Get("Authorization"), r.Header.Get("Cookie"), r.Header.Get("Impersonate-User")) //nolint:gosec // No browser reads it.
	})
	opener := t.TempDir()
	require.NoError(t, os.Symlink("/usr/bin/printf", filepath.Join(opener, "xdg-open")))
	p := e.openPage([]string{"PATH=" + opener}, append(flags, "--server-ca", ca, "-n", e.name)...)
	secret := p.fragment.Get("token")
	assert.Equal(t, "127.0.0.1", p.address.Hostname())
	assert.Equal(t, url.Values{"token": {secret}, "namespace": {e.name}}, p.fragment)

	var redirect string
	e.eventually(func(t *assert.CollectT) {
		messages, _ := os.ReadFile(p.stderr)
		_, redirect, _ = strings.Cut(string(messages), "file://")
		require.Regexp(t, `^\S+\.html$`, redirect)
		assert.NotContains(t, string(messages), secret)
	})
	info, err := os.Stat(redirect)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
	content, err := os.ReadFile(redirect)
	require.NoError(t, err)
	assert.Contains(t, string(content), "url="+strings.ReplaceAll(p.address.String(), "&", "&amp;"))

	bearer := "Bearer " + secret
	assert.Equal(t, "200 [Bearer ey]", p.fetch("GET", "/api/v1/entries", "", "Authorization", bearer, "Cookie", "a=b", "Impersonate-User", "admin"))
	for _, path := range []string{"/", "/web/app.js", "/web/%2e%2e/api/v1/entries"} {
		assert.Equal(t, "200 []", p.fetch("GET", path, "", "Authorization", bearer), path)
	}
	assert.Regexp(t, "^401", p.fetch("GET", "/api/v1/entries", ""))
	assert.Regexp(t, "^401", p.fetch("GET", "/web/../api/v1/entries", ""))
	assert.Regexp(t, "^401", p.fetch("GET", "/api/v1/entries", "", "Authorization", bearer+"x"))
	assert.Regexp(t, "^403", p.fetch("GET", "/api/v1/entries", "", "Authorization", bearer, "Host", "example.com:"+p.address.Port()))
	assert.Regexp(t, "^404", p.fetch("GET", "/metrics", "", "Authorization", bearer))
	assert.Regexp(t, "^405", p.fetch("POST", "/web/", ""))

	p.stop()
	assert.NoFileExists(t, redirect)
}

func TestPluginUIFollowsTheLeader(t *testing.T) {
	d := newEnv(t).startDevice(1)
	p := d.openPage(nil, "--no-browser", "--device", d.name)
	query, bearer := "?device="+p.fragment.Get("device"), "Bearer "+p.fragment.Get("token")
	assert.Regexp(t, "^200", p.fetch("POST", "/api/v1/changes"+query, `{"changes": [{"path": "db", "set": {"k": "dg=="}}]}`, "Authorization", bearer))
	assert.Regexp(t, "(?i)^200 <!doctype html>", p.fetch("GET", "/web/", ""))
	d.restartOperator()
	d.eventually(func(t *assert.CollectT) {
		assert.Regexp(t, `^200 .*"k":"dg=="`, p.fetch("GET", "/api/v1/entries/db"+query, "", "Authorization", bearer))
	})
}
