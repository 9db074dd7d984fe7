package localcluster

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/cert"
	"k8s.io/kubelet/pkg/cri/streaming/portforward"
)

// serve answers the API server's requests for logs and port-forwards.
func (k *kubelet) serve() error {
	clients, err := cert.NewPool(k.Path("pki/ca.crt"))
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(k.ctx, "tcp", fmt.Sprint(k.subnet, "1:", kubeletPort))
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	handle := func(pattern string, fn func(http.ResponseWriter, *http.Request, *podRunner)) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if runner := k.runner(r.PathValue("namespace"), r.PathValue("pod")); runner != nil {
				fn(w, r, runner)
			} else {
				http.NotFound(w, r)
			}
		})
	}
	handle("/containerLogs/{namespace}/{pod}/{container}", func(w http.ResponseWriter, r *http.Request, runner *podRunner) {
		http.ServeFile(w, r, runner.logFile())
	})
	handle("/portForward/{namespace}/{pod}", func(w http.ResponseWriter, r *http.Request, runner *podRunner) {
		portforward.ServePortForward(w, r, runner, runner.pod.Name, runner.pod.UID, &portforward.V4Options{}, time.Hour, time.Minute, portforward.SupportedProtocols)
	})
	server := &http.Server{
		Handler: mux, ReadHeaderTimeout: time.Minute, ErrorLog: log.New(io.Discard, "", 0),
		TLSConfig: &tls.Config{MinVersion: tls.VersionTLS12, ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: clients},
	}
	context.AfterFunc(k.ctx, func() { _ = server.Close() })
	go func() { _ = server.ServeTLS(listener, k.Path("pki/server.crt"), k.Path("pki/server.key")) }()
	return nil
}

// PortForward joins a stream to one of the pod's ports, until either side ends.
func (r *podRunner) PortForward(ctx context.Context, _ string, _ types.UID, port int32, stream io.ReadWriteCloser) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", fmt.Sprint(r.ip, ":", port))
	if err != nil {
		return err
	}
	defer conn.Close()
	done := make(chan struct{}, 2)
	pump := func(to io.Writer, from io.Reader) {
		_, _ = io.Copy(to, from)
		done <- struct{}{}
	}
	go pump(conn, stream)
	go pump(stream, conn)
	<-done
	return nil
}
