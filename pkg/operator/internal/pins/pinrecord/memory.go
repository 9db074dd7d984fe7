package pinrecord

import (
	"slices"
	"sync"

	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// Memory holds the outcomes of tries that may be missing from the HSMPool. The zero value is ready to use.
type Memory struct {
	mu sync.Mutex
	// failed holds the last record of each agent that has failures, by the agent's namespace and name. It carries them
	// over to an HSMPool that is deleted and made again, since some tokens, such as a TPM, don't show a failed try.
	failed map[cache.ObjectName]v1alpha1.PINRecord
	// unrecorded holds each agent's last successful login, until the HSMPool has it. Otherwise an agent that restarts
	// before then would stay locked, since the try would count as one that had no answer.
	unrecorded map[cache.ObjectName]*acceptance
}

// acceptance says that the token with a public key has accepted the PIN with a fingerprint.
type acceptance struct {
	fingerprint, publicKey string
}

// applyTo settles the try if the record still has it as unanswered. Any other outcome on record is newer.
func (a *acceptance) applyTo(record Record) {
	sameToken := record.IsFor(agent.PIN{ForPublicKey: a.publicKey})
	if sameToken && slices.Contains(record.Unknown, a.fingerprint) {
		record.MarkAccepted(a.fingerprint)
	}
}

func (m *Memory) remember(agentName cache.ObjectName, record *v1alpha1.PINRecord) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(record.Refused) == 0 && len(record.Unknown) == 0 {
		delete(m.failed, agentName)
		return
	}
	if m.failed == nil {
		m.failed = map[cache.ObjectName]v1alpha1.PINRecord{}
	}
	m.failed[agentName] = *record.DeepCopy()
}

// noteAcceptance drops the PIN from the agent's failures, and keeps the acceptance until it is recorded.
func (m *Memory) noteAcceptance(agentName cache.ObjectName, accepted *acceptance) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if last, found := m.failed[agentName]; found {
		Record{PINRecord: &last}.Forget(accepted.fingerprint)
		m.failed[agentName] = last
	}
	if m.unrecorded == nil {
		m.unrecorded = map[cache.ObjectName]*acceptance{}
	}
	m.unrecorded[agentName] = accepted
}

// unrecordedAcceptance returns nil if there is none.
func (m *Memory) unrecordedAcceptance(agentName cache.ObjectName) *acceptance {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.unrecorded[agentName]
}

// markRecorded drops an acceptance, unless a later one has taken its place.
func (m *Memory) markRecorded(agentName cache.ObjectName, accepted *acceptance) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.unrecorded[agentName] == accepted {
		delete(m.unrecorded, agentName)
	}
}

// restore adds the agent's failures to records that have nothing on it, unless it now has a token with another serial.
func (m *Memory) restore(agentName cache.ObjectName, serial string, records []v1alpha1.PINRecord) []v1alpha1.PINRecord {
	m.mu.Lock()
	defer m.mu.Unlock()
	last, found := m.failed[agentName]
	if !found || last.Serial != uniqueSerial(serial) || indexOf(records, agentName.Name) >= 0 {
		return records
	}
	// The rest is left out, since deleting the HSMPool is how an admin has a blank token set up in a used one's place.
	return append(records, v1alpha1.PINRecord{
		Agent:     agentName.Name,
		PublicKey: last.PublicKey,
		Refused:   slices.Clone(last.Refused),
		Unknown:   slices.Clone(last.Unknown),
	})
}
