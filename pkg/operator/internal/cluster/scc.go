package cluster

import (
	"context"

	securityv1 "github.com/openshift/api/security/v1"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// SCC names one of our SecurityContextConstraints.
type SCC string

// Each has a file in bindata/scc.
const (
	SCCDiscovery     SCC = "hsm-secrets-discovery"
	SCCAgent         SCC = "hsm-secrets-agent"
	SCCAgentHostPath SCC = "hsm-secrets-agent-hostpath"
)

const sccRoleSuffix = "-scc"

// GrantSCC keeps an SCC, and lets a device's account use it and no other of ours. It reports whether the cluster has that API.
func (c *Cluster) GrantSCC(ctx context.Context, account metav1.ObjectMeta, scc SCC) (served bool, err error) {
	client := dynamic.NewForConfigOrDie(c.Config).Resource(securityv1.GroupVersion.WithResource("securitycontextconstraints"))
	// Unlike a get, this tells a missing API from a missing object.
	found, err := client.List(ctx, metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, string(scc)).String()})
	if err != nil {
		return false, IgnoreNotFound(err)
	}
	required := bindata.Read[securityv1.SecurityContextConstraints]("scc/" + string(scc) + ".yaml")
	required.Labels = map[string]string{names.LabelName: names.Operator}
	if required.OwnerReferences, err = c.Anchor(ctx); err != nil {
		return true, err
	}
	if err := applySCC(ctx, client, required, found.Items); err != nil {
		return true, err
	}
	subject := rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Namespace: account.Namespace, Name: account.Name}
	account.Name += sccRoleSuffix
	return true, c.Grant(ctx, account, bindata.Read[rbacv1.Role]("scc/role.yaml"), []string{string(scc)}, subject)
}

func applySCC(ctx context.Context, client dynamic.ResourceInterface, required *securityv1.SecurityContextConstraints, found []unstructured.Unstructured) error {
	if len(found) > 0 {
		var existing securityv1.SecurityContextConstraints
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(found[0].Object, &existing); err != nil {
			return err
		}
		meta := existing.ObjectMeta.DeepCopy()
		resourcemerge.EnsureObjectMeta(new(bool), meta, required.ObjectMeta)
		// Only newer servers have this field, and its default is the wider of its two values.
		required.ObjectMeta, required.UserNamespaceLevel = *meta, existing.UserNamespaceLevel
		if equality.Semantic.DeepEqual(required, &existing) {
			return nil
		}
	}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(required)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		_, err = client.Create(ctx, &unstructured.Unstructured{Object: content}, metav1.CreateOptions{})
	} else {
		_, err = client.Update(ctx, &unstructured.Unstructured{Object: content}, metav1.UpdateOptions{})
	}
	return err
}

// RevokeSCC undoes GrantSCC. Otherwise whoever can run pods in the device's namespace would keep the account's access to nodes.
func (c *Cluster) RevokeSCC(ctx context.Context, device *v1alpha1.HSMDevice, account string) error {
	roles := c.Kube.RbacV1().Roles(device.Namespace)
	role, err := roles.Get(ctx, account+sccRoleSuffix, metav1.GetOptions{})
	if err != nil || len(role.Rules) == 0 || !metav1.IsControlledBy(role, device) {
		return IgnoreNotFound(err)
	}
	role.Rules = nil
	_, err = roles.Update(ctx, role, metav1.UpdateOptions{})
	return err
}
