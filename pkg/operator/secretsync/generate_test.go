package secretsync

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

// takeAudit returns the audit log since the last call, a short line for each event.
func (f *fixture) takeAudit() (lines []string) {
	for line := range strings.Lines(f.auditLog.Take()) {
		var event audit.Event
		require.NoError(f.t, json.Unmarshal([]byte(line), &event))
		lines = append(lines, fmt.Sprint(event.Actor, " ", event.Verb, " ", event.Path, " ", event.Keys, " ", event.Outcome))
	}
	return lines
}

func (f *fixture) setQuota(quota *v1alpha1.Quota) {
	device := deviceGranting("db", "other", "new", "app/*")
	device.Spec.Access[0].Quota = quota
	f.Put(device)
}

func TestARotationKeepsThePreviousValueAndLeavesATrail(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{
			Path:           "new",
			DeletionPolicy: v1alpha1.DeletionPolicyDelete,
			Generate:       []v1alpha1.Generator{{Key: "password", PreviousKey: "old", RotateEvery: "1h"}},
		})
		first := f.password()
		assert.NotContains(t, f.secret().Data, "old")
		assert.Equal(t, []string{
			"HSMSecret shop/db generate new [password] success",
			"HSMSecret shop/db deliver new [password] success",
		}, f.takeAudit())

		f.Advance(time.Hour + time.Second)
		assert.NotEqual(t, first, f.password())
		assert.Equal(t, first, string(f.secret().Data["old"]))
		assert.Equal(t, []string{"Rotated"}, f.TakeEventReasons())
		assert.NotContains(t, f.auditLog.String(), first)
		assert.Equal(t, []string{
			"HSMSecret shop/db rotate new [old password] success",
			"HSMSecret shop/db deliver new [old password] success",
		}, f.takeAudit())

		f.tokens.Delete("new")
		f.Settle()
		assert.Equal(t, "HSMSecret shop/db withdraw new [] success", f.takeAudit()[0])
	})
}

func TestOnACardAllRotationsShareSixCommitsADay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.tokens.Agents["token"].SetProfile("PicoHSM")
		f.setQuota(nil)
		f.run()
		values := func() (all []string) {
			for i := range 40 {
				all = append(all, string(operatortest.Get[corev1.Secret](f.Env, "shop", fmt.Sprint("app-", i)).Data["k"]))
			}
			return all
		}
		for i := range 40 {
			hs := newHSMSecret(v1alpha1.HSMSecretSpec{
				Path:     fmt.Sprint("app/", i),
				Generate: []v1alpha1.Generator{{Key: "k", RotateEvery: fmt.Sprint(5+i, "s")}},
			})
			hs.Name = fmt.Sprint("app-", i)
			f.Put(hs)
			f.Advance(7 * time.Second)
			f.TakeEventReasons()
		}
		first, commits := values(), f.tokens.Commits()

		for range 24 {
			f.Advance(time.Hour)
			f.TakeEventReasons()
		}
		assert.EqualValues(t, 6, f.tokens.Commits()-commits)
		for i, value := range values() {
			assert.NotEqual(t, first[i], value)
		}
		next := operatortest.Get[v1alpha1.HSMSecret](f.Env, "shop", "app-0").Status.NextRotation
		assert.Equal(t, "2000-01-02T04:00:00Z", next.UTC().Format(time.RFC3339))
	})
}

func TestGeneratingIsHeldToTheQuota(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.setQuota(&v1alpha1.Quota{Bytes: new(resource.MustParse("200"))})
		f.run()
		f.Put(newHSMSecret(v1alpha1.HSMSecretSpec{Path: "new", Generate: []v1alpha1.Generator{{Key: "password", Length: 100}}}))
		f.Settle()
		assert.Equal(t, "GenerationFailed", f.ready().Reason)
		assert.Contains(t, f.ready().Message, "uses 75 bytes at db, other, new, app/*, is allowed 200, and this write needs 171 more")
		assert.Contains(t, f.takeAudit(), "HSMSecret shop/db generate new [] denied")
		f.TakeWrites()
		f.assertAtRest()

		f.setQuota(&v1alpha1.Quota{Bytes: new(resource.MustParse("1Ki"))})
		f.Settle()
		assert.Len(t, f.password(), 100)
	})
}

func TestGeneratingAtADeletedPathIsHeldToTheQuota(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.setQuota(&v1alpha1.Quota{Bytes: new(resource.MustParse("200"))})
		f.tokens.Write("new", "k", "v")
		f.tokens.Delete("new")
		f.run()
		f.Put(newHSMSecret(v1alpha1.HSMSecretSpec{Path: "new", Generate: []v1alpha1.Generator{{Key: "password", Length: 100}}}))
		f.Settle()
		assert.Contains(t, f.ready().Message, "this write needs 171 more")
	})
}

func TestARotationNeedsNoSpareQuota(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newSyncedFixture(t, v1alpha1.HSMSecretSpec{Path: "new", Generate: []v1alpha1.Generator{{Key: "password", RotateEvery: "1h"}}})
		first := f.password()
		f.setQuota(&v1alpha1.Quota{Bytes: new(resource.MustParse("1"))})
		f.Advance(time.Hour + time.Second)
		assert.NotEqual(t, first, f.password())
	})
}

func TestAPathMayNameTheNamespace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.Put(deviceGranting("{namespace}/*"))
		f.tokens.Write("shop/db", "password", "ours")
		f.run()
		f.Put(newHSMSecret(v1alpha1.HSMSecretSpec{
			Path:     "{namespace}/db",
			Sources:  []v1alpha1.Source{{Name: "host", Path: "{namespace}/host"}},
			Template: v1alpha1.Template{Data: map[string]string{"url": "{{ .data.password }}@{{ .sources.host.name }}"}},
		}))
		f.Settle()
		assert.Contains(t, f.ready().Message, "shop/host")

		f.tokens.Write("shop/host", "name", "db.shop")
		f.Settle()
		assert.Equal(t, "ours@db.shop", string(f.secret().Data["url"]))
		assert.Equal(t, "shop/db", f.hsmSecret().Status.Path)
	})
}
