package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupName is the API group.
const GroupName = "hsm.j5t.io"

// SchemeGroupVersion is the group and version of these types.
var SchemeGroupVersion = schema.GroupVersion{Group: GroupName, Version: "v1alpha1"}

// AddToScheme registers these types.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(SchemeGroupVersion,
		&HSMOperator{}, &HSMOperatorList{},
		&HSMDevice{}, &HSMDeviceList{},
		&HSMPool{}, &HSMPoolList{},
		&HSMSecret{}, &HSMSecretList{},
		&ClusterHSMSecret{}, &ClusterHSMSecretList{},
	)
	metav1.AddToGroupVersion(scheme, SchemeGroupVersion)
	return nil
}

// Resource qualifies a resource's name with this group.
func Resource(resource string) schema.GroupResource {
	return SchemeGroupVersion.WithResource(resource).GroupResource()
}

// ConditionReady is the type of the summary condition that every kind has, apart from the HSMOperator.
const ConditionReady = "Ready"
