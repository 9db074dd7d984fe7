package pinrecord

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
)

func TestAnAcceptedPINIsNotCarriedOverAsUnknown(t *testing.T) {
	device := &v1alpha1.HSMDevice{}
	device.Namespace = "hsm"
	token := Token{Name: "agent", Memory: &Memory{}, Keys: &keyring.Keyring{Device: device}}
	name := cache.NewObjectName("hsm", "agent")
	token.Memory.remember(name, &v1alpha1.PINRecord{Agent: "agent", Refused: []string{"wrong"}, Unknown: []string{"right"}})

	token.NoteAccepted(agent.PIN{Fingerprint: "right"})

	carried := token.Memory.restore(name, "", nil)
	assert.Equal(t, []v1alpha1.PINRecord{{Agent: "agent", Refused: []string{"wrong"}, Unknown: []string{}}}, carried)
}

func TestAnAcceptanceSettlesOnlyItsOwnUnansweredTry(t *testing.T) {
	accepted := &acceptance{fingerprint: "right", publicKey: "ours"}
	for name, test := range map[string]struct {
		record     v1alpha1.PINRecord
		wantProven string
	}{
		"unanswered":    {v1alpha1.PINRecord{PublicKey: "ours", Unknown: []string{"right"}}, "right"},
		"refused since": {v1alpha1.PINRecord{PublicKey: "ours", Refused: []string{"right"}}, ""},
		"changed since": {v1alpha1.PINRecord{PublicKey: "ours", Proven: "next"}, "next"},
		"another token": {v1alpha1.PINRecord{PublicKey: "theirs", Unknown: []string{"right"}}, ""},
		"a new HSMPool": {v1alpha1.PINRecord{PublicKey: "ours"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			accepted.applyTo(Record{PINRecord: &test.record})
			assert.Equal(t, test.wantProven, test.record.Proven)
		})
	}
}
