package chartdevices

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
)

const (
	fieldManager = "hsm-secrets-operator-devices"

	// annotationInstalledSpec holds the spec from the chart's values, on a device that Helm has yet to adopt.
	annotationInstalledSpec = "hsm.j5t.io/installed-spec"
	// annotationHook is on the devices that chart 0.1.0 has installed.
	annotationHook = "helm.sh/hook"

	// keptField is all that we go on owning. Helm never changes this label. We can't own nothing, since the first
	// server-side apply to an object without owners gives every field to a made-up one.
	keptField = `{"f:metadata":{"f:labels":{"f:app.kubernetes.io/managed-by":{}}}}`
)

// device is an HSMDevice as the chart renders it. Its spec stays JSON, so that the API server sees a misspelt field.
type device struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              json.RawMessage `json:"spec"`
}

// mergePatch is a JSON merge patch of an HSMDevice.
type mergePatch struct {
	Metadata struct {
		// Annotations has nil for one that is to be removed.
		Annotations     map[string]*string          `json:"annotations,omitempty"`
		ResourceVersion string                      `json:"resourceVersion,omitempty"`
		ManagedFields   []metav1.ManagedFieldsEntry `json:"managedFields,omitempty"`
	} `json:"metadata"`
	Spec json.RawMessage `json:"spec,omitempty"`
}

// apply leaves a device as if Helm had written it. It can be repeated.
func apply(ctx context.Context, client dynamic.ResourceInterface, wanted device) error {
	live, err := client.Get(ctx, wanted.Name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		live, err = create(ctx, client, wanted)
	case err == nil:
		live, err = update(ctx, client, live, wanted)
	}
	if err != nil {
		return err
	}
	return disown(ctx, client, live)
}

func create(ctx context.Context, client dynamic.ResourceInterface, wanted device) (*unstructured.Unstructured, error) {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&wanted)
	if err != nil {
		return nil, err
	}
	options := metav1.CreateOptions{FieldManager: fieldManager, FieldValidation: metav1.FieldValidationStrict}
	return client.Create(ctx, &unstructured.Unstructured{Object: content}, options)
}

func update(
	ctx context.Context,
	client dynamic.ResourceInterface,
	live *unstructured.Unstructured,
	wanted device,
) (*unstructured.Unstructured, error) {
	patch, err := editsSinceInstall(live.GetAnnotations(), wanted)
	if err != nil {
		return nil, err
	}
	return send(ctx, client, wanted.Name, patch)
}

// editsSinceInstall returns what has changed in the chart's values since the device was made from them. As in any
// upgrade, a field that the values never had stays, such as the rules that `kubectl hsm grant` has added.
func editsSinceInstall(liveAnnotations map[string]string, wanted device) (mergePatch, error) {
	installedSpec := cmp.Or(liveAnnotations[annotationInstalledSpec], "{}")
	specPatch, err := jsonpatch.CreateMergePatch([]byte(installedSpec), wanted.Spec)
	if err != nil {
		return mergePatch{}, fmt.Errorf("the annotation %s is damaged; remove it: %w", annotationInstalledSpec, err)
	}

	patch := mergePatch{Spec: specPatch}
	patch.Metadata.Annotations = map[string]*string{annotationInstalledSpec: nil, annotationHook: nil}
	for key, value := range wanted.Annotations {
		patch.Metadata.Annotations[key] = &value
	}
	return patch, nil
}

// disown gives up the fields that we have written. Otherwise Helm's server-side apply would fail on a conflict when it
// changes one, and would leave in place one that is removed from the values.
func disown(ctx context.Context, client dynamic.ResourceInterface, live *unstructured.Unstructured) error {
	var patch mergePatch
	patch.Metadata.ResourceVersion = live.GetResourceVersion()
	patch.Metadata.ManagedFields = live.GetManagedFields()
	for i, entry := range patch.Metadata.ManagedFields {
		if entry.Manager == fieldManager {
			patch.Metadata.ManagedFields[i].FieldsV1 = &metav1.FieldsV1{Raw: []byte(keptField)}
		}
	}
	_, err := send(ctx, client, live.GetName(), patch)
	return err
}

func send(
	ctx context.Context,
	client dynamic.ResourceInterface,
	name string,
	patch mergePatch,
) (*unstructured.Unstructured, error) {
	body, err := json.Marshal(patch)
	if err != nil {
		return nil, err
	}
	options := metav1.PatchOptions{FieldManager: fieldManager, FieldValidation: metav1.FieldValidationStrict}
	return client.Patch(ctx, name, types.MergePatchType, body, options)
}
