package integration

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"filippo.io/age"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// backedUpDevice is a device that keeps two backups in a real bucket, which it reaches over TLS.
type backedUpDevice struct {
	*device
	s3       *s3Server
	identity string
	ca       []byte
	// requests counts what the operator asks of the bucket.
	requests atomic.Int64
	// beforeNextUpload, if set, is called once with the key of an upload.
	beforeNextUpload atomic.Pointer[func(key string)]
}

func startBackedUpDevice(t *testing.T) *backedUpDevice {
	d := &backedUpDevice{device: newEnv(t).startDevice(1)}
	d.do("keys", "create", "sealing", "--type", "seal")
	d.s3 = d.startS3()
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: d.s3.address})
	front := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		d.requests.Add(1)
		if request.Method == http.MethodPut {
			if hook := d.beforeNextUpload.Swap(nil); hook != nil {
				(*hook)(strings.TrimPrefix(request.URL.Path, "/"+s3Bucket+"/"))
			}
		}
		proxy.ServeHTTP(w, request)
	}))
	t.Cleanup(front.Close)
	d.ca = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw})
	d.setCredentials(s3Password + "\r\n")

	identity, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	d.identity = d.file(identity.String())
	d.patch(fmt.Sprintf(`{"backup": {"recipients": [%q], "keep": 2, "s3": {"endpoint": %q, "bucket": %q, "prefix": "prod", "credentialsSecret": {"name": %q}}}}`,
		identity.Recipient(), front.Listener.Addr(), s3Bucket, d.name+"-s3"))
	return d
}

func (d *backedUpDevice) setCredentials(password string) {
	secrets := d.Kube.CoreV1().Secrets(operatorNamespace)
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: d.name + "-s3"},
		Data:       map[string][]byte{"AWS_ACCESS_KEY_ID": []byte(s3User), "AWS_SECRET_ACCESS_KEY": []byte(password), "ca.crt": d.ca},
	}
	if _, err := secrets.Update(d.ctx, secret, metav1.UpdateOptions{}); err != nil {
		_, err = secrets.Create(d.ctx, secret, metav1.CreateOptions{})
		require.NoError(d, err)
	}
}

// awaitBackup waits for a backup after the one with that key, and returns the new key.
func (d *backedUpDevice) awaitBackup(after string) string {
	d.Helper()
	return d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		require.NotNil(t, status.Bucket)
		assert.Greater(t, status.Bucket.Newest, after, status.Bucket.Message)
		assertCondition(t, status.Conditions, "BackupBehind", "AsExpected")
	}).Bucket.Newest
}

func TestBackupsKeepThemselves(t *testing.T) {
	t.Parallel()
	d := startBackedUpDevice(t)
	first := d.awaitBackup("")
	d.put("shop/db", "1")
	second := d.awaitBackup(first)
	assert.Regexp(t, `backup +ok +the newest is `+second, d.do("doctor"))

	drill := d.shellBlocks("recovery.md", "A restore drill")
	places := fmt.Sprintf("BACKUP=s3://%s/prod IDENTITY=%s MODULE=%s\n", s3Bucket, d.identity, hsmtest.SoftHSMModule(t))
	assert.Contains(t, d.mustShell(places+strings.Join(drill[1:], ""), d.s3.environment()...), "The backup has every entry.\nThe backup has every key.")

	otherStore := "prod/0123456789abcdef0123456789abcdef/20200101T000000Z-1.1.00000001-0000000000000000.age"
	d.s3.put(otherStore, "theirs")
	d.s3.put("prod/notes.txt", "theirs")
	d.do("delete", "shop/db", "--purge", "--force")
	d.put("first", "2")
	third := d.awaitBackup(second)
	assert.ElementsMatch(t, []string{otherStore, "prod/notes.txt", second, third}, d.s3.keys())

	requests := d.requests.Load()
	restore := "kubectl hsm restore --identity " + d.identity + " s3://" + s3Bucket
	output, err := d.shell(restore+"/prod", d.s3.environment()...)
	require.Error(t, err)
	assert.Contains(t, output, "there are backups of 2 stores")
	assert.Contains(t, output, third)
	assert.Equal(t, requests, d.requests.Load(), "requests at rest")

	d.mustShell(restore+"/"+second+" --path 'shop/*' --overwrite", d.s3.environment()...)
	assert.Equal(t, "1", d.value("shop/db"))
	assert.Equal(t, "2", d.value("first"), "a path that was not named stays")
}

