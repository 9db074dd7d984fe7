package integration

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

const (
	// The operator's concurrency in one namespace, and over many.
	workersInOne, workersInMany = 16, 48
	// breath lets what follows one sample end before the next.
	breath = 30 * time.Millisecond
)

func isReady(_ watch.EventType, hs *v1alpha1.HSMSecret) bool {
	return hs.Status.SyncStatus == v1alpha1.InSync
}

// bareSecret is as large as one of ours.
func bareSecret(hs *v1alpha1.HSMSecret, generation int) *corev1.Secret {
	return &corev1.Secret{Data: entryData(generation), ObjectMeta: metav1.ObjectMeta{
		Name: hs.Name, Labels: map[string]string{"example.com/managed": "true"},
		Annotations:     map[string]string{"example.com/owner": hs.Name, "example.com/path": hs.Name, "example.com/store": strings.Repeat("0", 32), "example.com/version": fmt.Sprint(generation)},
		OwnerReferences: []metav1.OwnerReference{{APIVersion: "hsm.j5t.io/v1alpha1", Kind: "HSMSecret", Name: hs.Name, UID: hs.UID, Controller: new(true)}},
	}}
}

// bareStatus is the one status write that follows a Secret's.
func (s *bench) bareStatus(hs *v1alpha1.HSMSecret, secret *corev1.Secret, version string) error {
	hs.Status = v1alpha1.HSMSecretStatus{
		ObservedGeneration: 1, SyncStatus: v1alpha1.InSync, LastSyncTime: new(metav1.Now()), Path: hs.Name, StoreID: strings.Repeat("0", 32), Version: version,
		SecretRef:  &corev1.ObjectReference{APIVersion: "v1", Kind: "Secret", Namespace: secret.Namespace, Name: secret.Name, UID: secret.UID},
		Conditions: []metav1.Condition{{Type: "Ready", Status: metav1.ConditionTrue, Reason: "InSync", ObservedGeneration: 1, LastTransitionTime: metav1.Now()}},
	}
	_, err := s.bareHSM.HSMSecrets(hs.Namespace).UpdateStatus(s.ctx, hs, metav1.UpdateOptions{})
	return err
}

func (s *bench) listHSMSecrets(namespace string) []v1alpha1.HSMSecret {
	list, err := s.hsm.HSMSecrets(namespace).List(s.ctx, metav1.ListOptions{})
	require.NoError(s, err)
	for i := range list.Items {
		list.Items[i].ManagedFields = nil
	}
	return list.Items
}

// coldStart has count HSMSecrets wait for a locked token, and times them from the PIN's arrival.
func (s *bench) coldStart(count int) time.Duration {
	s.fill(s.device, count)
	return s.timeFromUnlock(count, func() { s.wantMany(count, v1alpha1.HSMSecretSpec{}) }, func() {})
}

// lockToken leaves the token locked until setPIN is called.
func (s *bench) lockToken() {
	s.kubectl("-n", operatorNamespace, "delete", "secret", s.name+"-pin")
	s.killAgent(0)
	s.awaitStates("Locked")
}

// timeFromUnlock calls create while the token is locked, and unlocked as soon as the first HSMSecret is Ready.
func (s *bench) timeFromUnlock(count int, create, unlocked func()) time.Duration {
	s.lockToken()
	w := s.watchHSMSecrets(s.name)
	defer w.Stop()
	waiting := until(s, w, count, func(_ watch.EventType, hs *v1alpha1.HSMSecret) bool { return hs.Status.SyncStatus == v1alpha1.Pending })
	create()
	<-waiting
	s.awaitRest()
	once := sync.OnceFunc(unlocked)
	ready := until(s, w, count, func(kind watch.EventType, hs *v1alpha1.HSMSecret) bool {
		if isReady(kind, hs) {
			once()
		}
		return isReady(kind, hs)
	})
	s.profile(fmt.Sprint("start-", s.name, "-", count), max(count/500, 3))
	start := time.Now()
	s.setPIN(hsmtest.PIN)
	return (<-ready).Sub(start)
}

// coldStartFloor needs the operator to be away.
func (s *bench) coldStartFloor(count int) time.Duration {
	floor := newEnvOn(s.TB, s.Cluster, "floor")
	floor.wantMany(count, v1alpha1.HSMSecretSpec{})
	all, w := s.listHSMSecrets(floor.name), s.watchHSMSecrets(floor.name)
	defer w.Stop()
	ready, start := until(s, w, count, isReady), time.Now()
	s.parallel(count, workersInOne, func(i int) error {
		secret, err := s.bare.CoreV1().Secrets(floor.name).Create(s.ctx, bareSecret(&all[i], 0), metav1.CreateOptions{})
		if err != nil {
			return err
		}
		return s.bareStatus(&all[i], secret, "1.1.00000001")
	})
	return (<-ready).Sub(start)
}

