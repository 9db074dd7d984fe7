package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// HSMDevice says which tokens form one mirrored store, and who may use it.
// It takes effect only in the operator's namespace and in the HSMOperator's deviceNamespaces.
//
// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:resource:shortName=hsmdev,categories=hsm
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Type,type=string,JSONPath=.spec.deviceType
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=.metadata.creationTimestamp
// +kubebuilder:printcolumn:name=Message,type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:validation:XValidation:rule="self.metadata.name.size() <= 63",message="the name is used as a label's value, so it has at most 63 characters"
type HSMDevice struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec HSMDeviceSpec `json:"spec"`
	// +optional
	Status HSMDeviceStatus `json:"status,omitzero"`
}

// DeviceType gives the default USB ids and PKCS#11 module.
//
// +kubebuilder:validation:Enum=PicoHSM;SmartCard-HSM;YubiHSM;SoftHSM;Generic
type DeviceType string

// The device types.
const (
	PicoHSM      DeviceType = "PicoHSM"
	SmartCardHSM DeviceType = "SmartCard-HSM"
	YubiHSM      DeviceType = "YubiHSM"
	SoftHSM      DeviceType = "SoftHSM"
	Generic      DeviceType = "Generic"
)

// HSMDeviceSpec describes a kind of token and where to look for it.
//
// +kubebuilder:validation:XValidation:rule="self.deviceType != 'SoftHSM' || has(self.discovery) && has(self.discovery.static)",message="SoftHSM is not on USB, so name its nodes in discovery.static.nodes"
type HSMDeviceSpec struct {
	// deviceType gives the default USB ids and PKCS#11 module.
	DeviceType DeviceType `json:"deviceType"`

	// discovery says how to find the tokens. The default is to look for the device type's known USB ids.
	// +optional
	Discovery Discovery `json:"discovery,omitzero"`

	// nodeSelector limits the nodes on which to look for tokens.
	// +optional
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`

	// tolerations are given to the discovery and agent pods, which always tolerate the taint hsm-node.
	// +optional
	// +listType=atomic
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`

	// maxDevices is the largest number of USB tokens that get an agent.
	// +optional
	// +kubebuilder:default=10
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000
	MaxDevices int32 `json:"maxDevices,omitempty"`

	// pkcs11 says how to open the tokens.
	// +optional
	PKCS11 PKCS11 `json:"pkcs11,omitzero"`

	// agent brings a vendor's module and its configuration into the agent's pod.
	// +optional
	Agent Agent `json:"agent,omitzero"`

	// access grants paths to other namespaces. This namespace may always use every path.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=1024
	Access []AccessRule `json:"access,omitempty"`

	// history says how many earlier revisions of each entry are kept.
	// +optional
	History History `json:"history,omitzero"`

	// backup has the operator encrypt backups, and put them in a bucket.
	// +optional
	Backup *Backup `json:"backup,omitempty"`

	// mirroring has no effect: the tokens of one HSMDevice are always mirrored.
	// +optional
	// +kubebuilder:pruning:PreserveUnknownFields
	Mirroring *runtime.RawExtension `json:"mirroring,omitempty"`
}

// Discovery finds tokens on USB, or names the nodes that have one.
//
// +kubebuilder:validation:XValidation:rule="!has(self.static) || !has(self.devicePath) && !(has(self.autoDiscovery) && self.autoDiscovery)",message="static can't be combined with USB discovery"
type Discovery struct {
	// usb is one selector or a list of them, each with vendorId, productId and an optional serialNumber.
	// +optional
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	USB USBSelectors `json:"usb,omitzero"`

	// devicePath selects USB devices by their device node, or by a link to it.
	// +optional
	DevicePath *DevicePath `json:"devicePath,omitempty"`

	// autoDiscovery also looks for the known USB ids of the device type.
	// +optional
	AutoDiscovery bool `json:"autoDiscovery,omitempty"`

	// static names the nodes of tokens that are not on USB.
	// +optional
	Static *StaticDiscovery `json:"static,omitempty"`

	// gracePeriodSeconds is how long a node's tokens stay in the pool while its discovery pod is missing.
	// Unset means 300.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=604800
	GracePeriodSeconds int32 `json:"gracePeriodSeconds,omitempty"`
}

