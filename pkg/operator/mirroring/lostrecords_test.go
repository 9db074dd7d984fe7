package mirroring

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/hashkey"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

// hashKeyMetadata is what the controller's watch sees of the hash key's Secret.
func hashKeyMetadata() *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: hashkey.SecretName},
	}
}

// replaceHashKey has the effect that deleting the key has on an operator that starts afterwards.
func (f *fixture) replaceHashKey() {
	secret := operatortest.Get[corev1.Secret](f.Env, namespace, hashkey.SecretName)
	secret.Data["key"] = append(secret.Data["key"], '+')
	f.Put(secret, hashKeyMetadata())
}

func (f *fixture) deleteHashKey() {
	f.Put(hashKeyMetadata())
	f.Settle()
	f.Remove(operatortest.Get[corev1.Secret](f.Env, namespace, hashkey.SecretName))
	f.Remove(hashKeyMetadata())
}

// remakePool replaces the HSMPool with one that lists only the agents.
func (f *fixture) remakePool() {
	old := f.pool()
	f.Remove(old)
	f.Settle()
	pool := operatortest.Pool(f.device)
	pool.UID = old.UID + "-again"
	pool.Status.Devices = old.Status.Devices
	f.Put(pool)
}

// useReleasedFingerprints leaves the records and the agents as the first release would have.
func (f *fixture) useReleasedFingerprints() {
	cut := func(fingerprint *string) { *fingerprint, _, _ = strings.Cut(*fingerprint, ".") }
	pool := f.pool()
	for i := range pool.Status.PINs {
		record := &pool.Status.PINs[i]
		cut(&record.Proven)
		for j := range record.Refused {
			cut(&record.Refused[j])
		}
	}
	f.Put(pool)
	for _, fake := range f.agents {
		fake.edit(func(card *fakeCard) {
			cut(&card.state.AcceptedPIN)
			cut(&card.state.RefusedPIN)
		})
	}
}

// losses are the ways in which what is known of the PINs can go missing.
var losses = map[string]func(*fixture){
	"the key is deleted while the operator runs":  (*fixture).deleteHashKey,
	"the key is replaced while the operator runs": (*fixture).replaceHashKey,
	"the key is lost": func(f *fixture) { f.restart(f.replaceHashKey) },
	"the key is lost, and the agent restarts": func(f *fixture) {
		f.restart(func() {
			f.replaceHashKey()
			f.agents[0].restart(agent.Locked)
		})
	},
	"the key is lost twice": func(f *fixture) {
		f.restart(f.replaceHashKey)
		f.restart(f.replaceHashKey)
	},
	"the HSMPool is made again": func(f *fixture) {
		f.restart(func() {
			f.remakePool()
			f.agents[0].restart(agent.Locked)
		})
	},
	"an upgrade": func(f *fixture) { f.restart(f.useReleasedFingerprints) },
	"an upgrade, and the key is lost": func(f *fixture) {
		f.restart(func() {
			f.useReleasedFingerprints()
			f.replaceHashKey()
		})
	},
}

func TestARefusedPINIsNotTriedAgainAfterALoss(t *testing.T) {
	remedies := map[string]func(*fixture){
		"the Secret is corrected": func(f *fixture) { f.setPIN(rightPIN) },
		"an admin insists": func(f *fixture) {
			f.agents[0].edit(func(card *fakeCard) { card.pin = otherPIN })
			require.NoError(f.t, f.controller.RetryPIN(f.t.Context(), f.device, "agent-0"))
		},
	}
	for loss, lose := range losses {
		for remedy, mend := range remedies {
			operatortest.RunCase(t, loss+"/"+remedy, func(t *testing.T) {
				f := newFixture(t, 1)
				f.setPIN(otherPIN)
				f.run()

				lose(f)
				f.Settle()

				assert.Equal(t, 1, f.agents[0].card().wrongPINs)
				assert.Contains(t, f.live().PINs["agent-0"].Advice, "retry-pin agent-0")
				f.AssertNoWritesAtRest()

				mend(f)
				f.Settle()
				assert.Equal(t, agent.Unlocked, f.agents[0].State().Phase)
				f.AssertHealthy(controllerName)
			})
		}
	}
}

