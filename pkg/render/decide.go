package render

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// The reasons of the Ready condition.
const (
	reasonInSync            = "InSync"
	reasonAutoSyncOff       = "AutoSyncOff"
	reasonNotOurs           = "SecretNotOurs"
	reasonInvalidSpec       = "InvalidSpec"
	reasonNoDevice          = "NoDevice"
	reasonAccessDenied      = "AccessDenied"
	reasonAmbiguous         = "AmbiguousDevice"
	reasonUnavailable       = "TokenUnavailable"
	reasonNotFound          = "EntryNotFound"
	reasonDeleted           = "EntryDeleted"
	reasonBehind            = "TokenBehind"
	reasonConflict          = "EntryAmbiguous"
	reasonGenerating        = "Generating"
	reasonConfigMapNotFound = "ConfigMapNotFound"
	reasonKeyNotFound       = "KeyNotFound"
	reasonTemplateFailed    = "TemplateFailed"
	reasonInvalidData       = "InvalidData"
)

// The reasons that the controller gives, or acts on.
const (
	ReasonUnconfirmed      = "Unconfirmed"
	ReasonSecretRefused    = "SecretRefused"
	ReasonContested        = "SecretContested"
	ReasonGenerationFailed = "GenerationFailed"
	ReasonRestartFailed    = "RestartFailed"
)

const autoSyncOff = "the Secret was created, and autoSync: false stops updates"

// Decide stops at the first fault. None but a proven deletion changes the data of an existing Secret.
func Decide(in Input) Verdict {
	hs := in.HSMSecret
	if in.Existing != nil {
		if err := checkOwner(hs, in.Existing); err != nil {
			return Verdict{Status: v1alpha1.Error, Reason: reasonNotOurs, Message: err.Error()}
		}
	}
	if len(in.held()) > 0 && !ptr.Deref(hs.Spec.AutoSync, true) {
		return in.keep(v1alpha1.InSync, reasonAutoSyncOff, autoSyncOff)
	}
	if f := cmp.Or(checkType(corev1.SecretType(hs.Spec.SecretType)), checkMetadata(hs.Spec.Template), checkGenerators(hs.Spec.Generate)); f != nil {
		return in.keep(v1alpha1.Error, f.reason, f.message)
	}
	if v := cmp.Or(in.unknown(in.Entry, ""), in.behind(in.Entry)); v != nil {
		return *v
	}
	generation, v := in.generation()
	if v == nil {
		v = in.absent()
	}
	if v == nil {
		v = in.doubt(in.Entry)
	}
	for i, source := range in.Sources {
		if v == nil {
			v = in.sourceFault(source, hs.Spec.Sources[i])
		}
	}
	if v == nil {
		v = new(in.deliver())
	}
	// A value isn't rotated while its Secret couldn't follow.
	if v.Ready() || v.Reason == reasonGenerating {
		v.Generate = generation
	}
	return *v
}

// keep changes no data. It still restores our marks, which needs no token.
func (in Input) keep(status v1alpha1.SyncStatus, reason, message string) Verdict {
	v := Verdict{Status: status, Reason: reason, Message: message}
	if held := in.held(); len(held) > 0 {
		v.Secret = mark(in.HSMSecret, in.Existing, held)
	}
	return v
}

// wait is keep for a cause that may pass by itself.
func (in Input) wait(reason, format string, args ...any) *Verdict {
	if in.Existing == nil {
		return new(in.keep(v1alpha1.Pending, reason, fmt.Sprintf(format, args...)))
	}
	return new(in.keep(v1alpha1.OutOfSync, reason, "the Secret stays as it is: "+fmt.Sprintf(format, args...)))
}

func (in Input) unknown(l Lookup, prefix string) *Verdict {
	switch {
	case l.Err == nil:
		return nil
	case errors.Is(l.Err, access.ErrNoDevice):
		return in.wait(reasonNoDevice, "%s%v", prefix, l.Err)
	case errors.Is(l.Err, access.ErrDenied):
		return new(in.keep(v1alpha1.Error, reasonAccessDenied, prefix+l.Err.Error()))
	case errors.Is(l.Err, access.ErrAmbiguous):
		return new(in.keep(v1alpha1.Error, reasonAmbiguous, prefix+l.Err.Error()+"; choose one with deviceRef"))
	case prefix == "" && len(in.HSMSecret.Spec.Generate) > 0 && in.Existing == nil:
		return in.wait(reasonUnavailable, "%v; nothing is generated until its absence is confirmed, or `kubectl hsm rotate %s` asks for it", l.Err, in.HSMSecret.Name)
	}
	return in.wait(reasonUnavailable, "%s%v", prefix, l.Err)
}

// floor returns the version of a lookup's entry that the Secret must not go below.
func (in Input) floor(l Lookup) (entry.Version, bool) {
	held := in.held()
	if in.Existing == nil && l.Unconfirmed != "" {
		held = recorded(in.HSMSecret.Status)
	}
	return held.of(l.StoreID, l.Entry.Path)
}

func (in Input) behind(l Lookup) *Verdict {
	if l.Entry == nil {
		return nil
	}
	if floor, ok := in.floor(l); ok && l.Entry.Version.Compare(floor) < 0 {
		return in.wait(reasonBehind, "version %s of %s was delivered, and the tokens that are present have only %s; "+
			"plug in one that has it, or write the entry again", floor, l.Entry.Path, l.Entry.Version)
	}
	if l.Entry == in.Entry.Entry && in.oldCounterIsHigher() {
		return in.wait(reasonBehind, "its label sync.version is higher than the token's; plug in the token that has that version, or write the entry again")
	}
	return nil
}

