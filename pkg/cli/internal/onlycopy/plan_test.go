package onlycopy

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const (
	lostStore = "lost"
	backedUp  = "1.5.00000001"
	later     = "1.9.00000001"
)

func values(pairs ...string) map[string][]byte {
	data := map[string][]byte{}
	for pair := range slices.Chunk(pairs, 2) {
		data[pair[0]] = []byte(pair[1])
	}
	return data
}

var (
	oldValues = values("user", "app", "password", "old")
	newValues = values("user", "app", "password", "new")

	renaming  = v1alpha1.HSMSecretSpec{Keys: []v1alpha1.KeyMapping{{From: "password", To: "PW"}}}
	templated = v1alpha1.HSMSecretSpec{
		Template: v1alpha1.Template{Data: map[string]string{"url": "{{.data.user}}:{{.data.password}}"}},
	}
)

// toBlankToken is the restore of a backup that has the entry db.
func toBlankToken() Restore {
	metadata := entry.Metadata{Labels: map[string]string{"rotated.password": "then", "team": "shop"}}
	return Restore{
		Backup: Entries{
			StoreID: lostStore,
			ByPath:  map[string]wire.Revision{"db": {Data: oldValues, Metadata: metadata, Version: backedUp}},
		},
		Changes: []entry.Change{{Path: "db", Set: oldValues, Replace: true, IfVersion: new(""), Restored: true}},
	}
}

func holding(storeID, version string, data map[string][]byte) Entries {
	return Entries{StoreID: storeID, ByPath: map[string]wire.Revision{"db": {Data: data, Version: version}}}
}

// delivered returns a Secret that has a later version of db than the backup.
func delivered(namespace string, spec v1alpha1.HSMSecretSpec, data map[string][]byte, edits ...func(*Secret)) Secret {
	hs := &v1alpha1.HSMSecret{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "db"},
		Spec:       spec,
		Status:     v1alpha1.HSMSecretStatus{Path: "db", StoreID: lostStore, Version: later},
	}
	secret := Secret{HSMSecret: hs, Paths: sets.New("db"), Data: data}
	for _, edit := range edits {
		edit(&secret)
	}
	return secret
}

func atVersion(version string) func(*Secret) {
	return func(s *Secret) { s.HSMSecret.Status.Version = version }
}

func withReason(reason string) func(*Secret) {
	return func(s *Secret) {
		s.HSMSecret.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionReady, Reason: reason}}
	}
}

