package secretsync

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// The reasons of the Ready condition.
const (
	reasonInSync        = "InSync"
	reasonUnconfirmed   = "Unconfirmed"
	reasonAutoSyncOff   = "AutoSyncOff"
	reasonNotOurs       = "SecretNotOurs"
	reasonNoDevice      = "NoDevice"
	reasonAccessDenied  = "AccessDenied"
	reasonAmbiguous     = "AmbiguousDevice"
	reasonUnavailable   = "TokenUnavailable"
	reasonNotFound      = "EntryNotFound"
	reasonDeleted       = "EntryDeleted"
	reasonBehind        = "TokenBehind"
	reasonConflict      = "EntryAmbiguous"
	reasonTypeDiffers   = "SecretTypeDiffers"
	reasonSecretRefused = "SecretRefused"
)

var errNoDevice = errors.New("no HSMDevice")

// input is all that a decision rests on.
type input struct {
	hs *v1alpha1.HSMSecret
	// existing is nil if there is no Secret.
	existing *corev1.Secret
	answer   mirror.Answer
	// lookupErr is set if the entry is unknown.
	lookupErr error
}

// verdict is what to do, and what to say.
type verdict struct {
	// secret is how the Secret should be. Nil leaves it, or its absence, as it is.
	secret *corev1.Secret
	remove bool
	// tombstone is recorded, so that a stale token can't bring the Secret back.
	tombstone *render.Delivery

	status          v1alpha1.SyncStatus
	reason, message string
}

func (v verdict) ready() bool {
	return v.status == v1alpha1.InSync
}

// held returns what the Secret was last given. Its status may know, where its annotations were removed or lowered.
func (in input) held() (render.Delivery, bool) {
	recorded, known := in.recorded()
	if in.existing == nil {
		return render.Delivery{}, false
	}
	known = known && in.hs.Status.SecretRef != nil && in.hs.Status.SecretRef.UID == in.existing.UID
	marked, ok := render.Delivered(in.existing)
	if !ok || known && sameEntry(marked, recorded) && recorded.Version.Compare(marked.Version) > 0 {
		return recorded, known
	}
	return marked, true
}

func (in input) recorded() (render.Delivery, bool) {
	status := in.hs.Status
	version, err := entry.ParseVersion(status.Version)
	return render.Delivery{StoreID: status.StoreID, Path: status.Path, Version: version}, err == nil
}

func sameEntry(a, b render.Delivery) bool {
	return a.StoreID == b.StoreID && a.Path == b.Path
}

// keep changes no data. It still restores our marks, which needs no token.
func (in input) keep(status v1alpha1.SyncStatus, reason, message string) verdict {
	v := verdict{status: status, reason: reason, message: message}
	if held, ok := in.held(); ok {
		v.secret = render.Marked(in.hs, in.existing, held)
	}
	return v
}

// wait is keep for a cause that may pass by itself.
func (in input) wait(reason, message string) verdict {
	if in.existing == nil {
		return in.keep(v1alpha1.Pending, reason, message)
	}
	return in.keep(v1alpha1.OutOfSync, reason, "the Secret stays as it is: "+message)
}

