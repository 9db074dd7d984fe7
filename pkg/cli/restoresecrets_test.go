package cli

import (
	"context"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli/internal/onlycopy"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

func TestOnlyAWholeWordChoosesForTheSecrets(t *testing.T) {
	for answer, want := range map[string]onlycopy.Choice{
		"store\n":       onlycopy.Store,
		"Roll back\r\n": onlycopy.RollBack,
		"rollback":      onlycopy.RollBack,
		"y\n":           onlycopy.Leave,
		"r\n":           onlycopy.Leave,
		"":              onlycopy.Leave,
	} {
		assert.Equal(t, want, askForChoice(withStdin([]byte(answer))), "%q", answer)
	}
}

// oldOperator takes only changes that are not marked as restored.
type oldOperator struct {
	Backend
	applied []entry.Change
}

func (o *oldOperator) Apply(_ context.Context, changes []entry.Change) ([]entry.Result, error) {
	if changes[0].Restored {
		return nil, onlycopy.ErrOldOperator
	}
	o.applied = changes
	return nil, nil
}

func TestAnOldOperatorGetsARestoreOnlyIfNoSecretIsMeantToStay(t *testing.T) {
	cmd := withStdin(nil)
	cmd.SetOut(io.Discard)
	operator := &oldOperator{}
	plan := secretsPlan{Plan: onlycopy.Plan{
		Changes:  []entry.Change{{Path: "db", Restored: true}},
		Findings: []onlycopy.Finding{{Name: "shop/db", Outcome: onlycopy.Stays}},
	}}
	require.ErrorContains(t, plan.apply(cmd, operator), "upgrade it")
	assert.Empty(t, operator.applied)

	plan.Findings[0].Outcome = onlycopy.Stored
	require.NoError(t, plan.apply(cmd, operator))
	assert.Equal(t, []entry.Change{{Path: "db"}}, operator.applied)
}
