package csiprovider

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"k8s.io/klog/v2"
	providerapi "sigs.k8s.io/secrets-store-csi-driver/provider/v1alpha1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// provider implements the driver's gRPC service.
type provider struct {
	providerapi.UnimplementedCSIDriverProviderServer
	fetch func(context.Context, wire.MountRequest) (wire.Mount, error)
}

func (p *provider) Version(context.Context, *providerapi.VersionRequest) (*providerapi.VersionResponse, error) {
	return &providerapi.VersionResponse{Version: "v1alpha1", RuntimeName: names.Operator, RuntimeVersion: version.Version}, nil
}

// Mount returns every file of a volume, or an error. The driver then leaves mounted files as they are, and the kubelet
// shows the error as an event of a pod that has yet to start.
func (p *provider) Mount(ctx context.Context, request *providerapi.MountRequest) (*providerapi.MountResponse, error) {
	volume, err := parseAttributes(request.GetAttributes())
	if err != nil {
		return nil, err
	}
	mode, err := strconv.ParseUint(request.GetPermission(), 10, 9)
	if err != nil {
		return nil, status.Error(codes.InvalidArgument, "the driver's request has no valid file permission")
	}

	mount, err := p.fetch(ctx, volume)
	if err == nil && len(mount.Files) == 0 {
		// The driver would take this for success, and start the pod on an empty directory.
		err = status.Error(codes.Internal, "the operator has sent no file")
	}
	if err != nil {
		klog.ErrorS(err, "Cannot mount", "pod", klog.KRef(volume.Namespace, volume.Pod), "class", volume.Class)
		return nil, err
	}

	response := &providerapi.MountResponse{
		ObjectVersion: []*providerapi.ObjectVersion{{Id: "hsmsecret/" + mount.HSMSecret, Version: mount.Revision}},
	}
	for _, name := range slices.Sorted(maps.Keys(mount.Files)) {
		file := &providerapi.File{Path: name, Mode: int32(mode), Contents: mount.Files[name]}
		response.Files = append(response.Files, file)
	}
	return response, nil
}

// parseAttributes finds the pod, whose attributes the kubelet sets over any that the pod gives. It ignores the class's
// parameters, which a pod can override. Its error quotes nothing, since the attributes may hold the pod's tokens.
func parseAttributes(text string) (wire.MountRequest, error) {
	var all map[string]string
	err := json.Unmarshal([]byte(text), &all)
	request := wire.MountRequest{
		Namespace: all["csi.storage.k8s.io/pod.namespace"],
		Pod:       all["csi.storage.k8s.io/pod.name"],
		PodUID:    all["csi.storage.k8s.io/pod.uid"],
		Class:     all["secretProviderClass"],
	}
	if err != nil || slices.Contains([]string{request.Namespace, request.Pod, request.PodUID, request.Class}, "") {
		return wire.MountRequest{}, status.Error(codes.InvalidArgument,
			"the driver's request doesn't name the pod; set podInfoOnMount on the CSIDriver secrets-store.csi.k8s.io")
	}
	return request, nil
}
