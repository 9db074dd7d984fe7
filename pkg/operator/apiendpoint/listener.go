package apiendpoint

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"

	"k8s.io/klog/v2"
)

// apiServer is the part of server.Server that the listener uses.
type apiServer interface {
	Serve(ctx context.Context, listener net.Listener, certificate certificateFunc) error
}

type certificateFunc = func(*tls.ClientHelloInfo) (*tls.Certificate, error)

// plainListener serves the API over plain HTTP while spec.api.allowHTTP is set. It needs no lock, since only the sync
// of listenerKey uses it.
type plainListener struct {
	address *net.TCPAddr
	server  apiServer
	// stop closes the port and waits for the server. It is nil while the port is closed.
	stop func()
}

// sync opens or closes the port. An open port also closes when ctx ends.
func (l *plainListener) sync(ctx context.Context, wantOpen bool) error {
	isOpen := l.stop != nil
	switch {
	case wantOpen && !isOpen:
		return l.open(ctx)
	case !wantOpen && isOpen:
		l.stop()
		l.stop = nil
	}
	return nil
}

func (l *plainListener) open(ctx context.Context) error {
	listener, err := net.ListenTCP("tcp", l.address)
	if err != nil {
		return fmt.Errorf("opening the port for allowHTTP: %w", err)
	}

	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := l.server.Serve(ctx, listener, nil); err != nil {
			klog.ErrorS(err, "Serving plain HTTP failed")
		}
	}()
	l.stop = func() {
		cancel()
		<-done
	}
	return nil
}
