package integration

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

var sampleCount = flag.Int("samples", 3, "how many new clusters each cold start is measured on")

// These are in MiB of resident memory. The first 1,000 HSMSecrets also pay for what doesn't grow with their number: the
// workers' stacks, the connections' buffers, and the pages of the program that they bring in.
const (
	memoryPerThousand   = 8
	memoryFirstThousand = 20
)

// coldStarts are the samples of one size, each from a new cluster.
type coldStarts struct {
	times, floors []time.Duration
	// live and resident are the operator's growth, in MiB for each 1,000 HSMSecrets.
	live, resident []float64
}

// startsBySize lets later benchmarks compare with earlier ones.
var startsBySize = map[int]*coldStarts{}

// measureColdStarts calls inSync, if it is not nil, on the first cluster, once all Secrets have been delivered.
func measureColdStarts(b *testing.B, count, samples int, inSync func(*bench)) *coldStarts {
	starts := &coldStarts{}
	for sample := range samples {
		passed := b.Run(fmt.Sprint(count, "-", sample), func(b *testing.B) {
			s := newBench(b)
			live, resident := s.growth(count, func() { starts.times = append(starts.times, s.coldStart(count)) })
			starts.live = append(starts.live, live)
			starts.resident = append(starts.resident, resident)
			if sample == 0 && inSync != nil {
				inSync(s)
			}
			s.operatorReplicas(0)
			starts.floors = append(starts.floors, s.coldStartFloor(count))
			// Deleting them one by one would take longer than the measurement.
			s.Stop()
		})
		require.True(b, passed || len(starts.floors) > sample)
	}
	startsBySize[count] = starts
	return starts
}

// growth returns by how much work makes the operator's memory grow, in MiB for each 1,000 HSMSecrets.
func (s *bench) growth(count int, work func()) (live, resident float64) {
	s.awaitRest()
	liveBefore, residentBefore := s.heap(), s.resident()
	work()
	s.awaitRest()
	thousands := float64(count) / 1000
	live, resident = (s.heap()-liveBefore)/thousands, (s.resident()-residentBefore)/thousands
	s.heapProfile(fmt.Sprint("heap-", count))
	return live, resident
}

func (c *coldStarts) report(b *testing.B, count int) {
	reportPairs(b, fmt.Sprintf("%d waiting HSMSecrets, from the PIN's arrival to all Ready", count), c.times, c.floors, 1.3)

	target := float64(memoryPerThousand)
	if count <= 1000 {
		target = memoryFirstThousand
	}
	report(b, fmt.Sprintf("The operator's memory for each 1,000 of %d HSMSecrets", count),
		fmt.Sprintf("%.1f MiB live, %.1f resident, of %.1f", median(c.live), median(c.resident), c.resident),
		"", fmt.Sprint(target, " MiB"), median(c.resident) <= target)
}

func BenchmarkThousand(b *testing.B) {
	// These are short, and so vary the most.
	measureColdStarts(b, 1000, *sampleCount+2, nil).report(b, 1000)
}

func BenchmarkTenThousand(b *testing.B) {
	require.NotNil(b, startsBySize[1000], "run it after BenchmarkThousand")
	starts := measureColdStarts(b, 10_000, *sampleCount, nil)
	starts.report(b, 10_000)
	reportRatio(b, "The start of 10,000, against 1,000: medians", median(starts.times), median(startsBySize[1000].times), 12)
}

func BenchmarkFiftyThousand(b *testing.B) {
	const count = 50_000
	measureColdStarts(b, count, *sampleCount, func(s *bench) { s.outage(count) }).report(b, count)
}

// outage locks the token for a minute, and counts the operator's writes until it has come to rest again.
func (s *bench) outage(count int) {
	start := time.Now()
	s.lockToken()
	time.Sleep(time.Minute)
	s.setPIN(hsmtest.PIN)
	s.awaitStates("Ready")
	s.awaitAll(count, "InSync")
	s.awaitRest()

	writes := slices.DeleteFunc(s.writesSince(start), func(write string) bool { return !strings.Contains(write, "/namespaces/"+s.name+"/") })
	report(s, fmt.Sprintf("The token goes for a minute and returns, with %d HSMSecrets", count),
		fmt.Sprint(len(writes), " writes, with events"), fmt.Sprint(3*count, " if each reported it"), "a tenth", len(writes) <= 3*count/10)
}

// BenchmarkLargeValues compares the memory for Secrets of 32 KiB with that for Secrets of 100 bytes.
func BenchmarkLargeValues(b *testing.B) {
	const count, size = 1000, 32 << 10
	s := newBench(b)
	s.fillWithValues("large/", 1, size)
	s.fill(s.device, 1)

	deliver := func(namespace, path string) (live float64) {
		tenant := newEnvOn(b, s.Cluster, namespace)
		live, _ = s.growth(count, func() {
			tenant.wantMany(count, v1alpha1.HSMSecretSpec{Path: path})
			tenant.awaitAll(count, "InSync")
		})
		return live
	}
	s.patch(`{"access":[{"namespaceSelector":{},"paths":["*"]}]}`)
	// The first Secrets also fill the connections' buffers.
	deliver("first", "large/0")
	small, large := deliver("small", entryName(0)), deliver("large", "large/0")
	report(b, "Live memory for 1,000 more Secrets of 32 KiB", fmt.Sprintf("%.1f MiB", large), fmt.Sprintf("%.1f MiB with 100 bytes", small),
		"1 MiB more", large <= small+1)
}

// BenchmarkFullStore times the unlocking of a SoftHSM token that has nearly no room left.
func BenchmarkFullStore(b *testing.B) {
	// An entry of this size takes the room of one object.
	const entries, size = 19_800, 15 << 10
	s := newBench(b)
	s.patch(`{"history":{"revisions":0}}`)
	s.awaitRest()
	s.fillWithValues("full/", entries, size)
	s.want("last", func(spec *v1alpha1.HSMSecretSpec) { spec.Path = fmt.Sprint("full/", entries-1) })
	s.awaitReason("last", "InSync")

	var times []time.Duration
	for range *sampleCount {
		s.lockToken()
		s.awaitReason("last", "TokenUnavailable")
		require.NoError(b, s.Kube.CoreV1().Secrets(s.name).Delete(s.ctx, "last", metav1.DeleteOptions{}))

		secrets := s.watchSecrets(s.name)
		restored := until(s, secrets, 1, func(kind watch.EventType, _ *corev1.Secret) bool { return kind == watch.Added })
		start := time.Now()
		s.setPIN(hsmtest.PIN)
		times = append(times, (<-restored).Sub(start).Round(100*time.Millisecond))
		secrets.Stop()
	}
	report(b, "Unlocking a SoftHSM store of 19,800 entries, from the PIN's arrival to a Secret",
		fmt.Sprint(median(times), ", of ", times), "", "", true)
}
