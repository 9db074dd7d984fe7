package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// ClusterHSMSecret keeps an HSMSecret of the same name in every namespace that a selector matches.
// Each namespace still needs a grant for the path.
//
// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:resource:scope=Cluster,shortName=chsmsec,categories=hsm
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Namespaces,type=integer,JSONPath=.status.namespaces
// +kubebuilder:printcolumn:name=Delivered,type=integer,JSONPath=.status.readyNamespaces
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=.metadata.creationTimestamp
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type ClusterHSMSecret struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ClusterHSMSecretSpec `json:"spec"`
	// +optional
	Status ClusterHSMSecretStatus `json:"status,omitzero"`
}

// ClusterHSMSecretSpec selects the namespaces, and gives the spec of their HSMSecrets.
type ClusterHSMSecretSpec struct {
	// namespaceSelector selects the namespaces that get an HSMSecret. An empty selector matches all of them.
	// When a namespace stops matching, its HSMSecret is deleted.
	NamespaceSelector metav1.LabelSelector `json:"namespaceSelector"`
	// hsmSecretSpec is the spec of each HSMSecret.
	// +optional
	HSMSecretSpec HSMSecretSpec `json:"hsmSecretSpec,omitzero"`
}

// ClusterHSMSecretStatus summarizes the HSMSecrets.
type ClusterHSMSecretStatus struct {
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// conditions has Ready, which is true while every HSMSecret is Ready.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// namespaces is the number of namespaces that the selector matches.
	// +optional
	Namespaces int64 `json:"namespaces"`
	// readyNamespaces is the number of namespaces whose HSMSecret is Ready.
	// +optional
	ReadyNamespaces int64 `json:"readyNamespaces"`
	// failures lists the first ten namespaces whose HSMSecret is not Ready.
	// +optional
	// +listType=map
	// +listMapKey=namespace
	Failures []NamespaceFailure `json:"failures,omitempty"`
}

// NamespaceFailure says why a namespace lacks its Secret.
type NamespaceFailure struct {
	Namespace string `json:"namespace"`
	Reason    string `json:"reason"`
	// +optional
	Message string `json:"message,omitempty"`
}

// ClusterHSMSecretList is a list of ClusterHSMSecrets.
//
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type ClusterHSMSecretList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []ClusterHSMSecret `json:"items"`
}
