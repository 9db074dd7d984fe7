package quota

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// fixture has a rule that gives the namespaces a and b each their own paths, under one quota.
type fixture struct {
	t      *testing.T
	ledger *Ledger
	device *v1alpha1.HSMDevice
	pool   *mirror.Pool
}

func newFixture(t *testing.T, quota v1alpha1.Quota) *fixture {
	f := &fixture{t: t, ledger: NewLedger(clock.RealClock{}), pool: mirror.New(&replicatest.Ledger{}, store.Membership{}, nil)}
	f.pool.SetReplicas(map[string]replica.Replica{"agent": replicatest.NewAgent("agent").Link()})
	f.pool.SetRevisions(history.DefaultRevisions)
	f.device = &v1alpha1.HSMDevice{ObjectMeta: metav1.ObjectMeta{Namespace: "hsm", Name: "pico"}}
	f.device.Spec.Access = []v1alpha1.AccessRule{
		{Namespaces: []string{"a", "b", "hsm"}, Paths: []string{"{namespace}/*"}, Write: true, Quota: &quota},
		{Namespaces: []string{"a"}, Paths: []string{"a/*", "shared"}, Write: true},
	}
	return f
}

func namespace(name string) *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
}

func (f *fixture) write(name string, changes ...entry.Change) error {
	ticket := f.ledger.Begin(f.device, namespace(name), f.pool)
	admit := func(edits history.Edits) error { return ticket.Admit(f.t.Context(), edits) }
	_, _, err := f.pool.Write(f.t.Context(), history.WritesBy(name, changes), admit)
	ticket.End(err)
	return err
}

// sized returns a change whose entry counts this many bytes.
func sized(path string, size int) entry.Change {
	value := make([]byte, size-bytesPerEntry-len(path)-len("k"))
	return entry.Change{Path: path, Set: map[string][]byte{"k": value}}
}

func TestBytes(t *testing.T) {
	f := newFixture(t, v1alpha1.Quota{Bytes: new(resource.MustParse("1k"))})
	require.NoError(t, f.write("a", sized("a/1", 600)))
	require.NoError(t, f.write("b", sized("b/1", 1000)), "each namespace has the quota")
	require.NoError(t, f.write("a", sized("shared", 5000)), "another rule's path doesn't count")
	require.NoError(t, f.write("hsm", sized("hsm/1", 5000)), "the device's own namespace has none")

	err := f.write("a", sized("a/2", 200), sized("a/3", 201))
	require.ErrorIs(t, err, ErrExceeded, "a rule without a quota doesn't lift it")
	assert.Contains(t, tenant.Error(err).Error(), "namespace a uses 600 bytes at a/*, is allowed 1000, and this write needs 401 more")
	description := entry.Change{Path: "a/1", Metadata: &entry.Metadata{Description: string(make([]byte, 401))}}
	require.ErrorIs(t, f.write("a", description), ErrExceeded)
	require.NoError(t, f.write("a", sized("a/1", 1000)), "the history doesn't count")

	// An admin's write takes the namespace over its quota, and it can still get back under.
	require.NoError(t, f.write("hsm", sized("a/2", 3000)))
	require.NoError(t, f.write("a", sized("a/2", 2000)))
	require.NoError(t, f.write("a", entry.Change{Path: "a/2", Delete: true}))

	usage, err := f.ledger.Usage(t.Context(), f.device, namespace("a"), f.pool)
	require.NoError(t, err)
	require.Len(t, usage, 1)
	assert.Equal(t, []string{"a/*"}, usage[0].Paths)
	assert.EqualValues(t, 1000, usage[0].Bytes.Used)
	assert.EqualValues(t, 4, usage[0].WritesPerHour.Used)
}

func TestDeletedEntriesCountWhileAMemberIsAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, v1alpha1.Quota{Bytes: new(resource.MustParse("250"))})
		away := replicatest.NewAgent("away")
		f.pool.SetReplicas(map[string]replica.Replica{
			"first": replicatest.NewAgent("first").Link(), "second": replicatest.NewAgent("second").Link(), "away": away.Link(),
		})
		require.NoError(t, f.write("hsm", sized("first", 100)))
		require.NoError(t, f.pool.Reconcile(t.Context()))

		away.Pull()
		for i := range 3 {
			path := fmt.Sprint("a/", i)
			require.NoError(t, f.write("a", sized(path, 100)))
			require.NoError(t, f.write("a", entry.Change{Path: path, Delete: true}))
		}
		require.ErrorContains(t, f.write("a", sized("a/new", 100)), "uses 189 bytes")
		require.NoError(t, f.write("b", sized("b/new", 250)))
		require.ErrorIs(t, f.write("b", entry.Change{Path: "b/new", Delete: true}, sized("b/renamed", 250)), ErrExceeded)

		away.Plug()
		require.NoError(t, f.write("a", sized("a/new", 250)))
	})
}

func TestWritesPerHour(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, v1alpha1.Quota{WritesPerHour: new(int64(2))})
		require.NoError(t, f.write("a", sized("a/1", 100), sized("a/2", 100)))
		time.Sleep(10 * time.Minute)
		require.NoError(t, f.write("a", sized("a/1", 100)), "this changes nothing, and so doesn't count")
		require.NoError(t, f.write("a", sized("a/1", 101)))

		err := f.write("a", sized("a/1", 102))
		require.ErrorIs(t, err, ErrExceeded)
		assert.ErrorContains(t, err, "has made 2 writes to a/* in the last hour, and is allowed 2; nothing was changed; try again at 2000-01-01T01:00:01Z")
		require.NoError(t, f.write("b", sized("b/1", 100)))

		time.Sleep(50 * time.Minute)
		require.NoError(t, f.write("a", sized("a/1", 102)))
		purge := entry.Change{Path: "a/1", Delete: true, Purge: true}
		require.NoError(t, f.write("a", purge), "a value can always be taken back")
		require.ErrorIs(t, f.write("a", purge), ErrExceeded, "but not over and over")
	})
}

func TestWritesAtOnceShareTheQuota(t *testing.T) {
	for name, quota := range map[string]v1alpha1.Quota{
		"bytes":  {Bytes: new(resource.MustParse("500"))},
		"writes": {WritesPerHour: new(int64(5))},
	} {
		f := newFixture(t, quota)
		require.NoError(t, f.write("hsm", sized("first", 100)))

		var admitted atomic.Int32
		var writers sync.WaitGroup
		for i := range 40 {
			writers.Go(func() {
				if f.write("a", sized(fmt.Sprint("a/", i), 100)) == nil {
					admitted.Add(1)
				}
			})
		}
		writers.Wait()
		assert.EqualValues(t, 5, admitted.Load(), name)
	}
}
