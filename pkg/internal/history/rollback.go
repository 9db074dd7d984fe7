package history

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// Rollback is a planned return to an earlier revision.
type Rollback struct {
	// Change writes that revision again, as a new version. It fails if the entry has changed since it was planned.
	Change entry.Change
	// To is the version of that revision.
	To entry.Version
	// base is the version that the entry, or its tombstone, had when this was planned.
	base entry.Version
}

// CheckBase refuses the rollback's edit if the entry has been written since the plan. Change can't tell one tombstone
// from another, and would undo a purge that came in between.
func (r Rollback) CheckBase(edits Edits) error {
	if edits[0].Before.Summary().Version != r.base {
		return fmt.Errorf("%s %w; read its history again", r.Change.Path, entry.ErrChanged)
	}
	return nil
}

// PlanRollback plans a return to the version that a user has named. If that is empty, it undoes the last change.
func (l Log) PlanRollback(ctx context.Context, to string, now time.Time) (Rollback, error) {
	target, err := l.rollbackTarget(ctx, to)
	if err != nil {
		return Rollback{}, err
	}

	// An empty version requires that the entry is still deleted.
	var ifVersion string
	if l.Current.Live() {
		ifVersion = l.Current.Version.String()
	}
	data := map[string][]byte{}
	maps.Copy(data, target.Data)
	metadata := target.Metadata
	metadata.Labels = withRotationsRestarted(metadata.Labels, now)

	change := entry.Change{Path: l.Path, Set: data, Replace: true, Metadata: &metadata, IfVersion: &ifVersion}
	return Rollback{Change: change, To: target.Version, base: l.Current.Summary().Version}, nil
}

func (l Log) rollbackTarget(ctx context.Context, to string) (entry.Revision, error) {
	if to == "" {
		return l.previous(ctx)
	}
	version, err := ParseVersion(to)
	if err != nil {
		return entry.Revision{}, err
	}
	return l.Find(ctx, version)
}

// previous returns the last revision that held something else than the entry does now.
// It stops at a gap in the history. Going on would undo more than the user expects.
func (l Log) previous(ctx context.Context) (entry.Revision, error) {
	for step, err := range l.Steps(ctx) {
		if err != nil {
			return entry.Revision{}, err
		}
		if step.Kept && !l.holds(step.Revision) {
			return step.Revision, nil
		}
		if !step.ReplacedIsKept {
			break
		}
	}
	return entry.Revision{}, fmt.Errorf("the previous revision of %s: %w; `history %s` lists those that are kept, "+
		"and --to chooses one", l.Path, entry.ErrNotFound, l.Path)
}

// holds reports whether the entry now has the values and the metadata of a revision.
func (l Log) holds(revision entry.Revision) bool {
	if !l.Current.Live() {
		return false
	}
	return CompareKeys(l.Current.Revision, revision).IsZero() && reflect.DeepEqual(l.Current.Metadata, revision.Metadata)
}

// withRotationsRestarted returns a copy of labels in which each generated key counts as generated now.
// With its old time, a key would be overdue, and the next rotation would undo the rollback at once.
func withRotationsRestarted(labels map[string]string, now time.Time) map[string]string {
	restarted := maps.Clone(labels)
	for label := range restarted {
		if strings.HasPrefix(label, names.LabelRotatedPrefix) {
			restarted[label] = now.UTC().Format(time.RFC3339)
		}
	}
	return restarted
}
