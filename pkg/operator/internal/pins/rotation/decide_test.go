package rotation

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

var (
	oldPIN = new(keyring.Keyring).PIN("old-pin")
	newPIN = new(keyring.Keyring).PIN("new-pin")
)

// token returns an unlocked token whose agent has a one-letter name. Its id starts with that letter's code.
func token(name string, role mirror.Role, pin agent.PIN) mirror.TokenReport {
	return mirror.TokenReport{Name: name, Role: role, State: agent.State{
		AcceptedPIN: pin.Fingerprint,
		Token:       hsm.Info{MinPIN: 6},
		Store:       store.Status{TokenID: store.ID{name[0]}},
	}}
}

// poolOf returns a pool whose only member is the token of agent "a".
func poolOf(tokens ...mirror.TokenReport) Pool {
	return Pool{Report: mirror.Report{Membership: store.Membership{Members: []store.ID{{'a'}}}, Tokens: tokens}}
}

func TestProgress(t *testing.T) {
	const memberID = "61000000"
	changed := token("a", mirror.RoleMember, newPIN)
	unsettled := func(pool Pool, name string) Pool {
		pool.Unsettled = sets.New(name)
		return pool
	}

	tests := map[string]struct {
		pool                 Pool
		wantDue, wantPending []string
	}{
		"no token":               {pool: Pool{}, wantPending: []string{"the tokens, of which none has been found"}},
		"the member is away":     {pool: poolOf(), wantPending: []string{memberID}},
		"the member has changed": {pool: poolOf(changed)},
		"the member has the old PIN": {
			pool: poolOf(token("a", mirror.RoleMember, oldPIN)), wantDue: []string{"a"}, wantPending: []string{memberID},
		},
		"a joining token has the old PIN": {
			pool: poolOf(changed, token("b", mirror.RoleJoining, oldPIN)), wantDue: []string{"b"}, wantPending: []string{"b"},
		},
		"another store's token is left alone": {pool: poolOf(changed, token("b", mirror.RoleOtherStore, oldPIN))},
		"a PIN is on its way to the member":   {pool: unsettled(poolOf(changed), "a"), wantPending: []string{memberID}},
		"a stranger is being unlocked":        {pool: unsettled(poolOf(changed), "b"), wantPending: []string{"b"}},
		"a locked token before the first write": {
			pool: Pool{Report: mirror.Report{Tokens: []mirror.TokenReport{{Name: "b"}}}}, wantPending: []string{"b"},
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			rotation := keyring.Rotation{New: newPIN, Old: oldPIN}
			assert.Equal(t, test.wantDue, Due(rotation, test.pool))

			noteProgress(&rotation, test.pool)

			assert.ElementsMatch(t, test.wantPending, Pending(rotation, test.pool))
			assert.Equal(t, len(test.wantPending) > 0, rotation.Unfinished())
		})
	}
}

func TestCheck(t *testing.T) {
	during := func(keys *keyring.Keyring, _ *Pool) {
		keys.Configured = newPIN
		keys.Rotation = keyring.Rotation{New: newPIN, Old: oldPIN}
	}
	tests := map[string]struct {
		from, to    string
		arrange     func(*keyring.Keyring, *Pool)
		wantRefusal string
	}{
		"a good request":           {from: "old-pin", to: "new-pin"},
		"a space at the end":       {from: "old-pin", to: "new-pin ", wantRefusal: "one line"},
		"the wrong current PIN":    {from: "guessed", to: "new-pin", wantRefusal: "not the one in the PIN Secret"},
		"the same PIN":             {from: "old-pin", to: "old-pin", wantRefusal: "the same"},
		"too short for the token":  {from: "old-pin", to: "123", wantRefusal: "at least 6 bytes"},
		"repeating a rotation":     {from: "old-pin", to: "new-pin", arrange: during},
		"undoing a rotation":       {from: "new-pin", to: "old-pin", arrange: during},
		"a second rotation starts": {from: "new-pin", to: "third-pin", arrange: during, wantRefusal: "still waits"},
		"the Secret has gone back": {
			from: "old-pin", to: "third-pin", wantRefusal: "gone back",
			arrange: func(keys *keyring.Keyring, _ *Pool) {
				keys.Rotation = keyring.Rotation{New: newPIN, Old: agent.PIN{Fingerprint: oldPIN.Fingerprint}}
			},
		},
		"an immutable Secret": {
			from: "old-pin", to: "new-pin", wantRefusal: "immutable",
			arrange: func(keys *keyring.Keyring, _ *Pool) { keys.Secret.Immutable = new(true) },
		},
		"a YubiHSM, whose PIN the module can't change": {
			from: "old-pin", to: "0001password", wantRefusal: "yubihsm-shell",
			arrange: func(_ *keyring.Keyring, pool *Pool) { pool.Tokens[0].State.Token.Model = "YubiHSM" },
		},
		"no token is unlocked": {
			from: "old-pin", to: "new-pin", wantRefusal: "no token is unlocked",
			arrange: func(_ *keyring.Keyring, pool *Pool) { *pool = poolOf() },
		},
		"a token has another PIN": {
			from: "old-pin", to: "third-pin", wantRefusal: "unlocked with another PIN",
			arrange: func(_ *keyring.Keyring, pool *Pool) { *pool = poolOf(token("a", mirror.RoleMember, newPIN)) },
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			keys := &keyring.Keyring{Configured: oldPIN, Secret: &corev1.Secret{}}
			pool := poolOf(token("a", mirror.RoleMember, oldPIN))
			if test.arrange != nil {
				test.arrange(keys, &pool)
			}

			err := Check(wire.PINRotation{OldPIN: test.from, NewPIN: test.to}, keys, pool)

			if test.wantRefusal == "" {
				assert.NoError(t, err)
			} else {
				assert.ErrorContains(t, err, test.wantRefusal)
			}
		})
	}
}
