package agent

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/keepalive"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/cert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// ClientName is the name in the one certificate that agents accept.
const ClientName = "hsm-secrets-operator"

// config is the agent's command line.
type config struct {
	token         hsm.Config
	store         store.Options
	pcscd         pcscd
	listen        string
	healthListen  string
	tlsDir        string
	probeInterval time.Duration
}

func run(ctx context.Context, c config) error {
	if _, err := loadTLS(c.tlsDir); err != nil {
		return err
	}
	token, err := hsm.Load(c.token)
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.listen)
	if err != nil {
		return err
	}
	k := newKeeper(token, c.store)
	defer k.close()

	server := grpc.NewServer(
		// Reading the files at each handshake picks up a renewed certificate.
		grpc.Creds(credentials.NewTLS(&tls.Config{
			MinVersion:         tls.VersionTLS13,
			GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) { return loadTLS(c.tlsDir) },
		})),
		grpc.ForceServerCodec(codec.GRPC{}),
		grpc.MaxRecvMsgSize(maxMessageSize),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: keepaliveTime / 2}),
	)
	server.RegisterService(k.service(), nil)
	health := &http.Server{Addr: c.healthListen, Handler: k.health(), ReadHeaderTimeout: 10 * time.Second}

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return server.Serve(listener) })
	group.Go(health.ListenAndServe)
	if c.pcscd.enabled {
		group.Go(func() error { return c.pcscd.supervise(ctx, k.present) })
	}
	go wait.UntilWithContext(ctx, k.check, c.probeInterval)
	<-ctx.Done()
	server.Stop()
	_ = health.Close()
	if err := group.Wait(); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func loadTLS(dir string) (*tls.Config, error) {
	ca, err := os.ReadFile(filepath.Join(dir, "ca.crt"))
	if err != nil {
		return nil, fmt.Errorf("--tls-dir must hold ca.crt, tls.crt and tls.key: %w", err)
	}
	clients, err := cert.NewPoolFromBytes(ca)
	if err != nil {
		return nil, fmt.Errorf("reading ca.crt: %w", err)
	}
	pair, err := tls.LoadX509KeyPair(filepath.Join(dir, "tls.crt"), filepath.Join(dir, "tls.key"))
	if err != nil {
		return nil, fmt.Errorf("reading the agent's certificate: %w", err)
	}
	return &tls.Config{
		MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{pair},
		ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: clients,
		VerifyConnection: func(s tls.ConnectionState) error {
			if name := s.PeerCertificates[0].Subject.CommonName; name != ClientName {
				return fmt.Errorf("%q is not the operator", name)
			}
			return nil
		},
	}, nil
}

func (k *keeper) present() bool {
	phase := k.current().state.Phase
	return phase == Locked || phase == Unlocked || phase == Blank
}

// health answers from memory. A probe that used the module from another process would log the card out.
func (k *keeper) health() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if k.token.Hung() {
			http.Error(w, hsm.ErrHung.Error(), http.StatusInternalServerError)
		}
	})
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if phase := k.current().state.Phase; phase != Locked && phase != Unlocked {
			http.Error(w, "the token is "+string(phase), http.StatusServiceUnavailable)
		}
	})
	return mux
}
