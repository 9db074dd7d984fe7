package integration

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

func (d *device) assertAllHold(want string) {
	d.Helper()
	for i, export := range d.exports() {
		assert.JSONEq(d, want, export, "token %d", i)
	}
}

func TestATokenCarriesTheSecretsToANewCluster(t *testing.T) {
	secrets := map[string]map[string][]byte{
		"db": {"user": []byte("app"), "password": {0, 0xff, '\r', '\n'}}, "large": {"k": []byte(strings.Repeat("large", 2000))}, "empty": {"k": {}},
	}
	deliver := func(d *device) {
		for name, data := range secrets {
			d.want(name)
			d.awaitData(name, data)
		}
	}
	a := startCluster(t, localcluster.Options{}).startDevice(3)
	document, err := json.Marshal(map[string]map[string]map[string][]byte{"secrets": secrets})
	require.NoError(t, err)
	a.do("import", a.file(string(document)))
	deliver(a)
	a.do("mirror", "sync")
	a.uninstallChart()
	for name, data := range secrets {
		assert.Equal(t, data, a.secret(name).Data)
	}
	a.Stop()

	// This one also lacks OpenShift's APIs.
	b := startCluster(t, localcluster.Options{PlainKubernetes: true}).newDevice(0)
	copyDir(t, a.tokens[2].Tokens(), b.addToken().Tokens())
	b.start()
	deliver(b)
	b.awaitReason("db", "Unconfirmed", "1 of 3 members present")
	b.refused("members remove --force", "create", "db", "--from-literal", "k=1")
	assert.Zero(t, b.tokens[0].Card.Writes())

	for _, member := range b.awaitMembers("Ready", "Absent", "Absent") {
		if member.State == "Absent" {
			b.refused("members present", "members", "remove", member.ID[:8])
			b.do("members", "remove", member.ID[:8], "--force")
		}
	}
	b.awaitReason("db", "InSync")
	b.put("empty", "written in B")
	b.awaitValue("empty", "written in B")
	b.eventually(func(t *assert.CollectT) {
		assert.Regexp(t, `VERSION +AVAILABLE +PROGRESSING +DEGRADED.*\ncluster +\d\S+ +True +False +False`, b.kubectl("get", "hsmoperator"))
	})
	assert.NotContains(t, b.kubectl("-n", operatorNamespace, "get", "roles"), "-scc")
	for _, event := range b.audit() {
		// A cache of an absent API never fills, and library-go then ends the process after ten minutes.
		assert.False(t, event.Verb == "watch" && event.ObjectRef.Resource == "clusteroperators")
	}
}

func TestNewTokensJoinAndAnAbsentOneCatchesUp(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	for _, path := range []string{"deleted", "recreated", "updated"} {
		d.put(path, "old")
	}
	d.addToken().Init(t, hsmtest.Label)
	d.addToken().Init(t, hsmtest.Label)
	d.plugOnly(0, 1, 2)
	d.awaitMembers("Ready", "Ready", "Ready")

	d.tokens[0].Card.Unplug()
	d.awaitCondition("Ready", "Partial", "is missing, last seen on node node-1")
	d.do("delete", "deleted", "--force")
	d.do("delete", "recreated", "--force")
	d.put("recreated", "new")
	d.put("updated", "new")
	assert.Equal(t, "new", d.value("updated"))
	assert.Regexp(t, `node-1 +Absent`, d.do("members"))

	d.tokens[0].Card.Plug()
	d.awaitMembers("Ready", "Ready", "Ready")
	assert.Empty(t, d.do("conflicts"))
	d.assertAllHold(`{"secrets": {"first": {"k": "MQ=="}, "recreated": {"k": "bmV3"}, "updated": {"k": "bmV3"}}}`)
}

