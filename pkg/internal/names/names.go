// Package names holds the labels, annotations and object names that more than one package uses.
package names

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
)

// Operator is the product's name, which is also its field manager's.
const Operator = "hsm-secrets-operator"

// MetricsScraper names the ServiceAccount, in the operator's namespace, that may read the metrics without a role.
// The Secret with its token has the same name.
const MetricsScraper = Operator + "-metrics"

// CSIProvider names the DaemonSet of the provider for the Secrets Store CSI Driver, and its ServiceAccount.
const CSIProvider = "hsm-secrets-csi-provider"

// CSIProviderID is what a SecretProviderClass calls that provider.
const CSIProviderID = "hsm"

// Labels on the objects that the operator creates.
const (
	LabelName      = "app.kubernetes.io/name"
	LabelComponent = "app.kubernetes.io/component"
	LabelDevice    = "hsm.j5t.io/device"
	LabelAgent     = "hsm.j5t.io/agent"
	// LabelManaged is on every Secret that the operator writes. Its informer caches no others.
	LabelManaged = "hsm.j5t.io/managed"
)

// Annotations on the objects that the operator writes.
const (
	// AnnotationOwner names the HSMSecret that owns a Secret, or is OwnerOperator.
	AnnotationOwner = "hsm.j5t.io/owner"
	// AnnotationPath, AnnotationStore and AnnotationVersion record which entry a Secret was written from.
	AnnotationPath    = "hsm.j5t.io/path"
	AnnotationStore   = "hsm.j5t.io/store"
	AnnotationVersion = "hsm.j5t.io/version"
	// AnnotationReport is where a discovery pod lists the devices on its node.
	AnnotationReport = "hsm.j5t.io/device-report"
)

// AnnotationAccept on an HSMSecret lists the stores and versions that may replace its Secret's only copy of a value.
const AnnotationAccept = "hsm.j5t.io/accept"

// LabelRotatedPrefix and a key make the label of an entry that says when that key was last generated.
// It is committed together with the value, so a restart of the operator can't rotate twice.
const LabelRotatedPrefix = "rotated."

// OwnerOperator marks the operator's own Secrets. No HSMSecret can have this name.
const OwnerOperator = "system:operator"

// Values of LabelComponent.
const (
	ComponentAgent       = "agent"
	ComponentCSIProvider = "csi-provider"
	ComponentDiscovery   = "discovery"
	ComponentPool        = "pool"
)

// Labels returns the labels of one of a device's objects.
func Labels(component, device string) map[string]string {
	return map[string]string{LabelName: Operator, LabelComponent: component, LabelDevice: device}
}

// Pool names a device's HSMPool.
func Pool(device string) string { return device + "-pool" }

// Discovery names a device's DaemonSet, and its service account and role.
func Discovery(device string) string { return device + "-discovery" }

// AgentTLS names the Secret with the certificate of a device's agents.
func AgentTLS(device string) string { return device + "-agent-tls" }

// AgentHost returns the DNS name in the agents' certificate. It differs by device, so that an agent can't pose as
// another device's agent and be sent its PIN.
func AgentHost(namespace, device string) string {
	return Hash(namespace, device) + ".agent.hsm.j5t.io"
}

// APIForwardHost is the name that a client asks for through a port-forward.
const APIForwardHost = "api.hsm.j5t.io"

// APIHosts returns the DNS names in the API's certificate.
func APIHosts(namespace string) []string {
	service := Operator + "-api"
	return []string{
		service + "." + namespace + ".svc",
		service + "." + namespace + ".svc.cluster.local",
		service + "." + namespace,
		service,
		APIForwardHost,
	}
}

// notInName matches the characters that Agent replaces with a hyphen.
var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// Agent names the agent of one token. The hint is for people; the hash of identity makes the name unique.
func Agent(device, hint string, identity ...string) string {
	// A pod's name adds 17 characters, and is cut at 63.
	const maxReadable = 37
	readable := notInName.ReplaceAllString(strings.ToLower("hsm-agent-"+device+"-"+hint), "-")
	readable = strings.TrimRight(readable[:min(len(readable), maxReadable)], "-")

	hash := Hash(append([]string{device}, identity...)...)
	return readable + "-" + hash[:8]
}

// Hash returns an unkeyed hash of parts as 16 hex digits, so none of them may be secret.
func Hash(parts ...string) string {
	// Quoting keeps "ab" distinct from "a", "b".
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return hex.EncodeToString(sum[:8])
}

// EventRotated is the reason of the event that an HSMSecret gets when its generated values are replaced.
const EventRotated = "Rotated"

// CommandInCluster is the annotation of a shared command that runs as part of `kubectl hsm`, and not on a bare token.
const CommandInCluster = "in-cluster"

// CommandNamespace is the annotation that gives a shared command the namespace of the kubeconfig's context.
const CommandNamespace = "namespace"
