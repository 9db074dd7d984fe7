package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Backup says who can open the backups that the operator encrypts, and where it puts them.
type Backup struct {
	// recipients are public keys, each of which can open a backup: age keys, SSH keys (ssh-ed25519 or ssh-rsa), and
	// hardware keys that start with age1tag.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=32
	// +kubebuilder:validation:items:MaxLength=4096
	// +kubebuilder:validation:items:Pattern=`^\s*(age1|ssh-)`
	Recipients []string `json:"recipients"`

	// s3 is a bucket that gets a backup within a minute of each change.
	// Without it, a backup is made only when someone with the verb backup asks for one.
	// +optional
	S3 *S3Bucket `json:"s3,omitempty"`

	// keep is how many backups of this store stay in the bucket. Unset means 30.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=10000
	Keep int32 `json:"keep,omitempty"`
}

// S3Bucket is a place in an object store that speaks S3.
type S3Bucket struct {
	// endpoint is the server, such as s3.eu-west-1.amazonaws.com or http://minio.storage:9000.
	// Without a scheme it is reached over HTTPS.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Endpoint string `json:"endpoint"`
	// bucket is the name of the bucket, which must exist.
	// +kubebuilder:validation:MinLength=3
	// +kubebuilder:validation:MaxLength=63
	Bucket string `json:"bucket"`
	// prefix is the folder in the bucket. Unset means its top.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Prefix string `json:"prefix,omitempty"`
	// region is needed only if the server doesn't tell it.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	Region string `json:"region,omitempty"`
	// credentialsSecret is a Secret in the HSMDevice's namespace with the keys AWS_ACCESS_KEY_ID and
	// AWS_SECRET_ACCESS_KEY. If it has the key ca.crt, that CA is trusted for the endpoint.
	CredentialsSecret SecretReference `json:"credentialsSecret"`
}

// SecretReference names a Secret.
type SecretReference struct {
	// name is the name of the Secret.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Name string `json:"name"`
}

// BucketStatus describes the backups in the bucket of the HSMDevice's spec.backup.s3.
type BucketStatus struct {
	// newest is the key of the newest backup of this store.
	// +optional
	Newest string `json:"newest,omitempty"`
	// time is when that backup was made.
	// +optional
	Time *metav1.Time `json:"time,omitempty"`
	// behindSince is set while the store has changes that could not be backed up.
	// +optional
	BehindSince *metav1.Time `json:"behindSince,omitempty"`
	// message says why the newest backup is behind, or why older ones could not be removed.
	// +optional
	Message string `json:"message,omitempty"`
}
