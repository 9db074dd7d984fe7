// Package server is the HTTPS API. Kubernetes says who a caller is and what they may do.
package server

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// Directory knows the cluster's devices and namespaces.
type Directory interface {
	// Devices returns those that are honoured.
	Devices() []*v1alpha1.HSMDevice
	Namespace(name string) *corev1.Namespace
}

// Stores reaches each device's tokens.
type Stores interface {
	Pool(ctx context.Context, device *v1alpha1.HSMDevice) (*mirror.Pool, error)
	RetryPIN(ctx context.Context, device *v1alpha1.HSMDevice, token string) error
	RotatePIN(ctx context.Context, device *v1alpha1.HSMDevice, request wire.Rotation) (wire.Rotated, error)
	RecordBackup(ctx context.Context, device *v1alpha1.HSMDevice, version entry.Version) error
}

// Config is what the API needs.
type Config struct {
	Kube        kubernetes.Interface
	Certificate func(*tls.ClientHelloInfo) (*tls.Certificate, error)
	Directory   Directory
	Stores      Stores
}

type server struct {
	Config
	authorizer authorizer.Authorizer
}

// Serve answers on listener until ctx ends.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	s := &server{Config: config}
	handler, err := s.guard(ctx, s.routes())
	if err != nil {
		return err
	}
	httpServer := &http.Server{
		Handler: handler, ErrorLog: klog.NewStandardLogger("WARNING"),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		TLSConfig: &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: config.Certificate, ClientAuth: tls.RequestClientCert},
	}
	context.AfterFunc(ctx, func() { _ = httpServer.Close() })
	if err := httpServer.ServeTLS(listener, "", ""); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
