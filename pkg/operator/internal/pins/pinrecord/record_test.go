package pinrecord

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func TestOutcomes(t *testing.T) {
	type record = v1alpha1.PINRecord
	pin := []string{"pin"}
	tests := map[string]struct {
		before record
		mark   func(Record, string)
		want   record
	}{
		"a new PIN is sent":           {record{}, Record.MarkSending, record{Unknown: pin}},
		"the proven PIN is sent":      {record{Proven: "pin"}, Record.MarkSending, record{Proven: "pin"}},
		"a refused PIN is sent again": {record{Refused: pin}, Record.MarkSending, record{Unknown: pin}},
		"it is accepted":              {record{Unknown: pin, Proven: "old"}, Record.MarkAccepted, record{Proven: "pin"}},
		"it is refused":               {record{Unknown: pin}, Record.MarkRefused, record{Refused: pin}},
		"the proven PIN is refused":   {record{Proven: "pin"}, Record.MarkRefused, record{Refused: pin}},
		"it was not tried":            {record{Unknown: pin}, Record.MarkNotTried, record{}},
		"the proven one wasn't tried": {record{Proven: "pin"}, Record.MarkNotTried, record{Proven: "pin"}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			got := Record{PINRecord: test.before.DeepCopy()}

			test.mark(got, "pin")

			assert.Equal(t, test.want.Proven, got.Proven)
			assert.ElementsMatch(t, test.want.Refused, got.Refused)
			assert.ElementsMatch(t, test.want.Unknown, got.Unknown)
		})
	}
}

func TestAMissedAnswerIsLearntFromTheAgent(t *testing.T) {
	records := []v1alpha1.PINRecord{{Agent: "a", Unknown: []string{"wrong", "right"}}}

	record := Find(records, nil, "a", agent.State{RefusedPIN: "wrong", AcceptedPIN: "right"})

	assert.Equal(t, "right", record.Proven)
	assert.Equal(t, []string{"wrong"}, record.Refused)
	assert.Empty(t, record.Unknown)
}

func TestTheStatusStaysSmall(t *testing.T) {
	present := []v1alpha1.PoolDevice{{Name: "agent-0"}}
	var record Record
	for i := range maxRecords + 1 {
		record = Find(record.all, present, fmt.Sprint("agent-", i), agent.State{})
	}
	assert.Equal(t, []v1alpha1.PINRecord{{Agent: "agent-0"}, {Agent: "agent-64"}}, record.all)

	for i := range maxFingerprints + 1 {
		record.MarkRefused(fmt.Sprint(i))
	}
	assert.Equal(t, []string{"1", "2", "3", "4", "5", "6", "7", "8"}, record.Refused)
}