func TestWithoutAMajorityNoSecretChanges(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(3)
	d.want("first", func(s *v1alpha1.HSMSecretSpec) { s.DeletionPolicy = v1alpha1.DeletionPolicyDelete })
	d.do("delete", "first", "--force")
	d.put("updated", "old")
	d.want("updated")
	d.put("revoked", "old")
	d.want("revoked", func(s *v1alpha1.HSMSecretSpec) { s.DeletionPolicy = v1alpha1.DeletionPolicyDelete })
	d.awaitValue("revoked", "old")
	d.do("mirror", "sync")
	stale := d.tokens[2]
	stale.Card.Unplug()
	d.awaitStates("Ready", "Ready", "Absent")
	d.do("delete", "revoked", "--force")
	d.awaitReason("revoked", "EntryDeleted")
	d.put("first", "2")
	d.put("updated", "new")
	d.awaitValue("first", "2")
	d.awaitValue("updated", "new")
	first, updated := d.secret("first"), d.secret("updated")

	d.tokens[1].Card.Unplug()
	d.awaitReason("updated", "Unconfirmed", "1 of 3 members present, 2 needed")
	d.awaitCondition("Ready", "NoQuorum", "missing: ", "plug it in")
	d.refused("last on hsm-agent-"+d.name+"-node-2", "create", "updated", "--from-literal", "k=refused")

	// Now the only token has a tombstone for one, and an old value for the other.
	d.tokens[0].Card.Unplug()
	d.awaitStates("Absent", "Absent", "Absent")
	stale.Card.Plug()
	d.awaitReason("updated", "TokenBehind")
	d.awaitReason("first", "TokenUnavailable")
	d.awaitReason("revoked", "TokenBehind")
	d.awaitNoSecret("revoked")

	stale.Card.Unplug()
	stale.Card.TriesUsed.Store(3)
	stale.Card.Plug()
	d.awaitStates("Absent", "Absent", "Locked")
	d.awaitReason("updated", "TokenUnavailable", "0 of 3")

	stale.Card.Unplug()
	d.awaitStates("Absent", "Absent", "Absent")
	stale.Card.TriesUsed.Store(0)
	copyDir(t, hsmtest.SoftHSM(t).Tokens(), stale.Tokens())
	stale.Card.Plug()
	d.awaitStates("Absent", "Absent", "Joining")
	time.Sleep(quiet)
	assert.Equal(t, first, d.secret("first"))
	assert.Equal(t, updated, d.secret("updated"))
}

func TestAPairIsReadOnlyWhileOneIsAway(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(2)
	d.want("first")
	d.awaitReason("first", "InSync")
	d.tokens[1].Card.Unplug()
	d.awaitReason("first", "Unconfirmed", "1 of 2 members present")
	d.refused("2 needed", "delete", "first", "--force")
	d.kubectl("-n", d.name, "patch", "secret", "first", "-p", `{"stringData":{"k":"edited"}}`)
	d.awaitValue("first", "1")
}

func TestWritesMadeApartBothSurvive(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(3)
	d.want("first")
	d.plugOnly(0, 1)
	d.bare(d.tokens[2], hsmtest.PIN, "create", "first", "--from-literal", "k=away")
	d.bare(d.tokens[2], hsmtest.PIN, "create", "only-away", "--from-literal", "k=1")
	d.put("first", "home")
	d.plugOnly(0, 1, 2)
	d.awaitCondition("Conflicts", "WrittenApart", "kubectl hsm conflicts")
	d.awaitMembers("Ready", "Ready", "Ready")

	type side struct {
		Version string
		Data    map[string][]byte
	}
	var entry struct {
		side
		Conflicts []side
	}
	require.NoError(t, json.Unmarshal([]byte(d.do("get", "first", "-o", "json")), &entry))
	require.Len(t, entry.Conflicts, 1)
	loser := entry.Conflicts[0]
	assert.ElementsMatch(t, []string{"home", "away"}, []string{string(entry.Data["k"]), string(loser.Data["k"])})
	assert.Contains(t, d.do("conflicts"), loser.Version)
	assert.Equal(t, "1", d.value("only-away"))

	d.do("resolve", "first", "--keep", loser.Version)
	d.awaitData("first", loser.Data)
	d.awaitCondition("Conflicts", "AsExpected")
}

func TestAHungMemberHoldsUpNoWrite(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(3)
	// These writes can end only if they don't wait for it, since it hangs until they have.
	d.tokens[1].Card.Hang.Store(1)
	for i := range 3 {
		d.put("first", fmt.Sprint("while hung ", i))
	}
	assert.Equal(t, "while hung 2", d.value("first"))
	d.awaitMembers("Ready", "Behind", "Ready")
	d.tokens[1].Card.Hang.Store(0)
	d.awaitMembers("Ready", "Ready", "Ready")
}

