package cluster

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/retry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// Several controllers write one status, so a conflict is no rare thing.
var conflictBackoff = wait.Backoff{Steps: 12, Duration: 5 * time.Millisecond, Factor: 1.4, Jitter: 1}

// OwnedBy returns a reference that lets the garbage collector remove an object with its owner.
// It doesn't block the owner's deletion, which would need the right to set finalizers.
func OwnedBy(owner metav1.Object, kind string) []metav1.OwnerReference {
	return []metav1.OwnerReference{{
		APIVersion: v1alpha1.SchemeGroupVersion.String(), Kind: kind, Name: owner.GetName(), UID: owner.GetUID(), Controller: new(true),
	}}
}

// Meta returns the metadata of an object that belongs to a device.
func Meta(device *v1alpha1.HSMDevice, component, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: device.Namespace, Name: name, Labels: names.Labels(component, device.Name), OwnerReferences: OwnedBy(device, "HSMDevice")}
}

// Pool returns a device's HSMPool, or nil until it has one.
func (c *Cluster) Pool(device *v1alpha1.HSMDevice) *v1alpha1.HSMPool {
	pool, err := c.Custom.HSMPools().Lister().HSMPools(device.Namespace).Get(names.Pool(device.Name))
	if err != nil || !metav1.IsControlledBy(pool, device) {
		return nil
	}
	return pool
}

// UpdatePoolStatus applies change to the live status by compare-and-swap. It writes nothing if nothing changes.
func (c *Cluster) UpdatePoolStatus(ctx context.Context, of *v1alpha1.HSMPool, change func(*v1alpha1.HSMPoolStatus) error) error {
	pools := c.HSM.HSMPools(of.Namespace)
	return retry.RetryOnConflict(conflictBackoff, func() error {
		pool, err := pools.Get(ctx, of.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if pool.UID != of.UID {
			return fmt.Errorf("HSMPool %s was replaced", of.Name)
		}
		before := pool.Status.DeepCopy()
		if err := change(&pool.Status); err != nil || equality.Semantic.DeepEqual(before, &pool.Status) {
			return err
		}
		_, err = pools.UpdateStatus(ctx, pool, metav1.UpdateOptions{})
		return err
	})
}

// UpdateOperatorStatus is UpdatePoolStatus for the HSMOperator.
func (c *Cluster) UpdateOperatorStatus(ctx context.Context, change func(*v1alpha1.HSMOperator)) error {
	return retry.RetryOnConflict(conflictBackoff, func() error {
		operator, err := c.HSM.HSMOperators().Get(ctx, v1alpha1.OperatorName, metav1.GetOptions{})
		if err != nil {
			return err
		}
		before := operator.Status.DeepCopy()
		if change(operator); equality.Semantic.DeepEqual(before, &operator.Status) {
			return nil
		}
		_, err = c.HSM.HSMOperators().UpdateStatus(ctx, operator, metav1.UpdateOptions{})
		return err
	})
}

// SecretData is the content of a Secret.
type SecretData = map[string][]byte

// UpdateSecret lets change edit one of the operator's own Secrets, which is created if it comes to hold anything.
// It refuses a Secret of that name that is someone else's, and writes nothing if nothing changes.
func (c *Cluster) UpdateSecret(ctx context.Context, name cache.ObjectName, owners []metav1.OwnerReference, change func(SecretData) error) error {
	secrets := c.Kube.CoreV1().Secrets(name.Namespace)
	return retry.RetryOnConflict(conflictBackoff, func() error {
		secret, err := secrets.Get(ctx, name.Name, metav1.GetOptions{})
		missing := apierrors.IsNotFound(err)
		switch {
		case missing:
			secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name.Name, Annotations: map[string]string{names.AnnotationOwner: names.OwnerOperator}}}
		case err != nil:
			return err
		case secret.Annotations[names.AnnotationOwner] != names.OwnerOperator:
			return fmt.Errorf("the operator needs the name of Secret %s, which is not its own; rename or delete that Secret", name)
		}
		data := SecretData{}
		maps.Copy(data, secret.Data)
		if err := change(data); err != nil {
			return err
		}
		described := secret.Labels[names.LabelManaged] != "" && equality.Semantic.DeepEqual(secret.OwnerReferences, owners)
		if maps.EqualFunc(data, secret.Data, bytes.Equal) && (described || missing) {
			return nil
		}
		secret.Data, secret.OwnerReferences = data, owners
		metav1.SetMetaDataLabel(&secret.ObjectMeta, names.LabelManaged, "true")
		if missing {
			_, err = secrets.Create(ctx, secret, metav1.CreateOptions{})
		} else {
			_, err = secrets.Update(ctx, secret, metav1.UpdateOptions{})
		}
		return err
	})
}

// IgnoreNotFound drops the error of deleting what is already gone.
func IgnoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