func TestTheRightPINGoesOnAfterALoss(t *testing.T) {
	for loss, lose := range losses {
		operatortest.RunCase(t, loss, func(t *testing.T) {
			f := newFixture(t, 2)
			f.runWithMembers()

			lose(f)
			f.Settle()

			assert.Empty(t, f.live().PINWarning)
			f.AssertNoWritesAtRest()
			pending, err := f.rotate(t.Context(), rightPIN, otherPIN)
			require.NoError(t, err)
			assert.Empty(t, pending)
			assert.Equal(t, []string{otherPIN, otherPIN}, f.pins())
			assert.Zero(t, f.agents[0].card().wrongPINs)
			f.AssertHealthy(controllerName)
		})
	}
}

func TestALoginThatCouldNotBeRecordedSurvivesTheAgentsRestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 1)
		finishLogin := f.agents[0].hang()
		f.run()

		f.Fail("update", "hsmpools/status", errors.New("the API server is away"))
		finishLogin()
		f.Settle()
		require.Equal(t, agent.Unlocked, f.agents[0].State().Phase)
		require.Empty(t, f.pool().Status.PINs[0].Proven)

		f.agents[0].restart(agent.Locked)
		f.Settle()
		f.Fail("update", "hsmpools/status", nil)
		f.Advance(20 * time.Minute) // The retries have backed off.

		assert.Equal(t, agent.Unlocked, f.agents[0].State().Phase)
		assert.Empty(t, f.pool().Status.PINs[0].Unknown)
		f.AssertHealthy(controllerName)
	})
}

func TestAnOldMistakeIsNotHeldAgainstTheRightPIN(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 1)
		f.setPIN(otherPIN)
		f.run()
		f.setPIN(rightPIN)
		f.Settle()

		f.restart(f.replaceHashKey)
		f.agents[0].restart(agent.Locked)
		f.Settle()

		assert.Equal(t, agent.Unlocked, f.agents[0].State().Phase)
	})
}

func TestADeletedHashKeyIsPutBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 1)
		f.run()
		before := f.secret(hashkey.SecretName)

		f.deleteHashKey()
		f.Settle()

		assert.Equal(t, before, f.secret(hashkey.SecretName))
	})
}

func TestARotationOutlivesTheHashKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 3)
		f.runWithMembers()
		failing, absent := f.agents[1], f.agents[2]
		failing.edit(func(card *fakeCard) { card.failWith = agent.ErrNoAnswer })
		absent.restart(agent.Absent)
		_, err := f.rotate(t.Context(), rightPIN, otherPIN)
		require.Error(t, err)

		f.restart(func() {
			f.replaceHashKey()
			failing.edit(func(card *fakeCard) { card.failWith = nil })
			absent.restart(agent.Locked)
		})

		assert.Equal(t, []string{otherPIN, otherPIN, otherPIN}, f.pins())
		assert.LessOrEqual(t, absent.card().wrongPINs, 1)
		assert.NotContains(t, f.secret("pico-pin-rotation"), "old")
		assert.Empty(t, f.live().PINWarning)
		f.AssertNoWritesAtRest()
	})
}

func TestThePINBeforeARotationIsRecognizedWithoutTheHashKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 1)
		f.runWithMembers()
		_, err := f.rotate(t.Context(), rightPIN, otherPIN)
		require.NoError(t, err)

		f.restart(func() {
			f.replaceHashKey()
			// A GitOps tool would do this.
			f.setPIN(rightPIN)
			f.agents[0].restart(agent.Locked)
		})

		assert.Equal(t, agent.Unlocked, f.agents[0].State().Phase)
		assert.Zero(t, f.agents[0].card().wrongPINs)
		assert.Contains(t, f.live().PINWarning, "has gone back")
	})
}

func TestAnAdminsRetryPassesOverTheRefusedPINOfARotation(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 2)
		f.runWithMembers()
		absent := f.agents[1]
		absent.restart(agent.Absent)
		_, err := f.rotate(t.Context(), rightPIN, otherPIN)
		require.NoError(t, err)
		f.restart(func() {
			f.replaceHashKey()
			absent.edit(func(card *fakeCard) { card.state.Token = hsm.Info{HasPIN: true, TriesSpent: true} })
			absent.restart(agent.Locked)
		})
		require.Zero(t, absent.card().wrongPINs)

		require.Error(t, f.controller.RetryPIN(t.Context(), f.device, absent.name), "the new PIN is tried first")
		require.NoError(t, f.controller.RetryPIN(t.Context(), f.device, absent.name))

		assert.Equal(t, 1, absent.card().wrongPINs)
	})
}
