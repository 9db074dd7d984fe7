package hsm

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/miekg/pkcs11"
	"k8s.io/apimachinery/pkg/util/wait"
)

// NewSOPIN returns a random SO PIN of 16 hex digits, the one form that a SmartCard-HSM takes.
func NewSOPIN() string {
	var pin [8]byte
	_, _ = rand.Read(pin[:]) // It never fails.
	return hex.EncodeToString(pin[:])
}

// errMayBePico explains why we don't set up a card. docs/devices.md has the details.
var errMayBePico = errors.New("the card may be a Pico HSM, whose firmware can be destroyed by a set-up through PKCS#11; " +
	"run `sc-hsm-tool --initialize` on it, with no --label, and keep the SO PIN that you choose")

// CheckSetUp returns an error if setting the token up through PKCS#11 could harm it.
// C_InitToken makes OpenSC write a label, which a Pico HSM's firmware writes over its own code.
func (i Info) CheckSetUp() error {
	if i.mayBePico() {
		return errMayBePico
	}
	return nil
}

// mayBePico errs on the safe side. A blank Pico HSM shows no serial number, so any smart card may be one,
// unless its serial number shows that it is a Nitrokey.
func (i Info) mayBePico() bool {
	if strings.HasPrefix(i.Serial, "DENK") {
		return false
	}
	// The model gives OpenSC away behind a proxy module such as p11-kit, and in what an agent reports.
	throughOpenSC := i.isOpenSC() || strings.HasPrefix(i.Model, "PKCS#15") || strings.HasPrefix(i.Model, "PKCS #15")
	smartCardHSM := strings.Contains(i.Model, "SmartCard-HSM") || strings.HasPrefix(i.Serial, "ESPICOHSM")
	return throughOpenSC || smartCardHSM
}

// Blank forgets any login and returns the token that Provision would set up, or the reason why there is none.
func (t *Token) Blank(ctx context.Context) (Info, error) {
	var info Info
	err := t.pool.exclusively(ctx, func() (err error) {
		if info, err = t.blank(); err == nil {
			t.info.Store(&info)
		}
		return err
	})
	return info, err
}

func (t *Token) blank() (Info, error) {
	tokens, err := t.rescan()
	if err != nil {
		return Info{}, err
	}
	selector := t.config.Selector
	if len(selector.Label) > labelLength {
		return Info{}, fmt.Errorf("a token's label has at most %d bytes", labelLength)
	}
	if used := selector.matches(tokens); len(used) > 0 {
		return Info{}, fmt.Errorf("%s is already set up, and is left as it is", describe(used))
	}
	candidates := slices.DeleteFunc(slices.Clone(tokens), func(c Info) bool {
		return c.HasPIN || selector.SlotID != nil && c.SlotID != *selector.SlotID || selector.Serial != "" && c.Serial != selector.Serial
	})
	// SoftHSM adds a spare slot as soon as one is taken. A set-up that was interrupted is finished instead.
	if begun := slices.DeleteFunc(slices.Clone(candidates), func(c Info) bool { return !labelMatches(c.Label, t.newLabel()) }); len(begun) > 0 {
		candidates = begun
	}
	switch len(candidates) {
	case 0:
		return Info{}, fmt.Errorf("%w is blank: the module shows %s", ErrAbsent, describe(tokens))
	case 1:
		blank := candidates[0]
		if blank.isOpenSC() {
			// A blank card reports other lengths than it takes once it is set up.
			blank.MinPIN, blank.MaxPIN = 6, 15
		}
		return blank, t.module.checkEmpty(blank.SlotID)
	default:
		return Info{}, fmt.Errorf("%d tokens are blank, so none is set up; leave only one plugged in, or give its slot id", len(candidates))
	}
}

// checkEmpty protects the public objects that a token can hold without having a user PIN.
func (m *module) checkEmpty(slot uint) error {
	session, err := m.openSession(slot)
	if is(err, pkcs11.CKR_TOKEN_NOT_RECOGNIZED) {
		return nil
	}
	if err != nil {
		return err
	}
	return m.run(func() error {
		for _, class := range []uint{pkcs11.CKO_DATA, pkcs11.CKO_CERTIFICATE, pkcs11.CKO_PUBLIC_KEY, pkcs11.CKO_PRIVATE_KEY, pkcs11.CKO_SECRET_KEY} {
			objects, err := m.find(session, []*pkcs11.Attribute{pkcs11.NewAttribute(pkcs11.CKA_CLASS, class)})
			if err != nil {
				return err
			}
			if len(objects) > 0 {
				return fmt.Errorf("the token in slot %d has no user PIN but holds objects; set it up with its maker's tool", slot)
			}
		}
		return m.CloseSession(session)
	})
}

func (t *Token) newLabel() string {
	if t.config.Selector.Label == "" {
		return "hsm-secrets"
	}
	return t.config.Selector.Label
}

// Provision sets up the one blank token. The caller must have stored soPIN already:
// without it a locked PIN can never be unblocked.
func (t *Token) Provision(ctx context.Context, soPIN, pin string) error {
	return t.pool.exclusively(ctx, func() error {
		blank, err := t.blank()
		if err == nil {
			err = blank.CheckSetUp()
		}
		if err == nil {
			err = blank.Admits(pin, false)
		}
		if err != nil {
			return fmt.Errorf("%w: %w", ErrPINNotTried, err)
		}
		if err := t.module.run(func() error { return t.module.InitToken(blank.SlotID, soPIN, t.newLabel()) }); err != nil {
			return fmt.Errorf("initializing the token: %w", err)
		}
		// A card may restart now.
		_ = wait.PollUntilContextTimeout(ctx, time.Second, t.module.timeout, true, func(context.Context) (bool, error) {
			present, err := call(t.module, t.module.timeout, func() ([]uint, error) { return t.module.GetSlotList(true) })
			return slices.Contains(present, blank.SlotID), err
		})
		if err := t.module.initPIN(blank.SlotID, soPIN, pin); err != nil {
			return fmt.Errorf("the token is initialized but lacks its PIN; set it up again with the same SO PIN, "+
				"or use `token unblock` if it then counts as set up, as an OpenSC card does: %w", err)
		}
		return nil
	})
}

// Unblock gives the token a new PIN on the authority of its SO PIN. What is stored stays.
func (t *Token) Unblock(ctx context.Context, soPIN, pin string) error {
	return t.pool.exclusively(ctx, func() error {
		if err := t.connect(); err != nil {
			return err
		}
		info := t.Info()
		if err := info.CheckLength(pin); err != nil {
			return fmt.Errorf("%w: %w", ErrPINNotTried, err)
		}
		if info.soFinalTry {
			return errors.New("one more wrong SO PIN would lock the token for good; use its maker's tool if you are sure")
		}
		return t.module.initPIN(info.SlotID, soPIN, pin)
	})
}

func (m *module) initPIN(slot uint, soPIN, pin string) error {
	session, err := m.openSession(slot)
	if err != nil {
		return err
	}
	return m.run(func() error {
		if err := m.Login(session, pkcs11.CKU_SO, soPIN); err != nil {
			return fmt.Errorf("the SO PIN was not accepted (%w); check it before you try again, since too many wrong ones lock a token for good", err)
		}
		return errors.Join(m.InitPIN(session, pin), m.Logout(session))
	})
}
