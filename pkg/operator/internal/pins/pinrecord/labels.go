package pinrecord

import (
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/fingerprint"
)

// dropHashes removes what the records have of PINs that were in a Secret. A short PIN could be guessed from its hash,
// whose key is in etcd too.
func dropHashes(records []v1alpha1.PINRecord) {
	for i := range records {
		record := &records[i]
		record.Refused = slices.DeleteFunc(record.Refused, fingerprint.IsHash)
		record.Unknown = slices.DeleteFunc(record.Unknown, fingerprint.IsHash)
		if fingerprint.IsHash(record.Proven) {
			// That some PIN was proven keeps a token that seems blank from being set up.
			record.Proven = fingerprint.EarlierLabel
		}
	}
}

// FollowPINFile drops a failure of the PIN file that no longer speaks against trying it.
func (r Record) FollowPINFile(state agent.State) {
	noTryWasLost := hsm.ShowsWrongTries(state.Profile) && !state.Token.TriesSpent
	switch {
	case state.Phase != agent.Locked:
	case state.PINFile.Changed:
		r.Forget(fingerprint.FileLabel)
	case noTryWasLost:
		r.Unknown = slices.DeleteFunc(r.Unknown, func(label string) bool { return label == fingerprint.FileLabel })
	}
}

// RefusedUnderAnotherLabel reports whether the token has failed a PIN that other tokens accepted, and that has since
// been forgotten. A PIN that is typed again gets a new label, and is most likely that same one.
// While the failed PIN is still held, it adds SharedLabel to the record, by which a later call knows of the failure.
func (r Record) RefusedUnderAnotherLabel(held []agent.PIN) bool {
	failures := slices.Concat(r.Refused, r.Unknown)
	if slices.ContainsFunc(held, func(pin agent.PIN) bool { return slices.Contains(failures, pin.Fingerprint) }) {
		r.Refused = appendBounded(r.Refused, fingerprint.SharedLabel)
		return false
	}
	return len(held) > 0 && slices.Contains(r.Refused, fingerprint.SharedLabel)
}
