package v1alpha1

import (
	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// OperatorName is the name of the one HSMOperator.
const OperatorName = "cluster"

// HSMOperator configures the operator and reports its health. The operator creates it if it is missing.
//
// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:resource:scope=Cluster,categories=hsm
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Version,type=string,JSONPath=.status.version
// +kubebuilder:printcolumn:name=Available,type=string,JSONPath=`.status.conditions[?(@.type=="Available")].status`
// +kubebuilder:printcolumn:name=Progressing,type=string,JSONPath=`.status.conditions[?(@.type=="Progressing")].status`
// +kubebuilder:printcolumn:name=Degraded,type=string,JSONPath=`.status.conditions[?(@.type=="Degraded")].status`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=.metadata.creationTimestamp
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Degraded")].message`
// +kubebuilder:validation:XValidation:rule="self.metadata.name == 'cluster'",message="there is one HSMOperator, and its name is cluster"
type HSMOperator struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec HSMOperatorSpec `json:"spec"`
	// +optional
	Status HSMOperatorStatus `json:"status,omitzero"`
}

// HSMOperatorSpec configures the operator. observedConfig and unsupportedConfigOverrides have no effect.
//
// +kubebuilder:validation:XValidation:rule="!has(self.operatorLogLevel) || self.operatorLogLevel != 'TraceAll'",message="TraceAll would log the content of Secrets; use Trace"
// +kubebuilder:validation:XValidation:rule="!has(self.logLevel) || self.logLevel != 'TraceAll'",message="TraceAll would log the content of Secrets; use Trace"
type HSMOperatorSpec struct {
	operatorv1.OperatorSpec `json:",inline"`

	// deviceNamespaces are the namespaces in which an HSMDevice takes effect, besides the operator's own.
	// Whoever can create an HSMDevice there can run pods with access to the nodes.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=256
	// +kubebuilder:validation:items:MaxLength=63
	DeviceNamespaces []string `json:"deviceNamespaces,omitempty"`

	// clusterOperator publishes the ClusterOperator hsm-secrets where that API exists. Unset means true.
	// +optional
	ClusterOperator *bool `json:"clusterOperator,omitempty"`

	// discovery fits the pods that look for USB tokens to the cluster's nodes.
	// +optional
	Discovery DiscoveryPods `json:"discovery,omitzero"`

	// csi runs the provider through which pods mount HSMSecrets with the mode Volume.
	// +optional
	CSI CSI `json:"csi,omitzero"`

	// api configures the REST API and the web page.
	// +optional
	API API `json:"api,omitzero"`

	// certificates turns on serving certificates for Services, from a CA on the tokens.
	// The operator then needs the ClusterRole hsm-secrets-operator-certificates.
	// +optional
	Certificates *Certificates `json:"certificates,omitempty"`
}

// DiscoveryPods configures the discovery pods of every HSMDevice.
type DiscoveryPods struct {
	// kubeletDirectory is the directory on the nodes that holds device-plugins/kubelet.sock.
	// Unset means /var/lib/kubelet.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="self.matches('^(/[^/:]+)+/?$') && !self.matches('/[.][.](/|$)')",message="must be an absolute path with no .. segment, such as /var/lib/kubelet"
	KubeletDirectory string `json:"kubeletDirectory,omitempty"`
	// seLinuxType is the SELinux type of the pods, which must be able to reach the kubelet and the API server.
	// Unset means spc_t.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-zA-Z][a-zA-Z0-9_.-]*$`
	SELinuxType string `json:"seLinuxType,omitempty"`
}

// CSI configures the provider for the Secrets Store CSI Driver, which must be installed separately.
type CSI struct {
	// enabled runs the provider on the nodes.
	// +optional
	Enabled bool `json:"enabled,omitempty"`
	// nodeSelector limits those nodes. Unset means every Linux node, whatever its taints.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`
	// providersDirectory is the directory on the nodes in which the driver looks for providers.
	// Unset means /var/run/secrets-store-csi-providers.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="self.matches('^(/[^/:]+)+/?$') && !self.matches('/[.][.](/|$)')",message="must be an absolute path with no .. segment"
	ProvidersDirectory string `json:"providersDirectory,omitempty"`
}

// Certificates configures the CA on the tokens.
type Certificates struct {
	// deviceRef names the HSMDevice whose tokens hold the CA.
	DeviceRef DeviceReference `json:"deviceRef"`
	// namespaceSelector limits the namespaces whose Services get certificates. Unset means all.
	// +optional
	NamespaceSelector *metav1.LabelSelector `json:"namespaceSelector,omitempty"`
	// clusterDomain is the cluster's DNS domain, which ends a Service's full name. Unset means cluster.local.
	// +optional
	// +kubebuilder:validation:MaxLength=100
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`
	ClusterDomain string `json:"clusterDomain,omitempty"`
	// lifetimeSeconds is how long a Service's certificate is valid. A CA lasts eight times as long.
	// Unset means 90 days.
	// +optional
	// +kubebuilder:validation:Minimum=5
	// +kubebuilder:validation:Maximum=71280000
	LifetimeSeconds int32 `json:"lifetimeSeconds,omitempty"`
}

// API configures the REST API and the web page.
type API struct {
	// tlsSecretName is a Secret in the operator's namespace whose tls.crt and tls.key the API serves.
	// Unset means a certificate from the operator's internal CA.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-a-z0-9.]*[a-z0-9])?)?$`
	TLSSecretName string `json:"tlsSecretName,omitempty"`
	// allowHTTP also serves the API on port 8090 with no encryption, for old clients.
	// +optional
	AllowHTTP bool `json:"allowHTTP,omitempty"`
	// requestsPerSecond is the rate limit of each caller, with a burst of five seconds' worth. Unset means 200.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000000
	RequestsPerSecond int32 `json:"requestsPerSecond,omitempty"`
}

// HSMOperatorStatus has a Degraded and an Available condition for each controller, and for the whole operator.
type HSMOperatorStatus struct {
	operatorv1.OperatorStatus `json:",inline"`

	// api tells clients how to reach the leader.
	// +optional
	API *APIEndpoint `json:"api,omitempty"`
}

// APIEndpoint is where the HTTPS API is served.
type APIEndpoint struct {
	Namespace string `json:"namespace"`
	Pod       string `json:"pod"`
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=65535
	Port int32 `json:"port"`
	// serverName is a TLS server name for which the API always serves a certificate from the operator's internal CA.
	ServerName string `json:"serverName"`
	// caBundle holds the PEM certificates of that CA.
	CABundle string `json:"caBundle"`
}

// HSMOperatorList is a list of HSMOperators.
//
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type HSMOperatorList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []HSMOperator `json:"items"`
}
