package integration

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

var profiles = flag.String("profiles", "", "a directory for the operator's profiles during the benchmarks")

// figures are printed together at the end.
var figures [][]string

// bench is a cluster of its own, with one plain SoftHSM token.
type bench struct {
	*device
	admin api
	// bare has the operator's account and no cache, so that the API server does for a floor what it does for us.
	bare    kubernetes.Interface
	bareHSM hsmclient.HSMV1alpha1Interface
}

func newBench(b *testing.B) *bench {
	e := startCluster(b, localcluster.Options{RealProbes: true})
	e.patchOperator(`{"api":{"requestsPerSecond":1000000}}`)
	config := rest.AnonymousClientConfig(e.Config)
	config.BearerToken = strings.TrimSpace(e.kubectl("-n", operatorNamespace, "create", "token", "hsm-secrets-operator"))
	binary := rest.CopyConfig(config)
	binary.ContentType = runtime.ContentTypeProtobuf
	s := &bench{device: e.softDevice(1), bare: kubernetes.NewForConfigOrDie(binary), bareHSM: versioned.NewForConfigOrDie(config).HSMV1alpha1()}
	s.connect()
	return s
}

func (e *env) softDevice(tokens int) *device {
	d := &device{env: e}
	for range tokens {
		d.addToken().Init(e, hsmtest.Label)
	}
	d.start()
	d.found()
	return d
}

func (s *bench) connect() {
	var err error
	s.admin, err = s.adminAPI()
	require.NoError(s, err)
	s.admin.client.Transport.(*http.Transport).MaxIdleConnsPerHost = 256
}

func (s *bench) call(d *device, method, route, body string) string {
	status, answer, err := s.admin.call(method, route+"?device="+d.name, body)
	require.NoError(s, err)
	require.Less(s, status, http.StatusMultipleChoices, answer)
	return answer
}

func entryName(i int) string {
	return fmt.Sprint("s", i)
}

// entryData is three keys of about 100 bytes in all.
func entryData(generation int) map[string][]byte {
	return map[string][]byte{"user": []byte("service-account"), "host": []byte("db.shop.example.net"), "k": fmt.Appendf(nil, "%032d", generation)}
}

func (s *bench) fill(d *device, count int) {
	var changes []entry.Change
	for i := range count {
		changes = append(changes, entry.Change{Path: entryName(i), Set: entryData(0)})
	}
	body, err := json.Marshal(map[string][]entry.Change{"changes": changes})
	require.NoError(s, err)
	s.call(d, "POST", "changes", string(body))
}

func (s *bench) write(d *device, i, generation int) {
	s.call(d, "PATCH", "entries/"+entryName(i), `{"set": {"k": "`+base64.StdEncoding.EncodeToString(entryData(generation)["k"])+`"}}`)
}

func (s *bench) parallel(count, workers int, fn func(i int) error) {
	var group errgroup.Group
	group.SetLimit(workers)
	for i := range count {
		group.Go(func() error { return fn(i) })
	}
	require.NoError(s, group.Wait())
}

// watchSecrets and watchHSMSecrets start from now.
func (s *bench) watchSecrets(namespace string) watch.Interface {
	list, err := s.bare.CoreV1().Secrets(namespace).List(s.ctx, metav1.ListOptions{Limit: 1})
	require.NoError(s, err)
	w, err := s.bare.CoreV1().Secrets(namespace).Watch(s.ctx, metav1.ListOptions{ResourceVersion: list.ResourceVersion})
	require.NoError(s, err)
	return w
}

func (s *bench) watchHSMSecrets(namespace string) watch.Interface {
	list, err := s.hsm.HSMSecrets(namespace).List(s.ctx, metav1.ListOptions{Limit: 1})
	require.NoError(s, err)
	// The API server ends a watch that falls behind, as one does on busy cores.
	source := &cache.ListWatch{WatchFuncWithContext: s.hsm.HSMSecrets(namespace).Watch}
	w, err := watchtools.NewRetryWatcherWithContext(s.ctx, list.ResourceVersion, source)
	require.NoError(s, err)
	return w
}

// until returns the moment at which count objects have shown an event that is wanted.
func until[T metav1.Object](t testing.TB, w watch.Interface, count int, wanted func(watch.EventType, T) bool) <-chan time.Time {
	done := make(chan time.Time, 1)
	go func() {
		defer close(done)
		for seen := sets.New[types.UID](); seen.Len() < count; {
			select {
			case event := <-w.ResultChan():
				object, ok := event.Object.(T)
				if !assert.True(t, ok, "the watch ended: %v", event.Object) {
					return
				}
				if wanted(event.Type, object) {
					seen.Insert(object.GetUID())
				}
			case <-time.After(patience):
				t.Errorf("only %d of %d were seen", seen.Len(), count)
				return
			}
		}
		done <- time.Now()
	}()
	return done
}

