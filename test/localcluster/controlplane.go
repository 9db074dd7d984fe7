package localcluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	// Importing this puts the ClusterOperator CRD into vendor/.
	_ "github.com/openshift/api/config/v1/zz_generated.crd-manifests"
	// Importing this puts the SecurityContextConstraints CRD into vendor/.
	_ "github.com/openshift/api/security/v1/zz_generated.crd-manifests"
	"github.com/openshift/library-go/pkg/crypto"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

const (
	clusterOperatorCRD = "vendor/github.com/openshift/api/config/v1/zz_generated.crd-manifests/0000_00_cluster-version-operator_01_clusteroperators.crd.yaml"
	sccCRD             = "vendor/github.com/openshift/api/security/v1/zz_generated.crd-manifests/0000_03_config-operator_01_securitycontextconstraints.crd.yaml"
	certificateLife    = 365 * 24 * time.Hour

	// The audit log shows what the operator's own accounts do.
	auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- level: None
  resources: [{group: coordination.k8s.io}]
- level: Metadata
  userGroups: ["system:serviceaccounts:` + Namespace + `"]
`
)

var controllers = []string{
	"deployment", "replicaset", "daemonset", "job", "garbagecollector", "namespace", "serviceaccount", "serviceaccount-token",
	"root-ca-cert-publisher", "clusterrole-aggregation", "resourcequota",
}

func (c *Cluster) server() string {
	return "https://" + c.subnet + "1:16443"
}

func (c *Cluster) writeFiles() error {
	if err := errors.Join(os.MkdirAll(c.Dir, 0o700), os.MkdirAll(c.Path("logs"), 0o700), os.MkdirAll(c.Path("pki"), 0o700)); err != nil {
		return err
	}
	ca, err := crypto.MakeSelfSignedCA(c.Path("pki/ca.crt"), c.Path("pki/ca.key"), "", "local-cluster", certificateLife)
	if err != nil {
		return err
	}
	_, serverErr := ca.MakeAndWriteServerCert(c.Path("pki/server.crt"), c.Path("pki/server.key"), sets.New(c.subnet+"1"), certificateLife)
	_, adminErr := ca.MakeClientCertificate(c.Path("pki/admin.crt"), c.Path("pki/admin.key"),
		&user.DefaultInfo{Name: "admin", Groups: []string{user.SystemPrivilegedGroup}}, certificateLife)
	quote := func(s string) string { return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'" }
	env := fmt.Sprintf("export KUBECONFIG=%s KUBECACHEDIR=%s\nexport PATH=%s:\"$PATH\"\n", quote(c.Path("kubeconfig")), quote(c.Path("cache")), quote(searchPath()))
	return errors.Join(serverErr, adminErr,
		c.WriteKubeconfig(c.Path("kubeconfig"), &clientcmdapi.AuthInfo{ClientCertificate: c.Path("pki/admin.crt"), ClientKey: c.Path("pki/admin.key")}),
		os.WriteFile(c.Path("env"), []byte(env), 0o600),
		os.WriteFile(c.Path("audit-policy.yaml"), []byte(auditPolicy), 0o600),
	)
}

// WriteKubeconfig writes a kubeconfig for a user of the cluster.
func (c *Cluster) WriteKubeconfig(file string, user *clientcmdapi.AuthInfo) error {
	return clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"local": {Server: c.server(), CertificateAuthority: c.Path("pki/ca.crt")}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"local": user},
		Contexts:       map[string]*clientcmdapi.Context{"local": {Cluster: "local", AuthInfo: "local"}},
		CurrentContext: "local",
	}, file)
}

func (c *Cluster) launch(program string, args ...string) error {
	p, err := startProcess(c.Command(context.Background(), program, args...), c.Path("logs", program+".log"))
	if err == nil {
		c.processes = append(c.processes, p)
	}
	return err
}

func (c *Cluster) startAPIServer(ctx context.Context) (err error) {
	if err := c.writeFiles(); err != nil {
		return err
	}
	if c.Config, err = clientcmd.BuildConfigFromFlags("", c.Path("kubeconfig")); err != nil {
		return err
	}
	// Given files, client-go would go on reloading them after the cluster has been removed.
	if err := rest.LoadTLSFiles(c.Config); err != nil {
		return err
	}
	c.Config.QPS, c.Config.CertFile, c.Config.KeyFile, c.Config.CAFile = -1, "", "", ""
	c.Kube = kubernetes.NewForConfigOrDie(c.Config)

	etcd, peer := c.etcdURL(), "http://"+c.subnet+"1:12380"
	err = c.launch("etcd", "--data-dir", c.Path("etcd"), "--unsafe-no-fsync", "--log-level=warn",
		"--listen-client-urls", etcd, "--advertise-client-urls", etcd,
		"--listen-peer-urls", peer, "--initial-advertise-peer-urls", peer, "--initial-cluster", "default="+peer)
	if err != nil {
		return err
	}
	return c.launchAPIServer(ctx)
}

func (c *Cluster) etcdURL() string {
	return "http://" + c.subnet + "1:12379"
}

// RestartAPIServer replaces the API server with one that has other APIServerArgs, and returns once that is ready.
func (c *Cluster) RestartAPIServer(ctx context.Context, args []string) error {
	c.apiServer.stop(0)
	c.processes = slices.DeleteFunc(c.processes, func(p *process) bool { return p == c.apiServer })
	c.APIServerArgs = args
	return c.launchAPIServer(ctx)
}

func (c *Cluster) launchAPIServer(ctx context.Context) error {
	host := c.subnet + "1"
	args := []string{
		"--etcd-servers", c.etcdURL(),
		"--bind-address", host, "--advertise-address", host, "--secure-port=16443", "--endpoint-reconciler-type=none",
		"--tls-cert-file", c.Path("pki/server.crt"), "--tls-private-key-file", c.Path("pki/server.key"),
		"--client-ca-file", c.Path("pki/ca.crt"), "--authorization-mode=RBAC",
		// No one has this name. Without a front proxy, every server that delegates to this one logs an error.
		"--requestheader-client-ca-file", c.Path("pki/ca.crt"), "--requestheader-allowed-names=front-proxy", "--requestheader-username-headers=X-Remote-User",
		"--service-account-issuer", c.server(), "--service-account-key-file", c.Path("pki/server.key"),
		"--service-account-signing-key-file", c.Path("pki/server.key"), "--service-cluster-ip-range=10.96.0.0/24",
		"--kubelet-client-certificate", c.Path("pki/admin.crt"), "--kubelet-client-key", c.Path("pki/admin.key"),
		"--kubelet-preferred-address-types=InternalIP",
		// OpenShift has the first. The second would taint nodes that no controller here clears.
		"--enable-admission-plugins=OwnerReferencesPermissionEnforcement", "--disable-admission-plugins=TaintNodesByCondition",
		"--audit-policy-file", c.Path("audit-policy.yaml"), "--audit-log-path", c.Path("logs/audit.log"),
	}
	if err := c.launch("kube-apiserver", append(args, c.APIServerArgs...)...); err != nil {
		return err
	}
	c.apiServer = c.processes[len(c.processes)-1]
	return c.await(ctx, func(ctx context.Context) error {
		return c.Kube.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
	})
}

func (c *Cluster) startControllers(ctx context.Context) (err error) {
	if err := c.launch("kube-controller-manager", "--kubeconfig", c.Path("kubeconfig"), "--leader-elect=false", "--secure-port=0",
		"--root-ca-file", c.Path("pki/ca.crt"), "--service-account-private-key-file", c.Path("pki/server.key"),
		"--kube-api-qps=200", "--kube-api-burst=400", "--controllers", strings.Join(controllers, ",")); err != nil {
		return err
	}
	c.kubelet, err = startKubelet(ctx, c)
	return err
}
