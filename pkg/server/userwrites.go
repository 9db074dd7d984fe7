package server

import (
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/userwrites"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// applyAndPublish makes a user's changes, and lets the Secrets that wait for a person's word know of them.
func (c *call) applyAndPublish(pool *mirror.Pool, changes []entry.Change) ([]entry.Result, error) {
	results, err := pool.Apply(c.ctx(), changes)
	if err != nil {
		return nil, err
	}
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
	if err := pool.Resolve(c.ctx(), path, side); err != nil {
		return err
	}
	// The conflict is resolved even if this read fails. A Secret that is held back then says how to release it.
	if answer, err := pool.Get(c.ctx(), path); err == nil && answer.Entry.Live() && !answer.Entry.Restored() {
		c.server.config.UserWrites.Publish(userwrites.Write{Pool: pool, Path: path, Version: answer.Entry.Version.String()})
	}
	return nil
}

// isRestore reports whether a change puts back a backup's values. The first release's plugin doesn't say so, but its
// restore is the only one of its commands that creates an entry with a change of this form.
func isRestore(r route, change entry.Change) bool {
	mustBeAbsent := change.IfVersion != nil && *change.IfVersion == ""
	return change.Restored || r.path == "/changes" && mustBeAbsent && change.Replace && change.Metadata != nil
}
