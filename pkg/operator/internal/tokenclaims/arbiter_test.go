package tokenclaims

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/agentlinks"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// fakeAgent reports whatever state a test gives it.
type fakeAgent struct {
	agentlinks.Link
	state     agent.State
	reloads   int
	reloadErr error
}

func (a *fakeAgent) State() agent.State { return a.state }

func (a *fakeAgent) Reload(context.Context) error {
	a.reloads++
	return a.reloadErr
}

// party is a static HSMDevice with one agent.
type party struct {
	device *v1alpha1.HSMDevice
	pool   *v1alpha1.HSMPool
	agent  fakeAgent
	link   agentlinks.Link
}

type specEdit = func(*v1alpha1.HSMDevice)

func newParty(name string, edits ...specEdit) *party {
	device := operatortest.Device(operatortest.Namespace, name)
	device.Spec.Discovery = v1alpha1.Discovery{Static: &v1alpha1.StaticDiscovery{Nodes: []string{"node-1"}}}
	atPath("/tokens")(device)
	for _, edit := range edits {
		edit(device)
	}
	return &party{device: device, pool: operatortest.Pool(device)}
}

func (p *party) name() cache.ObjectName { return cache.MetaObjectToName(p.device) }
func (p *party) agentName() string      { return devices.StaticTokens(p.device)[0].Name }

func (p *party) connect(arbiter *Arbiter) *party {
	arbiter.Update(p.name(), p.device, p.pool)
	p.link = arbiter.Guard(p.name(), p.agentName(), &p.agent)
	return p
}

// report returns the phase that the pool sees once the agent is in state.
func (p *party) report(state agent.State) agent.Phase {
	p.agent.state = state
	return p.phase()
}

func (p *party) phase() agent.Phase { return p.link.State().Phase }

func (p *party) reload(t *testing.T) error {
	return ReloadFreedTokens(t.Context(), map[string]agentlinks.Link{p.agentName(): p.link})
}

// newArbiter returns the arbiter of a new leader, which finds the parties in the cluster.
func newArbiter(t *testing.T, parties ...*party) *Arbiter {
	env := operatortest.New(t)
	for _, p := range parties {
		env.Put(p.device, p.pool)
	}
	hsmDevices, pools := env.Informers.HSM.HSMDevices(), env.Informers.HSM.HSMPools()
	env.StartInformers(hsmDevices.Informer(), pools.Informer())
	return NewArbiter(devices.NewLister(hsmDevices.Lister(), env.Settings), pools.Lister(), func(cache.ObjectName) {})
}

func withVolume(source corev1.VolumeSource) specEdit {
	return func(device *v1alpha1.HSMDevice) {
		device.Spec.Agent.Volumes = []corev1.Volume{{Name: "tokens", VolumeSource: source}}
	}
}

func atPath(path string) specEdit {
	return withVolume(corev1.VolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: path}})
}

func byLabel(label string) specEdit {
	return func(device *v1alpha1.HSMDevice) { device.Spec.PKCS11.TokenLabel = label }
}

func inOtherNamespace(device *v1alpha1.HSMDevice) { device.Namespace = "other" }
func onOtherNode(device *v1alpha1.HSMDevice)      { device.Spec.Discovery.Static.Nodes = []string{"node-2"} }

func softHSM(serial string) agent.State {
	return agent.State{Phase: agent.Locked, Profile: "SoftHSM", Token: hsm.Info{Label: serial, Serial: serial}}
}

func pico(slot uint) agent.State {
	return agent.State{Phase: agent.Locked, Profile: "PicoHSM", Token: hsm.Info{Serial: "ESPICOHSMTR", SlotID: slot}}
}

// unlocked gives the token an id that starts with that byte. Zero is for a token that has not been written to.
func unlocked(state agent.State, id byte) agent.State {
	state.Phase = agent.Unlocked
	state.Store.TokenID = store.ID{id}
	return state
}

