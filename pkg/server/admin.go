package server

import (
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// The routes in this file need the admin verb in the HSMDevice's namespace.

// recordBackup notes in the HSMPool's status that the client has saved a backup.
func recordBackup(c *call, request wire.Backup) (wire.Empty, error) {
	permitted, err := c.authorize(adminVerbs)
	if err != nil {
		return wire.Empty{}, err
	}
	version, err := entry.ParseVersion(request.Version)
	if err != nil {
		return wire.Empty{}, fmt.Errorf("%w version: %w", entry.ErrInvalid, err)
	}
	if !request.HasKeys {
		pool, err := c.stores().Pool(c.ctx(), permitted.device)
		if err != nil {
			return wire.Empty{}, err
		}
		version = coveredWithoutKeys(version, pool.KeySummaries(), c.directory().Pool(permitted.device))
	}
	return wire.Empty{}, c.stores().RecordBackup(c.ctx(), permitted.device, version)
}

// coveredWithoutKeys returns the version to record for a backup that lacks the keys, as an older plugin's does.
// It stays below each key that no earlier backup has, so that the warning about that key goes on. Pool may be nil.
func coveredWithoutKeys(version entry.Version, storedKeys []entry.Summary, pool *v1alpha1.HSMPool) entry.Version {
	var earlier entry.Version
	if pool != nil && pool.Status.Backup != nil {
		earlier, _ = entry.ParseVersion(pool.Status.Backup.Version) // A version that doesn't parse covers nothing.
	}
	for _, key := range storedKeys {
		if key.Version.Compare(earlier) > 0 && key.Version.Compare(version) <= 0 {
			version = key.Version
			version.Sequence--
		}
	}
	return version
}

// migrateEntries moves entries from the plain layout into encrypted pages.
func migrateEntries(c *call) (wire.Migrated, error) {
	pool, err := c.openPool(adminVerbs)
	if err != nil {
		return wire.Migrated{}, err
	}
	moved, err := pool.Migrate(c.ctx())
	return wire.Migrated{Entries: moved}, err
}

// syncMembers brings every member that is present up to date, and responds when that is done.
func syncMembers(c *call) (wire.Empty, error) {
	pool, err := c.openPool(adminVerbs)
	if err != nil {
		return wire.Empty{}, err
	}
	return wire.Empty{}, pool.Sync(c.ctx())
}

// removeMember retires a token from the store's members.
func removeMember(c *call, request wire.Member) (wire.Empty, error) {
	pool, err := c.openPool(adminVerbs)
	if err != nil {
		return wire.Empty{}, err
	}
	return wire.Empty{}, pool.Remove(c.ctx(), request.Name, request.Force)
}

// adoptMember makes a member of a token that was retired or holds another store.
func adoptMember(c *call, request wire.Member) (wire.Empty, error) {
	pool, err := c.openPool(adminVerbs)
	if err != nil {
		return wire.Empty{}, err
	}
	return wire.Empty{}, pool.Adopt(c.ctx(), request.Name, request.Force)
}

// retryPIN tries the PIN on a token on which the operator would not try it again by itself.
func retryPIN(c *call, request wire.Member) (wire.Empty, error) {
	permitted, err := c.authorize(adminVerbs)
	if err != nil {
		return wire.Empty{}, err
	}
	return wire.Empty{}, c.stores().RetryPIN(c.ctx(), permitted.device, request.Name)
}

// rotatePIN changes the PIN on every member and in the PIN Secret.
func rotatePIN(c *call, request wire.PINRotation) (wire.PINRotated, error) {
	permitted, err := c.authorize(adminVerbs)
	if err != nil {
		return wire.PINRotated{}, err
	}
	return c.stores().RotatePIN(c.ctx(), permitted.device, request)
}
