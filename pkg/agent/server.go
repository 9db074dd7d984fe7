package agent

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/keepalive"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// stopTimeout is within the 30 seconds that the kubelet gives a pod to end.
const stopTimeout = 20 * time.Second

// config is the agent's command line.
type config struct {
	token         hsm.Config
	store         store.Options
	login         loginOptions
	pinFile       string
	pcscd         pcscd
	listen        string
	healthListen  string
	tlsDir        string
	probeInterval time.Duration
}

// run serves one token until ctx ends.
func run(ctx context.Context, c config) error {
	// The files are read at each handshake. Reading them now reports a mistake at once.
	if _, err := loadServerTLS(c.tlsDir); err != nil {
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

	machine := newStateMachine(token, c.store, clock.RealClock{})
	machine.login = c.login
	machine.pinFile.path = c.pinFile
	defer machine.close()
	server := newGRPCServer(machine, c.tlsDir)
	health := &http.Server{Addr: c.healthListen, Handler: healthHandler(machine), ReadHeaderTimeout: 10 * time.Second}

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return server.Serve(listener) })
	group.Go(health.ListenAndServe)
	// pcscd outlives the calls that are under way.
	pcscdCtx, stopPCSCD := context.WithCancel(context.WithoutCancel(ctx))
	defer stopPCSCD()
	if c.pcscd.enabled {
		group.Go(func() error { return c.pcscd.supervise(pcscdCtx, machine.seesToken) })
	}
	go wait.UntilWithContext(ctx, machine.probe, c.probeInterval)

	<-ctx.Done()
	stopServing(server, machine)
	stopPCSCD()
	_ = health.Close()
	if err := group.Wait(); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// stopServing lets calls finish, so that the operator learns the outcome of a PIN that it has sent.
// A PIN with an unknown outcome is not tried again without an admin's word.
func stopServing(server *grpc.Server, machine *stateMachine) {
	close(machine.stopping)
	deadline := time.AfterFunc(stopTimeout, server.Stop)
	defer deadline.Stop()
	server.GracefulStop()
}

// streamWorkers is how many goroutines are kept for calls, which spares each read the growing of a new stack.
// A call that finds them all busy gets a goroutine of its own.
const streamWorkers = 8

func newGRPCServer(machine *stateMachine, tlsDir string) *grpc.Server {
	server := grpc.NewServer(
		grpc.Creds(serverCredentials(tlsDir)),
		grpc.ForceServerCodec(codec.GRPC{}),
		grpc.MaxRecvMsgSize(maxMessageSize),
		grpc.StaticStreamWindowSize(windowSize),
		grpc.StaticConnWindowSize(windowSize),
		grpc.NumStreamWorkers(streamWorkers),
		// Without pings, an operator whose node has died would count as connected for two hours.
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: 3 * keepaliveTime}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: keepaliveTime / 2}),
	)
	server.RegisterService(serviceDesc(machine), nil)
	return server
}

// healthHandler answers the kubelet's probes from memory.
// An exec probe would have to load the module, and a second process that does so logs the card out.
func healthHandler(machine *stateMachine) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if machine.token.Hung() {
			http.Error(w, hsm.ErrHung.Error(), http.StatusInternalServerError)
		}
	})
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if phase := machine.observe().state.Phase; phase != Locked && phase != Unlocked {
			http.Error(w, "the token is "+string(phase), http.StatusServiceUnavailable)
		}
	})
	return mux
}