// bareToken is a SoftHSM token with as many objects as a store of 1,000 entries has.
type bareToken struct {
	*hsm.Token
	bench   *bench
	objects []hsm.Object
}

const pageBytes, rootBytes = 15_000, 200

func (s *bench) bareToken() *bareToken {
	t := &bareToken{Token: hsmtest.SoftHSM(s.TB).Login(s.TB), bench: s}
	for range 14 {
		t.create(pageBytes)
	}
	t.create(rootBytes)
	return t
}

func (t *bareToken) create(size int) {
	o, err := t.Create(t.bench.ctx, ".hsms-p-000000000000-0", make([]byte, size))
	require.NoError(t.bench, err)
	t.objects = append(t.objects, o)
}

// commit makes the calls that come before an acknowledgement, and returns the one that may come after.
func (t *bareToken) commit() (tidy func()) {
	old := len(t.objects) - 3
	page, historyPage, root := t.objects[old], t.objects[old+1], t.objects[old+2]
	t.objects = t.objects[:old]
	t.create(pageBytes)
	t.create(pageBytes)
	t.create(rootBytes)
	for _, o := range t.objects[old:] {
		_, err := t.Read(t.bench.ctx, o)
		require.NoError(t.bench, err)
	}
	require.NoError(t.bench, t.Destroy(t.bench.ctx, root))
	return func() {
		require.NoError(t.bench, t.Destroy(t.bench.ctx, page))
		require.NoError(t.bench, t.Destroy(t.bench.ctx, historyPage))
	}
}

func (s *bench) latency() {
	const count = 400
	token, w := s.bareToken(), s.watchSecrets(s.name)
	defer w.Stop()
	owner := &s.listHSMSecrets(s.name)[0]
	secrets := s.bare.CoreV1().Secrets(s.name)
	bare := func(name string, generation int) *corev1.Secret {
		secret := bareSecret(owner, generation)
		secret.Name = name
		return secret
	}
	// sample times fn up to the Secret's event.
	sample := func(name string, kind watch.EventType, fn func()) time.Duration {
		seen := until(s, w, 1, func(k watch.EventType, secret *corev1.Secret) bool { return k == kind && secret.Name == name })
		start := time.Now()
		fn()
		defer time.Sleep(breath)
		return (<-seen).Sub(start)
	}
	var writes, writeFloors, restores, creates []time.Duration
	s.profile("latency", 20)
	for i := range count {
		name := fmt.Sprint("bare", i)
		var created *corev1.Secret
		var err error
		creates = append(creates, sample(name, watch.Added, func() { created, err = secrets.Create(s.ctx, bare(name, 0), metav1.CreateOptions{}) }))
		require.NoError(s, err)
		var tidy func()
		writeFloors = append(writeFloors, sample(name, watch.Modified, func() {
			tidy, created.Data, created.ManagedFields = token.commit(), entryData(1), nil
			_, err = secrets.Update(s.ctx, created, metav1.UpdateOptions{})
		}))
		require.NoError(s, err)
		tidy()
		writes = append(writes, sample(entryName(i), watch.Modified, func() { s.write(s.device, i, 1) }))
	}
	for i := range count / 4 {
		var deleted time.Time
		restored := until(s, w, 1, func(kind watch.EventType, secret *corev1.Secret) bool {
			if kind == watch.Deleted {
				deleted = time.Now()
			}
			return kind == watch.Added && secret.Name == entryName(i)
		})
		require.NoError(s, secrets.Delete(s.ctx, entryName(i), metav1.DeleteOptions{}))
		end := <-restored
		restores = append(restores, end.Sub(deleted))
		time.Sleep(breath)
	}
	reportRatio(s, "From an API write to the Secret, with 1,000 HSMSecrets: median", median(writes), median(writeFloors), 1.5)
	reportRatio(s, "The same: 99th percentile, against the floor's median", percentile(writes, 99), median(writeFloors), 4)
	reportRatio(s, "Restoring a deleted Secret: median", median(restores), median(creates), 3)
}

var restTime = flag.Duration("rest", 5*time.Minute, "how long the benchmark watches the operator at rest")

func (s *bench) atRest() {
	s.awaitRest()
	wear := func() float64 {
		return s.gauge("hsm_secrets_token_commits_total") + s.gauge("hsm_secrets_token_logins_total")
	}
	worn, cpu, start := wear(), s.gauge("process_cpu_seconds_total"), time.Now()
	s.profile("rest", 60)
	time.Sleep(*restTime)
	share := 100 * (s.gauge("process_cpu_seconds_total") - cpu) / restTime.Seconds()
	writes, used := len(s.writesSince(start)), wear()-worn
	report(s, fmt.Sprint("At rest for ", *restTime, " with 1,000 HSMSecrets"), fmt.Sprintf("%d API writes, %g commits and logins, %.2f%% of a core", writes, used, share),
		"", "0, 0, 1%", writes == 0 && used == 0 && share < 1)
}

