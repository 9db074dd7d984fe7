package integration

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"syscall"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	"github.com/minio/minio-go/v7/pkg/signer"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
)

const (
	s3User     = "operator"
	s3Password = "hunter2-of-the-bucket"
	s3Bucket   = "backups"
)

// s3Server is a MinIO on loopback, with one bucket.
type s3Server struct {
	*env
	address string
	process *exec.Cmd
	client  *minio.Client
}

func (e *env) freeAddress() string {
	listener, err := new(net.ListenConfig).Listen(e.ctx, "tcp", "127.0.0.1:0")
	require.NoError(e, err)
	require.NoError(e, listener.Close())
	return listener.Addr().String()
}

func (e *env) startS3() *s3Server {
	e.Helper()
	s := &s3Server{env: e, address: e.freeAddress()}
	s.process = exec.CommandContext(e.ctx, checkout.Path("_output/tools/bin/minio"), "server", "--quiet", "--address", s.address, e.TempDir())
	s.process.Env = []string{
		"HOME=" + e.TempDir(), "MINIO_ROOT_USER=" + s3User, "MINIO_ROOT_PASSWORD=" + s3Password, "MINIO_BROWSER=off", "MINIO_UPDATE=off",
	}
	s.process.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	require.NoError(e, s.process.Start(), "run hack/tools.sh minio")
	e.Cleanup(func() {
		s.signal(syscall.SIGKILL)
		_ = s.process.Wait() // It reports the signal.
	})

	var err error
	s.client, err = minio.New(s.address, &minio.Options{Creds: credentials.NewStaticV4(s3User, s3Password, "")})
	require.NoError(e, err)
	e.eventually(func(t *assert.CollectT) {
		assert.NoError(t, s.client.MakeBucket(e.ctx, s3Bucket, minio.MakeBucketOptions{}))
	})
	return s
}

func (s *s3Server) signal(signal syscall.Signal) {
	require.NoError(s, s.process.Process.Signal(signal))
}

func (s *s3Server) keys() (keys []string) {
	for object := range s.client.ListObjectsIter(s.ctx, s3Bucket, minio.ListObjectsOptions{Recursive: true}) {
		require.NoError(s, object.Err)
		keys = append(keys, object.Key)
	}
	return keys
}

func (s *s3Server) put(key, content string) {
	_, err := s.client.PutObject(s.ctx, s3Bucket, key, strings.NewReader(content), int64(len(content)), minio.PutObjectOptions{})
	require.NoError(s, err)
}

func (s *s3Server) get(key string) string {
	object, err := s.client.GetObject(s.ctx, s3Bucket, key, minio.GetObjectOptions{})
	require.NoError(s, err)
	content, err := io.ReadAll(object)
	require.NoError(s, err)
	require.NoError(s, object.Close())
	return string(content)
}

// setQuota makes the bucket refuse what is larger. Zero lifts the limit.
func (s *s3Server) setQuota(bytes int) {
	body := fmt.Sprintf(`{"size": %d, "quotatype": "hard"}`, bytes)
	address := "http://" + s.address + "/minio/admin/v3/set-bucket-quota?bucket=" + s3Bucket
	request, err := http.NewRequestWithContext(s.ctx, http.MethodPut, address, strings.NewReader(body))
	require.NoError(s, err)
	sum := sha256.Sum256([]byte(body))
	request.Header.Set("X-Amz-Content-Sha256", hex.EncodeToString(sum[:]))

	response, err := http.DefaultClient.Do(signer.SignV4(*request, s3User, s3Password, "", ""))
	require.NoError(s, err)
	defer response.Body.Close()
	require.Equal(s, http.StatusOK, response.StatusCode)
}

// environment is what restore needs to read the bucket.
func (s *s3Server) environment() []string {
	return []string{"AWS_ENDPOINT_URL=http://" + s.address, "AWS_ACCESS_KEY_ID=" + s3User, "AWS_SECRET_ACCESS_KEY=" + s3Password}
}
