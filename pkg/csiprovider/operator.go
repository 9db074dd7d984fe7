package csiprovider

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// mountTimeout is well within the kubelet's two minutes, so that the pod's event has our cause and not a timeout.
const mountTimeout = 30 * time.Second

// codeNotNow stands where Unavailable would. After that code, or DeadlineExceeded, Canceled, Aborted or
// ResourceExhausted, the kubelet keeps the volume's directory. The driver (1.6.0) then takes its age for that of a
// recent rotation, answers the kubelet's next try with success, and the pod starts on an empty directory.
const codeNotNow = codes.FailedPrecondition

// operatorClient calls the operator's leader with the pod's own token, which Kubernetes has bound to its node.
type operatorClient struct {
	config    *rest.Config
	operators hsmclient.HSMOperatorInterface
	pods      corev1client.PodsGetter
}

func newOperatorClient(config *rest.Config) (*operatorClient, error) {
	// The default rate would hold up a node that starts all its pods at once.
	config.QPS = -1
	hsm, err := hsmclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	core, err := corev1client.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	return &operatorClient{config: config, operators: hsm.HSMOperators(), pods: core}, nil
}

// mount returns a gRPC status as its error. The kubelet tries again, whatever the code.
func (c *operatorClient) mount(ctx context.Context, request wire.MountRequest) (wire.Mount, error) {
	ctx, cancel := context.WithTimeout(ctx, mountTimeout)
	defer cancel()

	response, err := c.send(ctx, request)
	if err != nil {
		return wire.Mount{}, unreachable(err)
	}
	defer response.Body.Close()

	if response.StatusCode != http.StatusOK {
		failure := wire.Failure{Error: wire.Error{Message: "the operator answered " + response.Status}}
		_ = json.NewDecoder(response.Body).Decode(&failure) // The message above stays if there is no better one.
		return wire.Mount{}, status.Error(codeFor(response.StatusCode), failure.Error.Message)
	}
	var mount wire.Mount
	if json.NewDecoder(response.Body).Decode(&mount) != nil {
		return wire.Mount{}, unreachable(errors.New("its answer was cut short"))
	}
	return mount, nil
}

func unreachable(cause error) error {
	return status.Errorf(codeNotNow,
		"hsm-secrets-operator can't be reached (%v); if that lasts, ask an admin to run `kubectl hsm doctor`", cause)
}

func codeFor(httpStatus int) codes.Code {
	switch httpStatus {
	case http.StatusUnauthorized, http.StatusForbidden:
		return codes.PermissionDenied
	case http.StatusNotFound:
		return codes.NotFound
	default:
		return codeNotNow
	}
}

// send finds the leader afresh, since it and its CA may have changed since the last mount.
func (c *operatorClient) send(ctx context.Context, mount wire.MountRequest) (*http.Response, error) {
	operator, err := c.operators.Get(ctx, v1alpha1.OperatorName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	api := operator.Status.API
	if api == nil {
		return nil, errors.New("it has yet to start")
	}
	leader, err := c.pods.Pods(api.Namespace).Get(ctx, api.Pod, metav1.GetOptions{})
	if err != nil || leader.Status.PodIP == "" {
		return nil, fmt.Errorf("its leader, pod %s, is not running", api.Pod)
	}

	// client-go keeps one transport for each TLS configuration, so connections are used again.
	client, err := rest.HTTPClientFor(&rest.Config{
		BearerToken:     c.config.BearerToken,
		BearerTokenFile: c.config.BearerTokenFile,
		TLSClientConfig: rest.TLSClientConfig{ServerName: api.ServerName, CAData: []byte(api.CABundle)},
	})
	if err != nil {
		return nil, err
	}
	target := url.URL{
		Scheme:   "https",
		Host:     net.JoinHostPort(leader.Status.PodIP, strconv.Itoa(int(api.Port))),
		Path:     wire.APIPrefix + "/mount",
		RawQuery: mount.Query().Encode(),
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	// The outer error only adds the URL.
	return response, errors.Unwrap(err)
}
