// Package pinrecord remembers, in the HSMPool's status, which PINs each token has accepted or refused. A token locks
// after a few wrong PINs, so each try is recorded before it is made, and no restart makes us repeat it.
// PINs appear here only as fingerprints.
package pinrecord

import (
	"context"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/agentlinks"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/ledger"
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
}

// UpdateRecord adds to the token's record what its agent has seen, applies change, and stores the result. It fails
// unless we lead. Change gets the agent's state that went into the record, and may run more than once.
func (t Token) UpdateRecord(ctx context.Context, change func(Record, agent.State)) error {
	edit := func(records []v1alpha1.PINRecord, devices []v1alpha1.PoolDevice) []v1alpha1.PINRecord {
		state := t.Link.State()
		record := Find(records, devices, t.Name, state)
		change(record, state)
		return record.all
	}
	return t.Ledger.UpdatePINs(ctx, edit)
}

// Record is the record of one token, which can be edited in place.
type Record struct {
	*v1alpha1.PINRecord
	// all holds the pool's records, including this one.
	all []v1alpha1.PINRecord
}

// Find returns an agent's record, which it adds if there is none, brought up to date with the agent's state.
func Find(records []v1alpha1.PINRecord, devices []v1alpha1.PoolDevice, agentName string, state agent.State) Record {
	index := slices.IndexFunc(records, func(record v1alpha1.PINRecord) bool { return record.Agent == agentName })
	if index < 0 {
		added := newRecord(agentName, state.Token, records)
		records = append(prune(records, devices), added)
		index = len(records) - 1
	}
	record := Record{PINRecord: &records[index], all: records}
	record.observe(state)
	return record
}

func newRecord(agentName string, token hsm.Info, others []v1alpha1.PINRecord) v1alpha1.PINRecord {
	record := v1alpha1.PINRecord{Agent: agentName}
	if !token.TriesSpent {
		return record
	}
	// The token may have refused a PIN at another agent, and then have been moved here.
	for _, other := range others {
		for _, fingerprint := range other.Refused {
			record.Refused = appendBounded(record.Refused, fingerprint)
		}
	}
	return record
}

// prune drops the records of agents that no longer exist, but only once there are too many.
func prune(records []v1alpha1.PINRecord, devices []v1alpha1.PoolDevice) []v1alpha1.PINRecord {
	if len(records) < maxRecords {
		return records
	}
	return slices.DeleteFunc(records, func(record v1alpha1.PINRecord) bool {
		return !slices.ContainsFunc(devices, func(device v1alpha1.PoolDevice) bool { return device.Name == record.Agent })
	})
}

// appendBounded adds a fingerprint that the list lacks, and drops the oldest if the list gets too long.
func appendBounded(list []string, fingerprint string) []string {
	if slices.Contains(list, fingerprint) {
		return list
	}
	list = append(list, fingerprint)
	return list[max(len(list)-maxFingerprints, 0):]
}

// observe takes in the outcomes that the agent has seen, in case we missed its answer.
func (r Record) observe(state agent.State) {
	if state.Token.HasPIN {
		r.Serial = uniqueSerial(state.Token.Serial)
	}
	if state.RefusedPIN != "" {
		r.MarkRefused(state.RefusedPIN)
	}
	if state.AcceptedPIN != "" {
		r.MarkAccepted(state.AcceptedPIN)
	}
}

// uniqueSerial is empty for a serial that doesn't tell tokens apart: that of every Pico HSM, and of every TPM.
func uniqueSerial(serial string) string {
	if strings.HasPrefix(serial, "ESPICOHSM") || strings.Trim(serial, "0") == "" {
		return ""
	}
	return strings.ToValidUTF8(serial, "?")
}

// MarkSending notes that a PIN is about to be sent. Unless it is the proven one, its outcome counts as unknown until
// another is recorded.
func (r Record) MarkSending(fingerprint string) {
	if r.Proven == fingerprint {
		return
	}
	r.Forget(fingerprint)
	r.Unknown = appendBounded(r.Unknown, fingerprint)
}

// MarkAccepted notes that the token has accepted a PIN.
func (r Record) MarkAccepted(fingerprint string) {
	r.Forget(fingerprint)
	r.Proven = fingerprint
}

// MarkRefused notes that the token has refused a PIN.
func (r Record) MarkRefused(fingerprint string) {
	if slices.Contains(r.Refused, fingerprint) {
		return
	}
	r.Forget(fingerprint)
	r.Refused = appendBounded(r.Refused, fingerprint)
}

// MarkNotTried undoes MarkSending for a PIN that never reached the token.
func (r Record) MarkNotTried(fingerprint string) {
	if r.Proven != fingerprint {
		r.Forget(fingerprint)
	}
}

// Forget drops all that is known of a PIN.
func (r Record) Forget(fingerprint string) {
	matches := func(other string) bool { return other == fingerprint }
	r.Refused = slices.DeleteFunc(r.Refused, matches)
	r.Unknown = slices.DeleteFunc(r.Unknown, matches)
	if r.Proven == fingerprint {
		r.Proven = ""
	}
}

// Failures returns the PINs that the token has refused, and those with an unknown outcome. It counts the tries of
// every agent that has seen the same token, and leaves out the proven PIN.
func (r Record) Failures() (refused, unknown []string) {
	for _, other := range r.all {
		sameSerial := r.Serial != "" && other.Serial == r.Serial
		if other.Agent == r.Agent || sameSerial {
			refused = append(refused, other.Refused...)
			unknown = append(unknown, other.Unknown...)
		}
	}
	isProven := func(fingerprint string) bool { return fingerprint == r.Proven }
	return slices.DeleteFunc(refused, isProven), slices.DeleteFunc(unknown, isProven)
}
