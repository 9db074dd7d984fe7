// Package pinrecord remembers, in the HSMPool's status, which PINs each token has accepted or refused. A token locks
// after a few wrong PINs, so each try is recorded before it is made, and no restart makes us repeat it.
// PINs appear here only as fingerprints.
package pinrecord

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/agentlinks"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/ledger"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/fingerprint"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
)

const (
	// maxFingerprints limits each list in a record.
	maxFingerprints = 8
	// maxRecords is the number of records at which those of agents that no longer exist are dropped.
	maxRecords = 64
)

// Token is one agent's token, with the place where its record is kept.
type Token struct {
	// Name is that of the agent.
	Name   string
	Link   agentlinks.Link
	Ledger *ledger.Ledger
	Memory *Memory
	// Keys are the device's PINs.
	Keys *keyring.Keyring
}

// UpdateRecord adds to the token's record what its agent has seen, applies change, and stores the result. It fails
// unless we lead. Change gets the agent's state that went into the record, and may run more than once.
func (t Token) UpdateRecord(ctx context.Context, change func(Record, agent.State)) error {
	agentName := cache.NewObjectName(t.Keys.Device.Namespace, t.Name)
	candidates := t.Keys.Candidates()

	var record Record
	var accepted *acceptance
	edit := func(pool v1alpha1.HSMPoolStatus) []v1alpha1.PINRecord {
		state := t.Link.State()
		state.AcceptedPIN = withKeyID(state.AcceptedPIN, candidates)
		state.RefusedPIN = withKeyID(state.RefusedPIN, candidates)

		records := t.Memory.restore(agentName, state.Token.Serial, pool.PINs)
		addKeyIDs(records, candidates)
		record = Find(records, pool.Devices, t.Name, state)
		record.members = pool.Members
		accepted = t.Memory.unrecordedAcceptance(agentName)
		if accepted != nil {
			accepted.applyTo(record)
		}

		change(record, state)
		if t.Keys.Source() != v1alpha1.PINSourceSecret {
			dropHashes(record.all)
		}
		return record.all
	}
	if err := t.Ledger.UpdatePINs(ctx, edit); err != nil {
		return err
	}
	t.Memory.remember(agentName, record.PINRecord)
	t.Memory.markRecorded(agentName, accepted)
	return nil
}

// NoteAccepted tells the Memory that the token has accepted a PIN. Unlike UpdateRecord it works even if the HSMPool can't
// be written or has just been deleted, so the try is never taken for one that had no answer.
func (t Token) NoteAccepted(pin agent.PIN) {
	agentName := cache.NewObjectName(t.Keys.Device.Namespace, t.Name)
	t.Memory.noteAcceptance(agentName, &acceptance{fingerprint: pin.Fingerprint, publicKey: pin.ForPublicKey})
}

// Record is the record of one token, which can be edited in place. Its methods take PINs as fingerprints.
type Record struct {
	*v1alpha1.PINRecord
	// all holds the pool's records, including this one.
	all []v1alpha1.PINRecord
	// members are those of the pool's store.
	members []v1alpha1.PoolMember
}

// Find returns an agent's record, which it adds if there is none, brought up to date with the agent's state.
func Find(records []v1alpha1.PINRecord, devices []v1alpha1.PoolDevice, agentName string, state agent.State) Record {
	records = switchToken(records, agentName, state)
	index := indexOf(records, agentName)
	if index < 0 {
		added := newRecord(agentName, state.Token, records)
		records = append(prune(records, devices), added)
		index = len(records) - 1
	}
	record := Record{PINRecord: &records[index], all: records}
	record.observe(state)
	return record
}

func indexOf(records []v1alpha1.PINRecord, agentName string) int {
	return slices.IndexFunc(records, func(record v1alpha1.PINRecord) bool { return record.Agent == agentName })
}

func newRecord(agentName string, token hsm.Info, others []v1alpha1.PINRecord) v1alpha1.PINRecord {
	record := v1alpha1.PINRecord{Agent: agentName}
	if !token.TriesSpent {
		return record
	}
	// The token may have refused a PIN at another agent, and then have been moved here.
	for _, other := range others {
		for _, pin := range other.Refused {
			record.Refused = appendBounded(record.Refused, pin)
		}
	}
	return record
}

// prune drops the records of agents that no longer exist, and those that were set aside, but only once there are too many.
func prune(records []v1alpha1.PINRecord, devices []v1alpha1.PoolDevice) []v1alpha1.PINRecord {
	if len(records) < maxRecords {
		return records
	}
	return slices.DeleteFunc(records, func(record v1alpha1.PINRecord) bool {
		return !slices.ContainsFunc(devices, func(device v1alpha1.PoolDevice) bool { return device.Name == record.Agent })
	})
}

