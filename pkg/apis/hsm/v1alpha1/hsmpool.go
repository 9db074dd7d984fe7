package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// HSMPool shows the tokens of one HSMDevice. The operator makes it, and names it <device>-pool.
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

// HSMPoolSpec is copied from the HSMDevice. Edit that.
type HSMPoolSpec struct {
	// hsmDeviceRef names the HSMDevice.
	// +optional
	HSMDeviceRef string `json:"hsmDeviceRef,omitempty"`
	// gracePeriod shows the HSMDevice's discovery.gracePeriodSeconds.
	// +optional
	GracePeriod string `json:"gracePeriod,omitempty"`
}

// PoolPhase sums up a pool.
type PoolPhase string

// The phases.
const (
	// PoolPending has found no token yet.
	PoolPending PoolPhase = "Pending"
	// PoolAggregating has found tokens, and is waiting for their agents.
	PoolAggregating PoolPhase = "Aggregating"
	// PoolPartial can be read, and written if a majority is present, but a token is missing or unwell.
	PoolPartial PoolPhase = "Partial"
	PoolReady   PoolPhase = "Ready"
	// PoolError has no token that can be read.
	PoolError PoolPhase = "Error"
)

// HSMPoolStatus is what the operator knows of the tokens. It is rebuilt from them if it is lost.
type HSMPoolStatus struct {
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// phase is Pending, Aggregating, Partial, Ready or Error.
	// +optional
	Phase PoolPhase `json:"phase,omitempty"`
	// conditions has Ready, Degraded, DeviceAggregation, NearlyFull and Conflicts.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// devices are the tokens that discovery sees. Each has one agent.
	// +optional
	// +listType=map
	// +listMapKey=name
	Devices []PoolDevice `json:"devices,omitempty"`

	// members are the tokens that have joined the store, present or not.
	// +optional
	// +listType=map
	// +listMapKey=id
	Members []PoolMember `json:"members,omitempty"`
	// presentMembers reads like 2/3.
	// +optional
	PresentMembers string `json:"presentMembers,omitempty"`
	// +optional
	Entries int64 `json:"entries"`
	// usedPercent is that of the fullest member.
	// +optional
	UsedPercent int32 `json:"usedPercent"`

	// storeID is empty until the first write.
	// +optional
	StoreID string `json:"storeID,omitempty"`
	// membersVersion orders this list of members against those on the tokens.
	// +optional
	MembersVersion string `json:"membersVersion,omitempty"`
	// epoch is the one that the leader writes with.
	// +optional
	// +kubebuilder:validation:Minimum=0
	Epoch int64 `json:"epoch,omitempty"`

	// pins records which PINs were tried on which token, so that a wrong one is tried only once.
	// +optional
	// +listType=map
	// +listMapKey=agent
	PINs []PINRecord `json:"pins,omitempty"`

	// backup is the last one made through the API.
	// +optional
	Backup *BackupRecord `json:"backup,omitempty"`
}

// PoolDevice is a token at one place.
type PoolDevice struct {
	// name is also that of its agent's Deployment.
	Name     string `json:"name"`
	NodeName string `json:"nodeName"`
	// usb is unset for a static token.
	// +optional
	USB *USBDevice `json:"usb,omitempty"`
	// unreportedSince is set while its node has no discovery pod.
	// +optional
	UnreportedSince *metav1.Time `json:"unreportedSince,omitempty"`

	// state is Starting, Absent, Blank, Locked, Failed, Damaged, Joining, Ready, Duplicate, OtherStore or Retired.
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
	// profile gives the token's limits.
	// +optional
	Profile string `json:"profile,omitempty"`
	// pinState is Proven, Refused, Unknown, FinalTry or Locked, for the PIN that is now in the Secret.
	// +optional
	PINState string `json:"pinState,omitempty"`
}

// USBDevice is what a token shows on USB.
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
	// devicePath changes each time that the token is plugged in.
	DevicePath string `json:"devicePath"`
	// resource is the name under which the device plugin offers this token alone.
	Resource string `json:"resource"`
}

// PoolMember is a token of the store. While it is away, its fields are as they were last seen.
type PoolMember struct {
	ID string `json:"id"`
	// agent is the one that last served it.
	// +optional
	Agent string `json:"agent,omitempty"`
	// +optional
	NodeName string `json:"nodeName,omitempty"`
	// state is Ready, Behind, Damaged, Locked or Absent.
	// +optional
	State string `json:"state,omitempty"`
	// behind counts the entries that it has yet to be given.
	// +optional
	Behind int64 `json:"behind,omitempty"`
	// +optional
	FreeBytes int64 `json:"freeBytes"`
	// +optional
	UsedPercent int32 `json:"usedPercent"`
	// +optional
	PINState string `json:"pinState,omitempty"`
}

// PINRecord is the history of one agent's token. PINs appear as keyed hashes.
type PINRecord struct {
	// agent is the name in devices.
	Agent string `json:"agent"`
	// serial is the token's, if that tells it from others. Agents that see the same one share their refusals.
	// +optional
	Serial string `json:"serial,omitempty"`
	// proven is the PIN that the token last accepted.
	// +optional
	Proven string `json:"proven,omitempty"`
	// refused are not tried again, unless an admin says so.
	// +optional
	// +listType=atomic
	Refused []string `json:"refused,omitempty"`
	// unknown were sent, and no answer was seen. They aren't tried again either.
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
	// changedEntries counts those that were written or deleted since.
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
