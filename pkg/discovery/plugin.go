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

// plugins offers each token as a resource of its own. With one resource for all, the kubelet would choose which an agent gets.
type plugins struct {
	dir     string
	running map[string]*plugin
}

// offer makes the kubelet know exactly these devices, also if it has restarted since the last call.
func (ps *plugins) offer(ctx context.Context, devices []v1alpha1.USBDevice) error {
	for resource, p := range ps.running {
		if !p.connected() || !slices.ContainsFunc(devices, func(d v1alpha1.USBDevice) bool { return d.Resource == resource }) {
			p.server.Stop()
			delete(ps.running, resource)
		}
	}
	var failures []error
	for _, d := range devices {
		if p := ps.running[d.Resource]; p != nil {
			p.devicePath.Store(&d.DevicePath)
		} else if p, err := startPlugin(ctx, ps.dir, d); err != nil {
			failures = append(failures, err)
		} else {
			ps.running[d.Resource] = p
		}
	}
	if len(failures) > 0 {
		return fmt.Errorf("registering with the kubelet: %w", failures[0])
	}
	return nil
}

type plugin struct {
	deviceplugin.UnimplementedDevicePluginServer
	server     *grpc.Server
	socket     string
	devicePath atomic.Pointer[string]
	dropped    atomic.Bool
}

func startPlugin(ctx context.Context, dir string, d v1alpha1.USBDevice) (*plugin, error) {
	p := &plugin{server: grpc.NewServer(), socket: filepath.Join(dir, "hsm-"+path.Base(d.Resource)+".sock")}
	p.devicePath.Store(&d.DevicePath)
	deviceplugin.RegisterDevicePluginServer(p.server, p)
	_ = os.Remove(p.socket) // A pod that was killed leaves one.
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", p.socket)
	if err != nil {
		return nil, err
	}
	go func() { _ = p.server.Serve(listener) }()
	if err := register(ctx, dir, d.Resource, filepath.Base(p.socket)); err != nil {
		p.server.Stop()
		return nil, errors.Join(err, os.RemoveAll(p.socket))
	}
	klog.InfoS("Offering a token", "resource", d.Resource, "port", d.Port, "serial", d.SerialNumber)
	return p, nil
}

func register(ctx context.Context, dir, resource, endpoint string) error {
	conn, err := grpc.NewClient("unix:"+filepath.Join(dir, path.Base(deviceplugin.KubeletSocket)), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return err
	}
	defer conn.Close()
	ctx, cancel := context.WithTimeout(ctx, registerTimeout)
	defer cancel()
	_, err = deviceplugin.NewRegistrationClient(conn).Register(ctx, &deviceplugin.RegisterRequest{
		Version: deviceplugin.Version, Endpoint: endpoint, ResourceName: resource,
	})
	return err
}

// connected is false once the kubelet has restarted, which ends its stream and removes every plugin's socket.
func (p *plugin) connected() bool {
	_, err := os.Stat(p.socket)
	return err == nil && !p.dropped.Load()
}

func (*plugin) GetDevicePluginOptions(context.Context, *deviceplugin.Empty) (*deviceplugin.DevicePluginOptions, error) {
	return &deviceplugin.DevicePluginOptions{}, nil
}

func (p *plugin) ListAndWatch(_ *deviceplugin.Empty, stream grpc.ServerStreamingServer[deviceplugin.ListAndWatchResponse]) error {
	defer p.dropped.Store(true)
	if err := stream.Send(&deviceplugin.ListAndWatchResponse{Devices: []*deviceplugin.Device{{ID: "token", Health: deviceplugin.Healthy}}}); err != nil {
		return err
	}
	<-stream.Context().Done()
	return nil
}

func (p *plugin) Allocate(_ context.Context, request *deviceplugin.AllocateRequest) (*deviceplugin.AllocateResponse, error) {
	node, response := *p.devicePath.Load(), &deviceplugin.AllocateResponse{}
	for range request.GetContainerRequests() {
		response.ContainerResponses = append(response.ContainerResponses, &deviceplugin.ContainerAllocateResponse{
			Devices: []*deviceplugin.DeviceSpec{{HostPath: node, ContainerPath: node, Permissions: "rw"}},
		})
	}
	return response, nil
}
