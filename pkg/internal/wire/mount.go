package wire

import "net/url"

// MountRequest names one volume of one pod. The operator looks up the rest, and so takes nothing on a provider's word.
type MountRequest struct {
	Namespace, Pod, PodUID string
	// Class is the SecretProviderClass that the volume names.
	Class string
}

// Query returns the request as the query of GET /mount.
func (r MountRequest) Query() url.Values {
	return url.Values{"namespace": {r.Namespace}, "pod": {r.Pod}, "uid": {r.PodUID}, "class": {r.Class}}
}

// ParseMountRequest is the reverse of Query.
func ParseMountRequest(query url.Values) MountRequest {
	return MountRequest{
		Namespace: query.Get("namespace"), Pod: query.Get("pod"), PodUID: query.Get("uid"), Class: query.Get("class"),
	}
}

// Mount is the whole content of a volume.
type Mount struct {
	HSMSecret string `json:"hsmSecret"`
	// Revision is the HSMSecret's status.volumeRevision.
	Revision string            `json:"revision"`
	Files    map[string][]byte `json:"files"`

	// Reads says what the files were made from. It is for the audit log, and is not sent.
	Reads []MountRead `json:"-"`
}

// MountRead is one entry of a volume, or the key of its sealed values.
type MountRead struct {
	Device, Path, Version, KeyPath string
}
