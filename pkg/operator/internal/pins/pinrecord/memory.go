package pinrecord

import (
	"slices"
	"sync"

	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// Memory carries the tokens' failed tries over to an HSMPool that is deleted and made again while this leader runs.
// It is needed for tokens that don't show that a try has failed, such as a TPM. The zero value is ready to use.
type Memory struct {
	mu sync.Mutex
	// failed holds the last record of each agent that has failures, by the agent's namespace and name.
	failed map[cache.ObjectName]v1alpha1.PINRecord
}

func (m *Memory) remember(agent cache.ObjectName, record *v1alpha1.PINRecord) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(record.Refused) == 0 && len(record.Unknown) == 0 {
		delete(m.failed, agent)
		return
	}
	if m.failed == nil {
		m.failed = map[cache.ObjectName]v1alpha1.PINRecord{}
	}
	m.failed[agent] = *record.DeepCopy()
}

// forget drops one PIN from what is remembered of an agent.
func (m *Memory) forget(agent cache.ObjectName, pin string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if last, found := m.failed[agent]; found {
		Record{PINRecord: &last}.Forget(pin)
		m.failed[agent] = last
	}
}

// restore adds the agent's failures to records that have nothing on it, unless it now has a token with another serial.
func (m *Memory) restore(agent cache.ObjectName, serial string, records []v1alpha1.PINRecord) []v1alpha1.PINRecord {
	m.mu.Lock()
	defer m.mu.Unlock()
	last, found := m.failed[agent]
	if !found || last.Serial != uniqueSerial(serial) || indexOf(records, agent.Name) >= 0 {
		return records
	}
	// The rest is left out, since deleting the HSMPool is how an admin has a blank token set up in a used one's place.
	return append(records, v1alpha1.PINRecord{
		Agent:     agent.Name,
		PublicKey: last.PublicKey,
		Refused:   slices.Clone(last.Refused),
		Unknown:   slices.Clone(last.Unknown),
	})
}
