package server

import (
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/userwrites"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// Every write of a user's goes through this file, which holds it to the tenant's quota, names its author, notes it for
// the audit log, and lets the Secrets that wait for a person's word know of it.

// applyAndPublish makes a user's changes in one commit.
func (c *call) applyAndPublish(pool *mirror.Pool, changes []entry.Change) ([]entry.Result, error) {
	return c.applyAndPublishIf(pool, changes, func(history.Edits) error { return nil })
}

// applyAndPublishIf is applyAndPublish with a check that runs while the paths are locked, and may refuse the write.
func (c *call) applyAndPublishIf(
	pool *mirror.Pool, changes []entry.Change, check func(history.Edits) error,
) ([]entry.Result, error) {
	ticket := c.server.config.Quotas.Begin(c.device, c.tenant, pool)
	admit := func(edits history.Edits) error {
		if err := check(edits); err != nil {
			return err
		}
		return ticket.Admit(c.ctx(), edits)
	}
	results, edits, err := pool.Write(c.ctx(), history.WritesBy(c.user.GetName(), changes), admit)
	ticket.End(err)
	if err != nil {
		return nil, err
	}

	c.auditWrites(edits, func(i int) audit.Verb {
		if isRestore(c.route, changes[i]) {
			return audit.Restore
		}
		return c.route.verb
	})
	for i, change := range changes {
		if !change.WritesValues() {
			continue
		}
		c.server.config.UserWrites.Publish(userwrites.Write{
			Pool:      pool,
			Path:      change.Path,
			Version:   results[i].Version,
			Restore:   isRestore(c.route, change),
			Overwrote: ptr.Deref(change.IfVersion, ""),
		})
	}
	return results, nil
}

// resolveAndPublish is applyAndPublish for the choice of one side of a conflict.
func (c *call) resolveAndPublish(pool *mirror.Pool, path, side string) error {
	ticket := c.server.config.Quotas.Begin(c.device, c.tenant, pool)
	admit := func(edits history.Edits) error { return ticket.Admit(c.ctx(), edits) }
	edits, err := pool.ResolveAs(c.ctx(), c.user.GetName(), path, side, admit)
	ticket.End(err)
	if err != nil {
		return err
	}

	c.auditWrites(edits, func(int) audit.Verb { return audit.Resolve })
	if resolved := edits[0].After; resolved.Live() {
		c.server.config.UserWrites.Publish(userwrites.Write{Pool: pool, Path: path, Version: resolved.Version.String()})
	}
	return nil
}

// isRestore reports whether a change puts back a backup's values. The first release's plugin doesn't say so, but its
// restore is the only one of its commands that creates an entry with a change of this form.
func isRestore(r route, change entry.Change) bool {
	if change.Delete {
		return false
	}
	mustBeAbsent := change.IfVersion != nil && *change.IfVersion == ""
	return change.Restored || r.path == "/changes" && mustBeAbsent && change.Replace && change.Metadata != nil
}
