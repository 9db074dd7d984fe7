package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// A Secret follows an entry because each version replaces the one that it was given. That is not so for an entry of
// another store, or one that was restored from a backup. The Secret may then hold the only copy of newer values, so
// such an entry changes its data only on a person's word.

// maxOriginsShown keeps the message short for an HSMSecret with many sources.
const maxOriginsShown = 3

// origin says why an entry is no successor of what was delivered from its path. Its text follows the path in a message.
type origin string

const (
	// originSuccessor is the ordinary case, which includes a path that has not been delivered yet.
	originSuccessor  origin = ""
	originOtherStore origin = "comes from another store"
	originBackup     origin = "was restored from a backup"
)

// originOf compares a lookup of a path with what was delivered. The lookup need not have found an entry.
func (d deliveries) originOf(path string, lookup Lookup) origin {
	if !slices.ContainsFunc(d, func(delivery v1alpha1.Delivery) bool { return delivery.Path == path }) {
		return originSuccessor
	}
	version, sameStore := d.highestVersion(lookup.StoreID, path)
	found := lookup.Entry

	switch {
	case found != nil && found.Restored() && found.Version != version:
		return originBackup
	case !sameStore:
		return originOtherStore
	}

	// The plain layout has no store ID. The store that grew out of it is the one whose entry descends from it.
	fromPlainLayout := slices.Contains(d, v1alpha1.Delivery{Path: path, Version: version.String()})
	if fromPlainLayout && lookup.StoreID != "" && (found == nil || !found.Covers(version)) {
		return originOtherStore
	}
	return originSuccessor
}

// originOf is for a lookup that has found an entry or a tombstone.
func (in Input) originOf(lookup Lookup) origin {
	return in.deliveredVersions().originOf(lookup.Entry.Path, lookup)
}

// needsConsent reports whether a lookup's entry must not change the Secret's data yet.
func (in Input) needsConsent(lookup Lookup) bool {
	if in.originOf(lookup) == originSuccessor || lookup.WrittenByUser {
		return false
	}
	if version, delivered := in.minimumVersion(lookup); delivered && version.String() == lookup.Overwrote {
		// The user chose to overwrite the very version that the Secret holds.
		return false
	}

	accepted := strings.Split(in.HSMSecret.Annotations[names.AnnotationAccept], ",")
	return !slices.Contains(accepted, in.acceptanceOf(lookup))
}

// acceptanceOf returns what the annotation must list to accept a lookup's entry. A new store is named by its ID, so that
// one command can accept it for many HSMSecrets. Within a store it is the version, so that an annotation which is left
// behind accepts no later restore.
func (in Input) acceptanceOf(lookup Lookup) string {
	isThatStore := func(delivery v1alpha1.Delivery) bool { return delivery.StoreID == lookup.StoreID }
	if lookup.StoreID == "" || slices.ContainsFunc(in.deliveredVersions(), isThatStore) {
		return lookup.Entry.Version.String()
	}
	return lookup.StoreID
}

// checkOnlyCopy fails if giving the Secret this data needs a person's word. Equal data is simply taken over.
func (in Input) checkOnlyCopy(data map[string][]byte) *Verdict {
	if in.Existing == nil || sameData(in.Existing.Data, data) {
		return nil
	}

	var origins, toAccept []string
	for _, lookup := range in.Lookups() {
		if in.originOf(lookup) == originSuccessor {
			continue
		}
		// The command replaces the annotation, so it repeats what has been accepted already.
		toAccept = append(toAccept, in.acceptanceOf(lookup))
		if in.needsConsent(lookup) {
			origins = append(origins, fmt.Sprintf("%s %s", lookup.Entry.Path, in.originOf(lookup)))
		}
	}
	if len(origins) == 0 {
		return nil
	}

	slices.Sort(toAccept)
	hs := in.HSMSecret
	return in.wait(ReasonOnlyCopy, "it may be the only copy of its values, since %s and would change them; %s; "+
		"to discard them and use the entry's values, run `kubectl -n %s annotate hsmsecret %s %s=%s --overwrite`",
		strings.Join(origins[:min(len(origins), maxOriginsShown)], ", "), in.adviceToKeepValues(),
		hs.Namespace, hs.Name, names.AnnotationAccept, strings.Join(slices.Compact(toAccept), ","))
}

// MayHoldOnlyCopy reports, by an HSMSecret's status, whether its Secret may hold the only copy of what was at a path.
// The operator must not write there for another HSMSecret, since that would pass for the successor of those values.
// It is also true if the HSMSecret has only read the path later than the lookup did.
func MayHoldOnlyCopy(hs *v1alpha1.HSMSecret, path string, lookup Lookup) bool {
	if !wasDelivered(hs) || !autoSyncEnabled(hs) {
		return false
	}
	delivered := versionsInStatus(hs.Status)
	if delivered.originOf(path, lookup) != originSuccessor {
		return true
	}

	// The tokens may have lost what it was given. Even if its status says InSync, since that can be from before an outage.
	version, found := delivered.highestVersion(lookup.StoreID, path)
	return found && (lookup.Entry == nil || lookup.Entry.Version.Compare(version) < 0)
}
