package integration

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

var (
	operations = flag.Int("operations", 600, "the least number of answered operations in TestFaults")
	faults     = flag.Int("faults", 12, "the number of faults in TestFaults")
	disasters  = flag.Int("disasters", len(disasterKinds), "the number of disasters in TestFaults")
	seed       = flag.Uint64("seed", 1, "the seed of TestFaults")
)

const (
	clients = 4
	paths   = 6
	// spare is the index of the token that is not a member.
	spare = 3
)

// operation is a read, a write or a delete of one path. The empty value is an absent entry.
type operation struct {
	path  string
	read  bool
	value string
	// ifAbsent is set on a write that changes only an absent entry.
	ifAbsent bool
}

// registers is the model: each path holds what was last written to it.
var registers = porcupine.Model{
	Init: func() any { return "" },
	Step: func(state, input, _ any) (bool, any) {
		op := input.(operation)
		if op.ifAbsent && state != "" {
			return true, state
		}
		return !op.read || op.value == state, op.value
	},
	Partition: func(history []porcupine.Operation) (parts [][]porcupine.Operation) {
		for i := range paths {
			parts = append(parts, slices.DeleteFunc(slices.Clone(history), func(o porcupine.Operation) bool { return o.Input.(operation).path != fmt.Sprint("p", i) }))
		}
		return parts
	},
}

type recorder struct {
	*device
	start    time.Time
	endpoint atomic.Pointer[api]
	answered atomic.Int64

	mu      sync.Mutex
	history []porcupine.Operation
}

func (r *recorder) connect() {
	if leader, err := r.adminAPI(); err == nil {
		r.endpoint.Store(&leader)
	}
}

// perform records an operation, unless it is known to have had no effect and to have told nothing.
func (r *recorder) perform(op operation) (answered bool) {
	method, route, body := http.MethodGet, "entries/"+op.path, []byte(nil)
	if !op.read {
		change := entry.Change{Path: op.path, Delete: true}
		if op.value != "" {
			change = entry.Change{Path: op.path, Set: map[string][]byte{"k": []byte(op.value)}}
		}
		method, route = http.MethodPost, "changes"
		body, _ = json.Marshal(map[string][]entry.Change{"changes": {change}})
	}
	called := time.Since(r.start)
	status, answer, err := r.endpoint.Load().call(method, route+"?device="+r.name, string(body))
	returned := time.Since(r.start)

	var found struct {
		Data        map[string][]byte
		Unconfirmed string
	}
	switch {
	case status == http.StatusNotFound:
		op.read, op.value, answered = true, "", true
	case status == http.StatusOK && json.Unmarshal([]byte(answer), &found) == nil && found.Unconfirmed == "":
		if answered = true; op.read {
			op.value = string(found.Data["k"])
		}
	case op.read || errors.Is(err, syscall.ECONNREFUSED) || err == nil && !strings.Contains(answer, "may or may not"):
		return false
	default:
		// It may take effect at any later time.
		returned = math.MaxInt64
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.history = append(r.history, porcupine.Operation{Input: op, Call: int64(called), Return: int64(returned)})
	return answered
}

func (r *recorder) client(id uint64, stop *atomic.Bool) {
	random := rand.New(rand.NewPCG(*seed, id))
	for n := 0; !stop.Load(); n++ {
		op := operation{path: fmt.Sprint("p", random.IntN(paths))}
		switch roll := random.IntN(10); {
		case roll < 5:
			op.read = true
		case roll < 9:
			op.value = fmt.Sprint(id, "-", n)
		}
		if r.perform(op) {
			r.answered.Add(1)
		} else {
			time.Sleep(50 * time.Millisecond)
			r.connect()
		}
	}
}

// awaitProgress waits until the clients have got one fault's share of answers.
func (r *recorder) awaitProgress() {
	r.Helper()
	enough := r.answered.Load() + int64(*operations / *faults)
	r.eventually(func(t *assert.CollectT) { assert.GreaterOrEqual(t, r.answered.Load(), enough) })
}

// judge leaves out the unanswered writes that no read saw. They could always be placed last, and only slow the search.
func (r *recorder) judge() (result porcupine.CheckResult, unanswered int) {
	seen := map[string]bool{"": true}
	for _, o := range r.history {
		if op := o.Input.(operation); op.read {
			seen[op.value] = true
		} else if o.Return == math.MaxInt64 && !op.ifAbsent {
			unanswered++
		}
	}
	history := slices.DeleteFunc(r.history, func(o porcupine.Operation) bool { return o.Return == math.MaxInt64 && !seen[o.Input.(operation).value] })
	return porcupine.CheckOperationsTimeout(registers, history, 10*time.Minute), unanswered
}

// TestFaults runs clients against three plain SoftHSM tokens while agents and the leader are killed, and tokens are
// pulled and returned. Now and then there is a disaster too.
func TestFaults(t *testing.T) {
	d := &device{env: newEnv(t)}
	for range 3 {
		d.addToken().Init(t, hsmtest.Label)
	}
	d.start()
	d.found()
	d.addToken()
	d.want("first")
	d.awaitValue("first", "1")
	delivered := d.secret("first")

	r := &recorder{device: d, start: time.Now()}
	r.connect()
	var stop atomic.Bool
	var running sync.WaitGroup
	defer running.Wait()
	defer stop.Store(true)
	for id := range uint64(clients) {
		running.Go(func() { r.client(id, &stop) })
	}

	random := rand.New(rand.NewPCG(*seed, clients))
	pulled, counts := -1, map[string]int{}
	putBack := func() {
		if pulled >= 0 {
			d.putBack(pulled)
		}
		pulled = -1
	}
	disastersDone := 0
	for fault := range *faults {
		i := random.IntN(spare)
		switch {
		case fault%20 == 5:
			counts["leader killed"]++
			d.eventually(func(t *assert.CollectT) { assert.NoError(t, d.Signal(operatorNamespace, d.leader(), syscall.SIGKILL)) })
		case random.IntN(2) == 0 || i == pulled:
			counts["agent killed"]++
			d.killAgent(i)
		default:
			// The token that returns is stale, and is needed at once for a majority.
			counts["token pulled"]++
			d.pull(i)
			putBack()
			pulled = i
		}
		r.awaitProgress()

		if due := (fault + 1) * *disasters / *faults; disastersDone < due {
			next := disasterKinds[disastersDone%len(disasterKinds)]
			disastersDone++
			counts[next.name]++
			putBack()
			r.awaitWhole()
			next.run(r, i)
			r.awaitWhole()
		}
	}
	putBack()
	stop.Store(true)
	running.Wait()

	d.eventually(func(t *assert.CollectT) {
		_, err := d.try("", "mirror", "sync")
		require.NoError(t, err)
		assert.Equal(t, 3, strings.Count(d.do("members"), "Ready"))
	})
	d.awaitRest()
	r.connect()
	// Had an acknowledged write been lost, these reads would not fit the history.
	for i := range paths {
		require.True(t, r.perform(operation{path: fmt.Sprint("p", i), read: true}))
	}
	result, unanswered := r.judge()
	t.Logf("%d operations answered, %d writes unanswered, faults %v, in %s", r.answered.Load(), unanswered, counts, time.Since(r.start).Round(time.Second))
	assert.Equal(t, porcupine.Ok, result, "the history is not linearizable")
	assert.Equal(t, delivered.ResourceVersion, d.secret("first").ResourceVersion, "the Secret was rewritten")
	d.tokens = d.tokens[:spare]
	d.assertAllHold(d.do("export", "--plaintext"))
}
