package server

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// Volumes makes the content of the volumes that pods mount.
type Volumes interface {
	// Mount fails unless the request's pod runs on that node and has that volume. With an error, the result still names
	// the HSMSecret, if that is known.
	Mount(ctx context.Context, node string, request wire.MountRequest) (wire.Mount, error)
}

var volumeMounts = metrics.NewCounterVec(&metrics.CounterOpts{
	Name: "hsm_secrets_volume_mounts_total",
	Help: "Requests of the CSI providers for a volume's files, which includes each rotation.",
}, []string{"outcome"})

var registerMetrics = sync.OnceFunc(func() { legacyregistry.MustRegister(volumeMounts) })

// getMount serves the CSI providers, and nobody else.
func getMount(c *call) (wire.Mount, error) {
	node := c.providerNode()
	if node == "" || c.server.config.Volumes == nil {
		return wire.Mount{}, fmt.Errorf("%w: this route is for the pods of the CSI provider, "+
			"while the HSMOperator's spec.csi.enabled is set", errForbidden)
	}
	c.audit.mount.Node = node

	request := wire.ParseMountRequest(c.request.URL.Query())
	if c.namespace == nil || request.Namespace == "" || !isObjectName(request.Pod) || !isObjectName(request.Class) {
		return wire.Mount{}, fmt.Errorf("%w query: it needs namespace, pod, uid and class", entry.ErrInvalid)
	}
	c.audit.mount.Pod = request.Pod

	mount, err := c.server.config.Volumes.Mount(c.ctx(), node, request)
	c.audit.mount.HSMSecret = mount.HSMSecret
	if err != nil {
		status, _ := statusFor(err)
		volumeMounts.WithLabelValues(string(outcomeOf(status, false))).Inc()
		return wire.Mount{}, err
	}
	volumeMounts.WithLabelValues(string(audit.Success)).Inc()
	c.audit.keys = slices.Sorted(maps.Keys(mount.Files))
	c.audit.mountReads = mount.Reads
	return mount, nil
}

func isObjectName(name string) bool {
	return len(validation.IsDNS1123Subdomain(name)) == 0
}

// providerNode returns the node of a caller that is one of our CSI providers, and "" for any other caller.
// Kubernetes puts the node into a token that is bound to a pod, and takes the token only while that pod exists.
func (c *call) providerNode() string {
	operator := c.directory().Operator()
	if operator == nil || !operator.Spec.CSI.Enabled || operator.Status.API == nil {
		return ""
	}
	if !serviceaccount.MatchesUsername(operator.Status.API.Namespace, names.CSIProvider, c.caller.GetName()) {
		return ""
	}
	extra := c.caller.GetExtra()
	if len(extra[serviceaccount.NodeNameKey]) != 1 || len(extra[serviceaccount.PodNameKey]) != 1 {
		return ""
	}
	return extra[serviceaccount.NodeNameKey][0]
}

// mountEvents returns a line for each entry and key that went into a volume.
func mountEvents(event audit.Event, notes auditNotes) []audit.Event {
	var events []audit.Event
	for _, read := range notes.mountReads {
		event.Device = read.Device
		event.Path = read.Path
		event.Version = read.Version
		event.KeyPath = read.KeyPath
		event.Keys = notes.keys
		events = append(events, event)
	}
	return events
}
