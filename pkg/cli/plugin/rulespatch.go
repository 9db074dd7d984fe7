package plugin

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// editAccessRules changes a device's spec.access, and returns the device as it then is.
// If someone else changes the device first, it starts again from their version.
func (c *cluster) editAccessRules(
	ctx context.Context,
	device *v1alpha1.HSMDevice,
	edit func(accessRules) accessRules,
) (updated *v1alpha1.HSMDevice, changed bool, err error) {
	client := c.hsm.HSMDevices(device.Namespace)
	for {
		patch := rulesPatch(device, edit(device.DeepCopy().Spec.Access))
		if patch == nil {
			return device, false, nil
		}
		patched, patchErr := client.Patch(ctx, device.Name, types.JSONPatchType, patch, metav1.PatchOptions{})
		if patchErr == nil {
			return patched, true, nil
		}

		// A patch that lost a race gets the same status as an invalid one, so look whether the device has changed.
		latest, err := client.Get(ctx, device.Name, metav1.GetOptions{})
		if err != nil || latest.ResourceVersion == device.ResourceVersion {
			return nil, false, fmt.Errorf("changing HSMDevice %s/%s: %w", device.Namespace, device.Name, patchErr)
		}
		device = latest
	}
}

// rulesPatch returns the JSON patch that gives a device the edited rules, or nil if it already has them.
// The patch touches only the rules that differ, and it fails on any other resourceVersion of the device.
func rulesPatch(device *v1alpha1.HSMDevice, edited accessRules) []byte {
	original := device.Spec.Access
	changes := ruleOperations(original, edited)
	if len(changes) == 0 {
		return nil
	}

	operations := []string{
		fmt.Sprintf(`{"op": "test", "path": "/metadata/resourceVersion", "value": %q}`, device.ResourceVersion),
	}
	if len(original) == 0 {
		// A rule can't be appended to a list that doesn't exist.
		operations = append(operations, `{"op": "add", "path": "/spec/access", "value": []}`)
	}
	operations = append(operations, changes...)
	return []byte("[" + strings.Join(operations, ", ") + "]")
}

// ruleOperations returns the JSON patch operations that turn the original rules into the edited ones.
func ruleOperations(original, edited accessRules) []string {
	existing, added := edited[:len(original)], edited[len(original):]
	var operations []string

	// Going backwards, a removal doesn't shift the indexes that later operations use.
	for i, rule := range slices.Backward(existing) {
		if len(rule.Paths) == 0 {
			operations = append(operations, fmt.Sprintf(`{"op": "remove", "path": "/spec/access/%d"}`, i))
		} else if !reflect.DeepEqual(rule, original[i]) {
			operations = append(operations,
				fmt.Sprintf(`{"op": "replace", "path": "/spec/access/%d", "value": %s}`, i, encodeRule(rule)))
		}
	}

	for _, rule := range added {
		if len(rule.Paths) > 0 {
			operations = append(operations,
				fmt.Sprintf(`{"op": "add", "path": "/spec/access/-", "value": %s}`, encodeRule(rule)))
		}
	}
	return operations
}

func encodeRule(rule v1alpha1.AccessRule) []byte {
	encoded, _ := json.Marshal(rule) // Every field of a rule can be encoded.
	return encoded
}
