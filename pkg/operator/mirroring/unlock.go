package mirroring

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

// unlockTimeout allows for reading a full card.
const unlockTimeout = 5 * time.Minute

// attendant sends PINs to one agent.
type attendant struct {
	ledger
	device *v1alpha1.HSMDevice
	keys   *keyring
	name   string
	link   *agent.Link
}

func (c *Controller) syncPINs(ctx context.Context, key cache.ObjectName) error {
	s, device := c.session(key), c.cluster.Device(key)
	var watched []cluster.Sight
	if s != nil && device != nil && device.Spec.PKCS11.PINSecret != nil {
		watched = append(watched, cluster.Secret(cache.NewObjectName(key.Namespace, device.Spec.PKCS11.PINSecret.Name)))
	}
	if c.lookout.Set(ctx, unlockPrefix+key.String(), watched...); s == nil || device == nil {
		return nil
	}
	s.pinTurn.Lock()
	defer s.pinTurn.Unlock()
	keys, err := c.loadKeyring(ctx, device)
	if err != nil {
		return err
	}

	live := pools.Live{Pool: s.pool, PINs: map[string]pools.PINStatus{}}
	_, published := c.registry.Get(key)
	var mu sync.Mutex
	var attendants sync.WaitGroup
	heardAll := true
	for _, a := range c.attendants(s, device, keys) {
		heardAll = heardAll && a.link.State().Phase != ""
		attendants.Go(func() {
			status, failure := a.attend(ctx)
			mu.Lock()
			defer mu.Unlock()
			live.PINs[a.name], err = status, errors.Join(err, failure)
		})
	}
	attendants.Wait()
	if !published && !heardAll {
		return err
	}
	err = errors.Join(err, c.rotate(ctx, s, device, keys))
	live.PINWarning = keys.warning(device, s.pool.Report())

	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sessions[key] == s {
		c.registry.Set(key, live)
	}
	if !published {
		c.frame.Enqueue(repairPrefix + key.String())
	}
	return err
}

func (c *Controller) attendants(s *session, device *v1alpha1.HSMDevice, keys *keyring) map[string]attendant {
	all := map[string]attendant{}
	for name, link := range s.currentLinks() {
		if link != nil {
			all[name] = attendant{ledger: ledger{cluster: c.cluster, object: s.object}, device: device, keys: keys, name: name, link: link}
		}
	}
	return all
}

// edit changes the token's record, after adding what its agent has seen.
func (a attendant) edit(ctx context.Context, change func(record, agent.State)) error {
	return a.update(ctx, func(status *v1alpha1.HSMPoolStatus) {
		state := a.link.State()
		r := recordOf(status, a.name, state.Token)
		r.learn(state)
		change(r, state)
	})
}

// attend unlocks the token if the rules allow it.
func (a attendant) attend(ctx context.Context) (pools.PINStatus, error) {
	if a.link.State().Phase == agent.Blank && a.device.Spec.PKCS11.AutoProvision && a.keys.fault == "" {
		if advice, err := a.provision(ctx, false); advice != "" || err != nil {
			return pools.PINStatus{Advice: advice}, err
		}
	}
	for {
		if state := a.link.State(); state.Phase != agent.Locked && state.AcceptedPIN == "" {
			return pools.PINStatus{}, nil
		}
		var pin *agent.PIN
		var status pools.PINStatus
		err := a.edit(ctx, func(r record, state agent.State) {
			switch pin, status = nil, (pools.PINStatus{}); {
			case state.AcceptedPIN != "":
				status.State = states.PINProven
			case state.Phase != agent.Locked:
			case a.keys.fault != "":
				status.Advice = a.keys.fault
			default:
				if pin, status = r.choose(a.keys.candidates(), state.Token); pin != nil {
					r.noteTry(pin.Fingerprint)
				}
			}
		})
		if err != nil || pin == nil {
			return status, err
		}
		if err := a.try(ctx, *pin); err != nil && !errors.Is(err, hsm.ErrPINRefused) {
			return status, fmt.Errorf("unlocking %s: %w", a.name, err)
		}
	}
}

// try sends a PIN whose try has been noted, and records the outcome.
func (a attendant) try(ctx context.Context, pin agent.PIN) error {
	call, cancel := context.WithTimeout(ctx, unlockTimeout)
	defer cancel()
	outcome := a.link.Unlock(call, pin)
	return errors.Join(outcome, a.edit(ctx, func(r record, _ agent.State) {
		switch {
		case outcome == nil:
			r.learn(agent.State{AcceptedPIN: pin.Fingerprint})
		case errors.Is(outcome, hsm.ErrPINRefused):
			r.learn(agent.State{RefusedPIN: pin.Fingerprint})
		case errors.Is(outcome, hsm.ErrPINNotTried) && r.Proven != pin.Fingerprint:
			r.forget(pin.Fingerprint)
		}
	}))
}

// provision sets up a blank token, at most once unless an admin insists. It returns why it didn't, if that needs a person.
func (a attendant) provision(ctx context.Context, insist bool) (advice string, err error) {
	pin := a.keys.candidates()[0].Value
	token := a.link.State().Token
	if err := token.CheckSetUp(); err != nil {
		return "it is not set up, since " + err.Error(), nil
	}
	if err := token.CheckLength(pin); err != nil {
		return "it can't be set up, since " + err.Error() + "; correct the PIN Secret", nil
	}
	var used bool
	if err := a.edit(ctx, func(r record, _ agent.State) { used = r.Provisioned || r.Proven != "" }); err != nil {
		return "", err
	}
	if used && !insist {
		return fmt.Sprintf("a token was used or a set-up was begun here before, so this blank one is left alone; to set it up, run `kubectl hsm members retry-pin %s`", a.name), nil
	}
	// This Secret has no owner, so that it outlives the HSMDevice.
	soSecret := cache.NewObjectName(a.device.Namespace, a.device.Name+"-so-pin")
	var soPIN string
	err = a.cluster.UpdateSecret(ctx, soSecret, nil, func(data cluster.SecretData) error {
		if len(data[a.name]) == 0 {
			data[a.name] = []byte(hsm.NewSOPIN())
		}
		soPIN = string(data[a.name])
		return nil
	})
	if err == nil {
		err = a.edit(ctx, func(r record, _ agent.State) { *r.PINRecord = v1alpha1.PINRecord{Agent: a.name, Provisioned: true} })
	}
	if err != nil {
		return "", err
	}

	call, cancel := context.WithTimeout(ctx, unlockTimeout)
	defer cancel()
	if err := a.link.Provision(call, soPIN, pin); err != nil {
		a.cluster.Recorder.Warningf("ProvisionFailed", "Setting up the token of %s failed: %v", a.name, err)
		return "", fmt.Errorf("setting up %s, whose SO PIN is in Secret %s: %w", a.name, soSecret.Name, err)
	}
	a.cluster.Recorder.Eventf("Provisioned", "Set up the token of %s. Its SO PIN is in Secret %s; keep a copy elsewhere.", a.name, soSecret)
	return "", nil
}
