package cainjection

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// bundleFields are the fields that hold a bundle, or say whether one is used, in all the kinds that can ask for it.
type bundleFields struct {
	// Data is a ConfigMap's.
	Data map[string]string `json:"data"`
	// Webhooks are those of a mutating or validating webhook configuration.
	Webhooks []struct {
		ClientConfig clientConfig `json:"clientConfig"`
	} `json:"webhooks"`
	Spec struct {
		// CABundle and Service are an APIService's.
		CABundle string    `json:"caBundle"`
		Service  *struct{} `json:"service"`
		// Conversion is a CustomResourceDefinition's.
		Conversion struct {
			Webhook struct {
				ClientConfig *clientConfig `json:"clientConfig"`
			} `json:"webhook"`
		} `json:"conversion"`
	} `json:"spec"`
}

type clientConfig struct {
	// CABundle is in base64.
	CABundle string `json:"caBundle"`
}

// operation is one step of a JSON patch.
type operation struct {
	Op    string          `json:"op"`
	Path  string          `json:"path"`
	Value json.RawMessage `json:"value"`
}

// setString returns the operation that sets a field, whether or not it exists.
func setString(path, value string) operation {
	encoded, _ := json.Marshal(value) // Encoding a string can't fail.
	return operation{Op: "add", Path: path, Value: encoded}
}

// bundlePatch returns a JSON patch that sets the bundle and changes nothing else, or nil if the object has the bundle.
// It fails for an object that has no place for one.
func bundlePatch(object *unstructured.Unstructured, bundle string) ([]byte, error) {
	var fields bundleFields
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &fields); err != nil {
		return nil, err
	}
	changes, err := bundleChanges(object.GetKind(), fields, bundle)
	if err != nil || len(changes) == 0 {
		return nil, err
	}

	// This makes the patch fail if the object has changed since it was read, as the order of its webhooks may have.
	precondition := setString("/metadata/resourceVersion", object.GetResourceVersion())
	return json.Marshal(append([]operation{precondition}, changes...))
}

func bundleChanges(kind string, fields bundleFields, bundle string) ([]operation, error) {
	switch kind {
	case "ConfigMap":
		return configMapChanges(fields.Data, bundle), nil

	case "CustomResourceDefinition":
		config := fields.Spec.Conversion.Webhook.ClientConfig
		if config == nil {
			return nil, errors.New("it asks for the CA bundle, and has no conversion webhook; remove the annotation")
		}
		return caBundleChanges("/spec/conversion/webhook/clientConfig/caBundle", config.CABundle, bundle), nil

	case "APIService":
		if fields.Spec.Service == nil {
			return nil, errors.New("it asks for the CA bundle, and has no service; remove the annotation")
		}
		return caBundleChanges("/spec/caBundle", fields.Spec.CABundle, bundle), nil

	default:
		// The remaining kinds are the two webhook configurations.
		var changes []operation
		for i, webhook := range fields.Webhooks {
			path := fmt.Sprintf("/webhooks/%d/clientConfig/caBundle", i)
			changes = append(changes, caBundleChanges(path, webhook.ClientConfig.CABundle, bundle)...)
		}
		return changes, nil
	}
}

func configMapChanges(data map[string]string, bundle string) []operation {
	var changes []operation
	if data == nil {
		changes = append(changes, operation{Op: "add", Path: "/data", Value: json.RawMessage("{}")})
	}
	if data[corev1.ServiceAccountRootCAKey] != bundle {
		changes = append(changes, setString("/data/"+corev1.ServiceAccountRootCAKey, bundle))
	}
	return changes
}

// caBundleChanges sets a field that holds the bundle in base64, unless its current value is right.
func caBundleChanges(path, current, bundle string) []operation {
	encoded := base64.StdEncoding.EncodeToString([]byte(bundle))
	if current == encoded {
		return nil
	}
	return []operation{setString(path, encoded)}
}
