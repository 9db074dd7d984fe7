package hsm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/miekg/pkcs11"
)

var (
	// ErrPINRefused means that the token checked the PIN and found it wrong, which costs a try.
	ErrPINRefused = errors.New("the token refused the PIN")
	// ErrPINNotTried means that the PIN never reached the token, so no try was spent.
	ErrPINNotTried = errors.New("the PIN was not tried")
	// ErrFinalTry holds a PIN back from a token that can't afford a wrong one.
	ErrFinalTry = errors.New("the token is on its final try, and one more wrong PIN locks it")

	errNotLoggedIn = errors.New("not logged in to the token")
)

// Config names a module and one of its tokens.
type Config struct {
	Module   string
	Selector Selector
	// Limits override the profile's, where they are not zero.
	Limits Limits
	// CallTimeout bounds each call to the module. Zero means one minute.
	CallTimeout time.Duration
}

// Token is one token behind one module. A process may have only one, because finalizing a module ends every use of it.
type Token struct {
	config Config
	module *module
	pool   *pool
	info   atomic.Pointer[Info]
	logins atomic.Int64

	// These change only while the pool is held exclusively.
	login pkcs11.SessionHandle // open for as long as we are logged in
	pin   string               // kept to log in again after a reconnect
}

// Load loads the module. The token need not be there yet.
func Load(config Config) (*Token, error) {
	if err := config.Limits.validate(); err != nil {
		return nil, err
	}
	m, err := loadModule(config.Module, cmp.Or(config.CallTimeout, defaultCallTimeout))
	if err != nil {
		return nil, err
	}
	t := &Token{config: config, module: m, pool: newPool(m)}
	t.info.Store(&Info{})
	return t, nil
}

// Info describes the token as it was last seen.
func (t *Token) Info() Info {
	return *t.info.Load()
}

// Profile returns the profile of the token that was last seen.
func (t *Token) Profile() Profile {
	return profileFor(t.Info()).with(t.config.Limits)
}

// Hung reports whether a call is past its deadline and still running.
func (t *Token) Hung() bool {
	return t.module.overdue.Load() > 0
}

// Connect forgets the PIN, initializes the module afresh and looks for the token.
func (t *Token) Connect(ctx context.Context) error {
	return t.pool.exclusively(ctx, t.connect)
}

func (t *Token) connect() error {
	tokens, err := t.rescan()
	if err != nil {
		return err
	}
	info, err := t.config.Selector.pick(tokens)
	t.info.Store(&info)
	return err
}

func (t *Token) rescan() ([]Info, error) {
	t.pin = ""
	t.pool.reset(0, false)
	if err := t.module.restart(); err != nil {
		return nil, err
	}
	return t.module.tokens()
}

// Login connects and tries the PIN once. On the token's final try it does so only if finalTry is set.
func (t *Token) Login(ctx context.Context, pin string, finalTry bool) error {
	return t.pool.exclusively(ctx, func() error { return t.logIn(pin, finalTry) })
}

// Reconnect logs in afresh, so that later reads come from the token and not from a cache.
// Every Object found before is void.
func (t *Token) Reconnect(ctx context.Context) error {
	return t.pool.exclusively(ctx, func() error {
		if t.pin == "" {
			return errNotLoggedIn
		}
		return t.logIn(t.pin, false)
	})
}

func (t *Token) logIn(pin string, finalTry bool) error {
	// Connecting first also ends any earlier login, under which the token would accept every PIN.
	err := t.connect()
	if err == nil {
		err = t.Info().Admits(pin, finalTry)
	}
	if err == nil {
		t.login, err = t.module.openSession(t.Info().SlotID)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrPINNotTried, err)
	}
	session := t.login
	t.logins.Add(1)
	err = t.module.run(func() error { return t.module.Login(session, pkcs11.CKU_USER, pin) })
	switch {
	case is(err, pkcs11.CKR_PIN_INCORRECT, pkcs11.CKR_PIN_INVALID, pkcs11.CKR_PIN_LEN_RANGE, pkcs11.CKR_PIN_LOCKED):
		return fmt.Errorf("%w (%w); check it before you try again, since a token locks after a few wrong tries", ErrPINRefused, err)
	case err != nil:
		return fmt.Errorf("logging in: %w", err)
	}
	t.pin = pin
	t.pool.reset(t.Info().SlotID, true)
	return nil
}

// Admits tells why a PIN shouldn't be sent to the token.
func (i Info) Admits(pin string, finalTry bool) error {
	switch {
	case i.PINLocked:
		return errors.New("the token's PIN is locked; `token unblock` sets a new one with the SO PIN")
	case i.FinalTry && !finalTry:
		return ErrFinalTry
	}
	return i.CheckLength(pin)
}

// CheckLength tells why the token would not take a PIN of this length.
func (i Info) CheckLength(pin string) error {
	switch length := uint(len(pin)); {
	case length == 0:
		return errors.New("it is empty")
	case length < i.MinPIN && i.MaxPIN == 0:
		return fmt.Errorf("this token takes PINs of at least %d bytes", i.MinPIN)
	case length < i.MinPIN || i.MaxPIN > 0 && length > i.MaxPIN:
		return fmt.Errorf("this token takes PINs of %d to %d bytes", i.MinPIN, i.MaxPIN)
	}
	return nil
}

// SetPIN changes the PIN that we are logged in with. After an error, the token may have either.
func (t *Token) SetPIN(ctx context.Context, pin string) error {
	return t.pool.exclusively(ctx, func() error {
		if t.pin == "" {
			return errNotLoggedIn
		}
		if err := t.Info().CheckLength(pin); err != nil {
			return fmt.Errorf("%w: %w", ErrPINNotTried, err)
		}
		session, old := t.login, t.pin
		t.pin = ""
		if err := t.module.run(func() error { return t.module.SetPIN(session, old, pin) }); err != nil {
			t.pool.reset(0, false)
			return fmt.Errorf("changing the PIN: %w", err)
		}
		t.pin = pin
		return nil
	})
}

// Probe checks that the token is still there and, after a login, still logged in. It writes nothing to the token.
func (t *Token) Probe(ctx context.Context) error {
	return t.pool.exclusively(ctx, func() error {
		before := t.Info()
		if !before.HasPIN {
			return ErrAbsent
		}
		info, err := t.module.tokenInfo(before.SlotID)
		if err != nil {
			return err
		}
		if info.Serial != before.Serial || !info.HasPIN {
			return fmt.Errorf("%w: another has taken its place", ErrAbsent)
		}
		t.info.Store(&info)
		if t.pin == "" {
			return nil
		}
		session := t.login
		return t.module.run(func() error {
			state, err := t.module.GetSessionInfo(session)
			// Another process that merely initializes OpenSC logs the card out.
			if err == nil && state.State != pkcs11.CKS_RW_USER_FUNCTIONS {
				return errNotLoggedIn
			}
			return err
		})
	})
}

// Close logs out, which frees the sessions that a token would otherwise keep for a while.
func (t *Token) Close() {
	_ = t.pool.exclusively(context.Background(), func() error {
		t.pin = ""
		t.pool.reset(0, false)
		return t.module.run(t.module.Finalize)
	})
}
