// Package settings reads the operator's configuration from the cached HSMOperator.
package settings

import (
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	hsmlisters "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/listers/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
)

// Settings answers from the cache, so each call may see a newer HSMOperator than the last.
type Settings struct {
	namespace string
	operators hsmlisters.HSMOperatorLister
	informer  factory.Informer
}

// New returns the settings of an operator that runs in namespace.
func New(operators hsminformers.HSMOperatorInformer, namespace string) *Settings {
	return &Settings{namespace: namespace, operators: operators.Lister(), informer: operators.Informer()}
}

// Informer fires when the HSMOperator appears or goes, and when its spec changes. Every controller passes it to
// WithInformers, which also brings about the controller's first sync.
func (s *Settings) Informer() factory.Informer {
	return queuekeys.SpecChanges(s.informer)
}

// OperatorNamespace returns the namespace that the operator runs in.
func (s *Settings) OperatorNamespace() string {
	return s.namespace
}

// Operator returns the HSMOperator, or nil while there is none.
func (s *Settings) Operator() *v1alpha1.HSMOperator {
	operator, _ := s.operators.Get(v1alpha1.OperatorName) // A lister's only error is NotFound.
	return operator
}

// ManagementState returns Managed, Unmanaged or Removed. Without an HSMOperator we don't know what is wanted, and so
// the state is Unmanaged.
func (s *Settings) ManagementState() operatorv1.ManagementState {
	operator := s.Operator()
	if operator == nil {
		return operatorv1.Unmanaged
	}
	switch state := operator.Spec.ManagementState; state {
	case operatorv1.Unmanaged, operatorv1.Removed:
		return state
	default:
		return operatorv1.Managed
	}
}

// DiscoveryPods returns the configuration of the discovery pods.
func (s *Settings) DiscoveryPods() v1alpha1.DiscoveryPods {
	operator := s.Operator()
	if operator == nil {
		return v1alpha1.DiscoveryPods{}
	}
	return operator.Spec.Discovery
}

// Certificates returns the configuration of the CA on the tokens, or nil while that is off.
func (s *Settings) Certificates() *v1alpha1.Certificates {
	operator := s.Operator()
	if operator == nil || operator.Spec.ManagementState == operatorv1.Removed {
		return nil
	}
	return operator.Spec.Certificates
}

// AllowsDevicesIn reports whether HSMDevices in a namespace may start pods. Those elsewhere are not acted on, since
// their pods would have access to the nodes.
func (s *Settings) AllowsDevicesIn(namespace string) bool {
	if namespace == s.namespace {
		return true
	}
	operator := s.Operator()
	return operator != nil && slices.Contains(operator.Spec.DeviceNamespaces, namespace)
}
