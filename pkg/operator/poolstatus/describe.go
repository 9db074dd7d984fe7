package poolstatus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

const (
	conditionDegraded = "Degraded"

	deviceStarting = "Starting"
	memberAbsent   = "Absent"

	nearlyFullPercent = 80
	maxMessageLength  = 4096
)

// observation is all that a pool's status is made from.
type observation struct {
	generation int64
	live       pools.Live
	report     mirror.Report
	search     search
	mistake    error
	agents     map[string]string
}

func condition(kind string, status bool, reason, message string) metav1.Condition {
	c := metav1.Condition{Type: kind, Status: metav1.ConditionFalse, Reason: reason, Message: strings.ToValidUTF8(message[:min(len(message), maxMessageLength)], "")}
	if status {
		c.Status = metav1.ConditionTrue
	}
	return c
}

// describe fills in status, whose devices and members' ids are given.
func describe(status *v1alpha1.HSMPoolStatus, o observation) {
	for i := range status.Devices {
		o.describeDevice(&status.Devices[i])
	}
	status.ObservedGeneration, status.UsedPercent = o.generation, 0
	for i := range status.Members {
		o.describeMember(&status.Members[i], status.Devices)
		status.UsedPercent = max(status.UsedPercent, status.Members[i].UsedPercent)
	}
	status.PresentMembers = fmt.Sprintf("%d/%d", o.report.Voters, cmp.Or(len(status.Members), o.report.Voters))

	faultReason, faults := o.faults(status)
	conditions := []metav1.Condition{
		o.ready(status, faultReason, faults),
		condition(conditionDegraded, len(faults) > 0, cmp.Or(faultReason, "AsExpected"), strings.Join(faults, "; ")),
		condition("DeviceAggregation", len(o.search.notes) == 0, cmp.Or(o.search.reason, "AsExpected"), strings.Join(o.search.notes, "; ")),
		nearlyFull(status),
	}
	// With no token to ask, what was last seen is the best that is known.
	if o.report.Voters > 0 {
		conditions = append(conditions, o.countEntries(status))
	}
	for _, c := range conditions {
		c.ObservedGeneration = o.generation
		meta.SetStatusCondition(&status.Conditions, c)
	}

	switch {
	case len(status.Devices)+len(status.Members) == 0:
		status.Phase = v1alpha1.PoolPending
	case o.report.Voters == 0 && slices.ContainsFunc(status.Devices, func(d v1alpha1.PoolDevice) bool { return d.State == deviceStarting }):
		status.Phase = v1alpha1.PoolAggregating
	case o.report.Voters == 0:
		status.Phase = v1alpha1.PoolError
	case len(faults) > 0:
		status.Phase = v1alpha1.PoolPartial
	default:
		status.Phase = v1alpha1.PoolReady
	}
}

func (o observation) token(name string) mirror.TokenReport {
	if i := slices.IndexFunc(o.report.Tokens, func(t mirror.TokenReport) bool { return t.Name == name }); i >= 0 {
		return o.report.Tokens[i]
	}
	return mirror.TokenReport{}
}

func (o observation) describeDevice(d *v1alpha1.PoolDevice) {
	token, pin := o.token(d.Name), o.live.PINs[d.Name]
	state := token.State
	d.TokenID, d.TokenLabel, d.Profile, d.PINState = state.Store.TokenID.String(), strings.ToValidUTF8(state.Token.Label, "?"), "", ""
	switch state.Phase {
	case "", agent.Unreachable:
		d.State, d.Message = deviceStarting, cmp.Or(state.Message, "its agent is starting")
		if trouble := o.agents[d.Name]; trouble != "" {
			d.State, d.Message = string(agent.Failed), trouble
		}
	case agent.Unlocked:
		d.State, d.Message, d.Profile, d.PINState = string(token.Role), token.Advice, state.Profile, string(states.PINProven)
	case agent.Locked, agent.Blank:
		d.State, d.Message, d.Profile = string(state.Phase), cmp.Or(pin.Advice, state.Message), state.Profile
		if pin.Advice != "" {
			d.PINState = string(pin.State)
		}
	default:
		d.State, d.Message = string(state.Phase), state.Message
	}
}

