package mirroring

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

// rotation is the last change of PIN. It is stored before any token is touched, and each step is repeatable,
// so it resumes after any interruption.
type rotation struct {
	next agent.PIN
	// previous keeps only its fingerprint once every member has changed.
	previous agent.PIN
	// published is set once the PIN Secret has been given the new PIN.
	published bool
	// changed holds the ids of the members that are known to have the new PIN.
	changed []string
}

func (r rotation) unfinished() bool {
	return r.previous.Value != ""
}

// rotationSecret has no owner and is kept, since it may hold the only copy of the new PIN.
func rotationSecret(device *v1alpha1.HSMDevice) cache.ObjectName {
	return cache.NewObjectName(device.Namespace, device.Name+"-pin-rotation")
}

// editRotation reads the stored rotation into k, and stores what change makes of it.
func (c *Controller) editRotation(ctx context.Context, device *v1alpha1.HSMDevice, k *keyring, change func(*rotation)) error {
	return c.cluster.UpdateSecret(ctx, rotationSecret(device), nil, func(data cluster.SecretData) error {
		r := rotation{
			next: k.pin(string(data["new"])), previous: k.pin(string(data["old"])),
			published: len(data["published"]) > 0, changed: strings.Fields(string(data["changed"])),
		}
		if !r.unfinished() {
			r.previous.Fingerprint = string(data["old-fingerprint"])
		}
		change(&r)
		k.rotation = r

		clear(data)
		set := func(key, value string) {
			if value != "" {
				data[key] = []byte(value)
			}
		}
		set("new", r.next.Value)
		set("old", r.previous.Value)
		set("old-fingerprint", r.previous.Fingerprint)
		set("changed", strings.Join(r.changed, " "))
		if r.published {
			set("published", "true")
		}
		return nil
	})
}

// rotate takes an unfinished rotation as far as the tokens that are present allow. It needs pinTurn to be held.
func (c *Controller) rotate(ctx context.Context, s *session, device *v1alpha1.HSMDevice, k *keyring) error {
	if !k.rotating() || !k.rotation.unfinished() {
		return nil
	}
	if err := c.publish(ctx, device, k); err != nil {
		return err
	}
	var failures []error
	attendants := c.attendants(s, device, k)
	for _, token := range s.pool.Report().Tokens {
		if a, ok := attendants[token.Name]; ok && isOurs(token) && token.State.AcceptedPIN == k.rotation.previous.Fingerprint {
			failures = append(failures, s.changePIN(ctx, a))
		}
	}
	report := s.pool.Report()
	return errors.Join(append(failures, c.editRotation(ctx, device, k, func(r *rotation) {
		for _, token := range report.Tokens {
			if id := token.State.Store.TokenID.String(); id != "" && token.State.AcceptedPIN == r.next.Fingerprint && !slices.Contains(r.changed, id) {
				r.changed = append(r.changed, id)
			}
		}
		if len(r.pending(report)) == 0 {
			r.previous.Value, r.changed = "", nil
		}
	}))...)
}

// isOurs leaves out a token of another store, and the second agent of a token that two can see.
func isOurs(token mirror.TokenReport) bool {
	return token.Role == mirror.RoleMember || token.Role == mirror.RoleJoining || token.Role == mirror.RoleDamaged
}

// pending names the tokens that may still have the old PIN.
func (r rotation) pending(report mirror.Report) []string {
	pending := []string{}
	if !r.unfinished() {
		return pending
	}
	if len(report.Members)+len(report.Tokens) == 0 {
		return []string{"the tokens, of which none has been found"}
	}
	for _, id := range report.Members {
		if !slices.Contains(r.changed, id.String()) {
			pending = append(pending, id.String()[:8])
		}
	}
	for _, token := range report.Tokens {
		// Before the first write there is no list of members, and any agent's token may be one.
		if (len(report.Members) == 0 || token.Role == mirror.RoleJoining) && token.State.AcceptedPIN != r.next.Fingerprint {
			pending = append(pending, token.Name)
		}
	}
	return pending
}

// publish writes the admin's PIN Secret once. If a GitOps tool puts it back, we don't fight.
func (c *Controller) publish(ctx context.Context, device *v1alpha1.HSMDevice, k *keyring) error {
	if k.rotation.published {
		return nil
	}
	k.secret.Data[device.Spec.PKCS11.PINSecret.Key] = []byte(k.rotation.next.Value)
	if _, err := c.cluster.Kube.CoreV1().Secrets(device.Namespace).Update(ctx, k.secret, metav1.UpdateOptions{}); err != nil {
		return fmt.Errorf("writing the new PIN to Secret %s: %w", k.secret.Name, err)
	}
	k.configured = k.rotation.next
	return c.editRotation(ctx, device, k, func(r *rotation) { r.published = true })
}

// changeFailure is the token's own, and not that of an agent or the API server.
type changeFailure struct{ error }

// changePIN gives up on a token at its second failure, since each one costs logins. The first may have been an unplugging.
func (s *session) changePIN(ctx context.Context, a attendant) error {
	if failed := s.failedChanges[a.name]; len(failed) >= 2 {
		return &cluster.Problem{Reason: "RotationFailed", Message: fmt.Sprintf(
			"%v; try again with `kubectl hsm rotate-pin`, or undo the rotation by giving it the two PINs the other way round", failed[1])}
	}
	err := a.changePIN(ctx)
	if errors.As(err, new(changeFailure)) {
		s.failedChanges[a.name] = append(s.failedChanges[a.name], err)
	}
	return err
}

// changePIN first notes that the token may have either PIN. If the outcome is lost, at most one of the two is wrong.
// A refusal of the new PIN stays on record, so a token that won't change it never pays a second try.
func (a attendant) changePIN(ctx context.Context) error {
	r := a.keys.rotation
	err := a.edit(ctx, func(record record, _ agent.State) {
		record.forget(r.previous.Fingerprint)
	})
	if err != nil {
		return err
	}
	call, cancel := context.WithTimeout(ctx, unlockTimeout)
	defer cancel()
	if err := a.link.SetPIN(call, r.next); err != nil {
		if err = fmt.Errorf("changing the PIN of %s: %w", a.name, err); errors.Is(err, agent.ErrNoAnswer) {
			return err
		}
		return changeFailure{err}
	}
	return a.edit(ctx, func(record, agent.State) {})
}