func TestABucketThatFailsHoldsUpNoWrite(t *testing.T) {
	t.Parallel()
	d := startBackedUpDevice(t)
	saved := d.awaitBackup("")

	d.setCredentials("wrong")
	d.put("first", "2")
	d.awaitCondition("BackupBehind", "BackupFailed", "SignatureDoesNotMatch", "check AWS_SECRET_ACCESS_KEY")
	assert.Regexp(t, `backup +warning +the bucket lacks the latest changes: listing`, d.do("doctor"))

	d.s3.setQuota(1)
	d.setCredentials(s3Password)
	d.awaitCondition("BackupBehind", "BackupFailed", "make room there")
	assert.Equal(t, []string{saved}, d.s3.keys())

	d.s3.setQuota(0)
	d.s3.signal(syscall.SIGSTOP)
	d.awaitCondition("BackupBehind", "BackupFailed", "got no answer in time")
	d.put("first", "3")

	d.s3.signal(syscall.SIGCONT)
	d.awaitBackup(saved)
	d.eventually(func(t *assert.CollectT) {
		output, _ := d.shell("kubectl hsm restore --dry-run --identity "+d.identity+" s3://"+s3Bucket+"/prod", d.s3.environment()...)
		assert.Contains(t, output, "0 entries would be restored, 1 already match")
	})
	assert.NotContains(t, d.kubectl("-n", operatorNamespace, "logs", d.leader()), s3Password)
}

func TestABackupIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	d := startBackedUpDevice(t)
	saved := d.awaitBackup("")

	// Someone else takes the next backup's key, just before the operator's upload arrives.
	taken := make(chan string, 1)
	takeKey := func(key string) {
		d.s3.put(key, "theirs")
		taken <- key
	}
	d.beforeNextUpload.Store(&takeKey)
	d.put("first", "2")
	d.awaitBackup(saved)
	assert.Equal(t, "theirs", d.s3.get(<-taken))
}

// The local cluster runs no job, so the test runs the job's command with the job's account.
func TestTheCronJobExample(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	example := checkout.Path("manifests/examples/backup/cronjob.yaml")
	d.kubectl("apply", "-f", example)
	t.Cleanup(func() { d.kubectl("delete", "--wait=false", "-f", example) })
	job, err := d.Kube.BatchV1().CronJobs(operatorNamespace).Get(d.ctx, "hsm-backup", metav1.GetOptions{})
	require.NoError(t, err)
	pod := job.Spec.JobTemplate.Spec.Template.Spec
	token := strings.TrimSpace(d.kubectl("-n", operatorNamespace, "create", "token", pod.ServiceAccountName))
	kubeconfig, volume := filepath.Join(t.TempDir(), "kubeconfig"), t.TempDir()
	require.NoError(t, d.WriteKubeconfig(kubeconfig, &clientcmdapi.AuthInfo{Token: token}))
	run := func() (string, error) {
		return d.shell("cd "+volume+"; "+pod.Containers[0].Command[2], "KUBECONFIG="+kubeconfig)
	}

	output, err := run()
	require.Error(t, err)
	assert.Contains(t, output, "has no spec.backup.recipients")

	identity, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	d.patch(fmt.Sprintf(`{"backup": {"recipients": [%q]}}`, identity.Recipient()))
	for range 2 {
		d.eventually(func(t *assert.CollectT) {
			output, err := run()
			assert.NoError(t, err, output)
		})
	}
	files, err := os.ReadDir(volume)
	require.NoError(t, err)
	assert.Contains(t, d.mustShell("age -d -i "+d.file(identity.String())+" "+filepath.Join(volume, files[0].Name())), `"first":{"k":"MQ=="}`)
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) { assert.NotNil(t, status.Backup) })

	// The verb allows nothing else.
	client := d.rest().as(token)
	for pattern, route := range routeCases {
		method, template, _ := strings.Cut(pattern, " /")
		address := strings.NewReplacer("{path...}", "first", "{path}", "first", "{key}", "k", "value", "value?key=k&path=first").Replace(template)
		if route.need > signedIn && template != "backup/encrypted" {
			assert.Equal(t, http.StatusForbidden, client.ask(method, address, strings.ReplaceAll(route.body, "PATH", "first")).status, pattern)
		}
	}
}
