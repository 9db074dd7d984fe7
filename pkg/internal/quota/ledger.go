package quota

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// Ledger has the account of each namespace on each device. The API and spec.generate share one.
type Ledger struct {
	clock clock.PassiveClock

	mu       sync.Mutex
	accounts map[accountKey]*account
}

type accountKey struct {
	deviceNamespace, device, namespace string
}

// NewLedger returns a ledger in which nobody has written yet.
func NewLedger(clock clock.PassiveClock) *Ledger {
	return &Ledger{clock: clock, accounts: map[accountKey]*account{}}
}

func (l *Ledger) account(device *v1alpha1.HSMDevice, namespace *corev1.Namespace) *account {
	l.mu.Lock()
	defer l.mu.Unlock()
	key := accountKey{deviceNamespace: device.Namespace, device: device.Name, namespace: namespace.Name}
	if l.accounts[key] == nil {
		l.accounts[key] = newAccount()
	}
	return l.accounts[key]
}

// Ticket takes one write through the quotas. A nil Ticket admits everything.
type Ticket struct {
	clock     clock.PassiveClock
	account   *account
	store     Store
	namespace string
	limits    []limit
}

// Begin returns the ticket for a write by a namespace, or nil if it has no quota. The caller must call End.
// The namespace is nil for a writer who may use every path.
func (l *Ledger) Begin(device *v1alpha1.HSMDevice, namespace *corev1.Namespace, store Store) *Ticket {
	limits := limitsOf(device, namespace)
	if len(limits) == 0 {
		return nil
	}
	return &Ticket{
		clock:     l.clock,
		account:   l.account(device, namespace),
		store:     store,
		namespace: namespace.Name,
		limits:    limits,
	}
}

// Admit refuses edits that exceed a quota, with ErrExceeded. Otherwise it sets their room aside until End.
// A further call takes the place of the earlier one.
func (t *Ticket) Admit(ctx context.Context, edits history.Edits) error {
	if t == nil {
		return nil
	}
	unlock, err := t.account.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	delete(t.account.admitted, t)

	edits = slices.DeleteFunc(slices.Clone(edits), func(edit history.Edit) bool { return !edit.Changes() })
	write := admission{sizes: map[string]int64{}}
	for _, edit := range edits {
		write.sizes[edit.After.Path] = Size(edit.After)
	}

	for _, l := range t.limits {
		covered := slices.DeleteFunc(slices.Clone(edits), func(edit history.Edit) bool { return !l.covers(edit.After.Path) })
		if len(covered) == 0 {
			continue
		}
		if err := t.checkWrites(l, covered); err != nil {
			return err
		}
		if err := t.checkBytes(ctx, l, covered); err != nil {
			return err
		}
		write.limits = append(write.limits, l.name())
	}
	t.account.admitted[t] = write
	return nil
}

// checkWrites lets entries be deleted even past the limit, so that a leaked value can always be taken back.
func (t *Ticket) checkWrites(l limit, edits history.Edits) error {
	onlyDeletes := !slices.ContainsFunc(edits, func(edit history.Edit) bool {
		return edit.After.Live() || !edit.Before.Live()
	})
	if l.writesPerHour == nil || onlyDeletes {
		return nil
	}

	allowed := int(*l.writesPerHour)
	recent := t.account.recentWrites(l, t.clock.Now())
	if len(recent) < allowed {
		return nil
	}
	// The time is absolute, so that a condition which shows this message stays the same.
	next := recent[len(recent)-allowed].Add(time.Hour + time.Second)
	return tenant.Errorf("%w: namespace %s has made %d writes to %s in the last hour, and is allowed %d; "+
		"nothing was changed; try again at %s, or ask an admin of the HSMDevice to raise quota.writesPerHour",
		ErrExceeded, t.namespace, len(recent), l.name(), allowed, next.UTC().Format(time.RFC3339))
}

// checkBytes lets a namespace that is over its quota already make any write that takes no more room.
func (t *Ticket) checkBytes(ctx context.Context, l limit, edits history.Edits) error {
	if l.bytes == nil || !slices.ContainsFunc(edits, func(edit history.Edit) bool { return edit.After.Live() }) {
		return nil
	}

	var growth, tombstones int64
	for _, edit := range edits {
		growth += Size(edit.After) - Size(edit.Before)
		if !edit.After.Live() {
			tombstones += tombstoneSize(edit.After.Path)
		}
	}
	if tombstones > 0 && len(t.store.KeptTombstones()) > 0 {
		growth += tombstones
	}
	if growth <= 0 {
		return nil
	}

	sizes, err := t.account.currentSizes(ctx, t.store, t.limits)
	if err != nil {
		return err
	}
	used := bytesUnder(l, sizes)
	if used+growth <= *l.bytes {
		return nil
	}
	return tenant.Errorf("%w: namespace %s uses %d bytes at %s, is allowed %d, and this write needs %d more; "+
		"nothing was changed; delete entries, or ask an admin of the HSMDevice to raise quota.bytes",
		ErrExceeded, t.namespace, used, l.name(), *l.bytes, growth)
}

// End gives back what Admit has set aside. Err is the write's result. It counts unless it certainly wrote nothing.
func (t *Ticket) End(err error) {
	if t == nil {
		return
	}
	// This can't fail, and whoever holds the lock has a deadline.
	unlock, _ := t.account.lock(context.Background())
	defer unlock()

	write := t.account.admitted[t]
	delete(t.account.admitted, t)
	if err != nil && !errors.Is(err, mirror.ErrInDoubt) {
		return
	}

	now := t.clock.Now()
	t.account.forgetOldWrites(now)
	slices.Sort(write.limits)
	for _, name := range slices.Compact(write.limits) {
		t.account.writes[name] = append(t.account.writes[name], now)
	}
}

// Usage returns each quota of a namespace, with what is used of it.
func (l *Ledger) Usage(
	ctx context.Context, device *v1alpha1.HSMDevice, namespace *corev1.Namespace, store Store,
) ([]wire.Quota, error) {
	limits := limitsOf(device, namespace)
	if len(limits) == 0 {
		return nil, nil
	}
	account := l.account(device, namespace)
	unlock, err := account.lock(ctx)
	if err != nil {
		return nil, err
	}
	defer unlock()

	sizes, err := account.currentSizes(ctx, store, limits)
	if err != nil {
		return nil, err
	}
	var quotas []wire.Quota
	for _, limit := range limits {
		quotas = append(quotas, wire.Quota{
			Device:        device.Namespace + "/" + device.Name,
			Paths:         limit.patterns,
			Bytes:         wire.Allowance{Used: bytesUnder(limit, sizes), Limit: limit.bytes},
			WritesPerHour: wire.Allowance{Used: int64(len(account.recentWrites(limit, l.clock.Now()))), Limit: limit.writesPerHour},
		})
	}
	return quotas, nil
}
