package hsm

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/miekg/pkcs11"
)

// Config names a module and one of its tokens.
type Config struct {
	Module   string
	Selector Selector
	// Limits override the profile's, where they are not zero.
	Limits Limits
	// CallTimeout bounds each call to the module. Zero means one minute.
	CallTimeout time.Duration
	// LockDir, if set, is locked by each process while it uses the token. A SoftHSM has a directory of its own for that.
	LockDir string
}

// Token is one token behind one module. It is safe for concurrent use.
// A process may have only one, because finalizing a module ends every use of it.
type Token struct {
	config Config
	module *module
	pool   *sessionPool
	info   atomic.Pointer[Info]
	logins atomic.Int64
	// seesCard is set if the last rescan found any smart card.
	seesCard atomic.Bool
	// alone is set if it found exactly one token.
	alone atomic.Bool

	// These matter only for a SoftHSM, whose files other processes share and whose disk can fill up.
	dir      atomic.Pointer[directory]
	diskFull atomic.Bool
	turn     *turn
	changes  changeTracker

	// The fields below are used only inside pool.exclusively.

	// occupiedSlots lists those that held a token at the last rescan. It is text, so that Token stays comparable.
	occupiedSlots string
	// loginSession stays open while we are logged in, since closing a token's last session logs it out.
	loginSession pkcs11.SessionHandle
	// pin is kept to log in again after a reconnect. It is empty while we are not logged in.
	pin string
}

// Load loads the module. The token need not be there yet.
func Load(config Config) (*Token, error) {
	if err := config.Limits.validate(); err != nil {
		return nil, err
	}
	if config.LockDir != "" {
		if _, err := os.Stat(config.LockDir); err != nil {
			return nil, fmt.Errorf("the lock directory must exist, and be the same for all who use the token: %w", err)
		}
	}
	module, err := loadModule(config.Module, cmp.Or(config.CallTimeout, defaultCallTimeout))
	if err != nil {
		return nil, err
	}

	token := &Token{config: config, module: module, pool: newSessionPool(module), turn: &turn{}}
	token.setFound(Info{})
	return token, nil
}

// Info describes the token as it was last seen.
func (t *Token) Info() Info {
	return *t.info.Load()
}

// Profile returns the profile of the token that was last seen.
func (t *Token) Profile() Profile {
	return profileFor(t.Info()).withLimits(t.config.Limits)
}

// Hung reports whether a call is past its deadline and still running.
func (t *Token) Hung() bool {
	return t.module.hung()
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

	// If no token matches, the empty Info replaces that of the one that has gone.
	info, err := t.config.Selector.pick(tokens)
	t.setFound(info)
	return err
}

// rescan ends any login, restarts the module and lists its tokens.
func (t *Token) rescan() ([]Info, error) {
	endTurn, err := t.TakeSharedTurn()
	if err != nil {
		return nil, err
	}
	defer endTurn()

	t.logOut()
	t.changes.reset()
	t.seesCard.Store(false)
	if err := t.module.restart(); err != nil {
		return nil, err
	}

	slots, err := t.module.occupiedSlots()
	t.occupiedSlots = fmt.Sprint(slots)
	if err != nil {
		return nil, fmt.Errorf("listing slots: %w", err)
	}
	tokens, err := t.module.listTokens(slots)
	t.seesCard.Store(slices.ContainsFunc(tokens, Info.isSmartCard))
	t.alone.Store(len(slots) == 1)
	return tokens, err
}

// IsAlone reports whether the module showed no other token at the last connect.
func (t *Token) IsAlone() bool {
	return t.alone.Load()
}

// Close logs out, which frees the sessions that a token would otherwise keep for a while.
func (t *Token) Close() {
	_ = t.pool.exclusively(context.Background(), func() error {
		// Logging out can't be left undone, so it goes ahead even without a turn.
		if endTurn, err := t.TakeSharedTurn(); err == nil {
			defer endTurn()
		}
		t.logOut()
		return t.module.run(func() error {
			t.module.finalize()
			return nil
		})
	})
}
