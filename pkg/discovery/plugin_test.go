package discovery

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	deviceplugin "k8s.io/kubelet/pkg/apis/deviceplugin/v1beta1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

const (
	patience = time.Minute
	tick     = 5 * time.Millisecond
)

// kubelet is a fake kubelet. Like the real one, it calls a plugin back while that is still registering.
type kubelet struct {
	deviceplugin.UnimplementedRegistrationServer
	t      *testing.T
	dir    string
	server *grpc.Server

	mu            sync.Mutex
	registrations int
	endpoints     map[string]endpoint
}

type endpoint struct {
	conn   *grpc.ClientConn
	stream grpc.ServerStreamingClient[deviceplugin.ListAndWatchResponse]
}

func newKubelet(t *testing.T) *kubelet {
	t.Helper()
	dir, err := os.MkdirTemp("", "kubelet") //nolint:usetesting // A socket's path must be short.
	require.NoError(t, err)
	k := &kubelet{t: t, dir: dir, endpoints: map[string]endpoint{}}
	k.start()
	t.Cleanup(func() {
		k.stop()
		assert.NoError(t, os.RemoveAll(dir))
	})
	return k
}

func (k *kubelet) start() {
	for _, socket := range k.sockets("*") {
		require.NoError(k.t, os.Remove(socket))
	}
	listener, err := new(net.ListenConfig).Listen(k.t.Context(), "unix", filepath.Join(k.dir, "kubelet.sock"))
	require.NoError(k.t, err)
	server := grpc.NewServer()
	deviceplugin.RegisterRegistrationServer(server, k)
	go func() { _ = server.Serve(listener) }()
	k.server = server
}

func (k *kubelet) stop() {
	k.server.Stop()
	k.hangUp()
}

func (k *kubelet) hangUp() {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, e := range k.endpoints {
		_ = e.conn.Close()
	}
	clear(k.endpoints)
}

func (k *kubelet) sockets(pattern string) []string {
	found, err := filepath.Glob(filepath.Join(k.dir, pattern))
	require.NoError(k.t, err)
	return found
}

