package mirror

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (p *testPool) roles() map[string]Role {
	roles := map[string]Role{}
	for _, token := range p.Tokens() {
		roles[token.Name] = token.Role
	}
	return roles
}

func TestAViewChangesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		p.plugIn("second-agent", p.agents[0].Agent)
		p.restart()

		v := p.view()
		require.Len(t, v.duplicates, 1)
		p.Report()
		p.Fingerprint()

		assert.Empty(t, p.lastAgents)
		assert.Empty(t, p.staleAgents)
		assert.Nil(t, p.writer)
	})
}

func TestRoles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		other := newTestPool(t, 1)
		other.put("theirs", "1")

		p := newTestPoolNamed(t, "member", "damaged", "pulled", "retired", "fifth")
		require.NoError(t, p.Remove(t.Context(), "retired", false))
		p.agents[1].Damage()
		p.agents[2].Pull()
		p.plugIn("duplicate", p.agents[0].Agent)
		p.plugIn("other", other.agents[0].Agent)
		p.addAgent("empty")

		assert.Equal(t, map[string]Role{
			"member": RoleMember, "fifth": RoleMember, "damaged": RoleDamaged, "pulled": "", "retired": RoleRetired,
			"duplicate": RoleDuplicate, "other": RoleOtherStore, "empty": RoleJoining,
		}, p.roles())
	})
}
