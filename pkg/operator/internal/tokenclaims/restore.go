package tokenclaims

import (
	"cmp"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// history is what an HSMPool's status says of one agent.
type history struct {
	token identity
	// used is set if the agent has been sent a PIN, or has served a member.
	used bool
	// serving is set if it had that token when the status was written.
	serving bool
	refused bool
}

func historyOf(status v1alpha1.HSMPoolStatus, agentName string) history {
	var h history
	var id string
	for _, member := range status.Members {
		present := states.Member(member.State) != states.MemberAbsent
		if member.Agent == agentName && (present || id == "") {
			id = member.ID
			h.serving = present
		}
	}
	for _, token := range status.Devices {
		if token.Name == agentName {
			id = cmp.Or(token.TokenID, id)
			h.token.label = token.TokenLabel
			h.refused = states.Token(token.State) == states.TokenTaken
		}
	}
	for _, record := range status.PINs {
		if record.Agent == agentName {
			h.token.serial = record.Serial
			h.used = true
		}
	}

	h.token.id, _ = store.ParseID(id) // An id that doesn't parse is unknown.
	h.used = h.used || h.token.hasID()
	return h
}

// restore rebuilds the last leader's claims from the HSMPools, so that a token doesn't go to whichever agent answers
// first. If two pools have used one token, it stays with the one that was serving it, or else with the older HSMDevice.
func (a *Arbiter) restore() {
	all := a.devices.Allowed()
	slices.SortFunc(all, func(a, b *v1alpha1.HSMDevice) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(queuekeys.Of(a), queuekeys.Of(b)))
	})

	var serving, away []*claim
	for _, device := range all {
		pool := devices.Pool(a.pools, device)
		if pool == nil {
			continue
		}
		for agentName, c := range a.setAgents(device, pool) {
			h := historyOf(pool.Status, agentName)
			switch {
			case h.refused:
				c.stale = true
			case h.serving:
				c.token = h.token
				serving = append(serving, c)
			case h.used:
				c.token = h.token
				away = append(away, c)
			}
		}
	}

	for _, c := range slices.Concat(serving, away) {
		a.counter++
		c.seenAt, c.identifiedAt = a.counter, a.counter
	}
}