func TestTheSecondDevice(t *testing.T) {
	configMap := withVolume(corev1.VolumeSource{ConfigMap: &corev1.ConfigMapVolumeSource{}})
	emptyDir := withVolume(corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}})
	elsewhere := []specEdit{atPath("/elsewhere")}
	soft, card := unlocked(softHSM("a"), 1), unlocked(pico(0), 1)

	tests := map[string]struct {
		firstSpec, secondSpec []specEdit
		first, second         agent.State
		wantTaken             bool
	}{
		"SoftHSM: the same spec":        {first: soft, second: softHSM("a"), wantTaken: true},
		"SoftHSM: another path":         {secondSpec: elsewhere, first: soft, second: softHSM("a"), wantTaken: true},
		"SoftHSM: another node":         {secondSpec: []specEdit{onOtherNode}, first: soft, second: softHSM("a"), wantTaken: true},
		"SoftHSM: neither has a PIN":    {secondSpec: elsewhere, first: softHSM("a"), second: softHSM("a"), wantTaken: true},
		"SoftHSM: two in one directory": {firstSpec: []specEdit{byLabel("a")}, secondSpec: []specEdit{byLabel("b")}, first: soft, second: softHSM("b")},
		"SoftHSM: a blank slot beside it": {
			secondSpec: []specEdit{byLabel("b")}, first: soft, second: agent.State{Phase: agent.Blank},
		},
		"SoftHSM: two that were written to after the same template": {
			secondSpec: elsewhere, first: soft, second: unlocked(softHSM("a"), 2),
		},

		"Pico: the same spec":              {first: card, second: pico(0), wantTaken: true},
		"Pico: by label":                   {secondSpec: []specEdit{byLabel("a")}, first: card, second: pico(0), wantTaken: true},
		"Pico: from another namespace":     {secondSpec: []specEdit{inOtherNamespace}, first: card, second: pico(0), wantTaken: true},
		"Pico: another path, locked":       {secondSpec: elsewhere, first: card, second: pico(0)},
		"Pico: another path, unlocked":     {secondSpec: elsewhere, first: card, second: card, wantTaken: true},
		"Pico: another one":                {secondSpec: elsewhere, first: card, second: unlocked(pico(0), 2)},
		"Pico: two that have no id":        {secondSpec: elsewhere, first: unlocked(pico(0), 0), second: unlocked(pico(0), 0)},
		"Pico: two in one module":          {secondSpec: []specEdit{byLabel("b")}, first: card, second: pico(4)},
		"Pico: the same spec on two nodes": {secondSpec: []specEdit{onOtherNode}, first: card, second: pico(0)},
		"Pico: each pod's own directory":   {firstSpec: []specEdit{emptyDir}, secondSpec: []specEdit{emptyDir}, first: card, second: pico(0)},
		"Pico: each namespace's own ConfigMap": {
			firstSpec: []specEdit{configMap}, secondSpec: []specEdit{configMap, inOtherNamespace}, first: card, second: pico(0),
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			arbiter := newArbiter(t)
			first := newParty("first", test.firstSpec...).connect(arbiter)
			second := newParty("second", test.secondSpec...).connect(arbiter)

			first.report(test.first)
			second.report(test.second)

			assert.Equal(t, test.first, first.link.State())
			if got := second.link.State(); test.wantTaken {
				assert.Equal(t, Taken, got.Phase)
				assert.Contains(t, got.Message, "belongs to HSMDevice hsm/first")
				assert.Zero(t, got.Store)
			} else {
				assert.Equal(t, test.second, got)
			}
		})
	}
}

// contest returns two devices that have both read one card by different routes. The first owns it.
func contest(t *testing.T) (arbiter *Arbiter, first, second *party) {
	arbiter = newArbiter(t)
	first, second = newParty("first").connect(arbiter), newParty("second", atPath("/elsewhere")).connect(arbiter)
	require.Equal(t, agent.Unlocked, first.report(unlocked(pico(0), 1)))
	require.Equal(t, Taken, second.report(unlocked(pico(0), 1)))
	return arbiter, first, second
}

func TestWhatEndsAClaim(t *testing.T) {
	tests := map[string]struct {
		change    func(arbiter *Arbiter, first *party)
		wantFreed bool
	}{
		"the agent restarts":  {change: func(_ *Arbiter, first *party) { first.report(agent.State{Phase: agent.Unreachable}) }},
		"the token is out":    {change: func(_ *Arbiter, first *party) { first.report(agent.State{Phase: agent.Absent}) }},
		"the token is locked": {change: func(_ *Arbiter, first *party) { first.report(pico(0)) }},
		"the HSMPool is deleted": {
			change: func(arbiter *Arbiter, first *party) { arbiter.Update(first.name(), first.device, nil) },
		},
		"the spec is edited": {change: func(arbiter *Arbiter, first *party) {
			byLabel("a")(first.device)
			first.connect(arbiter)
		}},
		"the HSMDevice is deleted": {
			change: func(arbiter *Arbiter, first *party) { arbiter.Update(first.name(), nil, nil) }, wantFreed: true,
		},
		"the node is taken out": {wantFreed: true, change: func(arbiter *Arbiter, first *party) {
			onOtherNode(first.device)
			arbiter.Update(first.name(), first.device, first.pool)
		}},
		"the agent has another token": {
			change: func(_ *Arbiter, first *party) { first.report(unlocked(pico(0), 2)) }, wantFreed: true,
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			arbiter, first, second := contest(t)

			test.change(arbiter, first)

			assert.NotEqual(t, agent.Unlocked, second.phase(), "its memory may be stale")
			require.NoError(t, second.reload(t))
			require.NoError(t, second.reload(t))
			if test.wantFreed {
				assert.Equal(t, agent.Unlocked, second.phase())
				assert.Equal(t, 1, second.agent.reloads)
				assert.NotEqual(t, store.ID{1}, first.link.State().Store.TokenID)
			} else {
				assert.Equal(t, Taken, second.phase())
				assert.Zero(t, second.agent.reloads)
			}
		})
	}
}