func (s *bench) restart(what string) {
	start := time.Now()
	s.restartOperator()
	s.connect()
	s.value("first")
	s.awaitRest()
	writes := len(slices.DeleteFunc(s.writesSince(start), func(write string) bool { return !strings.Contains(write, "/namespaces/"+s.name+"/") }))
	report(s, "A restart with "+what+" in sync", fmt.Sprint(writes, " writes to them"), "", "0", writes == 0)
}

func BenchmarkDelivery(b *testing.B) {
	s := newBench(b)
	s.coldStart(1000)
	s.awaitRest()
	s.latency()
	s.atRest()
	s.restart("1,000 Secrets")
}

func BenchmarkFanOut(b *testing.B) {
	const namespaces, rounds = 500, 5
	s := newBench(b)
	s.fill(s.device, 1)
	s.patch(`{"access":[{"namespaceSelector":{},"paths":["*"]}]}`)
	s.parallel(namespaces, 8, func(i int) error {
		_, err := s.Kube.CoreV1().Namespaces().Create(s.ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("n", i), Labels: map[string]string{"fleet": "a"}}}, metav1.CreateOptions{})
		return err
	})
	require.NoError(b, s.tryApply("", `{apiVersion: hsm.j5t.io/v1alpha1, kind: ClusterHSMSecret, metadata: {name: s0}, spec: {namespaceSelector: {matchLabels: {fleet: a}}}}`))
	s.kubectl("wait", "--for=condition=Ready", "clusterhsmsecret/s0", "--timeout=5m")
	round := func(change func()) time.Duration {
		s.awaitRest()
		w := s.watchHSMSecrets(metav1.NamespaceAll)
		defer w.Stop()
		done, start := until(s, w, namespaces, isReady), time.Now()
		change()
		return (<-done).Sub(start)
	}
	var ours, floors []time.Duration
	s.profile("fan-out", 12)
	for generation := range rounds {
		ours = append(ours, round(func() { s.write(s.device, 0, 1+generation) }))
	}
	s.operatorReplicas(0)
	for generation := range rounds {
		all := s.listHSMSecrets(metav1.NamespaceAll)
		secrets, err := s.bare.CoreV1().Secrets(metav1.NamespaceAll).List(s.ctx, metav1.ListOptions{FieldSelector: "metadata.name=s0"})
		require.NoError(b, err)
		floors = append(floors, round(func() {
			s.parallel(namespaces, workersInMany, func(i int) error {
				secret := &secrets.Items[i]
				secret.Data, secret.ManagedFields = entryData(10+generation), nil
				secret, err := s.bare.CoreV1().Secrets(secret.Namespace).Update(s.ctx, secret, metav1.UpdateOptions{})
				if err != nil {
					return err
				}
				return s.bareStatus(&all[i], secret, fmt.Sprint("9.", generation, ".00000001"))
			})
		}))
	}
	reportRatio(s, "One entry that 500 namespaces use changes", median(ours), median(floors), 1.3)
}

func BenchmarkStrangers(b *testing.B) {
	s := newBench(b)
	_, err := s.Run(s.ctx, "", "helm", "upgrade", operatorNamespace, "manifests/helm", "-n", operatorNamespace, "--set=certificates.grant=true")
	require.NoError(b, err)
	s.makeCA("")
	afterRestart := func() (heap, resident float64) {
		s.restartOperator()
		s.connect()
		s.value("first")
		s.awaitRest()
		return s.heap(), s.resident()
	}
	heap, resident := afterRestart()
	bulk := bytes.Repeat([]byte("x"), 1_000_000)
	s.parallel(250, 2, func(i int) error {
		meta := metav1.ObjectMeta{Name: entryName(i)}
		_, secretErr := s.Kube.CoreV1().Secrets(s.name).Create(s.ctx, &corev1.Secret{ObjectMeta: meta, Data: map[string][]byte{"k": bulk}}, metav1.CreateOptions{})
		_, err := s.Kube.CoreV1().ConfigMaps(s.name).Create(s.ctx, &corev1.ConfigMap{ObjectMeta: meta, Data: map[string]string{"k": string(bulk)}}, metav1.CreateOptions{})
		return errors.Join(secretErr, err)
	})
	heapAfter, residentAfter := afterRestart()
	report(s, "The operator's memory for 500 MB of other people's Secrets and ConfigMaps",
		fmt.Sprintf("%.1f MiB live, %.1f MiB resident", heapAfter-heap, residentAfter-resident), "", "5 MiB", residentAfter-resident <= 5)
}
