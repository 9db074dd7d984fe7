package csiprovider

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	providerapi "sigs.k8s.io/secrets-store-csi-driver/provider/v1alpha1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

const podAttributes = `{"csi.storage.k8s.io/pod.namespace": "shop", "csi.storage.k8s.io/pod.name": "app",
	"csi.storage.k8s.io/pod.uid": "uid", "secretProviderClass": "db", "CSI.storage.k8s.io/pod.namespace": "other",
	"csi.storage.k8s.io/serviceAccount.tokens": "a-token"}`

func mountWith(t *testing.T, attributes string, files map[string][]byte) (*providerapi.MountResponse, error) {
	p := provider{fetch: func(_ context.Context, request wire.MountRequest) (wire.Mount, error) {
		assert.Equal(t, wire.MountRequest{Namespace: "shop", Pod: "app", PodUID: "uid", Class: "db"}, request)
		return wire.Mount{HSMSecret: "db", Revision: "r", Files: files}, nil
	}}
	return p.Mount(t.Context(), &providerapi.MountRequest{Attributes: attributes, Permission: "420"})
}

func TestAMountHasEveryFileAndAVersion(t *testing.T) {
	response, err := mountWith(t, podAttributes, map[string][]byte{"empty": nil, "raw": {0xff, '\r', '\n'}})
	require.NoError(t, err)
	require.Len(t, response.GetFiles(), 2)
	assert.Equal(t, []byte{0xff, '\r', '\n'}, response.GetFiles()[1].GetContents())
	assert.EqualValues(t, 0o644, response.GetFiles()[1].GetMode())
	assert.Equal(t, "r", response.GetObjectVersion()[0].GetVersion())
}

func TestAMountIsNeverEmpty(t *testing.T) {
	_, err := mountWith(t, podAttributes, nil)
	assert.ErrorContains(t, err, "no file")
}

func TestARequestWithoutAPodQuotesNothing(t *testing.T) {
	for _, attributes := range []string{"", podAttributes[:len(podAttributes)-1], strings.Replace(podAttributes, "pod.uid", "x", 1)} {
		_, err := mountWith(t, attributes, nil)
		require.ErrorContains(t, err, "podInfoOnMount")
		assert.NotContains(t, err.Error(), "a-token")
	}
}

func TestEveryFailureHasTheKubeletRemoveTheDirectory(t *testing.T) {
	keepsDirectory := []codes.Code{codes.Canceled, codes.DeadlineExceeded, codes.Unavailable, codes.ResourceExhausted, codes.Aborted}
	assert.NotContains(t, keepsDirectory, status.Code(unreachable(context.DeadlineExceeded)))
	for httpStatus := 300; httpStatus < 600; httpStatus++ {
		assert.NotContains(t, keepsDirectory, codeFor(httpStatus), httpStatus)
	}
}
