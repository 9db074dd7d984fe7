package integration

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func (e *env) awaitNoSecret(name string) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		_, err := e.Kube.CoreV1().Secrets(e.name).Get(e.ctx, name, metav1.GetOptions{})
		assert.True(t, apierrors.IsNotFound(err))
	})
}

func (e *env) awaitEvent(name, reason string) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		events, err := e.Kube.CoreV1().Events(e.name).List(e.ctx, metav1.ListOptions{
			FieldSelector: "type=Warning,involvedObject.kind=HSMSecret,involvedObject.name=" + name + ",reason=" + reason,
		})
		require.NoError(t, err)
		assert.NotEmpty(t, events.Items)
	})
}

func TestASecretFollowsItsEntry(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.want("db", func(s *v1alpha1.HSMSecretSpec) { s.Path = "shop/db.v2" })
	d.awaitReason("db", "EntryNotFound", "no entry at shop/db.v2; ask an admin")
	d.awaitEvent("db", "EntryNotFound")

	binary := "\x00\xff\xfe\r\n"
	d.do("create", "shop/db.v2", "--from-literal", "k=a,b=c", "--from-literal", "empty=", "--from-file", "raw="+d.file(binary))
	data := map[string][]byte{"k": []byte("a,b=c"), "empty": {}, "raw": []byte(binary)}
	d.awaitData("db", data)
	assert.Equal(t, binary, d.do("get", "shop/db.v2", "--key", "raw"))
	assert.Equal(t, "shop/db.v2\n", d.do("list", "shop/"))
	hs := d.awaitReason("db", "InSync")
	assert.Equal(t, v1alpha1.InSync, hs.Status.SyncStatus)
	assert.Equal(t, d.secret("db").UID, hs.Status.SecretRef.UID)
	assert.Equal(t, d.secret("db").Annotations["hsm.j5t.io/version"], hs.Status.Version)

	d.do("delete", "shop/db.v2", "--key", "raw", "--force")
	delete(data, "raw")
	d.awaitData("db", data)

	for _, harm := range [][]string{
		{"delete", "secret", "db"},
		{"patch", "secret", "db", "-p", `{"stringData":{"k":"edited","extra":"1"}}`},
		{"label", "secret", "db", "hsm.j5t.io/managed-"},
		{"patch", "secret", "db", "--type=merge", "-p", `{"metadata":{"labels":null,"annotations":null,"ownerReferences":null},"data":null}`},
	} {
		d.kubectl(append([]string{"-n", d.name}, harm...)...)
		d.awaitData("db", data)
		d.eventually(func(t *assert.CollectT) {
			assert.Equal(t, "true", d.secret("db").Labels["hsm.j5t.io/managed"])
			assert.True(t, metav1.IsControlledBy(d.secret("db"), hs))
			assert.Equal(t, d.secret("db").UID, d.awaitReason("db", "InSync").Status.SecretRef.UID)
		})
	}
}

func TestWhatDeletingLeaves(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	for name, edit := range map[string]func(*v1alpha1.HSMSecretSpec){
		"default":  func(*v1alpha1.HSMSecretSpec) {},
		"follows":  func(s *v1alpha1.HSMSecretSpec) { s.DeletionPolicy = v1alpha1.DeletionPolicyDelete },
		"retained": func(s *v1alpha1.HSMSecretSpec) { s.Retain = true },
	} {
		d.want(name, edit, func(s *v1alpha1.HSMSecretSpec) { s.Path = "first" })
		d.awaitReason(name, "InSync")
	}

	// An absent token proves nothing.
	d.tokens[0].Card.Unplug()
	d.awaitReason("follows", "TokenUnavailable", "the Secret stays", "0 of 1 members present")
	d.awaitValue("follows", "1")
	d.refused("unavailable", "get", "never-written")
	d.tokens[0].Card.Plug()
	d.awaitReason("follows", "InSync")

	d.do("delete", "first", "--force")
	d.awaitNoSecret("follows")
	assert.Equal(t, v1alpha1.OutOfSync, d.awaitReason("default", "EntryDeleted").Status.SyncStatus)
	d.awaitValue("default", "1")
	d.refused("not found", "get", "first")

	d.kubectl("-n", d.name, "delete", "hsmsecret", "retained", "default")
	d.awaitNoSecret("default")
	d.awaitValue("retained", "1")
}

func TestAStrangersSecretIsLeftAloneUntilHandedOver(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	for _, name := range []string{"handed", "deleted", "kept"} {
		d.kubectl("-n", d.name, "create", "secret", "generic", name, "--from-literal=k=theirs")
		before := d.secret(name)
		d.want(name, func(s *v1alpha1.HSMSecretSpec) { s.Path = "first" })
		d.awaitReason(name, "SecretNotOurs", "annotate secret "+name+" hsm.j5t.io/owner="+name)
		assert.Equal(t, before, d.secret(name))
	}
	d.awaitEvent("kept", "SecretNotOurs")
	d.kubectl("-n", d.name, "delete", "hsmsecret", "kept")

	d.kubectl("-n", d.name, "annotate", "secret", "handed", "hsm.j5t.io/owner=handed")
	d.awaitValue("handed", "1")
	d.kubectl("-n", d.name, "delete", "secret", "deleted")
	d.awaitValue("deleted", "1")

	d.want("rival", func(s *v1alpha1.HSMSecretSpec) { s.Path, s.SecretName = "first", "handed" })
	d.awaitReason("rival", "SecretNotOurs", "controlled by HSMSecret handed")
	d.awaitValue("kept", "theirs")
}

func TestAutoSyncOffCreatesOnce(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.want("once", func(s *v1alpha1.HSMSecretSpec) { s.Path, s.AutoSync = "first", new(false) })
	d.want("first")
	assert.True(t, meta.IsStatusConditionTrue(d.awaitReason("once", "AutoSyncOff").Status.Conditions, "Ready"))
	d.put("first", "2")
	d.awaitValue("first", "2")
	time.Sleep(quiet)
	assert.Equal(t, "1", string(d.secret("once").Data["k"]))
	assert.False(t, *d.awaitReason("once", "AutoSyncOff").Spec.AutoSync)
}

func TestARestoredOldTokenRollsNothingBack(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.want("first")
	token, old := d.tokens[0], d.TempDir()+"/old"
	d.swapFiles(token, func() { copyDir(t, token.Tokens(), old) })
	d.put("first", "2")
	d.awaitValue("first", "2")

	token.Card.Unplug()
	d.awaitStates("Absent")
	copyDir(t, old, token.Tokens())
	token.Card.Plug()
	agent := d.awaitStates("Outdated")[0].Name
	d.awaitReason("first", "TokenUnavailable")

	// Even once an admin has accepted the older copy, the Secret keeps its value.
	d.do("members", "adopt", agent, "--force")
	d.awaitReason("first", "TokenBehind")
	d.awaitValue("first", "2")
	d.put("first", "3")
	d.awaitValue("first", "3")
}
