package manifest

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
)

// copiesOfTheObject are the annotations in which tools keep the whole Secret as they applied it, values and all.
var copiesOfTheObject = []string{
	corev1.LastAppliedConfigAnnotation,
	"kapp.k14s.io/original",
	"objectset.rio.cattle.io/applied",
	"banzaicloud.com/last-applied",
}

// secretDocument is what we take from a Secret's manifest.
type secretDocument struct {
	Metadata struct {
		Namespace, Name     string
		Labels, Annotations map[string]string
	}
	Type       string
	Immutable  *bool
	Data       map[string]string
	StringData map[string]string `yaml:"stringData"`
}

// ParseSecrets reads a file that holds only Secrets. As the API server does, it merges their stringData into data.
func ParseSecrets(raw []byte) ([]corev1.Secret, error) {
	objects, err := decodeObjects(text.Decode(raw))
	if err != nil {
		return nil, err
	}
	if len(objects) == 0 {
		return nil, errors.New("it holds no Secret")
	}

	var secrets []corev1.Secret
	for _, object := range objects {
		secret, err := newSecret(object)
		if err != nil {
			return nil, fmt.Errorf("the object at line %d %w", object.value.Line, err)
		}
		secrets = append(secrets, secret)
	}
	return secrets, nil
}

func newSecret(object field) (corev1.Secret, error) {
	if object.get("kind").text() != "Secret" {
		return corev1.Secret{}, errors.New("is not of kind Secret")
	}
	if object.get("sops").exists() {
		return corev1.Secret{}, errors.New("is encrypted with SOPS; pipe `sops decrypt` into -f -")
	}
	if err := checkFieldNames(object); err != nil {
		return corev1.Secret{}, err
	}
	var document secretDocument
	if err := object.value.Decode(&document); err != nil {
		return corev1.Secret{}, fmt.Errorf("has a key twice, or a field of the wrong type, at %s", lineOf(err, object.value))
	}

	data, err := document.values()
	metadata := document.Metadata
	return corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: metadata.Namespace, Name: metadata.Name, Labels: metadata.Labels, Annotations: metadata.Annotations,
		},
		Type:      corev1.SecretType(document.Type),
		Immutable: document.Immutable,
		Data:      data,
	}, err
}

// checkFieldNames keeps the values under a misspelt field, such as stringdata, from being left out in silence.
func checkFieldNames(object field) error {
	known := []string{"apiVersion", "kind", "metadata", "type", "immutable", "data", "stringData"}
	for _, one := range object.fields() {
		if !slices.Contains(known, one.key.Value) {
			return fmt.Errorf("has an unknown field at line %d; a Secret has %s", one.key.Line, strings.Join(known, ", "))
		}
	}
	return nil
}

func lineOf(err error, node *yaml.Node) string {
	if line := lineInError.FindString(err.Error()); line != "" {
		return line
	}
	return fmt.Sprint("line ", node.Line, " or later")
}

func (d secretDocument) values() (map[string][]byte, error) {
	values := map[string][]byte{}
	for _, key := range slices.Concat(slices.Sorted(maps.Keys(d.Data)), slices.Sorted(maps.Keys(d.StringData))) {
		if err := entry.ValidateKey(key); err != nil {
			return nil, fmt.Errorf("has an %w", err)
		}
		if plain, found := d.StringData[key]; found {
			values[key] = []byte(plain)
			continue
		}

		var err error
		if values[key], err = base64.StdEncoding.DecodeString(d.Data[key]); err != nil {
			return nil, fmt.Errorf("has a value at data.%s that is not base64; plain text belongs under stringData", key)
		}
	}
	return values, nil
}

// SpecFor returns the spec that gives a Secret its type, labels and annotations. It leaves out the operator's own, and
// those that hold a copy of the values.
func SpecFor(secret corev1.Secret) v1alpha1.HSMSecretSpec {
	spec := v1alpha1.HSMSecretSpec{Immutable: secret.Immutable}
	if secret.Type != corev1.SecretTypeOpaque {
		spec.SecretType = string(secret.Type)
	}
	spec.Template.Labels = withoutBookkeeping(secret.Labels)
	spec.Template.Annotations = withoutBookkeeping(secret.Annotations)
	return spec
}

func withoutBookkeeping(metadata map[string]string) map[string]string {
	kept := maps.Clone(metadata)
	maps.DeleteFunc(kept, func(key, _ string) bool {
		return strings.HasPrefix(key, v1alpha1.GroupName+"/") || slices.Contains(copiesOfTheObject, key)
	})
	if len(kept) == 0 {
		return nil
	}
	return kept
}
