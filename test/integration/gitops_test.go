package integration

import (
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func TestAContestedSecretIsGivenUpForAWhile(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.want("first")
	d.awaitValue("first", "1")
	d.eventually(func(t *assert.CollectT) {
		_, err := d.Kube.CoreV1().Secrets(d.name).Patch(d.ctx, "first", types.MergePatchType, []byte(`{"stringData":{"k":"theirs"}}`), metav1.PatchOptions{FieldManager: "rival"})
		require.NoError(t, err)
		hs, err := d.hsm.HSMSecrets(d.name).Get(d.ctx, "first", metav1.GetOptions{})
		require.NoError(t, err)
		assertCondition(t, hs.Status.Conditions, "Ready", "SecretContested", `"rival" keeps rewriting`)
	})
	d.awaitEvent("first", "SecretContested")
	repairs := 0
	for _, event := range d.audit() {
		if ref := event.ObjectRef; ref.Namespace == d.name && ref.Resource == "secrets" && event.Verb == "update" && event.ResponseStatus.Code == http.StatusOK {
			repairs++
		}
	}
	assert.InDelta(t, 11, repairs, 1)
	d.put("first", "2")
	d.awaitValue("first", "2")
}

func TestANewObjectIsNotHealthyBeforeItIsSeen(t *testing.T) {
	t.Parallel()
	e := newEnv(t)
	created, err := e.hsm.HSMSecrets(e.name).Create(e.ctx, &v1alpha1.HSMSecret{ObjectMeta: metav1.ObjectMeta{Name: "a"}}, metav1.CreateOptions{})
	require.NoError(t, err)
	assert.Equal(t, int64(-1), created.Status.ObservedGeneration)
	assert.Zero(t, created.Spec, "a default would show as drift")
	assert.Empty(t, created.Finalizers)
}

func (e *env) wantMany(count int, spec v1alpha1.HSMSecretSpec) {
	e.Helper()
	var group errgroup.Group
	group.SetLimit(8)
	for i := range count {
		group.Go(func() error {
			_, err := e.hsm.HSMSecrets(e.name).Create(e.ctx, &v1alpha1.HSMSecret{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("s", i)}, Spec: spec}, metav1.CreateOptions{})
			return err
		})
	}
	require.NoError(e, group.Wait())
}

func (e *env) awaitAll(count int, reason string) {
	e.Helper()
	require.EventuallyWithT(e, func(t *assert.CollectT) {
		list, err := e.hsm.HSMSecrets(e.name).List(e.ctx, metav1.ListOptions{})
		require.NoError(t, err)
		assert.Len(t, slices.DeleteFunc(list.Items, func(hs v1alpha1.HSMSecret) bool {
			return len(hs.Status.Conditions) == 0 || hs.Status.Conditions[0].Reason != reason
		}), count)
	}, 3*patience, time.Second)
}

func TestFailingHSMSecretsHoldNoOneUp(t *testing.T) {
	healthy, failing := newEnv(t).startDevice(1), newEnv(t).startDevice(1)
	healthy.want("first")
	failing.tokens[0].Card.Unplug()
	failing.awaitStates("Absent")
	failing.wantMany(1000, v1alpha1.HSMSecretSpec{Path: "first", Retain: true})
	failing.awaitAll(1000, "TokenUnavailable")

	// Once their token is back, each write hangs in an admission webhook, until that is let go.
	var waiting atomic.Int32
	release := make(chan struct{})
	hook := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		waiting.Add(1)
		<-release
		http.Error(w, "let go", http.StatusServiceUnavailable)
	}))
	defer hook.Close()
	letGo := sync.OnceFunc(func() {
		close(release)
		failing.kubectl("delete", "validatingwebhookconfiguration", failing.name)
	})
	defer letGo()
	require.NoError(t, failing.tryApply("", fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: %[1]s}, webhooks: [{
  name: hang.example.com, admissionReviewVersions: [v1], sideEffects: None, failurePolicy: Ignore, timeoutSeconds: 30, clientConfig: {url: %[2]q, caBundle: %[3]s},
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}}, rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [secrets]}]}]}`,
		failing.name, hook.URL, base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: hook.Certificate().Raw})))))
	time.Sleep(quiet)
	failing.tokens[0].Card.Plug()
	failing.eventually(func(t *assert.CollectT) { assert.GreaterOrEqual(t, waiting.Load(), int32(16)) })

	healthy.put("first", "2")
	healthy.awaitValue("first", "2")
	healthy.want("late")
	healthy.awaitReason("late", "EntryNotFound")
	healthy.put("late", "1")
	healthy.awaitValue("late", "1")
	assert.Less(t, waiting.Load(), int32(100), "the healthy one waited for its turn behind the others")
	letGo()
	failing.awaitAll(1000, "InSync")
}

func TestANamespaceWithHSMSecretsCanBeDeleted(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.want("first")
	d.awaitValue("first", "1")
	d.kubectl("delete", "namespace", d.name, "--timeout=90s")
	assert.Equal(t, "1", d.value("first"))
}
