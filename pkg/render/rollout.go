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

// annotationRollout changes in the same write as the data, so a restart that is due survives the operator.
const annotationRollout = "hsm.j5t.io/rollout"

// rollout names a Secret's data. Its count tells a return to an earlier value from no change.
type rollout struct {
	// series stands for the HSMSecret and the key, without which the hashes can't be compared.
	series string
	count  int
	hash   string
}

func (r rollout) String() string {
	return fmt.Sprintf("%s-%d-%s", r.series, r.count, r.hash)
}

var rolloutPattern = regexp.MustCompile(`^([0-9a-f]{8})-(\d{1,9})-([0-9a-f]{16})$`)

// parseRollout is zero for what we didn't write.
func parseRollout(text string) (r rollout) {
	if match := rolloutPattern.FindStringSubmatch(text); match != nil {
		r.series, r.hash = match[1], match[3]
		r.count, _ = strconv.Atoi(match[2]) // The pattern admits only what parses.
	}
	return r
}

// rollout returns the name for data. A count of zero is where we found the workloads, and restarts none.
func (in Input) rollout(data map[string][]byte) string {
	hs := in.HSMSecret
	if len(hs.Spec.RolloutRestart) == 0 {
		return ""
	}
	scope := "rollout " + string(hs.UID)
	next := rollout{series: entry.KeyedHash(in.HashKey, scope, nil)[:8], hash: entry.KeyedHash(in.HashKey, scope, data)[:16]}
	last := parseRollout(hs.Status.Rollout)
	if in.Existing != nil {
		if marked := parseRollout(in.Existing.Annotations[annotationRollout]); marked.series == next.series && (last.series != next.series || marked.count > last.count) {
			last = marked
		}
	}
	switch {
	case last.series == next.series && last.hash == next.hash:
		return last.String()
	case last.series == next.series:
		next.count = last.count + 1
	case in.Existing != nil && !sameData(in.Existing.Data, data):
		next.count = 1
	}
	return next.String()
}

// Restart returns the annotation that the workloads' pod templates are to be given, if secret's data is new to them.
// Setting it twice restarts once.
func Restart(hs *v1alpha1.HSMSecret, secret *corev1.Secret) (key, text string, due bool) {
	text = secret.Annotations[annotationRollout]
	now, done := parseRollout(text), parseRollout(hs.Status.Rollout)
	if now.series != done.series {
		done.count = 0
	}
	// A name may be too long for a key.
	return "hsm.j5t.io/secret-" + names.Hash(secret.Name), text, now.count > done.count
}
