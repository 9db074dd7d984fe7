package cluster

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	operatorv1 "github.com/openshift/api/operator/v1"
)

const maxProblemsShown = 5

// Health gathers what the controllers report.
type Health struct {
	mu          sync.Mutex
	controllers map[string]*controllerHealth
	onChange    func()
}

type controllerHealth struct {
	started  bool
	problems map[string]Problem
	// unavailable says what the controller has yet to provide.
	unavailable string
}

func newHealth() *Health {
	return &Health{controllers: map[string]*controllerHealth{}, onChange: func() {}}
}

// OnChange sets the function that is told of each change. It must not block.
func (h *Health) OnChange(fn func()) {
	h.onChange = fn
}

func (h *Health) register(name string) {
	h.controllers[name] = &controllerHealth{problems: map[string]Problem{}}
}

func (h *Health) update(name string, change func(*controllerHealth) bool) {
	h.mu.Lock()
	changed := change(h.controllers[name])
	h.mu.Unlock()
	if changed {
		h.onChange()
	}
}

func (h *Health) start(name string) {
	h.update(name, func(c *controllerHealth) bool {
		changed := !c.started
		c.started = true
		return changed
	})
}

func (h *Health) report(name, key string, problem *Problem) {
	h.update(name, func(c *controllerHealth) bool {
		before := c.problems[key]
		if delete(c.problems, key); problem != nil {
			c.problems[key] = *problem
		}
		return before != c.problems[key]
	})
}

// SetUnavailable says what the controller has yet to provide, or with "" that it is available.
func (f *Frame) SetUnavailable(why string) {
	f.cluster.Health.update(f.name, func(c *controllerHealth) bool {
		changed := c.unavailable != why
		c.unavailable = why
		return changed
	})
}

// Conditions returns each controller's Degraded and Available.
func (h *Health) Conditions() []operatorv1.OperatorCondition {
	h.mu.Lock()
	defer h.mu.Unlock()
	var conditions []operatorv1.OperatorCondition
	for _, name := range slices.Sorted(maps.Keys(h.controllers)) {
		c := h.controllers[name]
		available := operatorv1.OperatorCondition{Type: name + "Available", Status: operatorv1.ConditionTrue, Reason: "AsExpected"}
		if !c.started || c.unavailable != "" {
			available.Status, available.Reason, available.Message = operatorv1.ConditionFalse, "Starting", c.unavailable
		}
		conditions = append(conditions, available, c.degraded(name))
	}
	return conditions
}

func (c *controllerHealth) degraded(name string) operatorv1.OperatorCondition {
	condition := operatorv1.OperatorCondition{Type: name + "Degraded", Status: operatorv1.ConditionFalse, Reason: "AsExpected"}
	keys := slices.Sorted(maps.Keys(c.problems))
	if len(keys) == 0 {
		return condition
	}
	var messages []string
	for _, key := range keys[:min(len(keys), maxProblemsShown)] {
		messages = append(messages, c.problems[key].Message)
	}
	if more := len(keys) - len(messages); more > 0 {
		messages = append(messages, fmt.Sprintf("and %d more", more))
	}
	condition.Status, condition.Reason, condition.Message = operatorv1.ConditionTrue, c.problems[keys[0]].Reason, strings.Join(messages, "\n")
	return condition
}
