// Package health gathers what the controllers report about themselves, and turns it into Degraded and Available
// conditions. Faults are kept by queue key. The factory's own WithSyncDegradedOnError would let one key's success
// hide another's failure.
package health

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/notify"
)

// ReasonAsExpected is the reason of a condition that is in its healthy state.
const ReasonAsExpected = "AsExpected"

// maxFaultsShown limits the length of a Degraded condition's message.
const maxFaultsShown = 5

// DegradedError is a fault that degrades the operator and that a retry would not mend, such as an admin's mistake.
// A sync returns it to set the reason and message of its controller's Degraded condition.
type DegradedError struct {
	Reason  string
	Message string
}

func (e *DegradedError) Error() string {
	return e.Message
}

// Tracker holds the health of every controller. Each controller writes its own part through a Reporter, and the
// OperatorStatus controller reads the whole.
type Tracker struct {
	changes notify.Notifier

	mu sync.Mutex
	// reporters is by controller name.
	reporters map[string]*Reporter
}

// NewTracker returns a tracker with no controllers.
func NewTracker() *Tracker {
	return &Tracker{reporters: map[string]*Reporter{}}
}

// Informer fires whenever Conditions would return something new.
func (t *Tracker) Informer() factory.Informer {
	return &t.changes
}

// Reporter returns the reporter of a controller, and registers the controller if it is new.
func (t *Tracker) Reporter(controller string) *Reporter {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.reporters[controller] == nil {
		t.reporters[controller] = &Reporter{controller: controller, changes: &t.changes, faults: map[string]DegradedError{}}
	}
	return t.reporters[controller]
}

// Conditions returns <Name>Available and <Name>Degraded for each controller, in the order of their names.
func (t *Tracker) Conditions() []operatorv1.OperatorCondition {
	t.mu.Lock()
	defer t.mu.Unlock()
	var conditions []operatorv1.OperatorCondition
	for _, name := range slices.Sorted(maps.Keys(t.reporters)) {
		reporter := t.reporters[name]
		conditions = append(conditions, reporter.availableCondition(), reporter.degradedCondition())
	}
	return conditions
}

// Reporter records the health of one controller.
type Reporter struct {
	controller string
	changes    *notify.Notifier

	mu sync.Mutex
	// started is set by the first sync, which shows that the controller's caches have filled.
	started bool
	// unavailable says what the controller has yet to provide. It is empty once there is nothing.
	unavailable string
	// faults holds the outcome of each queue key whose last sync failed.
	faults map[string]DegradedError
}

// SetStarted records that the controller has begun to sync. It is not Available before that.
func (r *Reporter) SetStarted() {
	r.update(func() bool {
		changed := !r.started
		r.started = true
		return changed
	})
}

// SetUnavailable makes the controller unavailable until SetAvailable. The message says what it has yet to provide.
func (r *Reporter) SetUnavailable(message string) {
	r.update(func() bool {
		changed := r.unavailable != message
		r.unavailable = message
		return changed
	})
}

// SetAvailable undoes SetUnavailable.
func (r *Reporter) SetAvailable() {
	r.SetUnavailable("")
}

// SetFault records that the sync of a key has failed. The controller is Degraded until ClearFault.
func (r *Reporter) SetFault(key string, fault DegradedError) {
	r.update(func() bool {
		changed := r.faults[key] != fault
		r.faults[key] = fault
		return changed
	})
}

// ClearFault records that the sync of a key has succeeded.
func (r *Reporter) ClearFault(key string) {
	r.update(func() bool {
		_, changed := r.faults[key]
		delete(r.faults, key)
		return changed
	})
}

// update runs change under the lock, and then tells the readers if it has changed anything.
func (r *Reporter) update(change func() (changed bool)) {
	r.mu.Lock()
	changed := change()
	r.mu.Unlock()
	if changed {
		r.changes.Notify()
	}
}

func (r *Reporter) availableCondition() operatorv1.OperatorCondition {
	r.mu.Lock()
	defer r.mu.Unlock()
	condition := operatorv1.OperatorCondition{Type: r.controller + operatorv1.OperatorStatusTypeAvailable}
	if r.started && r.unavailable == "" {
		condition.Status = operatorv1.ConditionTrue
		condition.Reason = ReasonAsExpected
		return condition
	}
	condition.Status = operatorv1.ConditionFalse
	condition.Reason = "Starting"
	condition.Message = r.unavailable
	return condition
}

// degradedCondition lists the faults in the order of their keys, so that the same faults give the same message.
func (r *Reporter) degradedCondition() operatorv1.OperatorCondition {
	r.mu.Lock()
	defer r.mu.Unlock()
	condition := operatorv1.OperatorCondition{Type: r.controller + operatorv1.OperatorStatusTypeDegraded}
	if len(r.faults) == 0 {
		condition.Status = operatorv1.ConditionFalse
		condition.Reason = ReasonAsExpected
		return condition
	}

	keys := slices.Sorted(maps.Keys(r.faults))
	var messages []string
	for _, key := range keys[:min(len(keys), maxFaultsShown)] {
		messages = append(messages, r.faults[key].Message)
	}
	if hidden := len(keys) - maxFaultsShown; hidden > 0 {
		messages = append(messages, fmt.Sprintf("and %d more", hidden))
	}

	condition.Status = operatorv1.ConditionTrue
	condition.Reason = r.faults[keys[0]].Reason
	condition.Message = strings.Join(messages, "\n")
	return condition
}
