package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// restoreKeys adds the versions that the store lacks. It never removes or replaces one, even with --overwrite.
func restoreKeys(cmd *cobra.Command, backend Backend, secrets []keys.Secret, dryRun bool) error {
	if len(secrets) == 0 {
		return nil
	}
	store, err := asKeysBackend(backend)
	if err != nil {
		return err
	}
	current, err := store.ListKeys(cmd.Context(), "")
	if err != nil {
		return fmt.Errorf("the keys were not restored: %w", err)
	}

	byPath := map[string][]keys.Secret{}
	for _, secret := range secrets {
		byPath[secret.Path] = append(byPath[secret.Path], secret)
	}
	var failures []error
	for _, path := range sortedKeys(byPath) {
		request := keys.Request{Action: keys.Import, Path: path, Secrets: byPath[path]}
		if err := restoreKey(cmd, store, request, current, dryRun); err != nil {
			failures = append(failures, fmt.Errorf("the key %s was not restored: %w", path, err))
		}
	}
	return errors.Join(failures...)
}

func restoreKey(cmd *cobra.Command, store keysBackend, request keys.Request, current wire.KeyList, dryRun bool) error {
	if err := request.Validate(); err != nil {
		return err
	}
	missing := missingVersions(request, current)
	if len(missing) == 0 {
		Say(cmd, "key %s already has every version of the backup", request.Path)
		return nil
	}
	if dryRun {
		Say(cmd, "key %s would get %s", request.Path, describeVersions(missing))
		return nil
	}

	if _, err := store.ChangeKey(cmd.Context(), request); err != nil {
		return err
	}
	Say(cmd, "key %s restored, with %s", request.Path, describeVersions(missing))
	return nil
}

// missingVersions returns the IDs of a request's versions that the store lacks.
func missingVersions(request keys.Request, current wire.KeyList) []string {
	var stored []wire.KeyVersion
	if i := slices.IndexFunc(current.Items, func(key wire.Key) bool { return key.Path == request.Path }); i >= 0 {
		stored = current.Items[i].Versions
	}

	var missing []string
	for _, secret := range request.Secrets {
		isSame := func(v wire.KeyVersion) bool {
			return v.ID == secret.ID() && v.Type == secret.Type && v.Recipient == secret.Recipient()
		}
		if !slices.ContainsFunc(stored, isSame) {
			missing = append(missing, secret.ID())
		}
	}
	return missing
}
