package plugin

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
)

var errNoDevice = errors.New("found no HSMDevice; `kubectl get hsmdevices --all-namespaces -o wide` shows each, with its state")

// cluster is the Kubernetes API, as the caller may see it.
type cluster struct {
	config *rest.Config
	// namespace is the one to act in.
	namespace string
	core      coreclient.CoreV1Interface
	hsm       hsmclient.HSMV1alpha1Interface
}

func (o *options) cluster(cmd *cobra.Command) (*cluster, error) {
	config, err := o.kube.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	k := &cluster{config: rest.CopyConfig(config)}
	// The default of five requests a second is meant for controllers.
	k.config.QPS = -1
	if o.verbose {
		k.config.Wrap(func(next http.RoundTripper) http.RoundTripper { return trace(cmd, next) })
	}
	if k.namespace, _, err = o.kube.ToRawKubeConfigLoader().Namespace(); err != nil {
		return nil, err
	}
	if k.core, err = coreclient.NewForConfig(k.config); err != nil {
		return nil, err
	}
	k.hsm, err = hsmclient.NewForConfig(k.config)
	return k, err
}

// trace is --verbose. client-go's own tracing prints bodies at its higher levels.
func trace(cmd *cobra.Command, next http.RoundTripper) roundTripper {
	return func(request *http.Request) (*http.Response, error) {
		response, err := next.RoundTrip(request)
		if err != nil {
			cli.Note(cmd, "%s %s: %v", request.Method, request.URL.Redacted(), err)
		} else {
			cli.Note(cmd, "%s %s: %s", request.Method, request.URL.Redacted(), response.Status)
		}
		return response, err
	}
}

// operator returns an HSMOperator that has published its API. Every user may read it.
func (k *cluster) operator(ctx context.Context) (*v1alpha1.HSMOperator, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	operator, err := k.hsm.HSMOperators().Get(ctx, v1alpha1.OperatorName, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return nil, errors.New("hsm-secrets-operator is not installed in this cluster, or has not started yet")
	case err != nil:
		return nil, fmt.Errorf("looking for the operator: %w", err)
	case operator.Status.API == nil:
		return nil, errors.New("the operator has not published its API yet; see `kubectl get hsmoperator`")
	}
	return operator, nil
}

// honoured returns the namespaces in which an HSMDevice counts.
func honoured(operator *v1alpha1.HSMOperator) []string {
	return slices.Compact(slices.Sorted(slices.Values(append([]string{operator.Status.API.Namespace}, operator.Spec.DeviceNamespaces...))))
}

// devices returns those that ref names, that are honoured and that the caller may see.
// It looks by namespace, as an admin of the tokens need have no rights elsewhere.
func (k *cluster) devices(ctx context.Context, ref *v1alpha1.DeviceReference) ([]*v1alpha1.HSMDevice, error) {
	operator, err := k.operator(ctx)
	if err != nil {
		return nil, err
	}
	var devices []*v1alpha1.HSMDevice
	none := errNoDevice
	for _, namespace := range honoured(operator) {
		list, err := k.hsm.HSMDevices(namespace).List(ctx, metav1.ListOptions{})
		if apierrors.IsForbidden(err) {
			none = fmt.Errorf("only an admin of the tokens can see them: %w", err)
			continue
		}
		if err != nil {
			return nil, err
		}
		for i := range list.Items {
			devices = append(devices, &list.Items[i])
		}
	}
	if devices = access.Named(devices, ref); len(devices) == 0 {
		return nil, none
	}
	return devices, nil
}

// lookUpNamespace returns one without labels if it can't be read.
func (k *cluster) lookUpNamespace(ctx context.Context, name string) (*corev1.Namespace, error) {
	namespace, err := k.core.Namespaces().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		namespace = &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
	}
	return namespace, err
}

// granting returns those of devices that let the caller's namespace read path. It is all of them if that can't be told.
func (k *cluster) granting(ctx context.Context, devices []*v1alpha1.HSMDevice, path string) []*v1alpha1.HSMDevice {
	namespace, err := k.lookUpNamespace(ctx, k.namespace)
	return slices.DeleteFunc(slices.Clone(devices), func(d *v1alpha1.HSMDevice) bool {
		return err == nil && !access.Allows(d, access.Request{Namespace: namespace, Path: path})
	})
}