// oldCounterIsHigher reports whether the plain layout's operator gave the Secret a later version than the entry's.
func (in Input) oldCounterIsHigher() bool {
	e := in.Entry.Entry
	if in.Existing == nil || len(in.held()) > 0 || e.Version.Epoch > 0 || e.Deleted {
		return false
	}
	counter, _ := strconv.ParseUint(in.Existing.Labels["sync.version"], 10, 64) // Without it, nothing is known.
	return counter > uint64(e.Version.ID) && !sameData(in.Existing.Data, e.Data)
}

func sameData(a, b map[string][]byte) bool {
	return maps.EqualFunc(a, b, bytes.Equal)
}

// removes reports whether a tombstone takes the Secret with it.
func (in Input) removes() bool {
	_, related := in.floor(in.Entry)
	return related && in.HSMSecret.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
}

func (in Input) absent() *Verdict {
	e, path := in.Entry.Entry, Path(in.HSMSecret)
	switch {
	case e == nil:
		return in.wait(reasonNotFound, "there is no entry at %s; `kubectl hsm create %[1]s` makes it", path)
	case !e.Deleted:
		return nil
	}
	remove := in.removes()
	if remove {
		in.Existing = nil
	}
	v := in.wait(reasonDeleted, "the entry at %s was deleted", path)
	if v.Remove = remove; in.Existing == nil {
		v.tombstone = new(in.Entry.delivery())
	}
	return v
}

// doubt holds back a value that is in doubt and would change an existing Secret to another version.
func (in Input) doubt(l Lookup) *Verdict {
	if in.Existing == nil {
		return nil
	}
	floor, ok := in.floor(l)
	switch {
	case ok && floor == l.Entry.Version && (!l.Entry.Ambiguous() || l.Entry != in.Entry.Entry):
	case l.Unconfirmed != "" && (!ok || floor != l.Entry.Version):
		return in.wait(reasonUnavailable, "%s", l.Unconfirmed)
	case l.Entry.Ambiguous() && !sameData(in.Existing.Data, l.Entry.Data):
		return in.wait(reasonConflict, "the token holds several values for %s; choose one with `kubectl hsm resolve`", l.Entry.Path)
	}
	return nil
}

func (in Input) sourceFault(l Lookup, source v1alpha1.Source) *Verdict {
	prefix := "source " + source.Name + ": "
	switch v := cmp.Or(in.unknown(l, prefix), in.behind(l)); {
	case v != nil:
		return v
	case l.Entry == nil:
		return in.wait(reasonNotFound, "%sthere is no entry at %s; `kubectl hsm create %[2]s` makes it", prefix, source.Path)
	case l.Entry.Deleted:
		return in.wait(reasonDeleted, "%sthe entry at %s was deleted", prefix, source.Path)
	}
	return in.doubt(l)
}

func (in Input) deliver() Verdict {
	hs := in.HSMSecret
	if ref := hs.Spec.Template.ConfigMapRef; ref != nil && !ref.Optional && in.ConfigMap == nil {
		return *in.wait(reasonConfigMapNotFound, "there is no ConfigMap %s; create it, or mark spec.template.configMapRef optional", ref.Name)
	}
	data, f := in.data()
	if f != nil {
		return in.keep(v1alpha1.Error, f.reason, f.message)
	}
	v := Verdict{Secret: in.secret(data), Status: v1alpha1.InSync, Reason: reasonInSync, rendered: true, nextRotation: in.nextRotation()}
	var err error
	if v.expiry, err = checkData(v.Secret.Type, data); err != nil {
		return in.keep(v1alpha1.Error, reasonInvalidData,
			fmt.Sprintf("this is no Secret of type %s: %v; correct the entry, or rename its keys with spec.keys", v.Secret.Type, err))
	}
	if old := in.Existing; old != nil {
		v.Replace = old.Type != v.Secret.Type || ptr.Deref(old.Immutable, false) && (!*v.Secret.Immutable || !sameData(old.Data, data))
	}
	for _, l := range append([]Lookup{in.Entry}, in.Sources...) {
		switch {
		case !ptr.Deref(hs.Spec.AutoSync, true):
			v.Reason, v.Message = reasonAutoSyncOff, autoSyncOff
		case l.Unconfirmed != "":
			v.Reason, v.Message = ReasonUnconfirmed, "the Secret has the newest version that is present, but "+l.Unconfirmed
		case len(l.Entry.Conflicts) > 0 && v.Message == "":
			v.Message = "the entry at " + l.Entry.Path + " has other values that were written elsewhere; see `kubectl hsm conflicts`"
		}
	}
	return v
}

// secret returns the existing Secret, or a new one, with data. Other people's labels and annotations stay.
func (in Input) secret(data map[string][]byte) *corev1.Secret {
	hs, ds := in.HSMSecret, deliveries{in.Entry.delivery()}
	for _, source := range in.Sources {
		ds = append(ds, source.delivery())
	}
	secret := mark(hs, cmp.Or(in.Existing, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: hs.Namespace, Name: SecretName(hs)}}), ds)
	secret.Type = cmp.Or(corev1.SecretType(hs.Spec.SecretType), secret.Type, corev1.SecretTypeOpaque)
	secret.Data, secret.Immutable = data, cmp.Or(hs.Spec.Immutable, secret.Immutable)
	setMetadata(secret, hs.Spec.Template)
	annotate(secret, annotationRollout, in.rollout(data))
	// It would keep a copy of the data from before the Secret was ours.
	delete(secret.Annotations, corev1.LastAppliedConfigAnnotation)
	return secret
}
