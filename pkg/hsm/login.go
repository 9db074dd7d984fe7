package hsm

import (
	"context"
	"errors"
	"fmt"

	"github.com/miekg/pkcs11"
)

var (
	// ErrPINRefused means that the token checked the PIN and found it wrong, which costs a try.
	ErrPINRefused = errors.New("the token refused the PIN")
	// ErrPINNotTried means that the PIN never reached the token, so no try was spent.
	ErrPINNotTried = errors.New("the PIN was not tried")
	// ErrFinalTry means that the PIN was held back, because a wrong one would lock the token.
	ErrFinalTry = errors.New("the token is on its final try, and one more wrong PIN locks it")

	errNotLoggedIn = errors.New("not logged in to the token")
)

// pinRefusalCodes are the return values of C_Login that may have cost a try.
var pinRefusalCodes = []pkcs11.Error{
	pkcs11.CKR_PIN_INCORRECT, pkcs11.CKR_PIN_INVALID, pkcs11.CKR_PIN_LEN_RANGE, pkcs11.CKR_PIN_LOCKED,
}

// pinNotTried marks an error that came before the PIN was sent.
func pinNotTried(cause error) error {
	return fmt.Errorf("%w: %w", ErrPINNotTried, cause)
}

// Login connects and tries the PIN once. On the token's final try it does so only if finalTry is set.
func (t *Token) Login(ctx context.Context, pin string, finalTry bool) error {
	return t.pool.exclusively(ctx, func() error { return t.connectAndLogIn(pin, finalTry) })
}

// Reconnect logs in afresh, so that later reads come from the token and not from a cache.
// Every Object found before becomes invalid.
func (t *Token) Reconnect(ctx context.Context) error {
	return t.pool.exclusively(ctx, func() error {
		if !t.loggedIn() {
			return errNotLoggedIn
		}
		return t.connectAndLogIn(t.pin, false)
	})
}

func (t *Token) connectAndLogIn(pin string, finalTry bool) error {
	// Connecting first also ends any earlier login, under which the token would accept every PIN.
	if err := t.connect(); err != nil {
		return pinNotTried(err)
	}
	info := t.Info()
	if err := info.Admits(pin, finalTry); err != nil {
		return pinNotTried(err)
	}
	session, err := t.module.openSession(info.SlotID)
	if err != nil {
		return pinNotTried(err)
	}

	if err := t.sendPIN(func() error { return t.logIn(session, pin) }); err != nil {
		return err
	}

	t.loginSession = session
	t.pin = pin
	t.pool.open(info.SlotID)
	return nil
}

func (t *Token) logIn(session pkcs11.SessionHandle, pin string) error {
	t.logins.Add(1)
	return t.module.run(func() error {
		err := t.module.Login(session, pkcs11.CKU_USER, pin)
		if hasCode(err, pinRefusalCodes...) {
			return advisedError{
				cause:  fmt.Errorf("%w (%w)", ErrPINRefused, err),
				advice: "check it before you try again, since a token locks after a few wrong tries",
			}
		}
		if err != nil {
			return fmt.Errorf("logging in: %w", err)
		}
		return nil
	})
}

// SetPIN changes the PIN that we are logged in with. After an error, the token may have either.
func (t *Token) SetPIN(ctx context.Context, pin string) error {
	return t.pool.exclusively(ctx, func() error {
		if !t.loggedIn() {
			return errNotLoggedIn
		}
		if err := t.Info().CheckNewPIN(pin); err != nil {
			return pinNotTried(err)
		}

		// A call that hangs outlives our lock, so it must not read t's fields.
		session, oldPIN := t.loginSession, t.pin
		sent := false
		err := t.sendPIN(func() error {
			sent = true
			return t.module.run(func() error { return t.module.SetPIN(session, oldPIN, pin) })
		})
		if err != nil {
			if sent {
				// The old PIN may be wrong now, so a reconnect must not try it.
				t.forgetLogin()
			}
			return fmt.Errorf("changing the PIN: %w", err)
		}

		t.pin = pin
		return nil
	})
}

func (t *Token) loggedIn() bool {
	return t.pin != ""
}

// logOut ends the login before the module is finalized. A YubiHSM would otherwise keep one of its 16 sessions for
// 30 seconds. A smart card has no sessions, so it is spared the APDUs.
func (t *Token) logOut() {
	if t.loggedIn() && !t.Profile().SmartCard {
		session := t.loginSession
		_ = t.module.run(func() error { return t.module.Logout(session) }) // The token may have gone.
	}
	t.forgetLogin()
}

// forgetLogin drops the PIN and the sessions. It makes no token call.
func (t *Token) forgetLogin() {
	t.pin = ""
	t.pool.close()
}

// checkLoggedIn fails if session has lost its login. Another process that merely initializes OpenSC causes that.
func (m *module) checkLoggedIn(session pkcs11.SessionHandle) error {
	return m.run(func() error {
		info, err := m.GetSessionInfo(session)
		if err != nil {
			return err
		}
		if info.State != pkcs11.CKS_RW_USER_FUNCTIONS {
			return errNotLoggedIn
		}
		return nil
	})
}