// USBSelector matches USB devices.
type USBSelector struct {
	// VendorID and ProductID are four hex digits each, in any letter case.
	VendorID  string `json:"vendorId"`
	ProductID string `json:"productId"`
	// +optional
	SerialNumber string `json:"serialNumber,omitempty"`
}

// DevicePath matches device nodes.
type DevicePath struct {
	// path is a glob under /dev, such as /dev/bus/usb/001/* or a link that a udev rule makes.
	// +kubebuilder:validation:Pattern=`^/dev/.+`
	// +kubebuilder:validation:MaxLength=4096
	Path string `json:"path"`
	// permissions has no effect: an agent may read and write its token's device node.
	// +optional
	Permissions string `json:"permissions,omitempty"`
}

// StaticDiscovery names the nodes that have a token.
type StaticDiscovery struct {
	// nodes are the names of the nodes. Each gets one agent.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=253
	// +kubebuilder:validation:items:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Nodes []string `json:"nodes"`
}

// Encryption says how the key that encrypts a token's entries is protected.
//
// +kubebuilder:validation:Enum=TokenKey;None
type Encryption string

// The kinds of encryption.
const (
	EncryptionTokenKey Encryption = "TokenKey"
	EncryptionNone     Encryption = "None"
)

// PINSource says where the user PIN comes from.
//
// +kubebuilder:validation:Enum=Secret;File;Manual
type PINSource string

// The sources of the PIN.
const (
	PINSourceSecret PINSource = "Secret"
	PINSourceFile   PINSource = "File"
	PINSourceManual PINSource = "Manual"
)

// PKCS11 says how to open a token.
type PKCS11 struct {
	// libraryPath is the path of the PKCS#11 module in the agent's image. The default depends on deviceType.
	// +optional
	LibraryPath string `json:"libraryPath,omitempty"`

	// tokenLabel, tokenSerial and slotId choose among a module's tokens. An ambiguous choice is an error.
	// +optional
	TokenLabel string `json:"tokenLabel,omitempty"`
	// tokenSerial is the serial that PKCS#11 reports, which need not be the one on USB.
	// +optional
	TokenSerial string `json:"tokenSerial,omitempty"`
	// slotId 0 is ignored where the label or serial picks one token.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=4294967295
	SlotID *int64 `json:"slotId,omitempty"`

	// pinSource is Secret for pinSecret, File for pinFile, or Manual for `kubectl hsm unlock`. Unset means Secret.
	// With File and Manual, neither the PIN nor a hash of it reaches the API server.
	// +optional
	PINSource PINSource `json:"pinSource,omitempty"`
	// pinSecret holds the user PIN. A newline at its end is not part of the PIN.
	// +optional
	PINSecret *PINSecret `json:"pinSecret,omitempty"`
	// pinFile is the absolute path of a file in the agent's pod that holds the user PIN. Mount it with spec.agent.
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	// +kubebuilder:validation:Pattern=`^/.+`
	PINFile string `json:"pinFile,omitempty"`
	// lockAfterSeconds is how long an agent stays unlocked while no operator is connected to it. Unset means 600.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=31536000
	LockAfterSeconds int32 `json:"lockAfterSeconds,omitempty"`

	// autoProvision sets up a token that has no user PIN yet. Its SO PIN is first stored in the Secret <name>-so-pin.
	// It works only with the pinSource Secret.
	// +optional
	AutoProvision bool `json:"autoProvision,omitempty"`

	// membersOnly sends the PIN only to tokens that are known as members of the store, by their public keys.
	// Any other token, the very first one too, waits for `kubectl hsm members retry-pin`.
	// +optional
	MembersOnly bool `json:"membersOnly,omitempty"`

	// encryption applies when a token is first written to. Unset means TokenKey, which protects the entries with an
	// RSA key that is made and used on the token.
	// None is for a token that can't do RSA-OAEP, and leaves its entries readable to whoever can read its objects.
	// +optional
	Encryption Encryption `json:"encryption,omitempty"`

	// limits override the storage limits that the operator assumes for this kind of token.
	// +optional
	Limits TokenLimits `json:"limits,omitzero"`

	// callTimeoutSeconds is how long a call to the module may take before the agent counts as hung. Unset means 60.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=3600
	CallTimeoutSeconds int32 `json:"callTimeoutSeconds,omitempty"`
}

