package integration

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// remakePool deletes the HSMPool, and waits for the one that takes its place.
func (d *device) remakePool() {
	d.Helper()
	hsmPools := d.hsm.HSMPools(operatorNamespace)
	old, err := hsmPools.Get(d.ctx, d.name+"-pool", metav1.GetOptions{})
	require.NoError(d, err)
	require.NoError(d, hsmPools.Delete(d.ctx, old.Name, metav1.DeleteOptions{}))
	d.eventually(func(t *assert.CollectT) {
		remade, err := hsmPools.Get(d.ctx, old.Name, metav1.GetOptions{})
		require.NoError(t, err)
		assert.NotEqual(t, old.UID, remade.UID)
	})
}

func TestARemadePoolWaitsForTheStoreThatDelivered(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.want("first")
	d.awaitReason("first", "InSync")
	delivered := d.secret("first")
	other := d.addToken().Init(t, hsmtest.Label)
	d.bare(other, hsmtest.PIN, "create", "first", "--from-literal", "k=theirs")
	d.plugOnly(0, 1)
	d.awaitStates("Ready", "OtherStore")

	d.tokens[0].Card.Unplug()
	d.awaitStates("Absent", "OtherStore")
	d.remakePool()
	d.awaitStates("Absent", "OtherStore")
	// The status may be that of the old HSMPool's agents, which are then reached again.
	d.eventually(func(collect *assert.CollectT) {
		_, err := d.try("", "get", "first")
		require.Error(t, err, "another store's value was served")
		assert.ErrorContains(collect, err, "no token holds the store that this cluster's Secrets came from")
	})

	d.tokens[0].Card.Plug()
	d.awaitStates("Ready", "OtherStore")
	d.awaitReason("first", "InSync")
	assert.Equal(t, delivered.ResourceVersion, d.secret("first").ResourceVersion)
}

func TestAnAdminChoosesBetweenTwoStores(t *testing.T) {
	t.Parallel()
	d := newEnv(t).newDevice(2)
	for i, token := range d.tokens {
		d.bare(token, hsmtest.PIN, "create", "db", "--from-literal", fmt.Sprint("k=", i))
	}
	d.want("db")
	d.start()

	agents := d.awaitStates("OtherStore", "OtherStore")
	assert.Contains(t, agents[0].Message, "the tokens hold different stores")
	d.do("members", "adopt", agents[1].Name)
	d.awaitStates("OtherStore", "Ready")
	d.awaitValue("db", "1")
}

// This test restarts the operator, so it can't run in parallel.
func TestAStaleCloneConfirmsNothing(t *testing.T) {
	d := newEnv(t).startDevice(1)
	copyDir(t, d.tokens[0].Tokens(), d.addToken().Tokens())
	d.plugOnly(0, 1)
	d.awaitStates("Ready", "Duplicate")
	before := d.awaitMembers("Ready")[0].Generation
	d.put("first", "2")
	d.refused("is a separate copy of member", "mirror", "sync")
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		assert.Greater(t, status.Members[0].Generation, before)
	})

	d.tokens[0].Card.Unplug()
	d.restartOperator()
	d.awaitStates("Absent", "Outdated")
	d.eventually(func(t *assert.CollectT) {
		_, err := d.try("", "get", "first")
		assert.ErrorContains(t, err, "only an older copy is here")
	})
	d.awaitCondition("Degraded", "TokenAbsent", "older copy of a member")

	d.tokens[0].Card.Plug()
	d.awaitStates("Ready", "Duplicate")
	assert.Equal(t, "2", d.value("first"))
}

func TestDeletedPathsGiveTheirRoomBack(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(2)
	used := d.awaitMembers("Ready", "Ready")[0].UsedPercent

	var creates, deletes []entry.Change
	for i := range 300 {
		path := fmt.Sprint("temporary/", i)
		creates = append(creates, entry.Change{Path: path, Set: map[string][]byte{"k": {}}})
		deletes = append(deletes, entry.Change{Path: path, Delete: true})
	}
	d.applyChanges(creates)
	d.applyChanges(deletes)

	d.do("mirror", "sync")
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		assert.LessOrEqual(t, status.UsedPercent, used+2)
	})
}

func (d *device) applyChanges(changes []entry.Change) {
	d.Helper()
	body, err := json.Marshal(map[string][]entry.Change{"changes": changes})
	require.NoError(d, err)
	leader, err := d.adminAPI()
	require.NoError(d, err)
	status, answer, err := leader.call(http.MethodPost, "changes?device="+d.name, string(body))
	require.NoError(d, err)
	require.Equal(d, http.StatusOK, status, answer)
}
