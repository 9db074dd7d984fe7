package server

import (
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

var adminVerbs = []string{verbAdmin}

func (c *call) administer(fn func(*mirror.Pool) error) (wire.Empty, error) {
	pool, _, err := c.open(adminVerbs)
	if err != nil {
		return wire.Empty{}, err
	}
	return wire.Empty{}, fn(pool)
}

func backup(c *call) (wire.Dump, error) {
	return c.dump(adminVerbs, func(entry.Summary) bool { return true })
}

func recordBackup(c *call, request wire.Backup) (wire.Empty, error) {
	g, err := c.authorize(adminVerbs)
	if err != nil {
		return wire.Empty{}, err
	}
	version, err := entry.ParseVersion(request.Version)
	if err != nil {
		return wire.Empty{}, fmt.Errorf("%w version: %w", entry.ErrInvalid, err)
	}
	return wire.Empty{}, c.config.Stores.RecordBackup(c.Context(), g.device, version)
}

func migrate(c *call) (migrated wire.Migrated, err error) {
	_, err = c.administer(func(pool *mirror.Pool) (err error) {
		migrated.Entries, err = pool.Migrate(c.Context())
		return err
	})
	return migrated, err
}

func repair(c *call) (wire.Empty, error) {
	return c.administer(func(pool *mirror.Pool) error { return pool.Sync(c.Context()) })
}

func removeMember(c *call, request wire.Member) (wire.Empty, error) {
	return c.administer(func(pool *mirror.Pool) error { return pool.Remove(c.Context(), request.Name, request.Force) })
}

func adoptMember(c *call, request wire.Member) (wire.Empty, error) {
	return c.administer(func(pool *mirror.Pool) error { return pool.Adopt(c.Context(), request.Name, request.Force) })
}

func retryPIN(c *call, request wire.Member) (wire.Empty, error) {
	g, err := c.authorize(adminVerbs)
	if err != nil {
		return wire.Empty{}, err
	}
	return wire.Empty{}, c.config.Stores.RetryPIN(c.Context(), g.device, request.Name)
}

func rotatePIN(c *call, request wire.PINRotation) (wire.PINRotated, error) {
	g, err := c.authorize(adminVerbs)
	if err != nil {
		return wire.PINRotated{}, err
	}
	return c.config.Stores.RotatePIN(c.Context(), g.device, request)
}