func TestOtherStoresAndRetiredMembersWaitForAnAdmin(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(2)
	d.want("first")
	other := d.addToken().Init(t, hsmtest.Label)
	for range 5 {
		d.bare(other, hsmtest.PIN, "create", "first", "--from-literal", "k=theirs"+time.Now().String())
	}
	d.bare(other, hsmtest.PIN, "create", "theirs", "--from-literal", "k=1")
	writes := other.Card.Writes()
	d.plugOnly(0, 1, 2)
	agents := d.awaitStates("Ready", "Ready", "OtherStore")
	d.refused("not found", "get", "theirs")
	assert.Equal(t, writes, other.Card.Writes())

	d.do("members", "adopt", agents[2].Name)
	d.awaitMembers("Ready", "Ready", "Ready")
	assert.Equal(t, "1", d.value("theirs"))
	assert.Equal(t, "1", d.value("first"), "adopting changes no Secret")
	assert.Contains(t, d.do("conflicts"), "first")

	d.do("members", "remove", agents[0].Name)
	d.awaitStates("Retired", "Ready", "Ready")
	d.plugOnly(1, 2)
	d.bare(d.tokens[0], hsmtest.PIN, "create", "extra", "--from-literal", "k=1")
	d.plugOnly(0, 1, 2)
	d.awaitCondition("Degraded", "TokenRetired", "(extra)")
	d.refused("--force", "members", "adopt", agents[0].Name)
	d.do("members", "adopt", agents[0].Name, "--force")
	d.awaitMembers("Ready", "Ready", "Ready")
	d.assertAllHold(`{"secrets": {"first": {"k": "MQ=="}, "theirs": {"k": "MQ=="}}}`)
}

func TestOneTokenSeenFromTwoNodesIsOneMember(t *testing.T) {
	t.Parallel()
	d := &device{env: newEnv(t)}
	token := d.addToken().Init(t, hsmtest.Label)
	copyDir(t, token.Dir, d.addToken().Dir)
	d.start()
	d.awaitStates("Ready", "Ready")
	d.put("first", "1")
	d.awaitMembers("Ready")
	var duplicate int
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		duplicate = slices.IndexFunc(status.Devices, func(token v1alpha1.PoolDevice) bool { return token.State == "Duplicate" })
		require.NotEqual(t, -1, duplicate)
		assert.Equal(t, "Ready", status.Devices[1-duplicate].State)
	})
	d.put("first", "2")
	d.plugOnly(duplicate)
	d.awaitStates("Ready")
	assert.Equal(t, "2", d.value("first"))
}

// Raw sets the process's environment, so this test can't run in parallel.
func TestADamagedMemberIsRefilled(t *testing.T) {
	d := newEnv(t).startDevice(2)
	d.plugOnly(0)
	d.tokens[1].Raw(t, func(raw *hsmtest.Raw) {
		for _, o := range raw.Objects() {
			if strings.HasPrefix(o.Label, ".hsms-p") {
				raw.Destroy(o)
			}
		}
	})
	d.plugOnly(1)
	d.awaitStates("Damaged")
	d.refused("0 of 2 members present", "get", "first")
	d.plugOnly(0, 1)
	d.awaitMembers("Ready", "Ready")
	d.put("second", "1")
	d.assertAllHold(`{"secrets": {"first": {"k": "MQ=="}, "second": {"k": "MQ=="}}}`)
}

func TestTheSmallestMemberLimitsThePool(t *testing.T) {
	d := newEnv(t).newDevice(3)
	d.tokens[2].Raw(t, func(raw *hsmtest.Raw) {
		for i := range 100 {
			raw.Create("another-program", fmt.Sprint(i), []byte("theirs"))
		}
	})
	d.start()
	d.found()
	d.awaitCondition("NearlyFull", "NearlyFull", "% full")
	value := strings.Repeat("x", 600)
	var paths []string
	for {
		path := fmt.Sprint(strings.Repeat("long", 50), len(paths))
		if _, err := d.try("", "create", path, "--from-literal", "k="+value); err != nil {
			require.ErrorContains(t, err, "node-3")
			require.ErrorContains(t, err, "the token is full")
			break
		}
		paths = append(paths, path)
		require.Less(t, len(paths), 15)
		// A majority acknowledges a write, and the small token's room shows it only once that token has it too.
		d.do("mirror", "sync")
	}
	d.awaitMembers("Ready", "Ready", "Ready")

	// This fits only once the tombstones have gone.
	for _, path := range paths {
		d.do("delete", path, "--force")
	}
	d.put("large", strings.Repeat("x", 4500))
	d.awaitMembers("Ready", "Ready", "Ready")
	assert.Equal(t, "first\nlarge\n", d.do("list"))
}

