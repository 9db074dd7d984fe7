package pinrecord

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
)

func TestAnAcceptedPINIsNotCarriedOverAsUnknown(t *testing.T) {
	device := &v1alpha1.HSMDevice{}
	device.Namespace = "hsm"
	token := Token{Name: "agent", Memory: &Memory{}, Keys: &keyring.Keyring{Device: device}}
	name := cache.NewObjectName("hsm", "agent")
	token.Memory.remember(name, &v1alpha1.PINRecord{Agent: "agent", Refused: []string{"wrong"}, Unknown: []string{"right"}})

	token.NoteAccepted("right")

	carried := token.Memory.restore(name, "", nil)
	assert.Equal(t, []v1alpha1.PINRecord{{Agent: "agent", Refused: []string{"wrong"}, Unknown: []string{}}}, carried)
}
