package mirror

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const (
	// shortIDLength is how many hex digits of a token's id people are shown.
	shortIDLength = 8
	// maxPathsShown keeps a message about many paths short.
	maxPathsShown = 5
)

const nothingWritten = "the token is empty: nothing has been written to it yet"

// unavailable returns the error for a missing majority. Cause is why the voters failed to answer, if they were asked.
func (v view) unavailable(cause error) error {
	if v.hasQuorum() && cause != nil {
		return fmt.Errorf("%w: too few members answered (%w); try again", ErrUnavailable, cause)
	}
	err := fmt.Errorf("%w: %s", ErrUnavailable, v.explainShortage())
	// withView must still see that our epoch was refused.
	if refusal, fenced := errors.AsType[*store.EpochError](cause); fenced {
		return errors.Join(err, refusal)
	}
	return err
}

// explainShortage says which tokens are missing, and what an admin can do.
func (v view) explainShortage() string {
	if !v.storeExists() {
		return v.explainMissingStore()
	}
	if v.hasQuorum() && v.blank() {
		return nothingWritten
	}

	advice := "plug it in or unlock it; `kubectl hsm devices` says what each token needs"
	if len(v.voters) > 0 {
		advice += ", and `kubectl hsm members remove --force` retires one that is lost for good"
	}
	return fmt.Sprintf("%d of %d members present, %d needed; missing: %s; %s",
		len(v.voters), len(v.Members), v.quorum(), v.describeMissingMembers(), advice)
}

func (v view) describeMissingMembers() string {
	var missing []string
	for _, id := range v.Members {
		switch {
		case hasToken(v.voters, id):
		case hasToken(v.present, id):
			missing = append(missing, v.describeMember(id)+", which is here but was salvaged")
		case hasToken(v.outdated, id):
			missing = append(missing, v.describeMember(id)+", of which only an older copy is here")
		default:
			missing = append(missing, v.describeMember(id))
		}
	}
	return strings.Join(missing, ", ")
}

func (v view) explainMissingStore() string {
	if len(v.peers) == 0 {
		return "no token has been found; plug one in, or check the HSMDevice's discovery"
	}

	if obstacle := v.chooseStore().obstacle; obstacle != "" {
		return obstacle
	}

	var reasons []string
	for _, p := range v.peers {
		if !p.readable() {
			reasons = append(reasons, fmt.Sprintf("%s is %s", p.name, p.whyUnreadable()))
		}
	}
	if len(reasons) == 0 && v.blank() {
		return nothingWritten
	}
	return strings.Join(reasons, ", ") + "; `kubectl hsm devices` says what each token needs"
}

// whyUnreadable is one word, such as "locked".
func (p peer) whyUnreadable() string {
	switch {
	case len(p.state.Store.Damage) > 0:
		return "damaged"
	case p.state.Phase == "":
		return "unreachable"
	}
	return strings.ToLower(string(p.state.Phase))
}

// describeMember names a member for people.
func (v view) describeMember(id store.ID) string {
	shortID := id.String()[:shortIDLength]
	if v.lastAgents[id] == "" {
		return shortID
	}
	return fmt.Sprintf("%s (last on %s)", shortID, v.lastAgents[id])
}

// describePaths lists the first few paths, and counts the rest.
func describePaths(paths []string) string {
	shown := slices.Clone(paths[:min(len(paths), maxPathsShown)])
	for i, path := range shown {
		if version, isKey := keys.ParseEntryPath(path); isKey {
			shown[i] = fmt.Sprintf("version %s of the key %s", version.ID(), version.Path)
		}
	}
	if len(shown) == len(paths) {
		return strings.Join(shown, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), len(paths)-len(shown))
}
