package daemon

import (
	"context"
	"fmt"
	"io/fs"
	"net"
	"os"
	"syscall"
)

// ListenUnix listens on a socket that only this user can reach. It replaces one that a dead process has left behind.
func ListenUnix(ctx context.Context, path string) (net.Listener, error) {
	if info, err := os.Lstat(path); err == nil && info.Mode().Type() == fs.ModeSocket {
		if conn, err := new(net.Dialer).DialContext(ctx, "unix", path); err == nil {
			_ = conn.Close()
			return nil, fmt.Errorf("another process listens on %s; stop it, or choose another socket", path)
		}
		_ = os.Remove(path) // If it stays, Listen says so.
	}

	// A chmod afterwards would leave a moment in which others can connect.
	defer syscall.Umask(syscall.Umask(0o177))
	return new(net.ListenConfig).Listen(ctx, "unix", path)
}
