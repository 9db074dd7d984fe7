package mirror

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Role is what an unlocked token is to the pool.
type Role string

// The roles.
const (
	RoleMember  Role = "Ready"
	RoleDamaged Role = "Damaged"
	// RoleJoining holds nothing of its own, and is filled by itself.
	RoleJoining Role = "Joining"
	// RoleDuplicate is a member that another agent serves.
	RoleDuplicate  Role = "Duplicate"
	RoleOtherStore Role = "OtherStore"
	RoleRetired    Role = "Retired"
)

// role is empty for a token that isn't unlocked.
func (v view) role(t peer) Role {
	own := t.state.Store.Membership
	switch {
	case t.state.Phase != agent.Unlocked:
		return ""
	case !t.readable():
		return RoleDamaged
	case slices.ContainsFunc(v.present, func(member peer) bool { return member.name == t.name }):
		return RoleMember
	case v.holds(t):
		return RoleDuplicate
	case v.diverged(t):
		return RoleOtherStore
	case v.founded() && own.StoreID == v.StoreID && own.Has(t.id()):
		return RoleRetired
	case v.founded() && (own.StoreID == v.StoreID || t.Len() == 0):
		return RoleJoining
	}
	return RoleOtherStore
}

// Report describes the pool.
type Report struct {
	store.Membership
	Tokens []TokenReport
	// Voters counts the members that are present and have lost nothing.
	Voters int
	// Shortage says why the store can't be written, and is empty if it can.
	Shortage string
	// Entries is the newest version of each user's path that is known, tombstones included.
	Entries map[string]entry.Summary
}

// TokenReport describes one agent's token.
type TokenReport struct {
	Name  string
	State agent.State
	Role  Role
	// Behind counts the paths at which another member has something newer.
	Behind int
	// Advice says what is wrong with an unlocked token, and what to do.
	Advice string
}

// Tokens is a Report's names, states and roles, which cost nothing per entry.
func (p *Pool) Tokens() (tokens []TokenReport) {
	v := p.view()
	for _, t := range v.peers {
		tokens = append(tokens, TokenReport{Name: t.name, State: t.state, Role: v.role(t)})
	}
	return tokens
}

// Stats returns the counts of the agents that answer, by name.
func (p *Pool) Stats(ctx context.Context) map[string]agent.Stats {
	peers := slices.DeleteFunc(p.view().peers, func(t peer) bool { return t.Link == nil })
	answers, _ := ask(ctx, peers, len(peers), func(t peer) (agent.Stats, error) { return t.Stats(ctx) })
	all := map[string]agent.Stats{}
	for _, a := range answers {
		all[a.name] = a.value
	}
	return all
}

// Report calls no agent.
func (p *Pool) Report() Report {
	v := p.view()
	p.mu.Lock()
	problems := maps.Clone(p.problems)
	p.mu.Unlock()

	report := Report{Membership: v.Membership, Voters: len(v.voters), Entries: newest(indexes(v.present))}
	if len(v.voters) < v.quorum() && (v.founded() || len(v.voters) == 0) {
		report.Shortage = v.shortage()
	}
	for _, t := range v.peers {
		token := TokenReport{Name: t.name, State: t.state, Role: v.role(t)}
		if token.Advice = v.advice(t, token.Role); problems[t.name].error != nil && token.Role != "" {
			token.Advice = problems[t.name].Error()
		}
		if v.founded() && (token.Role == RoleMember || token.Role == RoleJoining) {
			held := t.Index()
			for path, s := range report.Entries {
				if held[path] != s {
					token.Behind++
				}
			}
		}
		report.Tokens = append(report.Tokens, token)
	}
	maps.DeleteFunc(report.Entries, func(path string, _ entry.Summary) bool { return entry.Reserved(path) })
	return report
}

func (v view) advice(t peer, role Role) string {
	adopt := fmt.Sprintf("`kubectl hsm members adopt %s`", t.name)
	switch {
	case role == RoleDamaged:
		return t.state.Store.Err().Error()
	case v.diverged(t):
		return "it went on elsewhere without most of these members; " + adopt + " merges the two, and deleting the HSMPool makes it the store"
	case role == RoleOtherStore:
		return "it holds another store; " + adopt + " copies its entries in and makes it a member"
	case role == RoleRetired && len(v.extra(t)) > 0:
		return fmt.Sprintf("it was retired, and holds entries that the store lacks or has deleted (%s); unplug it, or see %s", abbreviate(v.extra(t)), adopt)
	case role == RoleRetired:
		return "it was retired; unplug it, or take it back with " + adopt
	case role == RoleJoining && len(v.voters) < v.quorum():
		return "it joins once a majority of the members is present"
	case role == RoleMember && t.state.Store.Incomplete:
		return "it was salvaged, and doesn't count until the other members have refilled it"
	}
	return ""
}

// Fingerprint changes when a lookup's answer might change for another cause than a write to its path.
func (p *Pool) Fingerprint() string {
	v := p.view()
	if len(v.voters) < v.quorum() || v.blank() {
		return fmt.Sprint(v.StoreID, v.shortage())
	}
	return v.StoreID.String()
}
