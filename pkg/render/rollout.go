package render

import (
	"fmt"
	"regexp"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// annotationRollout holds a Secret's rolloutID. It changes in the same write as the data, and status.rollout follows
// once the workloads have been restarted. So a restart that is due survives a crash of the operator.
const annotationRollout = "hsm.j5t.io/rollout"

// rolloutID identifies the data of a Secret whose workloads are restarted when it changes.
type rolloutID struct {
	// series identifies the HSMSecret and the hash key. Only IDs of one series can be compared.
	series string
	// count is the number of changes in the series, which tells a return to an earlier value from no change.
	// Zero stands for the data that the workloads already had, and restarts nothing.
	count int
	// hash is a keyed hash of the data.
	hash string
}

func (r rolloutID) String() string {
	return fmt.Sprintf("%s-%d-%s", r.series, r.count, r.hash)
}

var rolloutIDPattern = regexp.MustCompile(`^([0-9a-f]{8})-(\d{1,9})-([0-9a-f]{16})$`)

// parseRolloutID returns the zero ID for text that we didn't write.
func parseRolloutID(text string) rolloutID {
	match := rolloutIDPattern.FindStringSubmatch(text)
	if match == nil {
		return rolloutID{}
	}
	count, _ := strconv.Atoi(match[2]) // The pattern admits only what parses.
	return rolloutID{series: match[1], count: count, hash: match[3]}
}

// rolloutAnnotation returns the rolloutID for a Secret that holds data, or "" if there are no workloads to restart.
func (in Input) rolloutAnnotation(data map[string][]byte) string {
	hs := in.HSMSecret
	if len(hs.Spec.RolloutRestart) == 0 {
		return ""
	}
	scope := "rollout " + string(hs.UID)
	next := rolloutID{
		series: entry.KeyedHash(in.HashKey, scope, nil)[:8],
		hash:   entry.KeyedHash(in.HashKey, scope, data)[:16],
	}

	last, found := in.lastRollout(next.series)
	switch {
	case found && last.hash == next.hash:
		next.count = last.count
	case found:
		next.count = last.count + 1
	case in.Existing != nil && !sameData(in.Existing.Data, data):
		// The series starts with a change to data that the workloads may have loaded.
		next.count = 1
	case in.restartIsUnfinished():
		// The hash key has changed between a write of the Secret and the restart for it.
		next.count = 1
	}
	return next.String()
}

// restartIsUnfinished reports whether the Secret has counted a change that the HSMSecret's status has not.
func (in Input) restartIsUnfinished() bool {
	if in.Existing == nil {
		return false
	}
	written := parseRolloutID(in.Existing.Annotations[annotationRollout])
	completed := parseRolloutID(in.HSMSecret.Status.Rollout)
	return written.series == completed.series && written.count > completed.count
}

// lastRollout returns the latest ID of a series that the status or the Secret's annotation records.
func (in Input) lastRollout(series string) (last rolloutID, found bool) {
	last = parseRolloutID(in.HSMSecret.Status.Rollout)
	found = last.series == series
	if in.Existing == nil {
		return last, found
	}

	annotated := parseRolloutID(in.Existing.Annotations[annotationRollout])
	if annotated.series == series && (!found || annotated.count > last.count) {
		return annotated, true
	}
	return last, found
}

// Restart returns the annotation for the workloads' pod templates, and whether it is due, which it is if the Secret's
// data is new to them. Setting the same annotation twice restarts them only once.
func Restart(hs *v1alpha1.HSMSecret, secret *corev1.Secret) (key, text string, due bool) {
	// The Secret's name is hashed, since it may be too long for an annotation's key.
	key = "hsm.j5t.io/secret-" + names.Hash(secret.Name)
	text = secret.Annotations[annotationRollout]

	current := parseRolloutID(text)
	completed := parseRolloutID(hs.Status.Rollout)
	if completed.series != current.series {
		completed.count = 0
	}
	return key, text, current.count > completed.count
}
