package simulation

import (
	"context"
	"slices"
	"time"
)

// maxClients is how many requests may be under way at once.
const maxClients = 4

// action is something that the scheduler may do in a step.
type action struct {
	weight int
	run    func(*world)
}

// ordinaryActions happen in every run.
var ordinaryActions = []action{
	{weight: 600, run: (*world).deliverMessage},
	{weight: 100, run: (*world).startRequest},
	{weight: 60, run: (*world).deliverWatchEvents},
	{weight: 30, run: (*world).plugToken},
}

// optionalActions are each left out of some runs, and made more frequent in others.
// A bug that needs many of one kind of fault is then not hidden by the rest.
var optionalActions = []action{
	{weight: 10, run: (*world).startRepair},
	{weight: 20, run: (*world).loseMessage},
	{weight: 8, run: (*world).slowDownAgent},
	{weight: 8, run: (*world).pullToken},
	{weight: 3, run: (*world).carryTokenAway},
	{weight: 4, run: (*world).restartAgent},
	{weight: 3, run: (*world).breakStream},
	{weight: 3, run: (*world).changeLeader},
	{weight: 2, run: (*world).passTime},
	{weight: 4, run: (*world).startBackup},
	{weight: 8, run: (*world).startRestore},
}

var (
	retire = action{weight: 5, run: (*world).retireMember}
	adopt  = action{weight: 8, run: (*world).adoptToken}
	damage = action{weight: 2, run: (*world).damageToken}
	snap   = action{weight: 4, run: (*world).takeImage}
)

// disasters are further optional actions, of which each run gets one set. Some don't go together, since the pool knows
// an older copy only by what it remembers, and it forgets a member that is retired and everything when it is deleted.
var disasters = [][]action{
	{retire, adopt, damage},
	{retire, adopt, damage},
	{retire, adopt, snap, {weight: 4, run: (*world).restoreImage}},
	{snap, {weight: 4, run: (*world).plugInClone}},
	{{weight: 8, run: (*world).plugInStranger}, {weight: 3, run: (*world).remakePool}},
}

// chooseActions returns this run's actions, each repeated by its weight.
func (w *world) chooseActions() []func(*world) {
	var weighted []func(*world)
	for _, a := range ordinaryActions {
		weighted = append(weighted, slices.Repeat([]func(*world){a.run}, a.weight)...)
	}
	for _, a := range slices.Concat(optionalActions, pick(w, disasters)) {
		factor := pick(w, []int{0, 1, 1, 3})
		weighted = append(weighted, slices.Repeat([]func(*world){a.run}, a.weight*factor)...)
	}
	return weighted
}

// deliverMessage moves any one message on, so they overtake each other freely.
func (w *world) deliverMessage() {
	deliverable := slices.DeleteFunc(slices.Clone(w.network.pending), func(m *message) bool { return m.to == w.slow })
	if len(deliverable) == 0 {
		w.startRequest()
		return
	}
	m := pick(w, deliverable)
	w.log("%s", m.name)
	w.network.advance(m)
}

func (w *world) loseMessage() {
	if len(w.network.pending) > 0 {
		m := pick(w, w.network.pending)
		w.log("%s: lost", m.name)
		w.network.lose(m)
	}
}

func (w *world) slowDownAgent() {
	w.slow = ""
	if w.oneIn(2) {
		w.slow = pick(w, w.agents).name
	}
	w.log("the slow agent is now %q", w.slow)
}

// deliverWatchEvents brings some of a leader's caches up to date.
func (w *world) deliverWatchEvents() {
	l := pick(w, w.runningLeaders())
	for _, link := range l.links {
		if w.oneIn(2) {
			w.log("%s hears from %s", l.name, link.agentName)
			link.Refresh()
		}
	}
}

func (w *world) breakStream() {
	l := pick(w, w.runningLeaders())
	link := pick(w, l.links)
	w.log("%s loses its stream from %s", l.name, link.agentName)
	link.Disconnect()
}

func (w *world) pullToken() {
	a := pick(w, w.agents)
	w.log("%s: pulled", a.name)
	a.Pull()
}

// carryTokenAway keeps a token out until the next call, so that it misses many more requests than after pullToken.
func (w *world) carryTokenAway() {
	if w.away != "" {
		w.log("%s: brought back", w.away)
		w.away = ""
		return
	}
	a := pick(w, w.agents)
	w.log("%s: carried away", a.name)
	a.Pull()
	w.away = a.name
}

// plugToken may also bring the spare, which then joins.
func (w *world) plugToken() {
	pulled := slices.DeleteFunc(slices.Clone(w.agents), func(a namedAgent) bool { return !a.Pulled() || a.name == w.away })
	if len(pulled) > 0 {
		a := pick(w, pulled)
		w.log("%s: plugged in", a.name)
		a.Plug()
	}
}

func (w *world) restartAgent() {
	if a := pick(w, w.agents); !a.Pulled() {
		w.log("%s: restarted", a.name)
		a.Pull()
		a.Plug()
	}
}

func (w *world) damageToken() {
	a := pick(w, w.agents)
	if w.lostACopy || !w.ledger.Membership().Has(a.Status().TokenID) {
		return
	}
	w.lostACopy = true
	w.log("%s: damaged", a.name)
	a.Damage(allPaths()...)
}

// changeLeader may leave the old leader running, as a frozen or partitioned one would be.
func (w *world) changeLeader() {
	for _, l := range w.runningLeaders() {
		if l != w.leaseHolder() || w.oneIn(2) {
			w.log("%s: killed", l.name)
			l.kill()
		}
	}
	w.electLeader(w.knownGenerations())
	w.log("%s: elected", w.leaseHolder().name)
	w.deliverWatchEvents()
}

// passTime lets deadlines expire.
func (w *world) passTime() {
	duration := pick(w, []time.Duration{2 * time.Second, 6 * time.Second, time.Minute})
	w.log("%s pass", duration)
	time.Sleep(duration)
}

func (w *world) startRepair() {
	if w.tasks.count(repairTask) == 0 {
		l := pick(w, w.runningLeaders())
		w.start(l, repairTask, "reconcile", func(ctx context.Context) { _ = l.pool.Reconcile(ctx) })
	}
}

// retireMember keeps at least three members, so that the store can bear a damaged one.
func (w *world) retireMember() {
	members := w.ledger.Membership().Members
	if len(members) <= 3 || w.tasks.count(adminTask) > 0 {
		return
	}
	l := pick(w, w.runningLeaders())
	id := pick(w, members).String()
	w.start(l, adminTask, "retire "+id, func(ctx context.Context) { _ = l.pool.Remove(ctx, id, false) })
}

// adoptToken takes a retired token back, and discards what only it holds.
func (w *world) adoptToken() {
	if w.tasks.count(adminTask) > 0 {
		return
	}
	l := pick(w, w.runningLeaders())
	a := pick(w, w.agents)
	// Forcing an older copy of a member is an admin's word that acknowledged writes may be lost.
	force := !w.ledger.Membership().Has(a.Status().TokenID)
	w.start(l, adminTask, "adopt "+a.name, func(ctx context.Context) { _ = l.pool.Adopt(ctx, a.name, force) })
}