func decide(in input) verdict {
	if in.existing != nil {
		if err := render.CheckOwner(in.hs, in.existing); err != nil {
			return verdict{status: v1alpha1.Error, reason: reasonNotOurs, message: err.Error()}
		}
	}
	held, delivered := in.held()
	e, path := in.answer.Entry, render.Path(in.hs)
	switch {
	case delivered && !ptr.Deref(in.hs.Spec.AutoSync, true):
		return in.keep(v1alpha1.InSync, reasonAutoSyncOff, "the Secret was created, and autoSync: false stops updates")
	case errors.Is(in.lookupErr, errNoDevice):
		return in.wait(reasonNoDevice, in.lookupErr.Error())
	case errors.Is(in.lookupErr, access.ErrDenied):
		return in.keep(v1alpha1.Error, reasonAccessDenied, in.lookupErr.Error())
	case errors.Is(in.lookupErr, access.ErrAmbiguous):
		return in.keep(v1alpha1.Error, reasonAmbiguous, in.lookupErr.Error()+"; choose one with spec.deviceRef")
	case in.lookupErr != nil:
		return in.wait(reasonUnavailable, in.lookupErr.Error())
	case e == nil:
		return in.wait(reasonNotFound, fmt.Sprintf("there is no entry at %s; `kubectl hsm create %s` makes it", path, path))
	}

	offered := render.Delivery{StoreID: in.answer.StoreID.String(), Path: path, Version: e.Version}
	if in.existing == nil && in.answer.Unconfirmed != "" {
		held, delivered = in.recorded()
	}
	// What was delivered before a store's first write came from its plain layout.
	related := delivered && (sameEntry(held, offered) || held.StoreID == "" && held.Path == path)
	switch {
	case related && e.Version.Compare(held.Version) < 0:
		return in.wait(reasonBehind, fmt.Sprintf("version %s was delivered, and the tokens that are present have only %s; "+
			"plug in one that has it, or write the entry again", held.Version, e.Version))
	case e.Deleted:
		return in.deleted(offered, related)
	case in.oldCounterIsHigher(e):
		return in.wait(reasonBehind, "its label sync.version is higher than the token's; plug in the token that has that version, or write the entry again")
	}
	return in.deliver(offered, related && held.Version == e.Version)
}

func (in input) deleted(tombstone render.Delivery, related bool) verdict {
	remove := related && in.hs.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
	if remove {
		in.existing = nil
	}
	v := in.wait(reasonDeleted, fmt.Sprintf("the entry at %s was deleted", tombstone.Path))
	if v.remove = remove; in.existing == nil {
		v.tombstone = &tombstone
	}
	return v
}

// oldCounterIsHigher reports whether the plain layout's operator gave the Secret a later version than e.
func (in input) oldCounterIsHigher(e *entry.Entry) bool {
	if _, delivered := in.held(); in.existing == nil || delivered || e.Version.Epoch > 0 || e.Deleted {
		return false
	}
	counter, _ := strconv.ParseUint(in.existing.Labels["sync.version"], 10, 64) // Without it, nothing is known.
	return counter > uint64(e.Version.ID) && !maps.EqualFunc(in.existing.Data, e.Data, bytes.Equal)
}

// deliver writes a value, unless it is in doubt and would change an existing Secret to another version.
func (in input) deliver(offered render.Delivery, sameVersion bool) verdict {
	e, doubt := in.answer.Entry, in.answer.Unconfirmed
	if in.existing != nil {
		sameData := maps.EqualFunc(in.existing.Data, e.Data, bytes.Equal)
		switch wanted := in.hs.Spec.SecretType; {
		case wanted != "" && wanted != string(in.existing.Type):
			return in.keep(v1alpha1.Error, reasonTypeDiffers,
				fmt.Sprintf("the Secret has type %s, which Kubernetes can't change; delete it, and it is made again as %s", in.existing.Type, wanted))
		case doubt != "" && !sameVersion:
			return in.wait(reasonUnavailable, doubt)
		case e.Ambiguous() && !sameData:
			return in.wait(reasonConflict, fmt.Sprintf("the token holds several values for %s; choose one with `kubectl hsm resolve`", e.Path))
		}
	}
	v := verdict{secret: render.Secret(in.hs, in.existing, offered.StoreID, e), status: v1alpha1.InSync, reason: reasonInSync}
	switch {
	case !ptr.Deref(in.hs.Spec.AutoSync, true):
		v.reason, v.message = reasonAutoSyncOff, "the Secret was created, and autoSync: false stops updates"
	case doubt != "":
		v.reason, v.message = reasonUnconfirmed, "the Secret has the newest version that is present, but "+doubt
	case len(e.Conflicts) > 0:
		v.message = "the entry has other values that were written elsewhere; see `kubectl hsm conflicts`"
	}
	return v
}
