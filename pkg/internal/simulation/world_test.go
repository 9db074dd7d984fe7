package simulation

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing/synctest"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/schedule"
)

// taskTimeout is the deadline of a client's request, and of a round of maintenance.
const taskTimeout = 30 * time.Second

const (
	// roundDuration has a nanosecond for each task of a run, and stepDuration has many rounds.
	roundDuration = 10 * time.Microsecond
	stepDuration  = 100 * roundDuration
)

// maxStepsAlone is far more than any task takes without faults.
const maxStepsAlone = 2000

// namedAgent is an agent with its token.
type namedAgent struct {
	*replicatest.Agent
	name string
}

// world is one simulated cluster. Only the scheduler's goroutine changes it, and only while all others are blocked.
type world struct {
	random  *rand.Rand
	agents  []namedAgent
	ledger  *replicatest.Ledger
	leaders []*leader
	network network
	history history

	// slow is the agent whose messages are held up for now, if any.
	slow string
	// away is the agent whose token can't be plugged in for now, if any.
	away string
	// lostACopy is set once a token has been damaged or has gone back in time.
	// A second such fault could lose data that no code can bring back.
	lostACopy bool
	// image is a copy of a member, once one has been taken.
	image *image
	// stranger has a token of another store, once that has been plugged in. It is not one of the agents.
	stranger *namedAgent
	// tombstones are those that the members held after the last step.
	tombstones []tombstone
	// membersChanged is set if a token has joined or been retired during the faults.
	membersChanged bool

	// step counts the scheduler's actions, and is the clock of the history.
	step  int
	trace []string
	tasks tasks
}

// tasks counts the goroutines that the scheduler has started.
type tasks struct {
	mu      sync.Mutex
	started int
	running map[taskKind]int
}

type taskKind string

const (
	clientTask taskKind = "request"
	repairTask taskKind = "repair"
	adminTask  taskKind = "admin"
)

func (t *tasks) count(kind taskKind) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.running[kind]
}

func (t *tasks) add(kind taskKind, n int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.running[kind] += n
}

// newWorld makes three to five tokens that are plugged in, and a spare that is not.
func newWorld(seed uint64) *world {
	w := &world{
		random: rand.New(rand.NewPCG(seed, 0)),
		ledger: &replicatest.Ledger{},
		tasks:  tasks{running: map[taskKind]int{}},
	}
	members := 3 + w.random.IntN(3)
	for i := range members + 1 {
		w.addAgent(fmt.Sprint("agent-", i))
	}
	w.agents[members].Pull()

	// With room for all paths but one, writes have to purge tombstones.
	if w.oneIn(3) {
		pick(w, w.agents).SetCapacity(len(registerPaths))
	}
	w.electLeader(nil)
	return w
}

func (w *world) addAgent(name string) namedAgent {
	a := namedAgent{Agent: replicatest.NewAgent(name), name: name}
	w.agents = append(w.agents, a)
	w.connect(a)
	return a
}

// connect gives each running leader a link to a new agent.
func (w *world) connect(a namedAgent) {
	for _, l := range w.runningLeaders() {
		l.connect(a)
	}
}

func (w *world) killDeposedLeaders() {
	for _, l := range w.leaders[:len(w.leaders)-1] {
		l.kill()
	}
}

func (w *world) oneIn(n int) bool {
	return w.random.IntN(n) == 0
}

func pick[T any](w *world, choices []T) T {
	return choices[w.random.IntN(len(choices))]
}

func (w *world) log(format string, args ...any) {
	w.trace = append(w.trace, fmt.Sprintf("%4d ", w.step)+fmt.Sprintf(format, args...))
}

// settle lets every goroutine run until it is blocked, and so ends a step.
func (w *world) settle() {
	// Each step has a time of its own. Deadlines that ended together would race.
	time.Sleep(stepDuration)
	synctest.Wait()
	w.network.collect()
	for _, line := range w.history.advanceClock() {
		w.log("%s", line)
	}
	w.step++
}

// start runs a task on a leader, in the background.
func (w *world) start(l *leader, kind taskKind, description string, run func(context.Context)) {
	w.tasks.started++
	name := fmt.Sprintf("%s %s-%03d", l.name, kind, w.tasks.started)
	w.log("%s: %s", name, description)

	ctx := context.WithValue(l.running, taskKey{}, &task{name: name})
	ctx = schedule.WithYield(ctx, turnOf(w.tasks.started))
	ctx, cancel := context.WithTimeout(ctx, taskTimeout)
	w.tasks.add(kind, 1)
	go func() {
		defer w.tasks.add(kind, -1)
		defer cancel()
		run(ctx)
	}()
}

// turnOf returns a function that sleeps until an instant that belongs to that task alone.
// Simulated time moves only once every other goroutine is blocked, so the task then runs by itself.
func turnOf(taskNumber int) func() {
	return func() {
		nextRound := time.Now().Truncate(roundDuration).Add(roundDuration)
		time.Sleep(time.Until(nextRound.Add(time.Duration(taskNumber))))
	}
}

// runningLeaders returns the holder of the Lease, after any deposed leader that has not ended yet.
func (w *world) runningLeaders() []*leader {
	return slices.DeleteFunc(slices.Clone(w.leaders), func(l *leader) bool { return l.running.Err() != nil })
}

// deliverAll runs the world without faults until no message is left.
func (w *world) deliverAll() {
	limit := w.step + maxStepsAlone
	for w.settle(); len(w.network.pending) > 0; w.settle() {
		if w.step > limit {
			// The task goes round in circles. It ends with its deadline, and so reports an error.
			time.Sleep(taskTimeout)
		}
		w.log("%s", w.network.pending[0].name)
		w.network.advance(w.network.pending[0])
	}
}

// runAlone runs one task on the holder of the Lease, without faults, and returns its error.
func (w *world) runAlone(description string, run func(context.Context, *leader) error) error {
	l := w.leaseHolder()
	l.refreshLinks()

	outcome := make(chan error, 1)
	w.start(l, adminTask, description, func(ctx context.Context) { outcome <- run(ctx, l) })
	w.deliverAll()
	return <-outcome
}

// heal ends every fault but the damage, which is for the pool to repair.
func (w *world) heal() {
	w.log("all faults end")
	w.killDeposedLeaders()
	for _, a := range w.agents {
		a.Plug()
		a.SetCapacity(2 * len(registerPaths))
	}
	w.deliverAll()
}
