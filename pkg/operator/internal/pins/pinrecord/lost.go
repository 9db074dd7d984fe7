package pinrecord

import (
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/fingerprint"
)

// AllowForLostTries deals with tries that the record can't account for, because the hash key or the HSMPool was lost.
//
// If the token's last try may have failed, and we can't tell with which PIN, it was most likely one of the candidates.
// They then count as tried with an unknown outcome. A PIN that an admin puts in their place is tried as usual.
func (r Record) AllowForLostTries(state agent.State, candidates []agent.PIN) {
	loggedIn := state.AcceptedPIN != ""
	if len(candidates) == 0 || !loggedIn && state.Phase != agent.Locked {
		return
	}
	current := candidates[0].Fingerprint
	lostFailures := r.dropIncomparableFailures(current)
	if loggedIn {
		return
	}

	lastTryFailed := state.Token.TriesSpent || state.RefusedPIN != ""
	// A failure on record may be older than the last login. Only some tokens would show it if it weren't.
	loggedInSince := r.Proven != "" && !lastTryFailed && hsm.ShowsWrongTries(state.Profile)

	unexplained := lastTryFailed && !r.hasOutcomeComparableTo(current)
	if unexplained || lostFailures && !loggedInSince {
		r.markUnknown(candidates)
	}
}

// dropIncomparableFailures removes the token's failures that were recorded under another key than that of current.
// It reports whether there were any.
func (r Record) dropIncomparableFailures(current string) (dropped bool) {
	isIncomparable := func(other string) bool { return !fingerprint.Comparable(current, other) }
	for _, record := range r.ofSameToken() {
		if slices.ContainsFunc(slices.Concat(record.Refused, record.Unknown), isIncomparable) {
			dropped = true
			record.Refused = slices.DeleteFunc(record.Refused, isIncomparable)
			record.Unknown = slices.DeleteFunc(record.Unknown, isIncomparable)
		}
	}
	return dropped
}

func (r Record) hasOutcomeComparableTo(current string) bool {
	refused, unknown := r.Failures()
	return slices.ContainsFunc(slices.Concat(refused, unknown, []string{r.Proven}), func(other string) bool {
		return fingerprint.Comparable(current, other)
	})
}

// markUnknown leaves alone the PINs whose outcome is on record.
func (r Record) markUnknown(pins []agent.PIN) {
	for _, pin := range pins {
		if pin.Fingerprint != r.Proven && !slices.Contains(r.Refused, pin.Fingerprint) {
			r.Unknown = appendBounded(r.Unknown, pin.Fingerprint)
		}
	}
}

// addKeyIDs brings the records of the first release, whose fingerprints name no key, into the present form. A record
// was made with the present key if it has the hash of a candidate. Any other stays as it is, and so is incomparable.
func addKeyIDs(records []v1alpha1.PINRecord, candidates []agent.PIN) {
	for i := range records {
		record := &records[i]
		hasCandidate := slices.ContainsFunc(slices.Concat(record.Refused, record.Unknown, []string{record.Proven}),
			func(recorded string) bool { return withKeyID(recorded, candidates) != recorded })
		if !hasCandidate {
			continue
		}

		current := candidates[0].Fingerprint
		record.Proven = fingerprint.WithKeyOf(record.Proven, current)
		for _, list := range [][]string{record.Refused, record.Unknown} {
			for j := range list {
				list[j] = fingerprint.WithKeyOf(list[j], current)
			}
		}
	}
}

// withKeyID returns the present form of a candidate's fingerprint, and any other fingerprint as it is.
func withKeyID(recorded string, candidates []agent.PIN) string {
	for _, pin := range candidates {
		if fingerprint.Same(recorded, pin.Fingerprint) {
			return pin.Fingerprint
		}
	}
	return recorded
}
