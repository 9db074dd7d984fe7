// Package onlycopy plans what a restore does about the Secrets that hold other values than the backup.
//
// It protects nothing itself: the operator keeps such a Secret as it is, whether or not the person who restores can
// see it. This package finds those Secrets, and plans the writes that end their wait. Its functions are pure.
package onlycopy

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// Choice is what the user wants done about those Secrets. Its value is the name of its flag.
type Choice string

const (
	// Leave lets each Secret wait for a later choice.
	Leave Choice = ""
	// Store writes the Secrets' values to the entries.
	Store Choice = "store-secret-values"
	// RollBack gives the Secrets the backup's values.
	RollBack Choice = "roll-back-secrets"
)

// ErrOldOperator is a Cluster's answer to a write that is marked as restored, if its operator doesn't know that mark.
var ErrOldOperator = errors.New("the operator is older than this plugin, and can't keep a restore from changing Secrets")

// Cluster is implemented by a backend that has Secrets, which a bare token has not.
type Cluster interface {
	// FindSecrets returns the Secrets of the HSMSecrets that have a use which wanted accepts.
	// Partial is set if there may be others that the user may not see.
	FindSecrets(ctx context.Context, wanted func(wire.Use) bool) (secrets []Secret, partial bool, err error)
}

// Secret is a Secret that an HSMSecret has delivered.
type Secret struct {
	HSMSecret *v1alpha1.HSMSecret
	// Paths are those that it reads from the device that is being restored.
	Paths sets.Set[string]
	// Data is nil if the user may not read the Secret, or the ConfigMap of its template.
	Data      map[string][]byte
	ConfigMap *corev1.ConfigMap
}

// Restore describes a restore that has not been made yet.
type Restore struct {
	// Backup and Current are the entries of the backup and of the store.
	Backup, Current Entries
	// Changes are the writes that put the backup's entries back.
	Changes []entry.Change
}

// Entries are the live entries of one store, by path.
type Entries struct {
	StoreID string
	ByPath  map[string]wire.Revision
}

// Outcome is what becomes of a Secret.
type Outcome int

const (
	// Stays means that the Secret keeps its values, and that the tokens don't have them.
	Stays Outcome = iota
	// Stored means that the Secret keeps its values, and that the tokens get them.
	Stored
	// RolledBack means that the Secret gets the backup's values.
	RolledBack
)

// Finding is a Secret that differs from the backup, or may do so.
type Finding struct {
	// Name is the Secret's, as namespace/name.
	Name string
	// Paths are the entries that it may differ in.
	Paths []string
	// Keys are the Secret's keys that differ, if that is known.
	Keys    []string
	Outcome Outcome
	// Obstacle says why the Secret can't be compared, or why the user's choice can't be carried out for it.
	Obstacle string
}

// Plan is a restore with the user's choice worked in.
type Plan struct {
	// Changes are sorted by path.
	Changes  []entry.Change
	Findings []Finding
}

// Count returns how many Secrets have an outcome.
func (p Plan) Count(outcome Outcome) int {
	count := 0
	for _, finding := range p.Findings {
		if finding.Outcome == outcome {
			count++
		}
	}
	return count
}
