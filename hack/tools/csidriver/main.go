// csi-publish makes the kubelet's call to a CSI driver, so that tests can mount a volume with no kubelet.
// This module also pins the Secrets Store CSI Driver, which the tests run.
//
// Usage: csi-publish SOCKET TARGET [ATTRIBUTE=VALUE]...
package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/container-storage-interface/spec/lib/go/csi"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// timeout is the kubelet's.
const timeout = 2 * time.Minute

func main() {
	if len(os.Args) < 3 {
		fmt.Fprintln(os.Stderr, "usage: csi-publish SOCKET TARGET [ATTRIBUTE=VALUE]...")
		os.Exit(2)
	}
	if err := publish(os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func publish(socket, target string, pairs []string) error {
	conn, err := grpc.NewClient("unix:"+socket, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return err
	}
	defer conn.Close()

	attributes := map[string]string{}
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		attributes[name] = value
	}

	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	_, err = csi.NewNodeClient(conn).NodePublishVolume(ctx, &csi.NodePublishVolumeRequest{
		VolumeId:         target,
		TargetPath:       target,
		Readonly:         true,
		VolumeContext:    attributes,
		VolumeCapability: &csi.VolumeCapability{AccessType: &csi.VolumeCapability_Mount{Mount: &csi.VolumeCapability_MountVolume{}}},
	}, grpc.WaitForReady(true))
	return err
}
