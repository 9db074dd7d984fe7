package discovery

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"k8s.io/klog/v2"
	deviceplugin "k8s.io/kubelet/pkg/apis/deviceplugin/v1beta1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

const registerTimeout = 10 * time.Second

// pluginManager runs one kubelet device plugin for each token, so that each is a resource of its own. With one
// resource for all, the kubelet would choose which token an agent gets.
type pluginManager struct {
	// dir is the kubelet's directory of plugin sockets.
	dir string
	// running holds the plugins by resource name.
	running map[string]*plugin
}

// sync offers exactly these tokens to the kubelet. It registers them again if the kubelet has restarted.
// If some can't be registered, it still offers the others, and returns the first failure.
func (m *pluginManager) sync(ctx context.Context, tokens []v1alpha1.USBDevice) error {
	m.stopStalePlugins(tokens)

	var failures []error
	for _, token := range tokens {
		if err := m.ensurePlugin(ctx, token); err != nil {
			failures = append(failures, err)
		}
	}
	if len(failures) > 0 {
		return fmt.Errorf("registering with the kubelet: %w", failures[0])
	}
	return nil
}

// stopStalePlugins stops each plugin whose token is gone, or that has lost its connection to the kubelet.
func (m *pluginManager) stopStalePlugins(tokens []v1alpha1.USBDevice) {
	for resource, running := range m.running {
		isPresent := slices.ContainsFunc(tokens, func(token v1alpha1.USBDevice) bool {
			return token.Resource == resource
		})
		if isPresent && running.isConnected() {
			continue
		}
		running.server.Stop()
		delete(m.running, resource)
	}
}

// ensurePlugin starts a token's plugin unless it is running.
func (m *pluginManager) ensurePlugin(ctx context.Context, token v1alpha1.USBDevice) error {
	if running := m.running[token.Resource]; running != nil {
		// A token that was replugged between two scans has a new device node.
		running.devicePath.Store(&token.DevicePath)
		return nil
	}

	started, err := startPlugin(ctx, m.dir, token)
	if err != nil {
		return err
	}
	m.running[token.Resource] = started
	return nil
}

// plugin serves the kubelet's device plugin API for one token.
type plugin struct {
	deviceplugin.UnimplementedDevicePluginServer
	server *grpc.Server
	socket string
	// devicePath is the token's current device node.
	devicePath atomic.Pointer[string]
	// streamEnded is set once the kubelet's ListAndWatch call has ended.
	streamEnded atomic.Bool
}

// startPlugin serves a token's plugin on a socket in dir, and registers it with the kubelet.
func startPlugin(ctx context.Context, dir string, token v1alpha1.USBDevice) (*plugin, error) {
	socketName := "hsm-" + path.Base(token.Resource) + ".sock"
	p := &plugin{server: grpc.NewServer(), socket: filepath.Join(dir, socketName)}
	p.devicePath.Store(&token.DevicePath)
	deviceplugin.RegisterDevicePluginServer(p.server, p)

	// A pod that was killed leaves its socket behind.
	_ = os.Remove(p.socket)
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", p.socket)
	if err != nil {
		return nil, err
	}
	go func() { _ = p.server.Serve(listener) }()

	if err := registerWithKubelet(ctx, dir, token.Resource, socketName); err != nil {
		p.server.Stop()
		return nil, errors.Join(err, os.RemoveAll(p.socket))
	}
	klog.InfoS("Offering a token", "resource", token.Resource, "port", token.Port, "serial", token.SerialNumber)
	return p, nil
}

// registerWithKubelet tells the kubelet which socket in dir serves a resource.
func registerWithKubelet(ctx context.Context, dir, resource, socketName string) error {
	kubeletSocket := filepath.Join(dir, path.Base(deviceplugin.KubeletSocket))
	conn, err := grpc.NewClient("unix:"+kubeletSocket, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return err
	}
	defer conn.Close()

	ctx, cancel := context.WithTimeout(ctx, registerTimeout)
	defer cancel()
	_, err = deviceplugin.NewRegistrationClient(conn).Register(ctx, &deviceplugin.RegisterRequest{
		Version:      deviceplugin.Version,
		Endpoint:     socketName,
		ResourceName: resource,
	})
	return err
}

// isConnected reports whether the kubelet still uses the plugin. A kubelet that restarts ends its stream and removes
// every plugin's socket.
func (p *plugin) isConnected() bool {
	_, err := os.Stat(p.socket)
	return err == nil && !p.streamEnded.Load()
}

// GetDevicePluginOptions tells the kubelet that the plugin needs none of the optional calls.
func (*plugin) GetDevicePluginOptions(context.Context, *deviceplugin.Empty) (*deviceplugin.DevicePluginOptions, error) {
	return &deviceplugin.DevicePluginOptions{}, nil
}

// ListAndWatch lists the one token and keeps the stream open. It never sends an update, since the plugin is stopped
// when its token is unplugged.
func (p *plugin) ListAndWatch(_ *deviceplugin.Empty, stream deviceplugin.DevicePlugin_ListAndWatchServer) error {
	defer p.streamEnded.Store(true)

	devices := []*deviceplugin.Device{{ID: "token", Health: deviceplugin.Healthy}}
	if err := stream.Send(&deviceplugin.ListAndWatchResponse{Devices: devices}); err != nil {
		return err
	}
	<-stream.Context().Done()
	return nil
}

// Allocate gives each container that asks the token's device node, and nothing else of the host.
func (p *plugin) Allocate(
	_ context.Context, request *deviceplugin.AllocateRequest,
) (*deviceplugin.AllocateResponse, error) {
	devicePath := *p.devicePath.Load()

	response := &deviceplugin.AllocateResponse{}
	for range request.GetContainerRequests() {
		response.ContainerResponses = append(response.ContainerResponses, &deviceplugin.ContainerAllocateResponse{
			Devices: []*deviceplugin.DeviceSpec{{HostPath: devicePath, ContainerPath: devicePath, Permissions: "rw"}},
		})
	}
	return response, nil
}
