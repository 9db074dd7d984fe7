package mirroring

import (
	"context"
	"fmt"
	"sync"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/agentlinks"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/notify"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

const (
	namespace = operatortest.Namespace
	rightPIN  = "648219"
	otherPIN  = "731905"
)

var deviceName = cache.NewObjectName(namespace, "pico")

// issuedCredentials are those of an operator whose certificates never change.
type issuedCredentials struct{}

func (issuedCredentials) Bundle() string             { return "a CA" }
func (issuedCredentials) Informer() factory.Informer { return &notify.Notifier{} }

// fixture is a device whose agents, named agent-0 and so on, are running and locked.
type fixture struct {
	*operatortest.Env
	t          *testing.T
	device     *v1alpha1.HSMDevice
	agents     []*fakeAgent
	registry   *pools.Registry
	controller *Controller

	mu        sync.Mutex
	addresses map[string]*fakeAgent
}

func newFixture(t *testing.T, agents int) *fixture {
	device := operatortest.Device(namespace, deviceName.Name)
	device.Spec.PKCS11.PINSecret = &v1alpha1.PINSecret{Name: "pico-pin", Key: "pin"}
	f := &fixture{
		Env: operatortest.New(t, device), t: t, device: device,
		registry: pools.NewRegistry(), addresses: map[string]*fakeAgent{},
	}

	pool := operatortest.Pool(device)
	for i := range agents {
		fake := newFakeAgent(fmt.Sprint("agent-", i))
		f.agents = append(f.agents, fake)
		f.placePod(fake, fmt.Sprint("192.0.2.", i+1))
		pool.Status.Devices = append(pool.Status.Devices, v1alpha1.PoolDevice{Name: fake.name})
	}
	f.Put(pool)
	f.setPIN(rightPIN)
	return f
}

// placePod gives an agent's pod an address, which only the fixture's own dialer is ever given.
func (f *fixture) placePod(fake *fakeAgent, ip string) {
	f.mu.Lock()
	f.addresses[ip+":9090"] = fake
	f.mu.Unlock()

	labels := names.Labels(names.ComponentAgent, f.device.Name)
	labels[names.LabelAgent] = fake.name
	f.Put(&corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: fake.name, Labels: labels},
		Status:     corev1.PodStatus{PodIP: ip},
	})
}

func (f *fixture) dial(_ cache.ObjectName, address string, onUpdate func(agent.Update)) (agentlinks.Link, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.addresses[address].connect(onUpdate), nil
}

func (f *fixture) run() {
	f.controller = New(Dependencies{
		Secrets:     f.Kube.CoreV1(),
		Metadata:    f.Metadata,
		HSM:         f.HSM.HSMV1alpha1(),
		Devices:     f.Informers.HSM.HSMDevices(),
		Pools:       f.Informers.HSM.HSMPools(),
		Pods:        f.Informers.DevicePods,
		HSMSecrets:  f.Informers.HSM.HSMSecrets(),
		Namespaces:  f.Informers.Namespaces,
		Credentials: issuedCredentials{},
		Dial:        f.dial,
		Registry:    f.registry,
		Lease:       f.Lease,
		Settings:    f.Settings,
		Health:      f.Health,
		Recorder:    f.Recorder,
		Clock:       clock.RealClock{},
	})
	f.Run(f.controller.Controller)
}

// runWithMembers runs the controller, and makes a store of all the tokens.
func (f *fixture) runWithMembers() {
	f.run()
	pool, err := f.controller.Pool(f.t.Context(), f.device)
	require.NoError(f.t, err)
	require.NoError(f.t, pool.Found(f.t.Context()))
	f.Settle()
	require.Len(f.t, f.pool().Status.Members, len(f.agents))
}

// restart makes the controller forget all that it holds in memory for the device, as a change of leader would.
func (f *fixture) restart(meanwhile func()) {
	f.Put(operatortest.Operator(operatorv1.Removed))
	f.Settle()
	meanwhile()
	f.Put(operatortest.Operator(operatorv1.Managed))
	f.Settle()
}

func (f *fixture) setPIN(pin string) {
	meta := metav1.ObjectMeta{Namespace: namespace, Name: "pico-pin"}
	f.Put(
		&corev1.Secret{ObjectMeta: meta, Data: map[string][]byte{"pin": []byte(pin)}},
		&metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, ObjectMeta: meta},
	)
}

func (f *fixture) enableAutoProvision() {
	f.device.Spec.PKCS11.AutoProvision = true
	f.Put(f.device)
}

func (f *fixture) pool() *v1alpha1.HSMPool {
	return operatortest.Get[v1alpha1.HSMPool](f.Env, namespace, "pico-pool")
}

func (f *fixture) secret(name string) map[string][]byte {
	return operatortest.Get[corev1.Secret](f.Env, namespace, name).Data
}

func (f *fixture) isPublished() bool {
	_, published := f.registry.Get(deviceName)
	return published
}

func (f *fixture) live() pools.Live {
	live, published := f.registry.Get(deviceName)
	require.True(f.t, published)
	return live
}

func (f *fixture) rotate(ctx context.Context, from, to string) (pending []string, err error) {
	result, err := f.controller.RotatePIN(ctx, f.device, wire.PINRotation{OldPIN: from, NewPIN: to})
	return result.Pending, err
}

// pins returns the PIN that each token really has.
func (f *fixture) pins() []string {
	var pins []string
	for _, fake := range f.agents {
		pins = append(pins, fake.card().pin)
	}
	return pins
}