// operatorReplicas takes the operator out of a floor's way, or brings it back.
func (s *bench) operatorReplicas(count int) {
	old := s.leader()
	s.scaleOperator(count)
	if count == 0 {
		s.kubectl("-n", operatorNamespace, "wait", "--for=delete", "pod/"+old, "--timeout=90s")
		return
	}
	s.awaitLeaderOtherThan(old)
	s.connect()
}

// debug calls the port of library-go's own server, whose certificate is self-signed.
func (s *bench) debug(route string) string {
	client, err := s.adminAPI()
	require.NoError(s, err)
	client.client.Transport.(*http.Transport).TLSClientConfig.InsecureSkipVerify = true
	client.base = strings.Replace(client.base, "8091/api/v1/", "8443/", 1)
	defer client.client.CloseIdleConnections()
	_, answer, err := client.call("GET", route, "")
	require.NoError(s, err)
	return answer
}

// profile records the next seconds, if -profiles asks for it.
func (s *bench) profile(name string, seconds int) {
	if *profiles != "" {
		go func() {
			assert.NoError(s, os.WriteFile(filepath.Join(*profiles, name+".pprof"), []byte(s.debug(fmt.Sprint("debug/pprof/profile?seconds=", seconds))), 0o600))
		}()
	}
}

// heapProfile records what is live now, if -profiles asks for it.
func (s *bench) heapProfile(name string) {
	if *profiles != "" {
		assert.NoError(s, os.WriteFile(filepath.Join(*profiles, name+".pprof"), []byte(s.debug("debug/pprof/heap?gc=1")), 0o600))
	}
}

// gauge sums a metric of the operator over its labels.
func (s *bench) gauge(name string) (sum float64) {
	for _, match := range regexp.MustCompile(`(?m)^`+name+`(?:\{.*\})? (\S+)$`).FindAllStringSubmatch(s.debug("metrics"), -1) {
		value, err := strconv.ParseFloat(match[1], 64)
		require.NoError(s, err)
		sum += value
	}
	return sum
}

// heap is the operator's live memory in MiB, after two collections, since the first leaves what pools hold.
func (s *bench) heap() float64 {
	s.debug("debug/pprof/heap?gc=1")
	s.debug("debug/pprof/heap?gc=1")
	return (s.gauge("go_gc_heap_live_bytes") + s.gauge("go_memstats_stack_inuse_bytes")) / (1 << 20)
}

func (s *bench) resident() float64 {
	return s.gauge("process_resident_memory_bytes") / (1 << 20)
}

func percentile(samples []time.Duration, p int) time.Duration {
	return slices.Sorted(slices.Values(samples))[(len(samples)-1)*p/100]
}

func timed(fn func()) time.Duration {
	start := time.Now()
	fn()
	return time.Since(start)
}

func median[T cmp.Ordered](samples []T) T {
	return slices.Sorted(slices.Values(samples))[(len(samples)-1)/2]
}

func report(t testing.TB, work, measured, floor, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
		t.Fail()
	}
	figures = append(figures, []string{work, measured, floor, target, verdict})
	fmt.Println(strings.Join(figures[len(figures)-1], " | "))
}

func short(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.3g s", d.Seconds())
}

func reportRatio(t testing.TB, work string, measured, floor time.Duration, target float64) {
	ratio := float64(measured) / float64(floor)
	report(t, work, fmt.Sprintf("%s, %.2f×", short(measured), ratio), short(floor), fmt.Sprintf("%g×", target), ratio <= target)
}

// reportPairs judges the median of the ratios of each sample to the floor that was measured beside it.
func reportPairs(t testing.TB, work string, measured, floors []time.Duration, target float64) {
	ratios := make([]float64, len(measured))
	for i := range measured {
		ratios[i] = float64(measured[i]) / float64(floors[i])
	}
	report(t, work, fmt.Sprintf("%s, %.2f×, of %.2f", short(median(measured)), median(ratios), ratios),
		short(median(floors)), fmt.Sprintf("%g×", target), median(ratios) <= target)
}

func printFigures() {
	if len(figures) > 0 {
		w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(w, "\nWORK\tMEASURED\tFLOOR\tTARGET\t")
		for _, row := range figures {
			fmt.Fprintln(w, strings.Join(row, "\t"))
		}
		_ = w.Flush() // It is a terminal.
	}
}
