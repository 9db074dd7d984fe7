package integration

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func TestANamespaceGetsOnlyItsPaths(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.patch(`{"access":[{"namespaceSelector":{"matchLabels":{"team":"` + d.name + `"}},"paths":["{namespace}/*"]}]}`)
	d.put(d.name+"/db", "mine")
	d.want("first")
	d.want("db", func(s *v1alpha1.HSMSecretSpec) { s.Path = d.name + "/db" })
	d.awaitReason("db", "AccessDenied", `paths: ["`+d.name+`/db"]`)

	d.kubectl("label", "namespace", d.name, "team="+d.name)
	d.awaitValue("db", "mine")
	d.awaitReason("first", "AccessDenied")
	d.awaitNoSecret("first")

	d.patch(`{"access":null}`)
	d.awaitReason("db", "AccessDenied")
	d.put(d.name+"/db", "newer")
	time.Sleep(quiet)
	assert.Equal(t, "mine", string(d.secret("db").Data["k"]))
}

func TestThePluginActsWithTheCallersRights(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.patch(fmt.Sprintf(`{"access":[{"namespaces":[%q],"paths":["{namespace}/*"],"write":true},{"namespaces":[%[1]q],"paths":["first"]}]}`, d.name))
	mine := d.name + "/db"
	d.put(mine, "mine")
	d.put("hidden", "secret")
	reader := d.account(d.name, "reader", "get,list")
	d.account(d.name, "writer", "update")
	d.refused("write: true", "--as", "system:serviceaccount:"+d.name+":writer", "-n", d.name, "create", "first", "--from-literal", "k=2")
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	require.NoError(t, d.WriteKubeconfig(kubeconfig, &clientcmdapi.AuthInfo{Token: reader}))
	assert.Equal(t, "first\n"+mine+"\n", d.do("--kubeconfig", kubeconfig, "-n", d.name, "list"))
	d.refused("resources: [hsmentries], verbs: [delete]", "--kubeconfig", kubeconfig, "-n", d.name, "delete", mine, "--force")
	d.refused("is not granted", "--as", "system:serviceaccount:"+d.name+":reader", "-n", d.name, "get", "hidden")

	d.refused("limit of 1048576 bytes", "create", "big", "--from-file", "k="+d.file(strings.Repeat("x", 1<<20+1)))
	d.refused("the token is full", "create", "big", "--from-file", "k="+d.file(strings.Repeat("x", 1<<20)))
}

func TestOnlyTheOperatorMayCallAnAgent(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	secret, err := d.Kube.CoreV1().Secrets(operatorNamespace).Get(d.ctx, d.name+"-agent-tls", metav1.GetOptions{})
	require.NoError(t, err)
	own, err := tls.X509KeyPair(secret.Data["tls.crt"], secret.Data["tls.key"])
	require.NoError(t, err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(secret.Data["ca.crt"])

	for refusal, edit := range map[string]func(*tls.Config){
		"bad certificate":      func(c *tls.Config) { c.Certificates = []tls.Certificate{own} },
		"certificate required": func(*tls.Config) {},
		"protocol version":     func(c *tls.Config) { c.MaxVersion = tls.VersionTLS12 },
	} {
		config := &tls.Config{MinVersion: tls.VersionTLS12, RootCAs: roots, ServerName: own.Leaf.DNSNames[0], NextProtos: []string{"h2"}}
		edit(config)
		conn, err := (&tls.Dialer{Config: config}).DialContext(d.ctx, "tcp", d.pods("agent")[0].Status.PodIP+":9090")
		if err == nil {
			_, err = conn.Read(make([]byte, 1))
			_ = conn.Close()
		}
		assert.ErrorContains(t, err, refusal)
	}
}

// This test changes the ClusterRole admin, so it can't run in parallel.
func TestANamespacesAdminGivesOutTheEntryRoles(t *testing.T) {
	d := &device{env: newEnv(t)}
	d.kubectl("-n", d.name, "create", "rolebinding", "boss", "--clusterrole=admin", "--user=boss")
	bind := func(role string) error {
		_, err := d.Run(d.ctx, "", "kubectl", "--as=boss", "-n", d.name, "create", "rolebinding", role, "--clusterrole="+role, "--user=ann")
		return err
	}
	require.ErrorContains(t, bind("hsm-entries-reader"), "not currently held")

	d.mustShell(d.shellBlocks("teams.md", "Roles")[1])
	t.Cleanup(func() { d.kubectl("delete", "clusterrole", "hsm-entries-namespace-admin") })
	d.eventually(func(t *assert.CollectT) { assert.NoError(t, bind("hsm-entries-writer")) })
	require.ErrorContains(t, bind("hsm-admin"), "not currently held")
}
