package plugin

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"html"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
)

func (o *options) ui() *cobra.Command {
	var port uint16
	var noBrowser bool
	cmd := &cobra.Command{
		Use:   "ui",
		Short: "Open the web page, signed in with the kubeconfig's credentials",
		Example: cli.Examples(program, `-n shop ui
			ui --no-browser --port 8080`),
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			cmd.SetContext(ctx)
			api := &upstream{connect: func() (*client, error) { return o.connect(cmd) }}
			c, err := api.current()
			if err != nil {
				return err
			}
			listener, err := new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprint("127.0.0.1:", port))
			if err != nil {
				return fmt.Errorf("%w; choose another --port", err)
			}

			secret := rand.Text()
			fragment := url.Values{"token": {secret}, "namespace": c.query["namespace"]}
			if o.device != "" {
				fragment.Set("device", o.device)
			}
			address := fmt.Sprintf("http://%s/web/#%s", listener.Addr(), fragment.Encode())
			cli.Note(cmd, "Serving the page until you press Ctrl+C. Whoever has this address acts as you:")
			cli.Say(cmd, "%s", address)
			if !noBrowser {
				remove, err := openPrivately(cmd, address)
				if err != nil {
					return fmt.Errorf("%w; --no-browser only prints the address", err)
				}
				defer remove()
			}

			server := &http.Server{Handler: newProxy(listener.Addr().String(), secret, api), ReadHeaderTimeout: 10 * time.Second}
			context.AfterFunc(ctx, func() { _ = server.Close() })
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		},
	}
	cmd.Flags().Uint16Var(&port, "port", 0, "the `port` on 127.0.0.1 (default: a free one)")
	cmd.Flags().BoolVar(&noBrowser, "no-browser", false, "only print the address")
	return cmd
}

// openPrivately goes by way of a file that only this user can read, since others can see the browser's command line.
func openPrivately(cmd *cobra.Command, address string) (remove func(), err error) {
	file, err := os.CreateTemp("", "kubectl-hsm-*.html")
	if err != nil {
		return nil, err
	}
	remove = func() { _ = os.Remove(file.Name()) }
	_, err = fmt.Fprintf(file, `<!doctype html><meta http-equiv="refresh" content="0;url=%s"><a href="%[1]s">Open the page</a>`, html.EscapeString(address))
	if err := errors.Join(err, file.Close()); err != nil {
		remove()
		return nil, err
	}
	browser.Stdout = cmd.ErrOrStderr()
	// Some openers return only when the browser ends.
	go func() {
		if err := browser.OpenFile(file.Name()); err != nil {
			cli.Note(cmd, "No browser opened (%v); open the address yourself.", err)
		}
	}()
	return remove, nil
}
