package health

import (
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/cache"
)

func TestOneKeysSuccessDoesNotHideAnothersFault(t *testing.T) {
	tracker := NewTracker()
	reporter := tracker.Reporter("Agent")
	for _, key := range []string{"h", "g", "f", "e", "d", "c", "b", "a"} {
		reporter.SetFault(key, DegradedError{Reason: "Reason-" + key, Message: key})
	}

	reporter.ClearFault("a")

	assert.Equal(t, []operatorv1.OperatorCondition{
		{Type: "AgentAvailable", Status: operatorv1.ConditionFalse, Reason: "Starting"},
		{Type: "AgentDegraded", Status: operatorv1.ConditionTrue, Reason: "Reason-b", Message: "b\nc\nd\ne\nf\nand 2 more"},
	}, tracker.Conditions())
}

func TestReadersHearOnlyOfChanges(t *testing.T) {
	tracker := NewTracker()
	reporter := tracker.Reporter("Agent")
	events := 0
	_, err := tracker.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(any) { events++ }})
	require.NoError(t, err)

	changes := []func(){
		reporter.SetStarted,
		func() { reporter.SetUnavailable("not yet") },
		reporter.SetAvailable,
		func() { reporter.SetFault("a", DegradedError{Reason: "Broken"}) },
		func() { reporter.ClearFault("a") },
	}
	for i, change := range changes {
		change()
		change()
		assert.Equal(t, i+1, events)
	}
}
