// Package apply builds on library-go's resourceapply, for the steps that several controllers take.
package apply

import (
	"context"

	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	rbacclient "k8s.io/client-go/kubernetes/typed/rbac/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
)

// Grant describes a Role, and a RoleBinding that gives it to one subject.
type Grant struct {
	// Meta is the metadata of both.
	Meta    metav1.ObjectMeta
	Rules   []rbacv1.PolicyRule
	Subject rbacv1.Subject
}

// RoleAndBinding applies both objects of a grant.
func RoleAndBinding(ctx context.Context, client rbacclient.RbacV1Interface, recorder events.Recorder, grant Grant) error {
	role := &rbacv1.Role{ObjectMeta: grant.Meta, Rules: grant.Rules}
	if _, _, err := resourceapply.ApplyRole(ctx, client, recorder, role); err != nil {
		return err
	}
	_, _, err := resourceapply.ApplyRoleBinding(ctx, client, recorder, &rbacv1.RoleBinding{
		ObjectMeta: grant.Meta,
		Subjects:   []rbacv1.Subject{grant.Subject},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: grant.Meta.Name},
	})
	return err
}

// RulesLimitedTo returns the rules of a Role in bindata, with the first rule limited to the named objects. With no
// names it returns no rules, since a rule without names would cover every object.
func RulesLimitedTo(asset string, resourceNames ...string) []rbacv1.PolicyRule {
	if len(resourceNames) == 0 {
		return nil
	}
	rules := bindata.Read[rbacv1.Role](asset).Rules
	rules[0].ResourceNames = resourceNames
	return rules
}

// ServiceAccountSubject returns the subject that stands for a ServiceAccount.
func ServiceAccountSubject(namespace, name string) rbacv1.Subject {
	return rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Namespace: namespace, Name: name}
}
