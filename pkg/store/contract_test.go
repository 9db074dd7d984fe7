package store

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// TestContract holds every kind of token to the same behaviour.
func TestContract(t *testing.T) {
	tokens := map[string]func(testing.TB) *hsmtest.Token{
		"SoftHSM": hsmtest.SoftHSM,
		"PicoHSM": func(t testing.TB) *hsmtest.Token { return hsmtest.SoftHSM(t).Strict(t) },
		"TPM2":    hsmtest.TPM,
	}
	cases := map[string]func(*testing.T, *rig){
		"bytes survive":            bytesSurvive,
		"similar paths stay apart": similarPathsStayApart,
		"deleting leaves no trace": deletingLeavesOnlyATombstone,
		"old epochs are refused":   oldEpochsAreRefused,
		"late writes do no harm":   lateWritesDoNoHarm,
		"readers beside a writer":  readersBesideAWriter,
	}
	for profile, newToken := range tokens {
		for name, test := range cases {
			t.Run(profile+"/"+name, func(t *testing.T) {
				r := newRig(t, newToken(t))
				require.Equal(t, profile, r.loaded.Profile().Name)
				test(t, r)
			})
		}
	}
}

func bytesSurvive(t *testing.T, r *rig) {
	large := make([]byte, 20_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(large)
	data := map[string][]byte{"empty": {}, "binary": {0, 0xff, 0xfe, '\r', '\n'}, "tls.crt": large}
	metadata := entry.Metadata{Description: "<b>\xff</b>", Labels: map[string]string{"team": "shop"}}
	r.must(entry.Change{Path: "a.b/c", Set: data, Metadata: &metadata})
	written := r.now()

	r.reopen()
	assert.Equal(t, data, r.now().Get("a.b/c").Data)
	assert.Equal(t, written.Get("a.b/c"), r.now().Get("a.b/c"))
	assert.Equal(t, written.Status, r.now().Status)
	assert.Equal(t, []ID{written.TokenID}, written.Membership.Members)
	assert.Zero(t, written.Objects.Debris+written.Objects.Foreign)
}

func similarPathsStayApart(t *testing.T, r *rig) {
	r.must(set("db-prod", "prod"), set("db/replica", "replica"))
	r.must(set("db", "dev"))
	assert.Equal(t, []string{"db/replica"}, r.now().Paths("db/"))
	r.must(del("db"))
	r.reopen()
	assert.Equal(t, contents{"db-prod": {"k": "prod"}, "db/replica": {"k": "replica"}}, r.contents())
}

func deletingLeavesOnlyATombstone(t *testing.T, r *rig) {
	r.must(set("small", "1"))
	before := r.now().Objects
	r.must(set("large", strings.Repeat("x", 40_000)))
	r.must(del("large"))
	r.reopen()
	assert.LessOrEqual(t, r.now().Objects.Live, before.Live+1)
	tombstone := r.now().Get("large")
	assert.True(t, tombstone.Deleted)

	require.NoError(t, r.Write(t.Context(), Write{Epoch: r.writer.Epoch(), Purge: []entry.Summary{tombstone.Summary()}}))
	r.reopen()
	assert.Nil(t, r.now().Get("large"))
	assert.Equal(t, before, r.now().Objects)
}

func oldEpochsAreRefused(t *testing.T, r *rig) {
	deposed := r.writer
	r.writer = entry.NewWriter(7)
	r.must(set("a", "new"))
	r.reopen()
	r.writer = deposed
	var refusal *EpochError
	require.ErrorAs(t, r.change(set("b", "old")), &refusal)
	assert.EqualValues(t, 7, refusal.Highest)
	assert.Equal(t, contents{"a": {"k": "new"}}, r.contents())
}

func lateWritesDoNoHarm(t *testing.T, r *rig) {
	r.must(set("a", "1"))
	first := r.now().Get("a")
	r.must(set("a", "2"))
	late := Write{Epoch: r.writer.Epoch(), Entries: []*entry.Entry{first}, Purge: []entry.Summary{first.Summary()}}
	require.NoError(t, r.Write(t.Context(), late))
	assert.Equal(t, contents{"a": {"k": "2"}}, r.contents())
	assert.Empty(t, r.now().Get("a").Conflicts)
}

func readersBesideAWriter(t *testing.T, r *rig) {
	r.must(set("steady", "x"), set("moving", "00"))
	var readers sync.WaitGroup
	for range 64 {
		readers.Go(func() {
			for last := ""; last != "10"; {
				snapshot, err := r.Snapshot()
				bothLive := snapshot.Get("steady").Live() && snapshot.Get("moving").Live()
				if !assert.NoError(t, err) || !assert.True(t, bothLive) {
					return
				}
				value := string(snapshot.Get("moving").Data["k"])
				assert.GreaterOrEqual(t, value, last)
				last = value
				if last != "10" {
					<-snapshot.Outdated
				}
			}
		})
	}
	for i := 1; i <= 10; i++ {
		r.must(set("moving", fmt.Sprintf("%02d", i)))
	}
	readers.Wait()
}
