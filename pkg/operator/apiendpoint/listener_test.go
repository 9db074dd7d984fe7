package apiendpoint

import (
	"context"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fakeServer holds each listener open until its context ends.
type fakeServer struct {
	listeners chan net.Listener
}

func (s fakeServer) Serve(ctx context.Context, listener net.Listener, _ certificateFunc) error {
	s.listeners <- listener
	<-ctx.Done()
	return listener.Close()
}

func TestThePlainPortIsOpenOnlyWhileAllowed(t *testing.T) {
	server := fakeServer{listeners: make(chan net.Listener, 2)}
	plain := plainListener{address: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}, server: server}

	require.NoError(t, plain.sync(t.Context(), true))
	require.NoError(t, plain.sync(t.Context(), true))
	listener := <-server.listeners

	rival := plainListener{address: listener.Addr().(*net.TCPAddr), server: server}
	assert.Error(t, rival.sync(t.Context(), true), "a port that is taken")

	require.NoError(t, plain.sync(t.Context(), false))
	assert.ErrorIs(t, listener.Close(), net.ErrClosed)
	assert.Empty(t, server.listeners, "the port was opened once")
}
