package cluster

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Installation returns an owner for what the operator makes in its own namespace.
// That is its account, which every kind of uninstall removes and no upgrade does.
func (c *Cluster) Installation(ctx context.Context) ([]metav1.OwnerReference, error) {
	account, err := c.Kube.CoreV1().ServiceAccounts(c.Self.Namespace).Get(ctx, c.Self.Spec.ServiceAccountName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return []metav1.OwnerReference{{APIVersion: "v1", Kind: "ServiceAccount", Name: account.Name, UID: account.UID}}, nil
}
