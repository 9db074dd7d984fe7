package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// The methods in this file let the shared commands work through the operator's API.
var _ cli.Backend = (*apiClient)(nil)

func (c *apiClient) Get(ctx context.Context, path string) (wire.Entry, error) {
	return get[wire.Entry](ctx, c, "entries/"+path, nil)
}

func (c *apiClient) History(ctx context.Context, path string) (wire.History, error) {
	return get[wire.History](ctx, c, "history/"+path, nil)
}

func (c *apiClient) GetVersion(ctx context.Context, path, version string) (wire.Entry, error) {
	found, err := get[wire.Entry](ctx, c, "entries/"+path, url.Values{"version": {version}})
	// An operator of the first release ignores the parameter, and sends the current values.
	if err == nil && found.Version != version {
		return wire.Entry{}, errors.New("the operator is older than this plugin, and keeps no history; upgrade it")
	}
	return found, err
}

func (c *apiClient) Rollback(ctx context.Context, request wire.Rollback) (wire.RolledBack, error) {
	return post[wire.RolledBack](ctx, c, "rollback", request)
}

// Uses returns the HSMSecrets that read one path.
func (c *apiClient) Uses(ctx context.Context, path string) (wire.Uses, error) {
	uses, err := get[wire.Uses](ctx, c, "uses", url.Values{"prefix": {path}})
	uses.Items = slices.DeleteFunc(uses.Items, func(use wire.Use) bool { return use.Path != path })
	return uses, err
}

func (c *apiClient) List(ctx context.Context, prefix string) (wire.List, error) {
	return get[wire.List](ctx, c, "entries", url.Values{"prefix": {prefix}})
}

func (c *apiClient) Export(ctx context.Context, prefix string) (wire.Dump, error) {
	return get[wire.Dump](ctx, c, "export", url.Values{"prefix": {prefix}})
}

func (c *apiClient) Conflicts(ctx context.Context) (wire.Dump, error) {
	return get[wire.Dump](ctx, c, "conflicts", nil)
}

func (c *apiClient) Apply(ctx context.Context, changes []entry.Change) ([]entry.Result, error) {
	response, err := post[wire.Results](ctx, c, "changes", wire.Changes{Changes: changes})
	return response.Results, err
}

func (c *apiClient) Resolve(ctx context.Context, resolution wire.Resolution) error {
	_, err := post[wire.Empty](ctx, c, "conflicts/resolve", resolution)
	return err
}

func (c *apiClient) Migrate(ctx context.Context) (int, error) {
	response, err := post[wire.Migrated](ctx, c, "migrate", wire.Empty{})
	return response.Entries, err
}

func (c *apiClient) EncryptedBackup(ctx context.Context, save func(outline wire.Dump, file io.Reader) error) error {
	response, err := c.sendWithRetries(ctx, http.MethodGet, c.urlFor("backup/encrypted", nil), nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return newAPIError(response)
	}

	header := response.Header
	outline := wire.Dump{StoreID: header.Get(wire.HeaderStoreID), LastWrite: header.Get(wire.HeaderLastWrite)}
	if header.Get(wire.HeaderEntries) != "0" {
		// This stands for the newest entry.
		outline.Entries = []wire.Entry{{Revision: wire.Revision{Version: outline.LastWrite}}}
	}
	return save(outline, response.Body)
}

func (c *apiClient) Backup(ctx context.Context, save func(wire.Dump) error) error {
	dump, header, err := callWithHeader[wire.Dump](ctx, c, http.MethodGet, c.urlFor("backup", nil), nil)
	if err != nil {
		return err
	}
	dump.LastWrite = header.Get(wire.HeaderLastWrite)
	hasKeys := header.Get(wire.HeaderKeys) != ""
	if hasKeys {
		if err := c.addKeys(ctx, &dump); err != nil {
			return err
		}
	}
	if err := save(dump); err != nil {
		return err
	}

	// Recording a backup silences the warning that one is due, which a backup that may be out of date must not do.
	if dump.Unconfirmed != "" {
		return nil
	}
	if _, err := post[wire.Empty](ctx, c, "backup", wire.Backup{Version: dump.Version, HasKeys: hasKeys}); err != nil {
		return fmt.Errorf("the backup is written, but the pool's status doesn't show it: %w", err)
	}
	return nil
}