func (o observation) describeMember(m *v1alpha1.PoolMember, devices []v1alpha1.PoolDevice) {
	m.State, m.Behind = memberAbsent, 0
	for _, d := range devices {
		token := o.token(d.Name)
		switch {
		case d.TokenID == m.ID && token.Role == mirror.RoleMember:
			room := token.State.Store.Room
			m.State, m.Behind, m.FreeBytes, m.UsedPercent = "Ready", int64(token.Behind), room.FreeBytes, room.UsedPercent
			if token.Behind > 0 || token.State.Store.Incomplete {
				m.State = "Behind"
			}
		case d.TokenID == m.ID && token.Role == mirror.RoleDamaged:
			m.State = string(mirror.RoleDamaged)
		case d.Name == m.Agent && token.State.Phase == agent.Locked:
			// A locked token doesn't say who it is, but this is where the member was.
			m.State, m.PINState = d.State, d.PINState
			continue
		default:
			continue
		}
		m.Agent, m.NodeName, m.PINState = d.Name, d.NodeName, d.PINState
	}
}

// faults lists what an admin should act on, and gives the reason of the first.
func (o observation) faults(status *v1alpha1.HSMPoolStatus) (reason string, faults []string) {
	add := func(r, fault string) { reason, faults = cmp.Or(reason, r), append(faults, fault) }
	if o.mistake != nil {
		add("InvalidSpec", o.mistake.Error())
	}
	for _, note := range o.search.notes {
		add(o.search.reason, note)
	}
	if len(status.Devices) == 0 && len(faults) == 0 {
		add("NoToken", "no token has been found; plug one in, or check spec.discovery against `lsusb` on the node")
	}
	for _, d := range status.Devices {
		if d.Message != "" {
			add("Token"+d.State, fmt.Sprintf("%s on %s: %s", d.Name, d.NodeName, d.Message))
		}
	}
	for _, m := range status.Members {
		if m.State == memberAbsent {
			add("MemberMissing", fmt.Sprintf("member %.8s is missing, last seen on node %s", m.ID, cmp.Or(m.NodeName, "unknown")))
		}
	}
	if warning := o.live.PINWarning; warning != "" && !strings.Contains(strings.Join(faults, ""), warning) {
		add("PINSecret", warning)
	}
	return reason, faults
}

func (o observation) ready(status *v1alpha1.HSMPoolStatus, faultReason string, faults []string) metav1.Condition {
	switch {
	case o.mistake != nil:
		return condition(v1alpha1.ConditionReady, false, faultReason, o.mistake.Error())
	case o.report.Voters == 0:
		return condition(v1alpha1.ConditionReady, false, cmp.Or(faultReason, deviceStarting), cmp.Or(strings.Join(faults, "; "), o.report.Shortage))
	case o.report.Shortage != "":
		return condition(v1alpha1.ConditionReady, false, "NoQuorum", "read-only: "+o.report.Shortage)
	case len(faults) > 0:
		return condition(v1alpha1.ConditionReady, true, "Partial", "readable and writable, but "+strings.Join(faults, "; "))
	case status.UsedPercent >= nearlyFullPercent:
		return condition(v1alpha1.ConditionReady, true, "NearlyFull", nearlyFull(status).Message)
	case len(status.Members) == 1:
		return condition(v1alpha1.ConditionReady, true, "AsExpected", "one token holds the only copy; add another, or make a backup")
	}
	return condition(v1alpha1.ConditionReady, true, "AsExpected", "")
}

func nearlyFull(status *v1alpha1.HSMPoolStatus) metav1.Condition {
	if status.UsedPercent < nearlyFullPercent {
		return condition("NearlyFull", false, "AsExpected", "")
	}
	return condition("NearlyFull", true, "NearlyFull",
		fmt.Sprintf("the smallest member is %d%% full; delete entries, or move some to another HSMDevice", status.UsedPercent))
}

// countEntries returns the Conflicts condition.
func (o observation) countEntries(status *v1alpha1.HSMPoolStatus) metav1.Condition {
	var backedUp entry.Version
	if status.Backup != nil {
		backedUp, _ = entry.ParseVersion(status.Backup.Version) // One that doesn't parse covers nothing.
	}
	var live, changed, conflicts int64
	for _, s := range o.report.Entries {
		if conflicts += int64(min(s.Conflicts, 1)); !s.Deleted {
			live++
		}
		if s.Version.Compare(backedUp) > 0 {
			changed++
		}
	}
	if status.Entries = live; status.Backup != nil {
		status.Backup.ChangedEntries = changed
	}
	if conflicts == 0 {
		return condition("Conflicts", false, "AsExpected", "")
	}
	return condition("Conflicts", true, "WrittenApart", fmt.Sprintf("entries with more than one value: %d; see `kubectl hsm conflicts`", conflicts))
}
