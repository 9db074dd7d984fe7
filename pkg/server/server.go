// Package server serves the REST API and the web page. It delegates authentication and authorization to Kubernetes.
//
// routes.go lists the routes, and call.go has the steps that every request goes through. Each handler then authorizes
// its own request, since the rights that it needs depend on the paths that it touches.
//
// A tenant is a caller whose rights are in some namespace other than the HSMDevice's. A tenant may use only the paths
// that the device's spec.access grants to that namespace. Rights in the device's own namespace cover every path.
package server

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"os"
	"time"

	"golang.org/x/sync/singleflight"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/quota"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/userwrites"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// Directory reads the operator's informer caches.
type Directory interface {
	// Operator returns the HSMOperator, or nil while there is none.
	Operator() *v1alpha1.HSMOperator
	// Pool returns a device's HSMPool, or nil while there is none.
	Pool(device *v1alpha1.HSMDevice) *v1alpha1.HSMPool
	// Devices returns the HSMDevices in the namespaces where the operator accepts them.
	Devices() []*v1alpha1.HSMDevice
	// Namespace never returns nil. A namespace that is not in the cache is returned without labels.
	Namespace(name string) *corev1.Namespace
	// HSMSecrets returns the HSMSecrets of every namespace.
	HSMSecrets() []*v1alpha1.HSMSecret
}

// Stores is the API's back end. It reaches the tokens of each HSMDevice.
type Stores interface {
	// Pool returns the mirrored store on a device's tokens.
	Pool(ctx context.Context, device *v1alpha1.HSMDevice) (*mirror.Pool, error)
	// RetryPIN tries the PIN once more on one token, which is named by its id or by its agent.
	RetryPIN(ctx context.Context, device *v1alpha1.HSMDevice, token string) error
	// RotatePIN changes the PIN on the device's members and in its PIN Secret.
	RotatePIN(ctx context.Context, device *v1alpha1.HSMDevice, request wire.PINRotation) (wire.PINRotated, error)
	// RecordBackup notes in the HSMPool's status that this version of the store has been backed up.
	RecordBackup(ctx context.Context, device *v1alpha1.HSMDevice, version entry.Version) error
	// HashKey returns the cluster's HMAC key. Only hashes that are keyed with it may be shown.
	HashKey(ctx context.Context) ([]byte, error)
}

// Config holds the server's dependencies.
type Config struct {
	// Kube is used for token reviews and access reviews, and to read the cluster's client CA.
	Kube      kubernetes.Interface
	Directory Directory
	Stores    Stores
	// Locker serves lock and unlock. It may be nil.
	Locker Locker
	// Volumes serves the CSI providers. It may be nil.
	Volumes Volumes
	// UserWrites is told of each write that a user makes. It may be nil.
	UserWrites *userwrites.Feed
	// Audit gets a line for each request. If it is nil, the lines go to standard output.
	Audit *audit.Log
	// Events records events on HSMSecrets. It may be nil.
	Events record.EventRecorder
	// Quotas is shared with whatever else writes for tenants. If it is nil, the server keeps its own.
	Quotas *quota.Ledger
}

// Server serves the API on any number of listeners.
type Server struct {
	config        Config
	authenticator authenticator.Request
	authorizer    authorizer.Authorizer
	limiter       *callerLimiter
	handler       http.Handler
	// backgroundSyncs keeps the legacy sync route to one repair at a time for each device.
	backgroundSyncs singleflight.Group
	// unwrapTurns is by the caller's name.
	unwrapTurns keys.Turns
}

// New returns a server. Its watch of the cluster's client CA runs until ctx ends.
func New(ctx context.Context, config Config) (*Server, error) {
	if config.Audit == nil {
		config.Audit = audit.NewLog(os.Stdout)
	}
	if config.Quotas == nil {
		config.Quotas = quota.NewLedger(clock.RealClock{})
	}
	registerMetrics()
	s := &Server{config: config, limiter: newCallerLimiter()}
	s.handler = s.newRouter()

	var err error
	s.authenticator, err = newAuthenticator(ctx, config.Kube)
	if err != nil {
		return nil, err
	}
	s.authorizer, err = newAuthorizer(config.Kube)
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Serve serves requests on listener until ctx ends. If certificate is nil, it speaks plain HTTP.
func (s *Server) Serve(
	ctx context.Context,
	listener net.Listener,
	certificate func(*tls.ClientHelloInfo) (*tls.Certificate, error),
) (err error) {
	httpServer := &http.Server{
		Handler:           s.handler,
		ErrorLog:          klog.NewStandardLogger("WARNING"),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	context.AfterFunc(ctx, func() { _ = httpServer.Close() })

	if certificate == nil {
		err = httpServer.Serve(listener)
	} else {
		httpServer.TLSConfig = &tls.Config{
			MinVersion:     tls.VersionTLS12,
			GetCertificate: certificate,
			// The authenticator verifies a client certificate, if one is sent.
			ClientAuth: tls.RequestClientCert,
		}
		err = httpServer.ServeTLS(listener, "", "")
	}
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}
