package server

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

const noDeviceMessage = "no HSMDevice matches; check the name of the device, or ask an admin which there are"

// accessRequest is what a user asks to do. With an rbacResult, it is all that the authorization decision depends on.
type accessRequest struct {
	userName string
	// namespace is the one that the request acts in. It is nil if there is none.
	namespace *corev1.Namespace
	verbs     []string
	// paths is empty for a request that names no entry, such as a list.
	paths []string
	// candidates are the devices that the request may be meant for.
	candidates []*v1alpha1.HSMDevice
}

// rbacResult says in which namespaces RBAC gives the user all of a request's verbs.
type rbacResult struct {
	// inRequestNamespace lets the user use the paths that a device grants to the request's namespace.
	inRequestNamespace bool
	// inDeviceNamespace, by namespace, lets the user use every path of the devices there.
	inDeviceNamespace map[string]bool
}

// permission is the outcome of a successful authorization.
type permission struct {
	device *v1alpha1.HSMDevice
	// tenant is the namespace to whose paths the user is limited. It is nil if the user may use every path.
	tenant *corev1.Namespace
	// named, unless nil, are the only paths that the user's Role allows.
	named []string
}

// covers reports whether the user may see a path. Lists and exports are filtered with it.
func (p permission) covers(path string) bool {
	if p.named != nil && !slices.Contains(p.named, path) {
		return false
	}
	return p.tenant == nil || access.Allows(p.device, access.Request{Namespace: p.tenant, Path: path})
}

// decide chooses the one device on which the request is allowed.
func (r accessRequest) decide(rbac rbacResult) (permission, error) {
	// A device that grants the paths to the request's namespace is preferred, as it would be for an HSMSecret there.
	devices, pathDenial := r.grantingDevices(rbac)
	if len(devices) == 0 {
		devices = r.fullyAccessibleDevices(rbac)
	}
	if len(devices) == 0 {
		return permission{}, r.refusal(rbac, pathDenial)
	}

	device, err := access.Only(devices)
	if err != nil {
		return permission{}, fmt.Errorf("%w; choose one with --device, or the parameter device", err)
	}
	if rbac.inDeviceNamespace[device.Namespace] {
		return permission{device: device}, nil
	}
	return permission{device: device, tenant: r.namespace}, nil
}

// grantingDevices returns the candidates that RBAC lets the user reach, and whose spec.access grants all of the paths
// to the request's namespace. If one of them lacks a grant for a path, pathDenial names the rule that is missing.
func (r accessRequest) grantingDevices(rbac rbacResult) (devices []*v1alpha1.HSMDevice, pathDenial error) {
	if r.namespace == nil {
		return nil, nil
	}
	for _, device := range r.candidates {
		if !rbac.inRequestNamespace && !rbac.inDeviceNamespace[device.Namespace] {
			continue
		}
		if err := r.checkPaths(device); err != nil {
			pathDenial = err
			continue
		}
		// A request without paths passes checkPaths, but still needs a device that grants the namespace something.
		if access.Admits(device, r.namespace) {
			devices = append(devices, device)
		}
	}
	return devices, pathDenial
}

// checkPaths returns an error for the first path that device does not grant to the request's namespace.
func (r accessRequest) checkPaths(device *v1alpha1.HSMDevice) error {
	for _, path := range r.paths {
		pathRequest := access.Request{Namespace: r.namespace, Path: path, Write: r.isWrite()}
		if !access.Allows(device, pathRequest) {
			return access.Denial(pathRequest)
		}
	}
	return nil
}

// fullyAccessibleDevices returns the candidates in whose own namespace the user has the verbs.
func (r accessRequest) fullyAccessibleDevices(rbac rbacResult) []*v1alpha1.HSMDevice {
	var devices []*v1alpha1.HSMDevice
	for _, device := range r.candidates {
		if rbac.inDeviceNamespace[device.Namespace] {
			devices = append(devices, device)
		}
	}
	return devices
}

// refusal explains why no device allows the request, and what would allow it.
func (r accessRequest) refusal(rbac rbacResult, pathDenial error) error {
	switch {
	case len(r.candidates) == 0:
		// This must not be a 404, which would tell the caller that the entry doesn't exist.
		return fmt.Errorf("%w: %s", mirror.ErrUnavailable, noDeviceMessage)
	case rbac.inRequestNamespace && pathDenial != nil:
		return pathDenial
	case rbac.inRequestNamespace:
		return fmt.Errorf("every path is %w to namespace %s; an admin can add a rule to the HSMDevice's spec.access",
			access.ErrDenied, r.namespace.Name)
	}

	where := "the HSMDevice's namespace"
	if r.isOpenToTenants() {
		where = "namespace " + r.namespace.Name
	}
	return fmt.Errorf(`%w: %s needs a Role in %s with the rule {apiGroups: [%s], resources: [%s], verbs: [%s]}`,
		errForbidden, r.userName, where, v1alpha1.GroupName, wire.EntriesResource, strings.Join(r.verbs, ", "))
}

// isWrite reports whether the request has a verb other than get, list and use.
func (r accessRequest) isWrite() bool {
	return slices.ContainsFunc(r.verbs, func(verb string) bool {
		return verb != wire.VerbGet && verb != wire.VerbList && verb != wire.VerbUse
	})
}

// isOpenToTenants reports whether a role in the request's namespace could allow the request.
// The verbs admin and backup count only in the device's own namespace.
func (r accessRequest) isOpenToTenants() bool {
	return r.namespace != nil && !slices.Contains(r.verbs, wire.VerbAdmin) && !slices.Contains(r.verbs, wire.VerbBackup)
}
