package podtemplate

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestPullSecrets(t *testing.T) {
	type secrets = []corev1.LocalObjectReference
	injected := corev1.LocalObjectReference{Name: "operator-dockercfg-x7k2p"}
	chosen := corev1.LocalObjectReference{Name: "registry"}

	tests := map[string]struct {
		namespace string
		own, want secrets
	}{
		"the operator's namespace has them all":  {namespace: "hsm", own: secrets{injected, chosen}, want: secrets{injected, chosen}},
		"another namespace lacks OpenShift's":    {namespace: "vault", own: secrets{injected}},
		"another namespace may have the admin's": {namespace: "vault", own: secrets{injected, chosen}, want: secrets{chosen}},
	}
	for name, test := range tests {
		operatorPod := &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: "hsm"},
			Spec:       corev1.PodSpec{ServiceAccountName: "operator", ImagePullSecrets: test.own},
		}
		assert.Equal(t, test.want, pullSecrets(operatorPod, test.namespace), name)
	}
}
