// Package server is the REST API and the web page. Kubernetes says who a caller is and what they may do.
package server

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/singleflight"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// Directory is what the operator has cached of the cluster.
type Directory interface {
	// Operator and Pool return nil while there is none.
	Operator() *v1alpha1.HSMOperator
	Pool(device *v1alpha1.HSMDevice) *v1alpha1.HSMPool
	// Devices returns those that are honoured.
	Devices() []*v1alpha1.HSMDevice
	Namespace(name string) *corev1.Namespace
	HSMSecrets() []*v1alpha1.HSMSecret
}

// Stores reaches each device's tokens.
type Stores interface {
	Pool(ctx context.Context, device *v1alpha1.HSMDevice) (*mirror.Pool, error)
	RetryPIN(ctx context.Context, device *v1alpha1.HSMDevice, token string) error
	RotatePIN(ctx context.Context, device *v1alpha1.HSMDevice, request wire.PINRotation) (wire.PINRotated, error)
	RecordBackup(ctx context.Context, device *v1alpha1.HSMDevice, version entry.Version) error
	// HashKey returns the cluster's key for hashes that may be shown.
	HashKey(ctx context.Context) ([]byte, error)
}

// Config is what the API needs.
type Config struct {
	Kube      kubernetes.Interface
	Directory Directory
	Stores    Stores
}

// Server answers on any number of listeners.
type Server struct {
	config        Config
	authenticator authenticator.Request
	authorizer    authorizer.Authorizer
	quotas        *quotas
	handler       http.Handler
	repairs       singleflight.Group
}

// New returns a server that works until ctx ends.
func New(ctx context.Context, config Config) (*Server, error) {
	s := &Server{config: config, quotas: newQuotas()}
	s.handler = s.router()
	return s, s.delegate(ctx)
}

// Serve answers on listener until ctx ends. Without a certificate it speaks plain HTTP.
func (s *Server) Serve(ctx context.Context, listener net.Listener, certificate func(*tls.ClientHelloInfo) (*tls.Certificate, error)) (err error) {
	httpServer := &http.Server{
		Handler: s.handler, ErrorLog: klog.NewStandardLogger("WARNING"),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	context.AfterFunc(ctx, func() { _ = httpServer.Close() })
	if certificate == nil {
		err = httpServer.Serve(listener)
	} else {
		httpServer.TLSConfig = &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: certificate, ClientAuth: tls.RequestClientCert}
		err = httpServer.ServeTLS(listener, "", "")
	}
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}
