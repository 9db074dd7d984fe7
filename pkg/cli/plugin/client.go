package plugin

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// client is the API as a cli.Backend.
type client struct {
	http  *http.Client
	base  *url.URL
	query url.Values
	close func()
}

func (c *client) Close() {
	c.close()
}

func send[Answer any](ctx context.Context, c *client, method, route string, query url.Values, body []byte) (answer Answer, err error) {
	target, all := c.base.JoinPath("/api/v1", route), maps.Clone(c.query)
	maps.Copy(all, query)
	target.RawQuery = all.Encode()
	request, err := http.NewRequestWithContext(ctx, method, target.String(), bytes.NewReader(body))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if err != nil {
		if method != http.MethodGet {
			return answer, fmt.Errorf("no answer from the operator, so the request may or may not have been applied: %w", errors.Unwrap(err))
		}
		return answer, fmt.Errorf("no answer from the operator: %w", errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return answer, json.NewDecoder(response.Body).Decode(&answer)
	}
	var failure wire.Failure
	if json.NewDecoder(response.Body).Decode(&failure) != nil || failure.Error.Message == "" {
		return answer, fmt.Errorf("the operator answered %s", response.Status)
	}
	return answer, errors.New(failure.Error.Message)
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
