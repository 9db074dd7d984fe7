package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// HSMPool shows the tokens of one HSMDevice. The operator creates it, and names it <device>-pool.
//
// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:resource:categories=hsm
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Phase,type=string,JSONPath=.status.phase
// +kubebuilder:printcolumn:name=Members,type=string,JSONPath=.status.presentMembers
// +kubebuilder:printcolumn:name=Entries,type=integer,JSONPath=.status.entries
// +kubebuilder:printcolumn:name=Used%,type=integer,JSONPath=.status.usedPercent
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=.metadata.creationTimestamp
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type HSMPool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec HSMPoolSpec `json:"spec"`
	// +optional
	Status HSMPoolStatus `json:"status,omitzero"`
}

// HSMPoolSpec is copied from the HSMDevice. To change it, edit the HSMDevice.
type HSMPoolSpec struct {
	// hsmDeviceRef names the HSMDevice.
	// +optional
	HSMDeviceRef string `json:"hsmDeviceRef,omitempty"`
	// gracePeriod shows the HSMDevice's discovery.gracePeriodSeconds.
	// +optional
	GracePeriod string `json:"gracePeriod,omitempty"`
}

// PoolPhase summarizes the state of a pool.
type PoolPhase string

// The phases.
const (
	// PoolPending means that no token has been found yet.
	PoolPending PoolPhase = "Pending"
	// PoolAggregating means that tokens have been found, and their agents are starting.
	PoolAggregating PoolPhase = "Aggregating"
	// PoolPartial means that a token is missing or unhealthy. The store can still be read, and can be written if a
	// majority of its members is present.
	PoolPartial PoolPhase = "Partial"
	// PoolReady means that every token is present and healthy.
	PoolReady PoolPhase = "Ready"
	// PoolError means that no token can be read.
	PoolError PoolPhase = "Error"
)

// HSMPoolStatus is what the operator knows of the tokens. If it is lost, it is rebuilt from the tokens.
type HSMPoolStatus struct {
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// phase is Pending, Aggregating, Partial, Ready or Error.
	// +optional
	Phase PoolPhase `json:"phase,omitempty"`
	// conditions has Ready, Degraded, DeviceAggregation, NearlyFull and Conflicts. It has BackupBehind if there is a
	// bucket, and KeysUnprotected if there are keys.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// devices are the tokens that discovery sees. Each has one agent.
	// +optional
	// +listType=map
	// +listMapKey=name
	Devices []PoolDevice `json:"devices,omitempty"`

	// members are the tokens that have joined the store, whether or not they are plugged in.
	// +optional
	// +listType=map
	// +listMapKey=id
	Members []PoolMember `json:"members,omitempty"`
	// presentMembers shows how many of the members are present, such as 2/3.
	// +optional
	PresentMembers string `json:"presentMembers,omitempty"`
	// +optional
	Entries int64 `json:"entries"`
	// usedPercent is how full the fullest member is.
	// +optional
	UsedPercent int32 `json:"usedPercent"`

	// storeID identifies the store that the members hold. It is empty until the first write.
	// +optional
	StoreID string `json:"storeID,omitempty"`
	// membersVersion is the version of the list of members. It tells whether a token holds an older or a newer list.
	// +optional
	MembersVersion string `json:"membersVersion,omitempty"`
	// epoch is the fencing number that the leader writes with. Each new leader takes a higher one, and the agents
	// then refuse writes with a lower one.
	// +optional
	// +kubebuilder:validation:Minimum=0
	Epoch int64 `json:"epoch,omitempty"`

	// locked is set from `kubectl hsm lock` until `kubectl hsm unlock`. No token is sent a PIN meanwhile.
	// +optional
	Locked bool `json:"locked,omitempty"`
	// pins records which PINs were tried on which token, so that a wrong one is tried only once.
	// +optional
	// +listType=map
	// +listMapKey=agent
	PINs []PINRecord `json:"pins,omitempty"`

	// backup describes the last backup that was made through the API, or put in the bucket.
	// +optional
	Backup *BackupRecord `json:"backup,omitempty"`
	// bucket describes the backups in the bucket of the HSMDevice's spec.backup.s3.
	// +optional
	Bucket *BucketStatus `json:"bucket,omitempty"`
}

