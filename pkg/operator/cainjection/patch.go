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

type endpoint struct {
	CABundle string `json:"caBundle"`
}

// target is the fields, of every kind, that hold a bundle or say whether one is used.
type target struct {
	Data     map[string]string `json:"data"`
	Webhooks []struct {
		ClientConfig endpoint `json:"clientConfig"`
	} `json:"webhooks"`
	Spec struct {
		CABundle   string    `json:"caBundle"`
		Service    *struct{} `json:"service"`
		Conversion struct {
			Webhook struct {
				ClientConfig *endpoint `json:"clientConfig"`
			} `json:"webhook"`
		} `json:"conversion"`
	} `json:"spec"`
}

type operation struct {
	Op    string          `json:"op"`
	Path  string          `json:"path"`
	Value json.RawMessage `json:"value"`
}

func set[T any](path string, value T) operation {
	encoded, _ := json.Marshal(value) // It is a string, or an empty object.
	return operation{Op: "add", Path: path, Value: encoded}
}

// patchFor returns a JSON patch that changes the bundle and nothing else, or nil if the object has it.
func patchFor(object *unstructured.Unstructured, bundle string) ([]byte, error) {
	var t target
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &t); err != nil {
		return nil, err
	}
	// It makes the patch fail if the object has changed, as its webhooks' order may have.
	patch := []operation{set("/metadata/resourceVersion", object.GetResourceVersion())}
	encoded := base64.StdEncoding.EncodeToString([]byte(bundle))
	want := func(path, has string) {
		if has != encoded {
			patch = append(patch, set(path+"/caBundle", encoded))
		}
	}
	switch object.GetKind() {
	case "ConfigMap":
		if t.Data == nil {
			patch = append(patch, set("/data", struct{}{}))
		}
		if t.Data[corev1.ServiceAccountRootCAKey] != bundle {
			patch = append(patch, set("/data/"+corev1.ServiceAccountRootCAKey, bundle))
		}
	case "CustomResourceDefinition":
		if t.Spec.Conversion.Webhook.ClientConfig == nil {
			return nil, errors.New("it asks for the CA bundle, and has no conversion webhook; remove the annotation")
		}
		want("/spec/conversion/webhook/clientConfig", t.Spec.Conversion.Webhook.ClientConfig.CABundle)
	case "APIService":
		if t.Spec.Service == nil {
			return nil, errors.New("it asks for the CA bundle, and has no service; remove the annotation")
		}
		want("/spec", t.Spec.CABundle)
	default:
		for i, webhook := range t.Webhooks {
			want(fmt.Sprintf("/webhooks/%d/clientConfig", i), webhook.ClientConfig.CABundle)
		}
	}
	if len(patch) == 1 {
		return nil, nil
	}
	return json.Marshal(patch)
}
