package hsm

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/miekg/pkcs11"
	"k8s.io/apimachinery/pkg/util/wait"
)

// NewSOPIN returns a random SO (security officer) PIN of 16 hex digits, the one form that a SmartCard-HSM takes.
func NewSOPIN() string {
	var pin [8]byte
	_, _ = rand.Read(pin[:]) // It never fails.
	return hex.EncodeToString(pin[:])
}

// Provision sets up the one blank token. The caller must have stored soPIN already:
// without it a locked PIN can never be unblocked.
func (t *Token) Provision(ctx context.Context, soPIN, pin string) error {
	return t.pool.exclusively(ctx, func() error {
		blank, err := t.findBlank()
		if err != nil {
			return pinNotTried(err)
		}
		if err := blank.CheckSetUp(); err != nil {
			return pinNotTried(err)
		}
		if err := blank.Admits(pin, false); err != nil {
			return pinNotTried(err)
		}
		if findDirectory(blank).full() {
			return pinNotTried(ErrDiskFull)
		}

		label := t.config.Selector.newLabel()
		if err := t.module.run(func() error { return t.module.InitToken(blank.SlotID, soPIN, label) }); err != nil {
			return fmt.Errorf("initializing the token: %w", err)
		}
		t.module.waitForToken(ctx, blank.SlotID)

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
			return pinNotTried(err)
		}
		if info.soFinalTry {
			return errors.New("one more wrong SO PIN would lock the token for good; use its maker's tool if you are sure")
		}
		return t.sendPIN(func() error { return t.module.initPIN(info.SlotID, soPIN, pin) })
	})
}

// waitForToken waits for a card that restarts when it is initialized. If the card stays away, the next call says so.
func (m *module) waitForToken(ctx context.Context, slot uint) {
	_ = wait.PollUntilContextTimeout(ctx, time.Second, m.timeout, true, func(context.Context) (bool, error) {
		occupied, err := m.occupiedSlots()
		return slices.Contains(occupied, slot), err
	})
}

// initPIN logs in as the security officer and sets the user's PIN.
func (m *module) initPIN(slot uint, soPIN, pin string) error {
	session, err := m.openSession(slot)
	if err != nil {
		return err
	}

	return m.run(func() error {
		if err := m.Login(session, pkcs11.CKU_SO, soPIN); err != nil {
			return fmt.Errorf("the SO PIN was not accepted (%w); "+
				"check it before you try again, since too many wrong ones lock a token for good", err)
		}
		initErr := m.InitPIN(session, pin)
		logoutErr := m.Logout(session)
		return errors.Join(initErr, logoutErr)
	})
}
