package integration

import (
	"encoding/base64"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"filippo.io/age"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// neighbourPause keeps the tenant whose changes are timed well below the rate of a busy one.
const neighbourPause = 100 * time.Millisecond

// BenchmarkSealed runs entries and sealed values in turns, so that a slow spell of the machine hits both.
func BenchmarkSealed(b *testing.B) {
	const count = 10_000
	var entries, sealed []time.Duration
	for sample := range *sampleCount {
		b.Run(fmt.Sprint("entries-", sample), func(b *testing.B) {
			s := newBench(b)
			entries = append(entries, s.coldStartWithPaths(count))
			s.Stop()
		})
		b.Run(fmt.Sprint("sealed-", sample), func(b *testing.B) {
			s := newBench(b)
			sealed = append(sealed, s.sealedColdStart(count))
			if sample == 0 {
				s.restart("10,000 sealed Secrets")
			}
			s.Stop()
		})
	}
	require.Len(b, entries, *sampleCount)
	require.Len(b, sealed, *sampleCount)
	reportPairs(b, "10,000 sealed HSMSecrets on the strict token, against 10,000 entries on SoftHSM", sealed, entries, 1.5)
}

// coldStartWithPaths is coldStart for HSMSecrets that have a spec, as a sealed one must. Without one they would have no
// managed fields, and the API server would write their status in little more than half the time.
func (s *bench) coldStartWithPaths(count int) time.Duration {
	s.fill(s.device, count)
	create := func() {
		s.parallel(count, 8, func(i int) error {
			hs := &v1alpha1.HSMSecret{ObjectMeta: metav1.ObjectMeta{Name: entryName(i)}}
			hs.Spec.Path = entryName(i)
			_, err := s.hsm.HSMSecrets(s.name).Create(s.ctx, hs, metav1.CreateOptions{})
			return err
		})
	}
	return s.timeFromUnlock(count, create, func() {})
}

func (s *bench) sealedColdStart(count int) time.Duration {
	s.device = newEnvOn(s.TB, s.Cluster, "card").startDevice(1)
	recipient := s.createSealingKey("sealing")
	card := s.tokens[0].Card

	var callsBefore int64
	var unlockedAt time.Time
	create := func() {
		s.createSealed(s.name, count, "sealing", func(name string) map[string]string {
			return s.sealAll(recipient, "name "+s.name+"/"+name, entryData(0))
		})
	}
	took := s.timeFromUnlock(count, create, func() { callsBefore, unlockedAt = card.Calls.Load(), time.Now() })
	calls, span := card.Calls.Load()-callsBefore, time.Since(unlockedAt)

	// A probe may fall just inside one span and outside the other.
	const oneProbe = 8
	callsBefore = card.Calls.Load()
	time.Sleep(span)
	idle := card.Calls.Load() - callsBefore
	report(s, "The token's calls meanwhile", fmt.Sprint(calls), fmt.Sprint(idle, " when idle"), "no more", calls <= idle+oneProbe)
	return took
}

func (s *bench) createSealingKey(path string) age.Recipient {
	s.do("keys", "create", path, "--type", "seal")
	recipient, err := age.ParseX25519Recipient(strings.TrimSpace(s.do("keys", "public", path)))
	require.NoError(s, err)
	return recipient
}

// sealAll writes the format as the manual gives it.
func (s *bench) sealAll(recipient age.Recipient, scope string, values map[string][]byte) map[string]string {
	data := map[string]string{}
	for key, value := range values {
		reader, err := age.EncryptReader(strings.NewReader("hsm-sealed/v1 "+scope+"\n"+string(value)), recipient)
		require.NoError(s, err)
		file, err := io.ReadAll(reader)
		require.NoError(s, err)
		data[key] = base64.StdEncoding.EncodeToString(file)
	}
	return data
}

func (s *bench) createSealed(namespace string, count int, keyPath string, data func(name string) map[string]string) {
	s.parallel(count, 8, func(i int) error {
		hs := &v1alpha1.HSMSecret{ObjectMeta: metav1.ObjectMeta{Name: entryName(i)}}
		hs.Spec.Sealed = &v1alpha1.Sealed{KeyPath: keyPath, Data: data(hs.Name)}
		_, err := s.hsm.HSMSecrets(namespace).Create(s.ctx, hs, metav1.CreateOptions{})
		return err
	})
}

// BenchmarkSealedNeighbours times one tenant's changes while all of another's HSMSecrets are delivered at once.
func BenchmarkSealedNeighbours(b *testing.B) {
	s := newBench(b)
	recipient := s.createSealingKey("sealing")
	s.createSealed(s.name, 1, "sealing", func(string) map[string]string { return s.sealAll(recipient, "cluster", entryData(0)) })
	s.awaitReason(entryName(0), "InSync")
	secrets := s.watchSecrets(s.name)
	defer secrets.Stop()

	generation := 0
	sampleUntil := func(done <-chan time.Time) (samples []time.Duration) {
		for len(done) == 0 {
			generation++
			value := s.sealAll(recipient, "cluster", entryData(generation))["k"]
			seen := until(s, secrets, 1, func(watch.EventType, *corev1.Secret) bool { return true })
			start := time.Now()
			_, err := s.hsm.HSMSecrets(s.name).Patch(s.ctx, entryName(0), types.MergePatchType,
				[]byte(`{"spec": {"sealed": {"data": {"k": "`+value+`"}}}}`), metav1.PatchOptions{})
			require.NoError(s, err)
			samples = append(samples, (<-seen).Sub(start))
			time.Sleep(neighbourPause)
		}
		return samples
	}

	manyValues := map[string][]byte{}
	for i := range 1024 {
		manyValues[fmt.Sprint(i)] = []byte("value")
	}
	for i, load := range []struct {
		what   string
		count  int
		values map[string][]byte
	}{
		{"2,000 small HSMSecrets", 2000, entryData(0)},
		{"50 HSMSecrets of 1,024 values", 50, manyValues},
		{"50 HSMSecrets of 1 MB", 50, map[string][]byte{"k": make([]byte, 1_000_000)}},
	} {
		// They wait for their grant.
		neighbour := s.namespace(fmt.Sprint("neighbour", i))
		data := s.sealAll(recipient, "cluster", load.values)
		statuses := s.watchHSMSecrets(neighbour)
		refused := until(s, statuses, load.count, func(_ watch.EventType, hs *v1alpha1.HSMSecret) bool { return hs.Status.SyncStatus != "" })
		s.createSealed(neighbour, load.count, "sealing", func(string) map[string]string { return data })
		<-refused
		statuses.Stop()
		s.awaitRest()

		alone := sampleUntil(after(10 * time.Second))
		delivered := s.awaitSecrets(neighbour, load.count)
		start := time.Now()
		s.patch(fmt.Sprintf(`{"access": [{"namespaces": [%q, %q], "paths": ["*"]}]}`, s.name, neighbour))
		beside := sampleUntil(delivered)
		reportRatio(s, fmt.Sprintf("A tenant's change beside another's %s, which take %.0f s: median of %d", load.what, time.Since(start).Seconds(), len(beside)),
			median(beside), median(alone), 2)

		require.NoError(s, s.hsm.HSMSecrets(neighbour).DeleteCollection(s.ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
		require.NoError(s, s.Kube.CoreV1().Secrets(neighbour).DeleteCollection(s.ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
		s.awaitRest()
	}
}

func after(delay time.Duration) <-chan time.Time {
	done := make(chan time.Time, 1)
	time.AfterFunc(delay, func() { done <- time.Now() })
	return done
}

// awaitSecrets watches only their metadata, so that the benchmark adds little load of its own.
func (s *bench) awaitSecrets(namespace string, count int) <-chan time.Time {
	client := metadata.NewForConfigOrDie(s.Config).Resource(corev1.SchemeGroupVersion.WithResource("secrets"))
	w, err := client.Namespace(namespace).Watch(s.ctx, metav1.ListOptions{})
	require.NoError(s, err)
	s.Cleanup(w.Stop)
	return until(s, w, count, func(watch.EventType, *metav1.PartialObjectMetadata) bool { return true })
}