// PoolDevice is a token that was found on a node.
type PoolDevice struct {
	// name is the name of the token's agent, and of that agent's Deployment.
	Name     string `json:"name"`
	NodeName string `json:"nodeName"`
	// usb describes the token's USB device. It is unset for a token from discovery.static.
	// +optional
	USB *USBDevice `json:"usb,omitempty"`
	// unreportedSince is set while the token's node has no discovery pod.
	// +optional
	UnreportedSince *metav1.Time `json:"unreportedSince,omitempty"`

	// state is Starting, Absent, Blank, Locked, Failed, Damaged, Joining, Ready, Duplicate, Outdated, OtherStore,
	// Retired or Taken.
	// +optional
	State string `json:"state,omitempty"`
	// message says what is wrong, and what to do.
	// +optional
	Message string `json:"message,omitempty"`
	// tokenID is known once the token is unlocked and has been written to.
	// +optional
	TokenID string `json:"tokenID,omitempty"`
	// +optional
	TokenLabel string `json:"tokenLabel,omitempty"`
	// profile names the kind of token that was recognized, which determines its limits.
	// +optional
	Profile string `json:"profile,omitempty"`
	// pinState is Proven, Refused, Unknown, FinalTry, Locked, NotMember or Waiting, for the present PIN.
	// +optional
	PINState string `json:"pinState,omitempty"`
}

// USBDevice describes a token as it appears on USB.
type USBDevice struct {
	VendorID  string `json:"vendorId"`
	ProductID string `json:"productId"`
	// +optional
	SerialNumber string `json:"serialNumber,omitempty"`
	// +optional
	Manufacturer string `json:"manufacturer,omitempty"`
	// +optional
	Product string `json:"product,omitempty"`
	// port is the bus and the chain of ports, such as 1-2.4.
	Port string `json:"port"`
	// devicePath is the token's device node. It changes each time that the token is plugged in.
	DevicePath string `json:"devicePath"`
	// resource is the extended resource that an agent's pod requests in order to get this token.
	Resource string `json:"resource"`
}

// PoolMember is a token that has joined the store. While it is absent, its fields are as they were last seen.
type PoolMember struct {
	ID string `json:"id"`
	// agent names the agent that last served this member.
	// +optional
	Agent string `json:"agent,omitempty"`
	// +optional
	NodeName string `json:"nodeName,omitempty"`
	// state is Ready, Behind, Damaged, Outdated, Locked or Absent.
	// +optional
	State string `json:"state,omitempty"`
	// behind is the number of entries that have yet to be copied to this member.
	// +optional
	Behind int64 `json:"behind,omitempty"`
	// generation is the highest that was seen of this member. Each commit raises it, so a token that reports a lower
	// one is an older copy of the member, and doesn't count until it has been refilled.
	// +optional
	// +kubebuilder:validation:Minimum=0
	Generation int64 `json:"generation,omitempty"`
	// +optional
	FreeBytes int64 `json:"freeBytes"`
	// +optional
	UsedPercent int32 `json:"usedPercent"`
	// +optional
	PINState string `json:"pinState,omitempty"`
}

// PINRecord lists the PINs that were tried on one agent's token. PINs from a Secret appear as keyed
// hashes, and any others as labels that say nothing of them.
type PINRecord struct {
	// agent is the agent's name, as in status.devices. If another token has since taken this one's place at that agent,
	// the name goes on after a slash.
	Agent string `json:"agent"`
	// serial is the token's serial number, if that tells it from other tokens. A PIN that was refused is not tried
	// by another agent that sees the same serial.
	// +optional
	Serial string `json:"serial,omitempty"`
	// publicKey is a hash of the public key that the token shows before a login, or "none". It tells apart tokens
	// whose serial numbers repeat.
	// +optional
	PublicKey string `json:"publicKey,omitempty"`
	// tokenID is the id that the token had when it was last unlocked.
	// +optional
	TokenID string `json:"tokenID,omitempty"`
	// proven is the PIN that the token last accepted.
	// +optional
	Proven string `json:"proven,omitempty"`
	// refused lists the PINs that the token rejected. They are not tried again, unless an admin asks for it.
	// +optional
	// +listType=atomic
	Refused []string `json:"refused,omitempty"`
	// unknown lists the PINs that were sent to the token with no answer. They are not tried again either.
	// +optional
	// +listType=atomic
	Unknown []string `json:"unknown,omitempty"`
	// provisioned is set before the token is set up, so that it is done at most once.
	// +optional
	Provisioned bool `json:"provisioned,omitempty"`
}

// BackupRecord describes a backup.
type BackupRecord struct {
	Time metav1.Time `json:"time"`
	// version is higher than that of every entry in the backup.
	Version string `json:"version"`
	// changedEntries is the number of entries that were written or deleted since the backup.
	// +optional
	ChangedEntries int64 `json:"changedEntries"`
}

// HSMPoolList is a list of HSMPools.
//
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type HSMPoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []HSMPool `json:"items"`
}
