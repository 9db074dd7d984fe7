package plugin

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

const (
	// A caller that is told to slow down tries this often, and waits this long at most each time.
	maxTries      = 10
	maxRetryAfter = time.Minute
)

// client is the API as a cli.Backend.
type client struct {
	cmd *cobra.Command
	// http sends the kubeconfig's credentials.
	http, anonymous *http.Client
	base            *url.URL
	query           url.Values
	close           func()
}

func (c *client) Close() {
	c.close()
}

// apiError is an answer other than 200.
type apiError struct {
	status        int
	code, message string
}

func (e *apiError) Error() string {
	return e.message
}

// Is goes by the code, since a 404 may come from something on the way.
func (e *apiError) Is(target error) bool {
	return e.code == "not_found" && target == entry.ErrNotFound || e.code == "changed" && target == entry.ErrChanged
}

func noAnswer(method string, err error) error {
	switch {
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return fmt.Errorf("nothing was sent: %w; if --server has a certificate of your own, give --server-ca FILE or --server-ca %s", err, systemRoots)
	case method != http.MethodGet:
		return fmt.Errorf("no answer from the operator, so the request may or may not have been applied: %w", err)
	}
	return fmt.Errorf("no answer from the operator: %w", err)
}

func send[Answer any](ctx context.Context, c *client, method, route string, query url.Values, body []byte) (answer Answer, err error) {
	target, all := c.base.JoinPath("/api/v1", route), maps.Clone(c.query)
	maps.Copy(all, query)
	target.RawQuery = all.Encode()
	response, err := c.do(ctx, method, target, body)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
			return answer, noAnswer(method, err)
		}
		return answer, nil
	}
	var failure wire.Failure
	if json.NewDecoder(response.Body).Decode(&failure) != nil || failure.Error.Message == "" {
		failure.Error = wire.Error{Message: "the operator answered " + response.Status}
	}
	return answer, &apiError{status: response.StatusCode, code: failure.Error.Code, message: failure.Error.Message}
}

// do repeats a request that was turned away with 429, and so had no effect.
func (c *client) do(ctx context.Context, method string, target *url.URL, body []byte) (*http.Response, error) {
	for try := 1; ; try++ {
		request, err := http.NewRequestWithContext(ctx, method, target.String(), bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		request.Header.Set("Content-Type", "application/json")
		response, err := c.http.Do(request)
		if err != nil {
			return nil, noAnswer(method, errors.Unwrap(err))
		}
		wait := retryAfter(response.Header.Get("Retry-After"))
		if response.StatusCode != http.StatusTooManyRequests || try == maxTries || wait > maxRetryAfter {
			return response, nil
		}
		_ = response.Body.Close()
		cli.Note(c.cmd, "Too many requests; trying again in %s...", wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	when, _ := http.ParseTime(header) // The zero time is long past.
	return max(time.Until(when).Round(time.Second), time.Second)
}

func get[Answer any](ctx context.Context, c *client, route string, query url.Values) (Answer, error) {
	return send[Answer](ctx, c, http.MethodGet, route, query, nil)
}

func post[Answer, Request any](ctx context.Context, c *client, route string, request Request) (answer Answer, err error) {
	body, err := json.Marshal(request)
	if err != nil {
		return answer, err
	}
	return send[Answer](ctx, c, http.MethodPost, route, nil, body)
}

func (c *client) Get(ctx context.Context, path string) (wire.Entry, error) {
	return get[wire.Entry](ctx, c, "entries/"+path, nil)
}

func (c *client) List(ctx context.Context, prefix string) (wire.List, error) {
	return get[wire.List](ctx, c, "entries", url.Values{"prefix": {prefix}})
}

func (c *client) Export(ctx context.Context, prefix string) (wire.Dump, error) {
	return get[wire.Dump](ctx, c, "export", url.Values{"prefix": {prefix}})
}

func (c *client) Conflicts(ctx context.Context) (wire.Dump, error) {
	return get[wire.Dump](ctx, c, "conflicts", nil)
}

func (c *client) Apply(ctx context.Context, changes []entry.Change) ([]entry.Result, error) {
	answer, err := post[wire.Results](ctx, c, "changes", wire.Changes{Changes: changes})
	return answer.Results, err
}

func (c *client) Resolve(ctx context.Context, r wire.Resolution) error {
	_, err := post[wire.Empty](ctx, c, "conflicts/resolve", r)
	return err
}

func (c *client) Migrate(ctx context.Context) (int, error) {
	answer, err := post[wire.Migrated](ctx, c, "migrate", wire.Empty{})
	return answer.Entries, err
}

func (c *client) Backup(ctx context.Context, save func(wire.Dump) error) error {
	dump, err := get[wire.Dump](ctx, c, "backup", nil)
	if err == nil {
		err = save(dump)
	}
	// One that may be out of date shouldn't quiet the warning that a backup is due.
	if err != nil || dump.Unconfirmed != "" {
		return err
	}
	if _, err := post[wire.Empty](ctx, c, "backup", wire.Backup{Version: dump.Version}); err != nil {
		return fmt.Errorf("the backup is written, but the pool's status doesn't show it: %w", err)
	}
	return nil
}
