package agent

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"k8s.io/klog/v2"
)

// pcscd runs the smart card daemon, through which OpenSC reaches a USB token, as a child of the agent.
type pcscd struct {
	enabled bool
	// usbID, if set, is added to the CCID driver's list of readers.
	usbID string
	// readerList is the image's own copy of that list. The driver reads a link to Info.plist in dir instead.
	readerList string
	// dir holds pcscd's socket and pid file.
	dir string
	// restartAfter is how long pcscd may show no token. A container gets no udev events,
	// so a pcscd that has lost its reader finds it again only by restarting.
	restartAfter time.Duration
}

// imagePCSCD describes the pcscd in the operator's image.
func imagePCSCD() pcscd {
	return pcscd{
		readerList:   "/usr/share/hsm-secrets-operator/ccid-Info.plist",
		dir:          "/run/pcscd",
		restartAfter: 30 * time.Second,
	}
}

// supervise keeps pcscd running until ctx ends.
func (p pcscd) supervise(ctx context.Context, seesToken func() bool) error {
	if p.usbID != "" {
		if err := p.writeReaderList(); err != nil {
			return fmt.Errorf("adding %s to the CCID driver; the agent's image must be built from the operator's: %w",
				p.usbID, err)
		}
	}
	args, err := pcscdArgs(ctx)
	if err != nil {
		return err
	}

	for ctx.Err() == nil {
		err := p.runOnce(ctx, args, seesToken)
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
			klog.InfoS("Restarting pcscd", "cause", err)
		}
	}
	return nil
}

func pcscdArgs(ctx context.Context) ([]string, error) {
	help, err := exec.CommandContext(ctx, "pcscd", "--help").CombinedOutput()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("this token needs pcscd in the agent's image: %w", err)
	}

	args := []string{"--foreground"}
	// With polkit and no polkit daemon every client is refused, and a pcscd without polkit refuses the flag.
	if bytes.Contains(help, []byte("--disable-polkit")) {
		args = append(args, "--disable-polkit")
	}
	return args, nil
}

// runOnce runs pcscd until it exits or has shown no token for too long, and returns why it ended.
func (p pcscd) runOnce(ctx context.Context, args []string, seesToken func() bool) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() { cancel(p.awaitLostToken(ctx, seesToken)) }()

	// Process ids repeat in a container, so pcscd would take a stale pid file for another pcscd that is running.
	for _, stale := range []string{"pcscd.pid", "pcscd.comm"} {
		_ = os.Remove(filepath.Join(p.dir, stale))
	}

	cmd := exec.CommandContext(ctx, "pcscd", args...)
	cmd.Stdout = os.Stderr
	cmd.Stderr = os.Stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = 5 * time.Second
	err := cmd.Run()
	return cmp.Or(context.Cause(ctx), err)
}

// awaitLostToken returns once the token was missing at two checks in a row, or ctx has ended.
func (p pcscd) awaitLostToken(ctx context.Context, seesToken func() bool) error {
	const checks = 2
	ticker := time.NewTicker(p.restartAfter / checks)
	defer ticker.Stop()

	for misses := 0; misses < checks; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
		}
		if seesToken() {
			misses = 0
		} else {
			misses++
		}
	}
	return fmt.Errorf("it has shown no token for %s", p.restartAfter)
}

func (p pcscd) writeReaderList() error {
	plist, err := os.ReadFile(p.readerList)
	if err != nil {
		return err
	}
	patched, err := addReader(plist, p.usbID)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(p.dir, "Info.plist"), patched, 0o600)
}
