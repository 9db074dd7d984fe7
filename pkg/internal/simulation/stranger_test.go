package simulation

import (
	"context"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// strangerName sorts before the other agents' names, so that a pool that took the first token would take this one.
const strangerName = "a-stranger"

// plugInStranger adds a token of another store, which stays. It has every path, with a value that no client has
// written, so a read of any of them breaks the history.
func (w *world) plugInStranger() {
	if w.stranger != nil {
		return
	}
	token := replicatest.NewAgent(strangerName)
	elsewhere := mirror.New(&replicatest.Ledger{}, store.Membership{}, nil)
	elsewhere.SetReplicas(map[string]replica.Replica{strangerName: token.Link()})

	var changes []entry.Change
	for _, path := range allPaths() {
		changes = append(changes, entry.Change{Path: path, Set: map[string][]byte{valueKey: []byte("theirs")}})
	}
	if _, err := elsewhere.Apply(context.Background(), changes); err != nil {
		panic(err)
	}

	w.log("a token of another store is plugged in")
	w.stranger = &namedAgent{Agent: token, name: strangerName}
	w.connect(*w.stranger)
}

// remakePool deletes the HSMPool. The new one knows no store, no member and no epoch; only the Secrets are left.
func (w *world) remakePool() {
	if w.stranger == nil || len(w.history.deliveries()) == 0 {
		return
	}
	for _, l := range w.runningLeaders() {
		l.kill()
	}
	w.ledger = &replicatest.Ledger{}
	w.electLeader(nil)
	w.log("the HSMPool is made again, and %s is elected", w.leaseHolder().name)
	w.deliverWatchEvents()
}
