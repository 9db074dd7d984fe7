package plugin

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// checkPool walks from a device to its quorum. One token's trouble breaks the chain only if the others can't make up for it.
func (d *diagnosis) checkPool(device *v1alpha1.HSMDevice, pool v1alpha1.HSMPoolStatus) {
	ready := meta.FindStatusCondition(pool.Conditions, v1alpha1.ConditionReady)
	switch {
	case ready == nil:
		d.add("HSMDevice", stateBroken, "the operator has not acted on %s yet; if this lasts, %s", device.Name, podsFix)
		return
	case ready.Reason == "InvalidSpec":
		d.add("HSMDevice", stateBroken, "%s; run `kubectl -n %s edit hsmdevice %s`", ready.Message, device.Namespace, device.Name)
	}
	d.add("HSMDevice", stateOK, "%s/%s", device.Namespace, device.Name)

	search := meta.FindStatusCondition(pool.Conditions, "DeviceAggregation")
	switch {
	case len(pool.Devices) == 0:
		d.add("discovery", stateBroken, "%s", ready.Message)
	case search != nil && search.Status == metav1.ConditionFalse:
		d.add("discovery", stateWarning, "%s", search.Message)
	case device.Spec.Discovery.Static != nil:
		d.add("discovery", stateOK, "nodes named in the HSMDevice: %d", len(pool.Devices))
	default:
		d.add("discovery", stateOK, "tokens on USB: %d", len(pool.Devices))
	}

	trouble := stateBroken
	if ready.Status == metav1.ConditionTrue {
		trouble = stateWarning
	}
	for _, link := range []struct {
		name, fine string
		// states are those of a token that got this far and no further.
		states []string
	}{
		{"agent", "running", []string{"", "Starting", "Failed"}},
		{"token", "present", []string{"Absent", "Blank", "Damaged", "OtherStore"}},
		{"PIN", "accepted", []string{"Locked"}},
	} {
		fine := true
		for _, token := range pool.Devices {
			if slices.Contains(link.states, token.State) {
				fine = false
				d.add(link.name, trouble, "%s on %s: %s%s", token.Name, token.NodeName, cmp.Or(token.Message, "it has not answered yet"), tokenFix(device, token))
			}
		}
		if fine {
			d.add(link.name, stateOK, "%s", link.fine)
		}
	}

	switch {
	case ready.Status != metav1.ConditionTrue:
		d.add("quorum", stateBroken, "%s", ready.Message)
	case ready.Reason == "Partial":
		d.add("quorum", stateWarning, "%s members; %s", pool.PresentMembers, ready.Message)
	default:
		d.add("quorum", stateOK, "%s members", pool.PresentMembers)
	}
	for _, c := range pool.Conditions {
		if needsAttention(c) {
			d.add("store", stateWarning, "%s", c.Message)
		}
	}
}

// tokenFix adds what a token's own message leaves out.
func tokenFix(device *v1alpha1.HSMDevice, token v1alpha1.PoolDevice) string {
	switch pin := device.Spec.PKCS11.PINSecret; {
	case token.State == "" || token.State == "Starting" || token.State == "Failed":
		return "; see `kubectl -n " + device.Namespace + " logs deployment/" + token.Name + "`"
	case token.State == "Absent":
		return "; plug it in, or check the HSMDevice's spec.pkcs11"
	case token.State == "Locked" && pin != nil:
		return " (the PIN is the key " + pin.Key + " of the Secret " + device.Namespace + "/" + pin.Name + ")"
	}
	return ""
}

// needsAttention reports whether c warns of something that doesn't yet keep a pool from working.
func needsAttention(c metav1.Condition) bool {
	return (c.Type == "NearlyFull" || c.Type == "Conflicts") && c.Status == metav1.ConditionTrue
}
