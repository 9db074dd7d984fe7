package operator

import (
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/genericoperatorclient"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic/dynamicinformer"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// newOperatorClient returns the client through which two of library-go's own controllers read the HSMOperator: those
// for the log level and the ClusterOperator. It also returns the informers that must be started for it.
// Nothing writes through this client. Our controllers write the HSMOperator with package update.
func newOperatorClient(w *wiring) (v1helpers.OperatorClient, dynamicinformer.DynamicSharedInformerFactory, error) {
	return genericoperatorclient.NewClusterScopedOperatorClient(w.clock, w.restConfig,
		v1alpha1.SchemeGroupVersion.WithResource("hsmoperators"),
		v1alpha1.SchemeGroupVersion.WithKind("HSMOperator"),
		extractField[applyoperatorv1.OperatorSpecApplyConfiguration]("spec"),
		extractField[applyoperatorv1.OperatorStatusApplyConfiguration]("status"))
}

// extractField returns the function with which library-go would find, before a server-side apply, the part of the spec
// or status that a field manager owns. The constructor asks for one, though we make no such apply. It gives every
// manager the whole field.
func extractField[T any](field string) func(object *unstructured.Unstructured, fieldManager string) (*T, error) {
	return func(object *unstructured.Unstructured, _ string) (*T, error) {
		content, _, err := unstructured.NestedMap(object.Object, field)
		if err != nil {
			return nil, err
		}
		extracted := new(T)
		return extracted, runtime.DefaultUnstructuredConverter.FromUnstructured(content, extracted)
	}
}
