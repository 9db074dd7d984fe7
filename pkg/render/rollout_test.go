package render

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func TestWhatRestartsAWorkload(t *testing.T) {
	sequence := uint64(5)
	write := func(value string) func(*Input) {
		return func(in *Input) {
			sequence++
			in.Entry.Entry = revision(2, sequence, value)
		}
	}
	in := input(
		v1alpha1.HSMSecretSpec{RolloutRestart: []v1alpha1.Workload{{Kind: "Deployment", Name: "app"}}},
		revision(2, sequence, "a"),
	)
	var workload string
	for _, step := range []struct {
		name   string
		change func(*Input)
		// dies says when the operator does: after writing the Secret, or after the restart too.
		dies     string
		restarts bool
	}{
		{"the first delivery", func(*Input) {}, "", false},
		{"a change", write("b"), "", true},
		{"a new version of the same data", write("b"), "", false},
		{"an edit", func(in *Input) { in.Existing.Data, in.Existing.Annotations = nil, nil }, "", false},
		{"a deletion", func(in *Input) { in.Existing = nil }, "", false},
		{"a change while deleted", func(in *Input) { in.Existing = nil; write("c")(in) }, "", true},
		{"a change, cut short", write("d"), "before", false},
		{"the next leader, with no token", func(in *Input) { in.Entry.Err = errAway }, "", true},
		{"the token's return", func(in *Input) { in.Entry.Err = nil }, "", false},
		{"a change, cut short later", write("e"), "after", true},
		{"the next leader", func(*Input) {}, "", false},
		{"another, cut short later", write("f"), "after", true},
		{"a change back", write("e"), "", true},
		{"a new hash key", func(in *Input) { in.HashKey = []byte("other") }, "", false},
		{"a change with a new key, cut short", write("h"), "before", false},
		{"the next leader, with yet another key", func(in *Input) { in.HashKey = []byte("third") }, "", true},
		{
			"a new HSMSecret",
			func(in *Input) { in.HSMSecret.UID, in.HSMSecret.Status = "new", v1alpha1.HSMSecretStatus{} },
			"",
			false,
		},
		{"a hand-over of other data", func(in *Input) {
			in.HSMSecret.UID, in.HSMSecret.Status = "newer", v1alpha1.HSMSecretStatus{}
			write("g")(in)
		}, "", true},
	} {
		step.change(&in)
		before, status := workload, in.HSMSecret.Status
		if _, text, due := Restart(in.HSMSecret, Decide(in).Secret); due && step.dies != "before" {
			workload = text
		}
		if in.settle(); step.dies != "" {
			in.HSMSecret.Status = status
		}
		assert.Equal(t, step.restarts, workload != before, step.name)
	}
}
