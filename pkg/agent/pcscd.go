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
	"regexp"
	"strings"
	"syscall"
	"time"

	"k8s.io/klog/v2"
)

var usbIDPattern = regexp.MustCompile(`^[0-9a-fA-F]{4}:[0-9a-fA-F]{4}$`)

type pcscd struct {
	enabled bool
	usbID   string
	// The image keeps the CCID driver's list of readers at template, and in its place a link into dir.
	template, dir string
	// A container gets no udev events, so a pcscd that has lost its reader only finds it again by restarting.
	patience time.Duration
}

func imagePCSCD() pcscd {
	return pcscd{template: "/usr/share/hsm-secrets-operator/ccid-Info.plist", dir: "/run/pcscd", patience: 30 * time.Second}
}

// supervise keeps pcscd running until ctx ends.
func (p pcscd) supervise(ctx context.Context, present func() bool) error {
	if p.usbID != "" {
		if err := p.writeReaderList(); err != nil {
			return fmt.Errorf("adding %s to the CCID driver; the agent's image must be built from the operator's: %w", p.usbID, err)
		}
	}
	help, err := exec.CommandContext(ctx, "pcscd", "--help").CombinedOutput()
	if errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("this token needs pcscd in the agent's image: %w", err)
	}
	args := []string{"--foreground"}
	// With polkit and no polkit daemon every client is refused, and a pcscd without polkit refuses the flag.
	if bytes.Contains(help, []byte("--disable-polkit")) {
		args = append(args, "--disable-polkit")
	}
	for ctx.Err() == nil {
		err := p.run(ctx, args, present)
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
			klog.InfoS("Restarting pcscd", "cause", err)
		}
	}
	return nil
}

func (p pcscd) run(ctx context.Context, args []string, present func() bool) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		for misses := 0; misses < 2 && ctx.Err() == nil; misses++ {
			time.Sleep(p.patience / 2)
			if present() {
				misses = -1
			}
		}
		cancel(fmt.Errorf("it has shown no token for %s", p.patience))
	}()
	// Process ids repeat in a container, so pcscd would take a stale pid file for a running twin.
	for _, stale := range []string{"pcscd.pid", "pcscd.comm"} {
		_ = os.Remove(filepath.Join(p.dir, stale))
	}
	cmd := exec.CommandContext(ctx, "pcscd", args...)
	cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = 5 * time.Second
	err := cmd.Run()
	return cmp.Or(context.Cause(ctx), err)
}

func (p pcscd) writeReaderList() error {
	plist, err := os.ReadFile(p.template)
	if err == nil {
		plist, err = addReader(plist, p.usbID)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(p.dir, "Info.plist"), plist, 0o600)
}

// addReader appends an id to the driver's three parallel lists, unless they have it.
func addReader(plist []byte, usbID string) ([]byte, error) {
	if !usbIDPattern.MatchString(usbID) {
		return nil, errors.New("a USB id looks like 2e8a:10fd")
	}
	vendor, product, _ := strings.Cut(strings.ToUpper(usbID), ":")
	added := [3][2]string{{"ifdVendorID", "0x" + vendor}, {"ifdProductID", "0x" + product}, {"ifdFriendlyName", "HSM token"}}
	var lists [3][][][]byte
	patched := plist
	for i, item := range added {
		list := regexp.MustCompile(`(?s)<key>` + item[0] + `</key>\s*<array>.*?(</array>)`).FindSubmatchIndex(patched)
		if list == nil {
			return nil, fmt.Errorf("the driver's Info.plist has no list %s", item[0])
		}
		lists[i] = regexp.MustCompile(`<string>(.*?)</string>`).FindAllSubmatch(patched[list[0]:list[1]], -1)
		patched = fmt.Appendf(nil, "%s\t<string>%s</string>\n\t%s", patched[:list[2]], item[1], patched[list[2]:])
	}
	for i := range min(len(lists[0]), len(lists[1])) {
		if bytes.EqualFold(lists[0][i][1], []byte(added[0][1])) && bytes.EqualFold(lists[1][i][1], []byte(added[1][1])) {
			return plist, nil
		}
	}
	return patched, nil
}