func TestAFreedTokenIsNotUsedUntilItHasBeenRead(t *testing.T) {
	arbiter, first, second := contest(t)
	arbiter.Update(first.name(), nil, nil)
	second.agent.reloadErr = assert.AnError

	require.ErrorIs(t, second.reload(t), assert.AnError)

	assert.Equal(t, agent.Unreachable, second.phase())
}

func TestARefusedAgentIsSentNoFurtherPIN(t *testing.T) {
	arbiter, _, second := contest(t)

	second.report(agent.State{Phase: agent.Unreachable})
	assert.Equal(t, Taken, second.report(pico(0)), "after a restart")

	atPath("/another-card")(second.device)
	second.connect(arbiter)
	assert.Equal(t, agent.Locked, second.report(pico(0)), "with a new spec it may have another token")
}

func TestARefusedAgentGainsNothingByReadingTheIDFirst(t *testing.T) {
	arbiter := newArbiter(t)
	first, second := newParty("first").connect(arbiter), newParty("second").connect(arbiter)
	first.report(unlocked(softHSM("a"), 0))
	second.report(unlocked(softHSM("a"), 0))

	assert.Equal(t, Taken, second.report(unlocked(softHSM("a"), 1)))
	assert.Equal(t, agent.Unlocked, first.report(unlocked(softHSM("a"), 1)))
}

func TestAnOlderDeviceThatIsPointedAtATokenDoesNotGetIt(t *testing.T) {
	arbiter := newArbiter(t)
	older, newer := newParty("older").connect(arbiter), newParty("newer", atPath("/elsewhere")).connect(arbiter)
	older.report(unlocked(softHSM("a"), 1))
	newer.report(unlocked(softHSM("b"), 2))

	assert.Equal(t, Taken, older.report(softHSM("b")))
	assert.Equal(t, agent.Unlocked, newer.phase())
}

func TestANewLeaderKeepsTheOwner(t *testing.T) {
	member := func(state string) func(*party) {
		return func(p *party) {
			p.pool.Status.Members = []v1alpha1.PoolMember{{ID: store.ID{1}.String(), Agent: p.agentName(), State: state}}
		}
	}
	sentPIN := func(p *party) {
		p.pool.Status.PINs = []v1alpha1.PINRecord{{Agent: p.agentName(), Serial: "a", Proven: "pin"}}
	}
	refused := func(p *party) {
		member("Absent")(p)
		p.pool.Status.Devices = []v1alpha1.PoolDevice{{Name: p.agentName(), State: "Taken"}}
	}
	older := func(p *party) {
		member("Ready")(p)
		p.device.CreationTimestamp = metav1.NewTime(p.device.CreationTimestamp.Add(-2 * time.Hour))
	}

	// Unless a case says otherwise, the rival is the older HSMDevice. Its agent always answers first.
	tests := map[string]struct {
		owner, rival func(*party)
		token        agent.State
	}{
		"the rival is new":                  {owner: member("Ready"), rival: func(*party) {}, token: unlocked(pico(0), 1)},
		"the owner's agent was down":        {owner: member("Absent"), rival: refused, token: unlocked(pico(0), 1)},
		"the rival had the token once":      {owner: member("Ready"), rival: member("Absent"), token: unlocked(pico(0), 1)},
		"both were writing to it":           {owner: older, rival: member("Ready"), token: unlocked(pico(0), 1)},
		"the token has not been written to": {owner: sentPIN, rival: func(*party) {}, token: softHSM("a")},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			owner, rival := newParty("owner"), newParty("rival", atPath("/elsewhere"))
			owner.device.CreationTimestamp = metav1.Now()
			rival.device.CreationTimestamp = metav1.NewTime(time.Now().Add(-time.Hour))
			test.owner(owner)
			test.rival(rival)
			arbiter := newArbiter(t, owner, rival)

			assert.Equal(t, Taken, rival.connect(arbiter).report(test.token))
			assert.Equal(t, test.token.Phase, owner.connect(arbiter).report(test.token))
			assert.Equal(t, Taken, rival.phase())
		})
	}
}

func TestATokenThatWasFreedBetweenTwoLeadersIsReadAgain(t *testing.T) {
	p := newParty("second")
	p.pool.Status.Devices = []v1alpha1.PoolDevice{{Name: p.agentName(), State: "Taken"}}
	p.connect(newArbiter(t, p))

	assert.Equal(t, agent.Unreachable, p.report(unlocked(pico(0), 1)))
	require.NoError(t, p.reload(t))
	assert.Equal(t, agent.Unlocked, p.phase())
}

func TestTwoAgentsOfOneDeviceMayShareAToken(t *testing.T) {
	arbiter := newArbiter(t)
	p := newParty("only")
	p.device.Spec.Discovery.Static.Nodes = []string{"node-1", "node-2"}
	arbiter.Update(p.name(), p.device, p.pool)

	for _, token := range devices.StaticTokens(p.device) {
		link := arbiter.Guard(p.name(), token.Name, &fakeAgent{state: unlocked(softHSM("a"), 1)})
		assert.Equal(t, agent.Unlocked, link.State().Phase)
	}
}
