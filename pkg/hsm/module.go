// Package hsm is the only user of PKCS#11. It owns the module, the login and the sessions of one token.
package hsm

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/miekg/pkcs11"
)

const defaultCallTimeout = time.Minute

var (
	// ErrAbsent means that the token is not there, or has gone since it was connected.
	ErrAbsent = errors.New("no token")
	// ErrHung means that a call has outlived its deadline. Only a new process gets out of that.
	ErrHung = errors.New("the PKCS#11 module does not answer")
)

// module is a loaded PKCS#11 library. Any call into it may hang, so each must be made inside call or run.
type module struct {
	*pkcs11.Ctx
	timeout time.Duration
	// overdueCalls counts the calls that are past their deadline and still running.
	overdueCalls atomic.Int32
	// initialized is set between C_Initialize and C_Finalize.
	initialized atomic.Bool
}

func loadModule(path string, timeout time.Duration) (*module, error) {
	// A bare name is left to the dynamic linker's search.
	if strings.ContainsRune(path, os.PathSeparator) {
		if _, err := os.Stat(path); err != nil {
			return nil, fmt.Errorf("cannot load the PKCS#11 module: %w; give the path of your token's module", err)
		}
	}

	library := pkcs11.New(path)
	if library == nil {
		return nil, fmt.Errorf("cannot load %q as a PKCS#11 module: "+
			"check that it is one, and that `ldd` finds all its libraries", path)
	}
	return &module{Ctx: library, timeout: timeout}, nil
}

// hung reports whether a call is past its deadline and still running.
func (m *module) hung() bool {
	return m.overdueCalls.Load() > 0
}

// call runs fn under a deadline. A C call can't be interrupted, so a late one is left running,
// and no other is started until it has returned.
func call[T any](m *module, timeout time.Duration, fn func() (T, error)) (T, error) {
	var zero T
	if m.hung() {
		return zero, ErrHung
	}

	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = fn()
		done <- err
	}()

	deadline := time.NewTimer(timeout)
	defer deadline.Stop()
	select {
	case err := <-done:
		err = advise(err)
		if hasCode(err, pkcs11.CKR_DEVICE_REMOVED, pkcs11.CKR_TOKEN_NOT_PRESENT, pkcs11.CKR_SLOT_ID_INVALID) {
			err = fmt.Errorf("%w: %w", ErrAbsent, err)
		}
		return value, err
	case <-deadline.C:
		m.overdueCalls.Add(1)
		go func() {
			<-done
			m.overdueCalls.Add(-1)
		}()
		return zero, fmt.Errorf("%w: a call took more than %s; plug the token in again, or restart its service", ErrHung, timeout)
	}
}

// run is call, with the usual deadline, for a function that returns only an error.
func (m *module) run(fn func() error) error {
	_, err := call(m, m.timeout, func() (struct{}, error) { return struct{}{}, fn() })
	return err
}

// restart finalizes and initializes the module, which ends every session and empties its caches.
// It is also the only way to recover from a restart of pcscd.
func (m *module) restart() error {
	return m.run(func() error {
		m.finalize()
		err := m.Initialize()
		if hasCode(err, pkcs11.CKR_CRYPTOKI_ALREADY_INITIALIZED) {
			// An earlier Token of this process was not closed.
			m.initialized.Store(true)
			m.finalize()
			err = m.Initialize()
		}
		if err != nil {
			return advisedError{
				cause:  fmt.Errorf("cannot initialize the PKCS#11 module: %w", err),
				advice: "check its configuration, and that the service that it talks to is running",
			}
		}
		m.initialized.Store(true)
		return nil
	})
}

// finalize does nothing unless the module is initialized, since some modules don't survive that.
func (m *module) finalize() {
	if m.initialized.Swap(false) {
		_ = m.Finalize() // If it fails, so does the next C_Initialize.
	}
}

// openSession opens a read-write session.
func (m *module) openSession(slot uint) (pkcs11.SessionHandle, error) {
	return call(m, m.timeout, func() (pkcs11.SessionHandle, error) {
		return m.OpenSession(slot, pkcs11.CKF_SERIAL_SESSION|pkcs11.CKF_RW_SESSION)
	})
}

// hasCode reports whether err is one of the given PKCS#11 return values.
func hasCode(err error, codes ...pkcs11.Error) bool {
	var code pkcs11.Error
	return errors.As(err, &code) && slices.Contains(codes, code)
}
