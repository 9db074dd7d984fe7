package integration

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

const (
	// patience only ends a test that has failed. No test passes by being fast.
	patience = 90 * time.Second
	// quiet is how long a test watches for something that must not happen.
	quiet = 3 * time.Second
)

var serial atomic.Int32

// env is a test's view of a cluster.
type env struct {
	testing.TB
	*localcluster.Cluster
	hsm hsmclient.HSMV1alpha1Interface
	ctx context.Context
	// name is that of the test's tenant namespace and device.
	name string
}

func newEnv(t *testing.T) *env {
	t.Helper()
	return newEnvOn(t, shared, fmt.Sprint("t", serial.Add(1)))
}

// startCluster gives a test a cluster of its own. Such a test may run in parallel, unless it sets a timer that a busy machine would miss.
func startCluster(t testing.TB, options localcluster.Options) *env {
	t.Helper()
	options.Dir = cmp.Or(options.Dir, clusterDir(t))
	cluster, err := localcluster.Start(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(cluster.Stop)
	return newEnvOn(t, cluster, "shop")
}

func clusterDir(t testing.TB) string {
	return checkout.Path("_output/integration", fmt.Sprint(t.Name(), "-", serial.Add(1)))
}

func newEnvOn(t testing.TB, cluster *localcluster.Cluster, name string) *env {
	t.Helper()
	e := &env{TB: t, Cluster: cluster, hsm: versioned.NewForConfigOrDie(cluster.Config).HSMV1alpha1(), ctx: context.WithoutCancel(t.Context()), name: name}
	e.namespace(name)
	t.Cleanup(func() {
		_ = e.hsm.HSMSecrets(name).DeleteCollection(e.ctx, metav1.DeleteOptions{}, metav1.ListOptions{}) // The cluster may be gone.
	})
	return e
}

func (e *env) namespace(name string) string {
	e.Helper()
	_, err := e.Kube.CoreV1().Namespaces().Create(e.ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	require.NoError(e, err)
	return name
}

func (e *env) kubectl(args ...string) string {
	e.Helper()
	output, err := e.Run(e.ctx, "", "kubectl", args...)
	require.NoError(e, err)
	return output
}

func (e *env) tryApply(namespace, manifest string) error {
	_, err := e.Run(e.ctx, manifest, "kubectl", "-n", namespace, "apply", "-f", "-")
	return err
}

func (e *env) patchOperator(spec string) {
	e.Helper()
	e.kubectl("patch", "hsmoperator", "cluster", "--type=merge", "-p", `{"spec":`+spec+`}`)
}

func (e *env) eventually(check func(t *assert.CollectT)) {
	e.Helper()
	require.EventuallyWithT(e, check, patience, 50*time.Millisecond)
}

// want creates an HSMSecret of that name, for the path of that name.
func (e *env) want(name string, edits ...func(*v1alpha1.HSMSecretSpec)) {
	e.Helper()
	hs := &v1alpha1.HSMSecret{ObjectMeta: metav1.ObjectMeta{Name: name}}
	for _, edit := range edits {
		edit(&hs.Spec)
	}
	_, err := e.hsm.HSMSecrets(e.name).Create(e.ctx, hs, metav1.CreateOptions{})
	require.NoError(e, err)
}

func (e *env) secret(name string) *corev1.Secret {
	e.Helper()
	secret, err := e.Kube.CoreV1().Secrets(e.name).Get(e.ctx, name, metav1.GetOptions{})
	require.NoError(e, err)
	return secret
}

// awaitValue waits for a Secret to have the one key k, with that value.
func (e *env) awaitValue(name, value string) {
	e.Helper()
	e.awaitData(name, map[string][]byte{"k": []byte(value)})
}

func (e *env) awaitData(name string, data map[string][]byte) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		secret, err := e.Kube.CoreV1().Secrets(e.name).Get(e.ctx, name, metav1.GetOptions{})
		require.NoError(t, err)
		assert.Equal(t, data, secret.Data)
	})
}

// awaitReason waits for an HSMSecret's Ready condition to have that reason, and its message these words.
func (e *env) awaitReason(name, reason string, words ...string) (hs *v1alpha1.HSMSecret) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		var err error
		hs, err = e.hsm.HSMSecrets(e.name).Get(e.ctx, name, metav1.GetOptions{})
		require.NoError(t, err)
		assert.Equal(t, hs.Generation, hs.Status.ObservedGeneration)
		assertCondition(t, hs.Status.Conditions, "Ready", reason, words...)
	})
	return hs
}

func assertCondition(t *assert.CollectT, conditions []metav1.Condition, kind, reason string, words ...string) {
	condition := meta.FindStatusCondition(conditions, kind)
	require.NotNil(t, condition)
	assert.Equal(t, reason, condition.Reason, condition.Message)
	for _, word := range words {
		assert.Contains(t, condition.Message, word)
	}
}

func (e *env) operator() *v1alpha1.HSMOperator {
	e.Helper()
	operator, err := e.hsm.HSMOperators().Get(e.ctx, v1alpha1.OperatorName, metav1.GetOptions{})
	require.NoError(e, err)
	return operator
}

func (e *env) leader() string {
	return e.operator().Status.API.Pod
}

func (e *env) awaitLeaderOtherThan(old string) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) { assert.NotEqual(t, old, e.leader()) })
}

func (e *env) restartOperator() {
	e.Helper()
	if e.Cluster == shared {
		// A restart would break the tests that run beside this one. Setenv panics in a test that is parallel.
		e.Setenv("TEST_RESTARTS_THE_OPERATOR", "true")
	}

	old := e.leader()
	require.NoError(e, e.Kube.CoreV1().Pods(operatorNamespace).Delete(e.ctx, old, metav1.DeleteOptions{}))
	e.awaitLeaderOtherThan(old)
}

func (e *env) scaleOperator(replicas int) {
	e.Helper()
	e.kubectl("-n", operatorNamespace, "scale", "deployment/hsm-secrets-operator", fmt.Sprint("--replicas=", replicas))
}

// audit returns what the operator's accounts have asked of the API server, the Lease aside.
func (e *env) audit() []auditv1.Event {
	e.Helper()
	file, err := os.Open(e.Path("logs/audit.log"))
	require.NoError(e, err)
	defer file.Close()
	var events []auditv1.Event
	for lines := bufio.NewScanner(file); lines.Scan(); {
		var event auditv1.Event
		if json.Unmarshal(lines.Bytes(), &event) == nil && event.ObjectRef != nil {
			events = append(events, event)
		}
	}
	return events
}

func (e *env) writesSince(start time.Time) (writes []string) {
	for _, event := range e.audit() {
		read := event.Verb == "get" || event.Verb == "list" || event.Verb == "watch" || strings.HasSuffix(event.ObjectRef.Resource, "reviews")
		if !read && event.RequestReceivedTimestamp.After(start) {
			writes = append(writes, event.Verb+" "+event.RequestURI)
		}
	}
	return writes
}

// awaitRest waits until the operator has written nothing for a while, which one that keeps writing never does.
func (e *env) awaitRest() {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		start := time.Now()
		time.Sleep(quiet)
		assert.Empty(t, e.writesSince(start))
	})
}
