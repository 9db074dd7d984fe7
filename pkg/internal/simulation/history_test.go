package simulation

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/anishathalye/porcupine"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/delivered"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

type verb string

const (
	get    verb = "get"
	put    verb = "put"
	remove verb = "delete"
	// create is a put that requires the path to hold no value.
	create verb = "create"
)

type request struct {
	verb  verb
	path  string
	value string
}

func (r request) String() string {
	return fmt.Sprintf("%s %s %s", r.verb, r.path, r.value)
}

type outcome string

const (
	succeeded outcome = "succeeded"
	notFound  outcome = "not found"
	exists    outcome = "exists"
	// unknown is any error. A write that ends so may take effect at any later time, or never.
	unknown outcome = "unknown"
)

type response struct {
	outcome outcome
	value   string
}

// history is what the clients have asked and been told.
type history struct {
	mu         sync.Mutex
	clock      int64
	operations []porcupine.Operation
	// answered counts the operations whose outcome is known.
	answered         int
	acknowledgedKeys []string
	lostKeys         []string
	// delivered stands for the Secrets. It is replaced, and never changed in place.
	delivered delivered.Record
	backup    map[string]*entry.Entry
	// unlogged describes what has been recorded in this step.
	unlogged []string
}

func (h *history) now() int64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.clock
}

// advanceClock ends a step, and describes the responses that it has brought.
func (h *history) advanceClock() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.clock++
	lines := slices.Sorted(slices.Values(h.unlogged))
	h.unlogged = nil
	return lines
}

func (h *history) record(sender *task, began int64, r request, answer response) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.unlogged = append(h.unlogged, fmt.Sprintf("=> %s (from step %d): %s %s", r, began, answer.outcome, answer.value))

	operation := porcupine.Operation{Input: r, Call: began, Output: answer, Return: h.clock, Metadata: sender}
	switch {
	case answer.outcome != unknown:
		h.answered++
	case r.verb == get:
		return
	default:
		operation.Return = math.MaxInt64
	}
	h.operations = append(h.operations, operation)
}

func (h *history) recordKey(key string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.unlogged = append(h.unlogged, "=> added the key "+key)
	h.answered++
	h.acknowledgedKeys = append(h.acknowledgedKeys, key)
}

func (h *history) keys() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.acknowledgedKeys)
}

func (h *history) lastKey() (key string, found bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.acknowledgedKeys) == 0 {
		return "", false
	}
	return h.acknowledgedKeys[len(h.acknowledgedKeys)-1], true
}

func (h *history) noWriteSucceeded() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	hasSucceeded := func(operation porcupine.Operation) bool { return operation.Output == response{outcome: succeeded} }
	return len(h.acknowledgedKeys) == 0 && !slices.ContainsFunc(h.operations, hasSucceeded)
}

// checkKeys records each acknowledged key that a confirmed read of growingPath lacks.
func (h *history) checkKeys(read *entry.Entry, acknowledged []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, key := range acknowledged {
		if !hasKey(read, key) {
			h.unlogged = append(h.unlogged, "=> a confirmed read lacks the key "+key)
			h.lostKeys = append(h.lostKeys, key)
		}
	}
}

// recordDelivery makes a Secret of a confirmed value.
func (h *history) recordDelivery(answer mirror.Answer) {
	h.mu.Lock()
	defer h.mu.Unlock()
	next := delivered.Record{}
	for storeID, versions := range h.delivered {
		next[storeID] = maps.Clone(versions)
	}
	next.Add(answer.StoreID, answer.Entry.Path, answer.Entry.Version)
	h.delivered = next
}

func (h *history) deliveries() delivered.Record {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.delivered
}

func (h *history) recordBackup(backup map[string]*entry.Entry) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.backup = backup
}

func (h *history) lastBackup() map[string]*entry.Entry {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.backup
}

// register is the model of one path. Its state is the value, or "" if there is none.
var register = porcupine.Model{
	Init: func() any { return "" },
	Step: func(state, input, output any) (legal bool, next any) {
		value, r, answer := state.(string), input.(request), output.(response)
		switch {
		case answer.outcome == notFound:
			return value == "", value
		case answer.outcome == exists:
			return value != "", value
		case r.verb == create && value != "":
			return answer.outcome == unknown, value
		case r.verb == get:
			return value == answer.value, value
		case r.verb == remove:
			return value != "" || answer.outcome == unknown, ""
		}
		return true, r.value
	},
}

// check returns what is wrong with the history, if anything.
func (h *history) check() error {
	if len(h.lostKeys) > 0 {
		return fmt.Errorf("an acknowledged write was lost: the key %s of %q", h.lostKeys[0], growingPath)
	}
	for _, path := range registerPaths {
		if !porcupine.CheckOperations(register, h.operationsOn(path)) {
			return fmt.Errorf("the history of %q is not linearizable", path)
		}
	}
	return nil
}

// operationsOn returns one path's history, with as few open-ended writes as it can: each doubles Porcupine's search.
func (h *history) operationsOn(path string) []porcupine.Operation {
	firstRead := map[string]int64{}
	for _, o := range slices.Backward(h.operations) {
		if o.Input.(request).verb == get {
			firstRead[o.Output.(response).value] = o.Return
		}
	}

	var operations []porcupine.Operation
	for _, o := range h.operations {
		r, failed := o.Input.(request), o.Output.(response).outcome == unknown
		// A write that reached no agent has certainly had no effect.
		if r.path != path || failed && !o.Metadata.(*task).wrote {
			continue
		}
		// One whose value was read had taken effect by then.
		if readAt, wasRead := firstRead[r.value]; failed && r.value != "" && wasRead {
			o.Return = max(readAt, o.Call)
		}
		operations = append(operations, o)
	}
	return operations
}
