package mirroring

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

func TestChoose(t *testing.T) {
	type records = []v1alpha1.PINRecord
	keys := &keyring{hashKey: []byte("key")}
	candidates := []agent.PIN{keys.pin("new-pin"), keys.pin("old-pin")}
	next, previous := candidates[0].Fingerprint, candidates[1].Fingerprint
	both := []string{next, previous}

	for name, c := range map[string]struct {
		records records
		token   hsm.Info
		want    string
	}{
		"nothing known":           {nil, hsm.Info{}, "new-pin"},
		"the proven one first":    {records{{Agent: "a", Proven: previous}}, hsm.Info{}, "old-pin"},
		"past a refused one":      {records{{Agent: "a", Refused: []string{next}}}, hsm.Info{}, "old-pin"},
		"all refused":             {records{{Agent: "a", Refused: both}}, hsm.Info{}, "Refused"},
		"no known outcome":        {records{{Agent: "a", Unknown: both}}, hsm.Info{}, "Unknown"},
		"proven, on a final try":  {records{{Agent: "a", Proven: next}}, hsm.Info{FinalTry: true}, "FinalTry"},
		"locked":                  {nil, hsm.Info{PINLocked: true}, "Locked"},
		"too long for the token":  {nil, hsm.Info{MaxPIN: 4}, "Refused"},
		"another token refused":   {records{{Agent: "b", Serial: "2", Refused: both}}, hsm.Info{Serial: "1"}, "new-pin"},
		"another Pico refused":    {records{{Agent: "b", Refused: both}}, hsm.Info{Serial: "ESPICOHSMTR"}, "new-pin"},
		"refused, and then moved": {records{{Agent: "b", Refused: both}}, hsm.Info{TriesSpent: true}, "Refused"},
		"its other agent is busy": {records{{Agent: "b", Serial: "1", Unknown: both}}, hsm.Info{Serial: "1"}, "Unknown"},
	} {
		t.Run(name, func(t *testing.T) {
			c.token.HasPIN = true
			r := recordOf(&v1alpha1.HSMPoolStatus{PINs: c.records}, "a", c.token)
			r.learn(agent.State{Token: c.token})
			pin, held := r.choose(candidates, c.token)
			got := string(held.State)
			if pin != nil {
				got = pin.Value
			}
			assert.Equal(t, c.want, got)
		})
	}
}

func TestAFingerprintNeedsTheKey(t *testing.T) {
	one, other := &keyring{hashKey: []byte("one")}, &keyring{hashKey: []byte("other")}
	assert.NotEqual(t, one.pin("648219").Fingerprint, other.pin("648219").Fingerprint)
	assert.NotContains(t, one.pin("648219").String(), "648219")
}