// PINSecret names a key of a Secret in the HSMDevice's namespace.
type PINSecret struct {
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Name string `json:"name"`
	// +optional
	// +kubebuilder:default=pin
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[-._a-zA-Z0-9]+$`
	Key string `json:"key,omitempty"`
	// namespace has no effect.
	// +optional
	Namespace string `json:"namespace,omitempty"`
}

// TokenLimits is the storage capacity of a token.
type TokenLimits struct {
	// maxObjects is the largest number of PKCS#11 objects, of all classes together.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000000
	MaxObjects int32 `json:"maxObjects,omitempty"`
	// maxObjectSize is the largest value of one object, in bytes.
	// +optional
	// +kubebuilder:validation:Minimum=512
	// +kubebuilder:validation:Maximum=4194304
	MaxObjectSize int32 `json:"maxObjectSize,omitempty"`
	// maxBytes is the size of the memory that all objects share.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=2147483647
	MaxBytes int32 `json:"maxBytes,omitempty"`
}

// Agent customizes the agent's pod.
type Agent struct {
	// image replaces the agent's default image. Build it from the operator's image, adding the module.
	// +optional
	Image string `json:"image,omitempty"`
	// +optional
	// +listType=atomic
	Env []corev1.EnvVar `json:"env,omitempty"`
	// +optional
	// +listType=atomic
	Volumes []corev1.Volume `json:"volumes,omitempty"`
	// +optional
	// +listType=atomic
	VolumeMounts []corev1.VolumeMount `json:"volumeMounts,omitempty"`
	// resources replace the agent's default requests.
	// +optional
	Resources *corev1.ResourceRequirements `json:"resources,omitempty"`

	// Invalid says why the field could not be decoded.
	Invalid string `json:"-"`
}

// AccessRule grants paths to namespaces.
//
// +kubebuilder:validation:XValidation:rule="has(self.namespaces) || has(self.namespaceSelector)",message="give namespaces or a namespaceSelector"
type AccessRule struct {
	// namespaces are granted the paths, as are the namespaces that namespaceSelector matches.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=4096
	// +kubebuilder:validation:items:MaxLength=63
	Namespaces []string `json:"namespaces,omitempty"`
	// namespaceSelector matches every namespace if it is empty.
	// +optional
	NamespaceSelector *metav1.LabelSelector `json:"namespaceSelector,omitempty"`

	// paths are patterns of entry paths. The segment {namespace} stands for the name of the namespace that asks,
	// and * as the last segment stands for one or more segments.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=256
	// +kubebuilder:validation:items:MaxLength=253
	// +kubebuilder:validation:items:Pattern=`^(([A-Za-z0-9._-]+|\{namespace\})/)*([A-Za-z0-9._-]+|\{namespace\}|\*)$`
	Paths []string `json:"paths"`

	// write also lets the namespaces' API callers, and their HSMSecrets' spec.generate, change these paths.
	// +optional
	Write bool `json:"write,omitempty"`

	// quota limits what each of the namespaces stores at these paths, and how often it writes to them.
	// If several rules with a quota match a path, each of them applies.
	// +optional
	Quota *Quota `json:"quota,omitempty"`
}

// Quota limits one namespace. A limit that is unset doesn't apply.
type Quota struct {
	// bytes limits the entries' paths, keys, values and metadata, with 60 bytes more for each entry.
	// It is a whole number up to 999G, such as 10Ki.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^([0-9]{1,12}|[0-9]{1,9}(Ki|k)|[0-9]{1,6}Mi?|[0-9]{1,3}Gi?)$`
	Bytes *resource.Quantity `json:"bytes,omitempty"`
	// writesPerHour limits the requests and the generations that change an entry, in any 60 minutes.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=100000
	WritesPerHour *int64 `json:"writesPerHour,omitempty"`
}

// History is the earlier revisions of entries.
type History struct {
	// revisions is how many to keep of each entry, as far as a token has room. Unset means 10.
	// 0 keeps none, and destroys those that exist.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=100
	Revisions *int32 `json:"revisions,omitempty"`
}

// HSMDeviceStatus summarizes the device. Its HSMPool has the details.
type HSMDeviceStatus struct {
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// conditions has Ready, which is true while the store can be read and written.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// HSMDeviceList is a list of HSMDevices.
//
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type HSMDeviceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []HSMDevice `json:"items"`
}
