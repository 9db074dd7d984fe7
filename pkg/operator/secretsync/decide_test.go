package secretsync

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func revision(epoch, sequence uint64, value string) *entry.Entry {
	e := &entry.Entry{Path: "db", Revision: entry.Revision{Version: entry.Version{Epoch: epoch, Sequence: sequence}, Deleted: value == ""}}
	if value != "" {
		e.Data = map[string][]byte{"k": []byte(value)}
	}
	return e
}

func TestDecide(t *testing.T) {
	const kept, removed, absent = "five", "(removed)", "(absent)"
	ours := store.ID{1}
	confirmed := func(e *entry.Entry) mirror.Answer { return mirror.Answer{Entry: e, StoreID: ours} }
	doubtful := func(e *entry.Entry) mirror.Answer {
		return mirror.Answer{Entry: e, StoreID: ours, Unconfirmed: "1 of 3"}
	}
	deleting := func(in *input) { in.hs.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete }
	predecessors := func(in *input) {
		in.hs.Status = v1alpha1.HSMSecretStatus{}
		in.existing.ObjectMeta = metav1.ObjectMeta{Labels: map[string]string{"managed-by": "hsm-secrets-operator", "hsm-path": "db", "sync.version": "2"}}
	}
	plain := func(counter uint32) *entry.Entry {
		e := revision(0, 1000, "plain")
		e.Version.ID = counter
		return e
	}
	ambiguous := plain(2)
	ambiguous.Conflicts = []entry.Revision{plain(2).Revision}

	for name, c := range map[string]struct {
		answer        mirror.Answer
		err           error
		edit          func(*input)
		reason, value string
	}{
		"newer":                    {confirmed(revision(2, 6, "six")), nil, nil, reasonInSync, "six"},
		"older":                    {confirmed(revision(1, 9, "old")), nil, nil, reasonBehind, kept},
		"older, marks removed":     {confirmed(revision(1, 9, "old")), nil, func(in *input) { in.existing.Annotations = nil }, reasonBehind, kept},
		"older, of another store":  {mirror.Answer{Entry: revision(1, 1, "other"), StoreID: store.ID{2}}, nil, nil, reasonInSync, "other"},
		"newer, unconfirmed":       {doubtful(revision(2, 6, "six")), nil, nil, reasonUnavailable, kept},
		"same, unconfirmed":        {doubtful(revision(2, 5, kept)), nil, func(in *input) { in.existing.Data = nil }, reasonUnconfirmed, kept},
		"missing, unconfirmed":     {doubtful(revision(2, 6, "six")), nil, func(in *input) { in.existing = nil }, reasonUnconfirmed, "six"},
		"missing, stale token":     {doubtful(revision(2, 4, "four")), nil, func(in *input) { in.existing = nil }, reasonBehind, absent},
		"unknown":                  {mirror.Answer{}, mirror.ErrUnavailable, deleting, reasonUnavailable, kept},
		"unknown tombstone":        {confirmed(revision(2, 6, "")), mirror.ErrUnavailable, deleting, reasonUnavailable, kept},
		"never written":            {confirmed(nil), nil, deleting, reasonNotFound, kept},
		"deleted":                  {confirmed(revision(2, 6, "")), nil, nil, reasonDeleted, kept},
		"deleted, policy Delete":   {confirmed(revision(2, 6, "")), nil, deleting, reasonDeleted, removed},
		"an old tombstone":         {confirmed(revision(2, 4, "")), nil, deleting, reasonBehind, kept},
		"another store's deletion": {mirror.Answer{Entry: revision(9, 9, ""), StoreID: store.ID{2}}, nil, deleting, reasonDeleted, kept},
		"grant revoked":            {mirror.Answer{}, access.ErrDenied, deleting, reasonAccessDenied, kept},
		"another type":             {confirmed(revision(2, 6, "six")), nil, func(in *input) { in.hs.Spec.SecretType = "custom" }, reasonTypeDiffers, kept},
		"the predecessor's":        {mirror.Answer{Entry: plain(2)}, nil, predecessors, reasonInSync, "plain"},
		"its token lags":           {mirror.Answer{Entry: plain(1)}, nil, predecessors, reasonBehind, kept},
		"its token has duplicates": {mirror.Answer{Entry: ambiguous}, nil, predecessors, reasonConflict, kept},
		"the operator's own": {confirmed(revision(2, 6, "six")), nil, func(in *input) {
			in.existing.Annotations["hsm.j5t.io/owner"] = "system:operator"
		}, reasonNotOurs, kept},
		"a stranger's, of the same name": {confirmed(revision(2, 6, "")), nil, func(in *input) {
			deleting(in)
			in.existing.ObjectMeta = metav1.ObjectMeta{UID: "another"}
		}, reasonNotOurs, kept},
	} {
		t.Run(name, func(t *testing.T) {
			delivered := revision(2, 5, kept)
			hs := &v1alpha1.HSMSecret{ObjectMeta: metav1.ObjectMeta{Name: "db", UID: "hs"}, Status: v1alpha1.HSMSecretStatus{
				SecretRef: &corev1.ObjectReference{UID: "secret"}, Path: "db", StoreID: ours.String(), Version: delivered.Version.String(),
			}}
			in := input{hs: hs, existing: render.Secret(hs, nil, ours.String(), delivered), answer: c.answer, lookupErr: c.err}
			if in.existing.UID = "secret"; c.edit != nil {
				c.edit(&in)
			}

			v, value := decide(in), absent
			switch {
			case v.remove:
				value = removed
			case v.secret != nil:
				value = string(v.secret.Data["k"])
			case in.existing != nil:
				value = string(in.existing.Data["k"])
			}
			assert.Equal(t, c.reason, v.reason, v.message)
			assert.Equal(t, c.value, value)
		})
	}
}
