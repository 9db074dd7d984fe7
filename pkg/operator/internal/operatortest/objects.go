package operatortest

import (
	operatorv1 "github.com/openshift/api/operator/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/lease"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
)

const (
	// Namespace is the one that the operator runs in.
	Namespace = "hsm"
	// Image is that of the operator's pod.
	Image = "example.com/operator:test"
)

// installedObjects returns what exists once the operator has been installed and has become leader.
func installedObjects() []runtime.Object {
	return []runtime.Object{
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: Namespace}},
		&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: Namespace, Name: names.Operator}},
		InstallationRole(),
		operatorPod(),
		LeaseHeldBy("operator-0"),
		Operator(operatorv1.Managed),
	}
}

func operatorPod() *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: Namespace, Name: "operator-0"},
		Spec: corev1.PodSpec{
			ServiceAccountName: names.Operator,
			Containers:         []corev1.Container{{Name: "operator", Image: Image}},
		},
	}
}

// InstallationRole returns the ClusterRole that owns cluster-scoped objects. Removing it begins an uninstall.
func InstallationRole() *rbacv1.ClusterRole {
	return &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: owners.ClusterRoleName}}
}

// LeaseHeldBy returns the operator's Lease. Putting one with another holder deposes the operator under test.
func LeaseHeldBy(holder string) *coordinationv1.Lease {
	return &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Namespace: Namespace, Name: lease.Name},
		Spec:       coordinationv1.LeaseSpec{HolderIdentity: &holder},
	}
}

// Operator returns an HSMOperator in that state.
func Operator(state operatorv1.ManagementState) *v1alpha1.HSMOperator {
	return &v1alpha1.HSMOperator{
		ObjectMeta: metav1.ObjectMeta{Name: v1alpha1.OperatorName},
		Spec:       v1alpha1.HSMOperatorSpec{OperatorSpec: operatorv1.OperatorSpec{ManagementState: state}},
	}
}

// Device returns a valid HSMDevice whose tokens are discovered on USB. It has a UID, so that it can own objects.
func Device(namespace, name string) *v1alpha1.HSMDevice {
	return &v1alpha1.HSMDevice{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, UID: types.UID(namespace + "-" + name)},
		Spec: v1alpha1.HSMDeviceSpec{
			DeviceType: v1alpha1.PicoHSM,
			MaxDevices: 10,
			Discovery: v1alpha1.Discovery{
				USB: v1alpha1.USBSelectors{Selectors: []v1alpha1.USBSelector{{VendorID: "20a0", ProductID: "4230"}}},
			},
		},
	}
}

// Pool returns a device's HSMPool as the DeviceDiscovery controller creates it, with a UID.
func Pool(device *v1alpha1.HSMDevice) *v1alpha1.HSMPool {
	pool := &v1alpha1.HSMPool{
		ObjectMeta: devices.ChildMeta(device, names.ComponentPool, names.Pool(device.Name)),
		Spec:       v1alpha1.HSMPoolSpec{HSMDeviceRef: device.Name, GracePeriod: devices.GracePeriod(device).String()},
	}
	pool.UID = device.UID + "-pool"
	return pool
}