func TestNewPlan(t *testing.T) {
	var plain v1alpha1.HSMSecretSpec
	including := templated
	including.Template.IncludeEntry = true
	withSource := v1alpha1.HSMSecretSpec{Sources: []v1alpha1.Source{{Name: "s", Path: "elsewhere"}}}

	notInBackup := func(r *Restore) { *r = Restore{} }
	secondRun := func(r *Restore) { r.Current, r.Changes = holding("new", "2.1.00000002", oldValues), nil }
	overwriting := func(version string) func(*Restore) {
		return func(r *Restore) { r.Current = holding(lostStore, version, values("password", "current")) }
	}

	tests := map[string]struct {
		edit    func(*Restore)
		secrets []Secret
		choice  Choice

		want         []Outcome
		wantObstacle string
		// wantValues are those that are written to db. Nil means no write.
		wantValues map[string][]byte
	}{
		"an equal Secret": {
			secrets: []Secret{delivered("a", plain, oldValues)}, choice: Store, wantValues: oldValues,
		},
		"no choice": {
			secrets: []Secret{delivered("a", plain, newValues)}, want: []Outcome{Stays}, wantValues: oldValues,
		},
		"storing a whole entry drops the keys that it had lost": {
			secrets: []Secret{delivered("a", plain, values("password", "new"))}, choice: Store,
			want: []Outcome{Stored}, wantValues: values("password", "new"),
		},
		"storing a renamed key serves a template too": {
			secrets: []Secret{delivered("a", renaming, values("PW", "new")), delivered("b", templated, values("url", "app:new"))},
			choice:  Store, want: []Outcome{Stored, Stored}, wantValues: newValues,
		},
		"storing the keys beside a template": {
			secrets: []Secret{delivered("a", including, values("user", "app", "password", "new", "url", "app:new"))},
			choice:  Store, want: []Outcome{Stored}, wantValues: newValues,
		},
		"a template can't be stored": {
			secrets: []Secret{delivered("a", templated, values("url", "app:new"))}, choice: Store,
			want: []Outcome{Stays}, wantObstacle: "a template", wantValues: oldValues,
		},
		"Secrets that disagree": {
			secrets: []Secret{delivered("a", plain, newValues), delivered("b", renaming, values("PW", "old"))},
			choice:  Store, want: []Outcome{Stays}, wantObstacle: "disagree", wantValues: oldValues,
		},
		"an edited Secret of the backup's version": {
			secrets: []Secret{delivered("a", plain, newValues, atVersion(backedUp))}, choice: Store,
			want: []Outcome{Stays}, wantObstacle: "no newer", wantValues: oldValues,
		},
		"a revoked namespace": {
			secrets: []Secret{delivered("a", plain, newValues, withReason(reasonAccessDenied))}, choice: Store,
			wantValues: oldValues,
		},
		"unreadable Secrets go by their versions": {
			secrets: []Secret{delivered("a", plain, nil), delivered("b", plain, nil, atVersion(backedUp))}, choice: Store,
			want: []Outcome{Stays}, wantObstacle: "may not read", wantValues: oldValues,
		},
		"a source on another device": {
			secrets: []Secret{delivered("a", withSource, oldValues)},
			want:    []Outcome{Stays}, wantObstacle: "another device", wantValues: oldValues,
		},
		"rolling back": {
			secrets: []Secret{delivered("a", templated, values("url", "app:new")), delivered("b", plain, nil)},
			choice:  RollBack, want: []Outcome{RolledBack, RolledBack}, wantValues: oldValues,
		},
		"rolling back later": {
			edit: secondRun, secrets: []Secret{delivered("a", plain, newValues)}, choice: RollBack,
			want: []Outcome{RolledBack}, wantValues: oldValues,
		},
		"storing later": {
			edit: secondRun, secrets: []Secret{delivered("a", plain, newValues)}, choice: Store,
			want: []Outcome{Stored}, wantValues: newValues,
		},
		"storing an entry that the backup lacks": {
			edit: notInBackup, secrets: []Secret{delivered("a", plain, newValues)}, choice: Store,
			want: []Outcome{Stored}, wantValues: newValues,
		},
		"rolling back an entry that the backup lacks": {
			edit: notInBackup, secrets: []Secret{delivered("a", plain, newValues)}, choice: RollBack,
			want: []Outcome{Stays}, wantObstacle: "not in the backup",
		},
		"an entry that was deleted on purpose": {
			edit: notInBackup, secrets: []Secret{delivered("a", plain, newValues, withReason(reasonDeleted))}, choice: Store,
		},
		"an entry that no backup has is not overwritten": {
			edit:    func(r *Restore) { r.Current, r.Changes = holding("new", later, values("password", "theirs")), nil },
			secrets: []Secret{delivered("a", plain, newValues, withReason(render.ReasonOnlyCopy))}, choice: Store,
			want: []Outcome{Stays}, wantObstacle: "differs from the backup",
		},
		"a Secret that has only failed to follow": {
			edit:    func(r *Restore) { r.Current, r.Changes = holding(lostStore, "2.1.00000002", oldValues), nil },
			secrets: []Secret{delivered("a", plain, newValues, withReason("SecretRefused"))}, choice: Store,
		},
		"overwriting the Secret's version": {
			edit: overwriting(later), secrets: []Secret{delivered("a", plain, newValues)},
			want: []Outcome{RolledBack}, wantValues: oldValues,
		},
		"overwriting an older image": {
			edit: overwriting("1.7.00000001"), secrets: []Secret{delivered("a", plain, newValues)},
			want: []Outcome{Stays}, wantValues: oldValues,
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			restore := toBlankToken()
			if test.edit != nil {
				test.edit(&restore)
			}
			plan := NewPlan(restore, test.secrets, test.choice)

			var outcomes []Outcome
			for _, finding := range plan.Findings {
				outcomes = append(outcomes, finding.Outcome)
				assert.Contains(t, finding.Obstacle, test.wantObstacle)
			}
			assert.Equal(t, test.want, outcomes)

			if test.wantValues == nil {
				assert.Empty(t, plan.Changes)
				return
			}
			require.Len(t, plan.Changes, 1)
			assert.Equal(t, test.wantValues, plan.Changes[0].Set)
			assert.Equal(t, test.choice != RollBack, plan.Changes[0].Restored, "only a rollback releases a Secret that differs")
		})
	}
}

func TestAStoredValueDoesNotInheritTheAgeOfTheBackups(t *testing.T) {
	restore := toBlankToken()
	plan := NewPlan(restore, []Secret{delivered("a", v1alpha1.HSMSecretSpec{}, newValues)}, Store)

	assert.Equal(t, []Finding{{Name: "a/db", Paths: []string{"db"}, Keys: []string{"password"}, Outcome: Stored}}, plan.Findings)
	assert.Equal(t, map[string]string{"team": "shop"}, plan.Changes[0].Metadata.Labels)
	assert.Len(t, restore.Backup.ByPath["db"].Metadata.Labels, 2)
}
