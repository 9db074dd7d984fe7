// Package v1alpha1 holds the custom resources of hsm.j5t.io/v1alpha1.
//
// +k8s:deepcopy-gen=package
// +groupName=hsm.j5t.io
// +groupGoName=HSM
package v1alpha1