func (k *kubelet) Register(ctx context.Context, r *deviceplugin.RegisterRequest) (*deviceplugin.Empty, error) {
	assert.Equal(k.t, "v1beta1", r.GetVersion())
	conn, err := grpc.NewClient("unix:"+filepath.Join(k.dir, r.GetEndpoint()), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return nil, err
	}
	client := deviceplugin.NewDevicePluginClient(conn)
	if _, err := client.GetDevicePluginOptions(ctx, &deviceplugin.Empty{}); err != nil {
		return nil, err
	}
	stream, err := client.ListAndWatch(context.WithoutCancel(ctx), &deviceplugin.Empty{})
	if err != nil {
		return nil, err
	}
	list, err := stream.Recv()
	if assert.NoError(k.t, err) && assert.Len(k.t, list.GetDevices(), 1) {
		assert.Equal(k.t, deviceplugin.Healthy, list.GetDevices()[0].GetHealth())
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.registrations++
	k.endpoints[r.GetResourceName()] = endpoint{conn, stream}
	return &deviceplugin.Empty{}, nil
}

func (k *kubelet) registered() int {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.registrations
}

func (k *kubelet) endpoint(resource string) endpoint {
	k.mu.Lock()
	defer k.mu.Unlock()
	require.Contains(k.t, k.endpoints, resource)
	return k.endpoints[resource]
}

// assertAllocates checks that a container which asks for d's resource gets d's node, and nothing else.
func (k *kubelet) assertAllocates(d v1alpha1.USBDevice) {
	k.t.Helper()
	response, err := deviceplugin.NewDevicePluginClient(k.endpoint(d.Resource).conn).Allocate(k.t.Context(),
		&deviceplugin.AllocateRequest{ContainerRequests: []*deviceplugin.ContainerAllocateRequest{{DevicesIds: []string{"token"}}}})
	require.NoError(k.t, err)
	require.Len(k.t, response.GetContainerResponses(), 1)
	container := response.GetContainerResponses()[0]
	assert.Empty(k.t, container.GetMounts())
	require.Len(k.t, container.GetDevices(), 1)
	node := container.GetDevices()[0]
	assert.Equal(k.t, []string{d.DevicePath, d.DevicePath, "rw"}, []string{node.GetHostPath(), node.GetContainerPath(), node.GetPermissions()})
}

// startTwoPlugins returns a manager that has registered two tokens with a kubelet.
func startTwoPlugins(t *testing.T) (*kubelet, *pluginManager, []v1alpha1.USBDevice) {
	t.Helper()
	k := newKubelet(t)
	plugins := &pluginManager{dir: k.dir, running: map[string]*plugin{}}
	t.Cleanup(func() { assert.NoError(t, plugins.sync(t.Context(), nil)) })
	devices := []v1alpha1.USBDevice{
		{Resource: "hsm.j5t.io/token-a", DevicePath: "/dev/bus/usb/001/002"},
		{Resource: "hsm.j5t.io/token-b", DevicePath: "/dev/bus/usb/001/003"},
	}
	require.NoError(t, plugins.sync(t.Context(), devices))
	return k, plugins, devices
}

func TestEachResourceGivesItsOwnNode(t *testing.T) {
	k, plugins, devices := startTwoPlugins(t)
	require.NoError(t, plugins.sync(t.Context(), devices))
	assert.Equal(t, 2, k.registered(), "nothing is registered twice")
	k.assertAllocates(devices[0])
	k.assertAllocates(devices[1])
}

func TestAReplugGivesTheNewNode(t *testing.T) {
	k, plugins, devices := startTwoPlugins(t)
	quick := []v1alpha1.USBDevice{{Resource: devices[0].Resource, DevicePath: "/dev/bus/usb/001/004"}, devices[1]}
	require.NoError(t, plugins.sync(t.Context(), quick))
	k.assertAllocates(quick[0])

	require.NoError(t, plugins.sync(t.Context(), devices[1:]))
	slow := []v1alpha1.USBDevice{{Resource: devices[0].Resource, DevicePath: "/dev/bus/usb/002/002"}, devices[1]}
	require.NoError(t, plugins.sync(t.Context(), slow))
	k.assertAllocates(slow[0])
	k.assertAllocates(devices[1])
}

func TestAnUnpluggedTokenIsWithdrawn(t *testing.T) {
	k, plugins, devices := startTwoPlugins(t)
	require.NoError(t, plugins.sync(t.Context(), devices[1:]))
	list, err := k.endpoint(devices[0].Resource).stream.Recv()
	assert.True(t, err != nil || len(list.GetDevices()) == 0 || list.GetDevices()[0].GetHealth() == deviceplugin.Unhealthy)
	k.assertAllocates(devices[1])
}

func TestRegistersAgainAfterAKubeletRestart(t *testing.T) {
	k, plugins, devices := startTwoPlugins(t)
	k.stop()
	require.Eventually(t, func() bool { return plugins.sync(t.Context(), devices) != nil }, patience, tick, "a kubelet that is away is reported")
	k.start()
	require.NoError(t, plugins.sync(t.Context(), devices))
	k.assertAllocates(devices[0])
	k.assertAllocates(devices[1])
}

func TestRegistersAgainWhenTheKubeletHangsUp(t *testing.T) {
	k, plugins, devices := startTwoPlugins(t)
	k.hangUp()
	require.Eventually(t, func() bool { return plugins.sync(t.Context(), devices) == nil && k.registered() == 4 }, patience, tick)
	k.assertAllocates(devices[0])
	k.assertAllocates(devices[1])
}

func TestTheSocketOfAKilledPodIsReplaced(t *testing.T) {
	k, plugins, devices := startTwoPlugins(t)
	sockets := k.sockets("hsm-*")
	require.Len(t, sockets, 2)
	require.NoError(t, plugins.sync(t.Context(), nil))
	require.Empty(t, k.sockets("hsm-*"))
	k.hangUp()

	require.NoError(t, os.WriteFile(sockets[0], nil, 0o600))
	require.NoError(t, plugins.sync(t.Context(), devices))
	k.assertAllocates(devices[0])
}