func TestADeposedLeaderCannotWrite(t *testing.T) {
	d := newEnv(t).startDevice(3)
	old := d.leader()
	deposed, err := d.adminAPI()
	require.NoError(t, err)
	route := "changes?device=" + d.name
	status, _, err := deposed.call("POST", route, `{"changes":[{"path":"first","set":{"k":"Mg=="}}]}`)
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, status)

	require.NoError(t, d.Signal(operatorNamespace, old, syscall.SIGSTOP))
	stopped := time.Now()
	d.awaitLeaderOtherThan(old)
	d.put("first", "by the standby")
	t.Logf("the standby served %.1f s after the leader stopped", time.Since(stopped).Seconds())

	// Woken, it believes that it still leads until it next reads the Lease.
	require.NoError(t, d.Signal(operatorNamespace, old, syscall.SIGCONT))
	answers := 0
	for ; ; answers++ {
		status, answer, err := deposed.call("POST", route, `{"changes":[{"path":"first","set":{"k":"Mw=="}}]}`)
		if err != nil {
			break
		}
		require.Equal(t, http.StatusServiceUnavailable, status, answer)
		time.Sleep(100 * time.Millisecond)
	}
	t.Logf("it refused %d writes before it exited", answers)
	assert.Equal(t, "by the standby", d.value("first"))
	assert.Empty(t, d.do("conflicts"))
}

func TestATokenRecoveredElsewhereRollsNothingBack(t *testing.T) {
	t.Parallel()
	home, away := newEnv(t).startDevice(3), newEnv(t).newDevice(0)
	home.do("mirror", "sync")
	home.plugOnly(0, 1)
	copyDir(t, home.tokens[2].Tokens(), away.addToken().Tokens())
	away.start()
	for _, member := range away.awaitMembers("Ready", "Absent", "Absent") {
		if member.State == "Absent" {
			away.do("members", "remove", member.ID, "--force")
		}
	}
	away.put("away", "1")
	away.exports()
	home.put("first", "2")

	copyDir(t, away.tokens[0].Tokens(), home.tokens[2].Tokens())
	home.plugOnly(0, 1, 2)
	agents := home.awaitStates("Ready", "Ready", "OtherStore")
	assert.Equal(t, "2", home.value("first"))
	home.do("members", "adopt", agents[2].Name)
	home.awaitMembers("Ready", "Ready", "Ready")
	home.assertAllHold(`{"secrets": {"first": {"k": "Mg=="}, "away": {"k": "MQ=="}}}`)
}

func TestNoStoreIsFoundedBesideALockedToken(t *testing.T) {
	t.Parallel()
	d := newEnv(t).newDevice(2)
	d.bare(d.tokens[1], hsmtest.PIN, "create", "db", "--from-literal", "user=app")
	d.tokens[1].Card.TriesUsed.Store(2)
	d.start()
	agents := d.awaitStates("Ready", "Locked")
	d.refused(agents[1].Name+" is locked", "create", "db", "--from-literal", "k=1")
	d.do("members", "retry-pin", agents[1].Name)
	d.awaitMembers("Ready", "Ready")
	assert.Equal(t, "app", d.do("get", "db", "--key", "user"))
}

func TestATokenThatCannotJoinIsNotWornOut(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	card := d.addToken().Init(t, hsmtest.Label).Card
	card.NoKeys.Store(1)
	d.plugOnly(0, 1)
	d.awaitCondition("Degraded", "TokenJoining", "encryption set to None")
	d.eventually(func(t *assert.CollectT) {
		logins := card.Logins.Load()
		time.Sleep(2 * quiet)
		assert.Equal(t, logins, card.Logins.Load())
	})
	card.NoKeys.Store(0)
	d.do("mirror", "sync")
	d.awaitMembers("Ready", "Ready")
}
