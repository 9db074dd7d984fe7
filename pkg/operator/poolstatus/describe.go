package poolstatus

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/pinrecord"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

// observation is all that a pool's status is made from.
type observation struct {
	// generation is that of the HSMPool.
	generation int64
	// specErr is a mistake in the HSMDevice's spec.
	specErr         error
	discoveryFaults faults
	report          mirror.Report
	// agentFaults and pins are keyed by the agent's name.
	agentFaults map[string]string
	pins        map[string]pools.PINStatus
	pinWarning  string
}

// describe fills in a status that already lists the tokens, and the ids of the members.
func describe(status *v1alpha1.HSMPoolStatus, o observation) {
	status.ObservedGeneration = o.generation
	for i := range status.Devices {
		o.describeToken(&status.Devices[i])
	}

	status.UsedPercent = 0
	for i := range status.Members {
		o.describeMember(&status.Members[i], status)
		status.UsedPercent = max(status.UsedPercent, status.Members[i].UsedPercent)
	}
	// Before the first write there is no list of members, and each unlocked token counts as one.
	status.PresentMembers = fmt.Sprintf("%d/%d", o.report.Voters, cmp.Or(len(status.Members), o.report.Voters))

	found := o.findFaults(status)
	status.Phase = o.phase(status, found)
	conditions := o.conditions(status, found)

	// With no token to ask, what was last seen of the entries is the best that is known.
	if o.report.Voters > 0 {
		conflicts := o.countEntries(status)
		conditions = append(conditions, conflictsCondition(conflicts))
		if len(o.report.Keys) > 0 {
			conditions = append(conditions, keysUnprotectedCondition(o.report.Keys, status))
		} else {
			meta.RemoveStatusCondition(&status.Conditions, states.ConditionKeysUnprotected)
		}
	}
	if status.Bucket != nil {
		conditions = append(conditions, backupBehindCondition(status.Bucket))
	} else {
		meta.RemoveStatusCondition(&status.Conditions, conditionBackupBehind)
	}
	for _, condition := range conditions {
		condition.ObservedGeneration = o.generation
		meta.SetStatusCondition(&status.Conditions, condition)
	}
}

// reportOf returns what the pool knows of an agent's token. It is zero for an agent that the pool has yet to hear of.
func (o observation) reportOf(agentName string) mirror.TokenReport {
	for _, report := range o.report.Tokens {
		if report.Name == agentName {
			return report
		}
	}
	return mirror.TokenReport{}
}

func (o observation) describeToken(token *v1alpha1.PoolDevice) {
	report := o.reportOf(token.Name)
	state, message := o.tokenState(token.Name, report)
	token.State = string(state)
	token.Message = message
	token.TokenID = report.State.Store.TokenID.String()
	token.TokenLabel = strings.ToValidUTF8(report.State.Token.Label, "?")

	token.Profile = ""
	token.PINState = ""
	switch report.State.Phase {
	case agent.Unlocked:
		token.Profile = report.State.Profile
		token.PINState = string(states.PINProven)
	case agent.Locked, agent.Blank:
		token.Profile = report.State.Profile
		// A state that comes with no advice is left from when the token was unlocked.
		if pin := o.pins[token.Name]; pin.Advice != "" {
			token.PINState = string(pin.State)
		}
	}
}

// tokenState returns a token's state, and a message if something is wrong with it. The values of states.Token are
// those of an unlocked token's role, and of any other token's phase.
func (o observation) tokenState(agentName string, report mirror.TokenReport) (state states.Token, message string) {
	switch phase := report.State.Phase; phase {
	case "", agent.Unreachable:
		if fault := o.agentFaults[agentName]; fault != "" {
			return states.TokenFailed, fault
		}
		return states.TokenStarting, cmp.Or(report.State.Message, "its agent is starting")
	case agent.Unlocked:
		return states.Token(report.Role), cmp.Or(report.State.Message, report.Advice)
	case agent.Locked, agent.Blank:
		return states.Token(phase), cmp.Or(o.pins[agentName].Advice, report.State.Message)
	default:
		return states.Token(phase), report.State.Message
	}
}

