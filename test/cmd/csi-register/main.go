// csi-register tells a kubelet of the Secrets Store CSI Driver, as the sidecar in that driver's pod would.
// The node of make e2e has no registry to pull that sidecar from.
//
// Usage: csi-register REGISTRATION_SOCKET DRIVER_SOCKET
package main

import (
	"context"
	"log"
	"net"
	"os"

	"google.golang.org/grpc"
	registration "k8s.io/kubelet/pkg/apis/pluginregistration/v1"
)

type registrar struct {
	registration.UnimplementedRegistrationServer
	driverSocket string
}

func (r registrar) GetInfo(context.Context, *registration.InfoRequest) (*registration.PluginInfo, error) {
	return &registration.PluginInfo{
		Type: registration.CSIPlugin, Name: "secrets-store.csi.k8s.io", Endpoint: r.driverSocket, SupportedVersions: []string{"1.0.0"},
	}, nil
}

func (registrar) NotifyRegistrationStatus(
	_ context.Context, status *registration.RegistrationStatus,
) (*registration.RegistrationStatusResponse, error) {
	log.Print(status)
	return &registration.RegistrationStatusResponse{}, nil
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: csi-register REGISTRATION_SOCKET DRIVER_SOCKET")
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "unix", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer()
	registration.RegisterRegistrationServer(server, registrar{driverSocket: os.Args[2]})
	log.Fatal(server.Serve(listener))
}