// appendBounded adds a fingerprint that the list lacks, and drops the oldest if the list gets too long.
func appendBounded(list []string, pin string) []string {
	if slices.Contains(list, pin) {
		return list
	}
	list = append(list, pin)
	return list[max(len(list)-maxFingerprints, 0):]
}

// observe takes in the outcomes that the agent has seen, in case we missed its answer.
func (r Record) observe(state agent.State) {
	if state.Token.HasPIN {
		r.Serial = uniqueSerial(state.Token.Serial)
	}
	r.PublicKey = cmp.Or(state.PublicKey, r.PublicKey)
	if state.Phase == agent.Unlocked && state.Store.TokenID.String() != "" {
		r.TokenID = state.Store.TokenID.String()
	}
	if state.RefusedPIN != "" && !r.hasMovedOnFrom(state.RefusedPIN) {
		r.MarkRefused(state.RefusedPIN)
	}
	if state.AcceptedPIN != "" {
		r.MarkAccepted(state.AcceptedPIN)
	}
}

// hasMovedOnFrom reports whether the record has failures under another key than this fingerprint's. An agent goes on
// showing a refusal after AllowForLostTries has dealt with it, and it must not be taken in again.
func (r Record) hasMovedOnFrom(refused string) bool {
	return slices.ContainsFunc(slices.Concat(r.Refused, r.Unknown), func(other string) bool {
		return !fingerprint.Comparable(refused, other)
	})
}

// uniqueSerial is empty for a serial that doesn't tell tokens apart: that of every Pico HSM, and of every TPM.
func uniqueSerial(serial string) string {
	if strings.HasPrefix(serial, "ESPICOHSM") || strings.Trim(serial, "0") == "" {
		return ""
	}
	return strings.ToValidUTF8(serial, "?")
}

// MarkSending notes that a PIN is about to be sent. Unless it is the proven one, its outcome counts as unknown until
// another is recorded. A PIN file is never proven in advance, since it may have changed unseen.
func (r Record) MarkSending(pin string) {
	if r.Proven == pin && pin != fingerprint.FileLabel {
		return
	}
	r.Forget(pin)
	r.Unknown = appendBounded(r.Unknown, pin)
}

// MarkAccepted notes that the token has accepted a PIN.
func (r Record) MarkAccepted(pin string) {
	r.Forget(pin)
	r.Forget(fingerprint.SharedLabel)
	r.Proven = pin
}

// MarkRefused notes that the token has refused a PIN.
func (r Record) MarkRefused(refused string) {
	if slices.ContainsFunc(r.Refused, func(other string) bool { return fingerprint.Same(refused, other) }) {
		return
	}
	r.Forget(refused)
	r.Refused = appendBounded(r.Refused, refused)
}

// MarkNotTried undoes MarkSending for a PIN that never reached the token.
func (r Record) MarkNotTried(pin string) {
	if r.Proven != pin {
		r.Forget(pin)
	}
}

// Forget drops all that is known of a PIN.
func (r Record) Forget(pin string) {
	matches := func(other string) bool { return other == pin }
	r.Refused = slices.DeleteFunc(r.Refused, matches)
	r.Unknown = slices.DeleteFunc(r.Unknown, matches)
	if r.Proven == pin {
		r.Proven = ""
	}
}

// Failures returns the PINs that the token has refused, and those with an unknown outcome. It counts the tries of
// every agent that has seen the same token, and leaves out the proven PIN.
func (r Record) Failures() (refused, unknown []string) {
	for _, record := range r.ofSameToken() {
		refused = append(refused, record.Refused...)
		unknown = append(unknown, record.Unknown...)
	}
	isProven := func(pin string) bool { return pin == r.Proven }
	return slices.DeleteFunc(refused, isProven), slices.DeleteFunc(unknown, isProven)
}

// ofSameToken returns this record, and the others that have the token's serial or its key.
func (r Record) ofSameToken() []*v1alpha1.PINRecord {
	var same []*v1alpha1.PINRecord
	for i, other := range r.all {
		sameSerial := r.Serial != "" && other.Serial == r.Serial
		sameKey := hasKey(other) && other.PublicKey == r.PublicKey
		if other.Agent == r.Agent || sameSerial || sameKey {
			same = append(same, &r.all[i])
		}
	}
	return same
}
