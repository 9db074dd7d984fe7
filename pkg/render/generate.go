package render

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// planGeneration returns what spec.generate needs committed to the tokens, if anything.
// If it returns a verdict too, the Secret has to wait, since it is made with all of its keys or not at all.
func (in Input) planGeneration() (*Generation, *Verdict) {
	current := in.Entry.Entry
	generation := newGeneration(in.HSMSecret, current, in.Now)

	var missing []string
	ageUnknown := false
	for _, generator := range generation.generators {
		if !current.Live() || !slices.Contains(current.Keys(), generator.Key) {
			missing = append(missing, generator.Key)
			generation.due = append(generation.due, generator)
			continue
		}
		if !rotates(generator) {
			continue
		}
		dueAt, known := in.rotationDueAt(generator)
		if !known {
			ageUnknown = true
		} else if !in.Now.Before(dueAt) {
			generation.due = append(generation.due, generator)
		}
	}

	switch {
	case len(missing) > 0:
		return in.planMissingKeys(generation, missing)
	case len(generation.due) > 0 || ageUnknown:
		return in.planRotation(generation)
	default:
		return nil, nil
	}
}

// planRotation lets a generation go ahead that only replaces values, or records their age, if that is safe now.
func (in Input) planRotation(generation *Generation) (*Generation, *Verdict) {
	if in.Entry.Unconfirmed != "" {
		return nil, nil
	}
	if in.WriteErr != nil {
		return nil, in.writeDenied()
	}
	// The value in use stays on the token until the Secret has caught up with the last rotation.
	delivered, _ := in.minimumVersion(in.Entry)
	if in.Existing != nil && delivered != in.Entry.Entry.Version {
		return nil, nil
	}
	return generation, nil
}

// planMissingKeys lets a generation go ahead that adds keys to the entry, unless their values may exist elsewhere.
func (in Input) planMissingKeys(generation *Generation, missing []string) (*Generation, *Verdict) {
	current := in.Entry.Entry
	deleted := current != nil && current.Deleted
	lacks := fmt.Sprintf("the entry at %s lacks %s", generation.path, strings.Join(missing, ", "))

	switch {
	case in.Entry.Unconfirmed != "":
		return nil, in.wait(ReasonUnavailable,
			"%s, but a token that can't be reached may have it: %s", lacks, in.Entry.Unconfirmed)
	case current != nil && len(current.Conflicts) > 0:
		return nil, in.wait(reasonConflict,
			"%s, but has conflicting versions; %s", lacks, adviceToResolve(in.Entry))
	case in.WriteErr != nil:
		return nil, in.writeDenied()
	case deleted && in.Existing != nil && in.deletionRemovesSecret():
		// The Secret is deleted first, and the next sync generates the values.
		return nil, nil
	case in.secretHoldsOnlyCopy():
		reason := reasonNotFound
		if deleted {
			reason = reasonDeleted
		}
		return nil, in.wait(reason, "%s, and the Secret may be the only copy of its values; "+
			"%s; to replace them with new values, run `kubectl hsm rotate %s`", lacks, in.adviceToKeepValues(), in.HSMSecret.Name)
	}
	return generation, in.wait(reasonGenerating, "%s", lacks)
}

func (in Input) writeDenied() *Verdict {
	return in.fail(reasonAccessDenied, "spec.generate needs to write: "+in.WriteErr.Error())
}

// secretHoldsOnlyCopy reports whether filling the entry would replace values that only the Secret has.
// That happens after a Secret was handed over to us, the entry was deleted or restored, or a token was lost.
func (in Input) secretHoldsOnlyCopy() bool {
	if in.Existing == nil || len(in.Existing.Data) == 0 {
		return false
	}
	path := Path(in.HSMSecret)
	delivered := in.deliveredVersions()
	if len(delivered) > 0 && delivered[0].Path != path {
		// spec.path has changed, and the values came from another entry.
		return false
	}

	current := in.Entry.Entry
	if !current.Live() || in.needsConsent(in.Entry) {
		return true
	}
	_, fromThisStore := delivered.highestVersion(in.Entry.StoreID, path)
	if fromThisStore && in.originOf(in.Entry) == originSuccessor {
		return false
	}
	for key, value := range in.Existing.Data {
		if !bytes.Equal(value, current.Data[key]) {
			return true
		}
	}
	return false
}

// rotationDueAt returns when a key is next rotated. That is unknown if the entry doesn't say how old the value is.
func (in Input) rotationDueAt(generator v1alpha1.Generator) (dueAt time.Time, known bool) {
	last, known := lastRotation(generator, in.Entry.Entry.Metadata.Labels, in.Now)
	return inWindow(last, rotationInterval(generator), in.RotationWindow), known
}

// inWindow returns when a value is rotated, if that happens only at the multiples of window.
func inWindow(generatedAt time.Time, interval, window time.Duration) time.Time {
	if window == 0 {
		return generatedAt.Add(interval)
	}

	// A rotation is made a moment after its time. That must not make the next one miss its own.
	const lateness = time.Minute
	earliest := generatedAt.Add(interval - lateness)
	if earliest.Before(generatedAt) {
		earliest = generatedAt
	}
	return earliest.Truncate(window).Add(window)
}

// nextRotation returns when the first of the generated keys is rotated, or nil if none is scheduled.
func (in Input) nextRotation() *metav1.Time {
	var next *metav1.Time
	for _, generator := range in.HSMSecret.Spec.Generate {
		dueAt, known := in.rotationDueAt(generator)
		if !known || !rotates(generator) {
			continue
		}
		if next == nil || dueAt.Before(next.Time) {
			next = new(metav1.NewTime(dueAt))
		}
	}
	return next
}
