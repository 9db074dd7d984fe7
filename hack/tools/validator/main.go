// validator runs operator-framework's validators on bundle/ in the directory that it is given,
// and checks that the manifests for OLM v0 have no unknown field.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/operator-framework/api/pkg/manifests"
	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/api/pkg/validation"
	interfaces "github.com/operator-framework/api/pkg/validation/interfaces"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

// These are all that apply to a bundle, but for the one that pulls its images and those that are deprecated.
var validators = interfaces.Validators{
	validation.ClusterServiceVersionValidator, validation.CustomResourceDefinitionValidator, validation.BundleValidator,
	validation.OperatorHubV2Validator, validation.StandardCategoriesValidator, validation.StandardCapabilitiesValidator,
	validation.ObjectValidator, validation.AlphaDeprecatedAPIsValidator, validation.GoodPracticesValidator,
}

func main() {
	log.SetFlags(0)
	dir := os.Args[1]
	if err := errors.Join(
		validate(filepath.Join(dir, "bundle")),
		decode(filepath.Join(dir, "bundle/manifests/hsm-secrets-operator.clusterserviceversion.yaml"), &v1alpha1.ClusterServiceVersion{}),
		decode(filepath.Join(dir, "olm/subscription.yaml"), &corev1.Namespace{}, &v1alpha1.CatalogSource{}, &operatorsv1.OperatorGroup{}, &v1alpha1.Subscription{}),
	); err != nil {
		log.Fatal(err)
	}
}

func validate(dir string) error {
	bundle, err := manifests.GetBundleFromDir(dir)
	if err != nil {
		return err
	}
	for _, result := range validators.Validate(bundle.ObjectsToValidate()...) {
		for _, warning := range result.Warnings {
			fmt.Println(warning)
		}
		for _, fault := range result.Errors {
			err = errors.Join(err, fault)
		}
	}
	return err
}

// decode reads a file's documents into objects, in order.
func decode(file string, objects ...any) error {
	raw, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	documents := strings.Split(string(raw), "\n---\n")
	if len(documents) != len(objects) {
		return fmt.Errorf("%s has %d documents, not %d", file, len(documents), len(objects))
	}
	for i, object := range objects {
		if err := yaml.UnmarshalStrict([]byte(documents[i]), object); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}