// describeMember looks for a member among the tokens. One that is away keeps the room and the place last seen.
func (o observation) describeMember(member *v1alpha1.PoolMember, status *v1alpha1.HSMPoolStatus) {
	member.State = string(states.MemberAbsent)
	member.Behind = 0
	member.Generation = max(member.Generation, o.generationOf(member.ID))

	for _, token := range status.Devices {
		report := o.reportOf(token.Name)
		switch {
		case token.TokenID == member.ID && report.Role == mirror.RoleMember:
			member.State = string(presentMemberState(report))
			member.Behind = int64(report.Behind)
			member.FreeBytes = report.State.Store.Room.FreeBytes
			member.UsedPercent = report.State.Store.Room.UsedPercent
			placeMember(member, token)
		case token.TokenID == member.ID && report.Role == mirror.RoleDamaged:
			member.State = string(states.MemberDamaged)
			placeMember(member, token)
		case token.TokenID == member.ID && report.Role == mirror.RoleOutdated:
			// Its place stays that of the newer copy, which is the one to look for.
			member.State = string(states.MemberOutdated)
		case token.Name == member.Agent && report.State.Phase == agent.Locked:
			// A locked token doesn't show its id, but this is where the member was.
			if pinrecord.IsAnotherThanMember(status.PINs, member.ID, report.State) {
				continue
			}
			member.State = string(states.MemberLocked)
			member.PINState = token.PINState
		}
	}
}

// generationOf returns the highest generation that this leader knows of a member.
func (o observation) generationOf(memberID string) int64 {
	for id, generation := range o.report.Generations {
		if id.String() == memberID && generation <= math.MaxInt64 {
			return int64(generation)
		}
	}
	return 0
}

func presentMemberState(report mirror.TokenReport) states.Member {
	if report.Behind > 0 || report.State.Store.Incomplete {
		return states.MemberBehind
	}
	return states.MemberReady
}

// placeMember notes which agent serves a member.
func placeMember(member *v1alpha1.PoolMember, token v1alpha1.PoolDevice) {
	member.Agent = token.Name
	member.NodeName = token.NodeName
	member.PINState = token.PINState
}

func (o observation) phase(status *v1alpha1.HSMPoolStatus, found faults) v1alpha1.PoolPhase {
	anyStarting := slices.ContainsFunc(status.Devices, func(token v1alpha1.PoolDevice) bool {
		return states.Token(token.State) == states.TokenStarting
	})
	switch {
	case len(status.Devices) == 0 && len(status.Members) == 0:
		return v1alpha1.PoolPending
	case o.report.Voters == 0 && anyStarting:
		return v1alpha1.PoolAggregating
	case o.report.Voters == 0:
		return v1alpha1.PoolError
	case !found.empty():
		return v1alpha1.PoolPartial
	default:
		return v1alpha1.PoolReady
	}
}

// backedUpVersion is higher than the version of every write that the last backup has.
func backedUpVersion(status *v1alpha1.HSMPoolStatus) entry.Version {
	if status.Backup == nil {
		return entry.Version{}
	}
	version, _ := entry.ParseVersion(status.Backup.Version) // A version that doesn't parse covers nothing.
	return version
}

// countEntries sets how many entries there are, and how many entries and keys have changed since the last backup.
// It returns how many are in conflict.
func (o observation) countEntries(status *v1alpha1.HSMPoolStatus) (conflicts int) {
	backedUp := backedUpVersion(status)

	var live, changed int64
	for _, key := range o.report.Keys {
		if key.Version.Compare(backedUp) > 0 {
			changed++
		}
	}
	for _, summary := range o.report.Entries {
		if !summary.Deleted {
			live++
		}
		if summary.Version.Compare(backedUp) > 0 {
			changed++
		}
		if summary.Conflicts > 0 {
			conflicts++
		}
	}

	status.Entries = live
	if status.Backup != nil {
		status.Backup.ChangedEntries = changed
	}
	return conflicts
}
