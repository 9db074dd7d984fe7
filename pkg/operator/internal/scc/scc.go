// Package scc lets our node pods run on OpenShift, by granting their ServiceAccount one of our
// SecurityContextConstraints (SCCs).
//
// An admin may use every SCC, and OpenShift gives a pod the most restrictive one that admits it. No SCC can rank behind
// privileged without allowing as much, since a priority can't be negative. So ours may be tried on an unrelated pod,
// and admission writes what an SCC demands into the pod: a read-only root, dropped capabilities, a user id.
// Ours therefore only refuse, and demand nothing but the namespace's SELinux level. That also ranks each behind the
// stock SCCs for pods of its kind. Our pods ask for their own restrictions.
package scc

import (
	"context"

	securityv1 "github.com/openshift/api/security/v1"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	rbacclient "k8s.io/client-go/kubernetes/typed/rbac/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apply"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
)

// Name names one of our SCCs. Each has a file in bindata/scc.
type Name string

// Our SCCs.
const (
	Discovery     Name = "hsm-secrets-discovery"
	CSIProvider   Name = "hsm-secrets-csi-provider"
	Agent         Name = "hsm-secrets-agent"
	AgentHostPath Name = "hsm-secrets-agent-hostpath"
)

// roleSuffix follows the name of a ServiceAccount in the name of its Role and RoleBinding.
const roleSuffix = "-scc"

var resource = securityv1.GroupVersion.WithResource("securitycontextconstraints")

// Granter creates SCCs and the rights to use them.
type Granter struct {
	sccs         dynamic.ResourceInterface
	rbac         rbacclient.RbacV1Interface
	installation *owners.Installation
	recorder     events.Recorder
}

// NewGranter returns a granter whose SCCs are removed with the installation.
func NewGranter(
	client dynamic.Interface,
	rbac rbacclient.RbacV1Interface,
	installation *owners.Installation,
	recorder events.Recorder,
) *Granter {
	return &Granter{sccs: client.Resource(resource), rbac: rbac, installation: installation, recorder: recorder}
}

// Grant applies an SCC, and lets a ServiceAccount use it and no other of ours. It does that with a Role and a
// RoleBinding, which get the account's labels and owner. It does nothing on a cluster without the SCC API.
func (g *Granter) Grant(ctx context.Context, account metav1.ObjectMeta, name Name) error {
	// Unlike a get, a list tells a missing API from a missing object.
	byName := fields.OneTermEqualSelector(metav1.ObjectNameField, string(name))
	found, err := g.sccs.List(ctx, metav1.ListOptions{FieldSelector: byName.String()})
	if err != nil {
		return apiresult.IgnoreNotFound(err)
	}

	required := bindata.Read[securityv1.SecurityContextConstraints]("scc/" + string(name) + ".yaml")
	required.Labels = map[string]string{names.LabelName: names.Operator}
	required.OwnerReferences, err = g.installation.ClusterOwner(ctx)
	if err != nil {
		return err
	}
	if len(found.Items) == 0 {
		err = g.create(ctx, required)
	} else {
		err = g.update(ctx, required, &found.Items[0])
	}
	if err != nil {
		return err
	}

	roleMeta := account
	roleMeta.Name = account.Name + roleSuffix
	return apply.RoleAndBinding(ctx, g.rbac, g.recorder, apply.Grant{
		Meta:    roleMeta,
		Rules:   apply.RulesLimitedTo("scc/role.yaml", string(name)),
		Subject: apply.ServiceAccountSubject(account.Namespace, account.Name),
	})
}

func (g *Granter) create(ctx context.Context, required *securityv1.SecurityContextConstraints) error {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(required)
	if err != nil {
		return err
	}
	_, err = g.sccs.Create(ctx, &unstructured.Unstructured{Object: content}, metav1.CreateOptions{})
	return err
}

// update writes the SCC if it differs. library-go has no function for SCCs, and the one for unstructured objects
// compares only spec, which an SCC doesn't have.
func (g *Granter) update(
	ctx context.Context,
	required *securityv1.SecurityContextConstraints,
	live *unstructured.Unstructured,
) error {
	var existing securityv1.SecurityContextConstraints
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, &existing); err != nil {
		return err
	}
	merged := existing.ObjectMeta.DeepCopy()
	resourcemerge.EnsureObjectMeta(new(bool), merged, required.ObjectMeta)
	required.ObjectMeta = *merged
	// Our files leave this field out, and newer servers fill in a default. That is no difference to write back.
	required.UserNamespaceLevel = existing.UserNamespaceLevel
	if equality.Semantic.DeepEqual(required, &existing) {
		return nil
	}

	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(required)
	if err != nil {
		return err
	}
	_, err = g.sccs.Update(ctx, &unstructured.Unstructured{Object: content}, metav1.UpdateOptions{})
	return err
}

// Revoke undoes Grant for one of a device's ServiceAccounts. Otherwise whoever can run pods in the device's
// namespace would keep that account's access to the nodes. It empties the Role, since the operator may not delete one.
func (g *Granter) Revoke(ctx context.Context, device *v1alpha1.HSMDevice, account string) error {
	isOurs := func(role metav1.Object) bool { return metav1.IsControlledBy(role, device) }
	return g.revoke(ctx, device.Namespace, account, isOurs)
}

// RevokeOwn is Revoke for a ServiceAccount in the operator's namespace that belongs to no device.
func (g *Granter) RevokeOwn(ctx context.Context, namespace, account string) error {
	return g.revoke(ctx, namespace, account, func(metav1.Object) bool { return true })
}

func (g *Granter) revoke(ctx context.Context, namespace, account string, isOurs func(role metav1.Object) bool) error {
	roles := g.rbac.Roles(namespace)
	role, err := roles.Get(ctx, account+roleSuffix, metav1.GetOptions{})
	if err != nil {
		return apiresult.IgnoreNotFound(err)
	}
	if len(role.Rules) == 0 || !isOurs(role) {
		return nil
	}
	role.Rules = nil
	_, err = roles.Update(ctx, role, metav1.UpdateOptions{})
	return err
}
