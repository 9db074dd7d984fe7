package hsm

import (
	"errors"
	"fmt"
	"os"
	"syscall"
)

// ErrDiskFull means that a SoftHSM token was left alone, because a login or a write could have destroyed it.
var ErrDiskFull = errors.New("the token's disk is full, so the token takes no login and no write; " +
	"free some space on the volume that holds SoftHSM's files")

const (
	// minFreeBytes is the room below which a disk counts as full.
	minFreeBytes = 128 << 10

	// keyFile holds the key to all of a SoftHSM token's objects. Every login, with a right or a wrong PIN, and every
	// change of a PIN empties this file and writes it again. SoftHSM doesn't notice if the writing fails.
	keyFile = "token.object"
	// spareKeyFile is a copy of keyFile, which exists only during such a call. SoftHSM ignores it.
	spareKeyFile = ".hsms-spare"
)

// CheckDisk returns ErrDiskFull if the token is a SoftHSM whose disk is full. It makes no token call.
func (t *Token) CheckDisk() error {
	full := t.directory().full()
	t.diskFull.Store(full)
	if full {
		return ErrDiskFull
	}
	return nil
}

// ProbeDisk keeps DiskFull current. Unlike CheckDisk, it writes nothing while the disk seems to have room.
func (t *Token) ProbeDisk() {
	if t.DiskFull() || t.directory().seemsFull() {
		_ = t.CheckDisk() // DiskFull has the answer.
	}
}

// DiskFull reports what the last look at the disk found.
func (t *Token) DiskFull() bool {
	return t.diskFull.Load()
}

// seemsFull goes by the free space that the file system reports.
func (d directory) seemsFull() bool {
	var stats syscall.Statfs_t
	if d == "" || syscall.Statfs(string(d), &stats) != nil || stats.Blocks == 0 {
		return false
	}
	return float64(stats.Bavail)*float64(stats.Bsize) < minFreeBytes
}

// full tries a write, since the free space that a file system reports leaves out quotas and reserved blocks.
func (d directory) full() bool {
	if d == "" {
		return false
	}
	trial, err := os.CreateTemp(string(d), ".hsms-room-")
	if err != nil {
		return isOutOfRoom(err)
	}

	// The file loses its name at once, so that a crash leaves nothing behind.
	_ = os.Remove(trial.Name())
	_, err = trial.Write(make([]byte, minFreeBytes))
	return isOutOfRoom(errors.Join(err, trial.Close()))
}

func isOutOfRoom(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

// sendPIN runs a call that takes a PIN, unless the disk is full.
func (t *Token) sendPIN(call func() error) error {
	endTurn, err := t.TakeTurn()
	if err != nil {
		return pinNotTried(err)
	}
	defer endTurn()

	if err := t.CheckDisk(); err != nil {
		return pinNotTried(err)
	}
	return t.directory().protectKeyFile(call)
}

// protectKeyFile runs call, and puts keyFile back if call has left it empty, as it does when the disk fills up at
// that very moment. Renaming a copy needs no room.
func (d directory) protectKeyFile(call func() error) error {
	if d == "" {
		return call()
	}
	original, spare := d.file(keyFile), d.file(spareKeyFile)

	// A token may lack the file, or be read-only. Then SoftHSM can't empty it either.
	if err := copyFile(original, spare); err != nil {
		_ = os.Remove(spare)
		if isOutOfRoom(err) {
			return pinNotTried(ErrDiskFull)
		}
		return call()
	}

	callErr := call()
	if info, err := os.Stat(original); err != nil || info.Size() > 0 {
		_ = os.Remove(spare)
		return callErr
	}

	if err := os.Rename(spare, original); err != nil {
		return fmt.Errorf("SoftHSM has emptied %s; put the copy %s in its place: %w", keyFile, spareKeyFile, err)
	}
	if errors.Is(callErr, ErrPINRefused) {
		return callErr
	}
	// The token is now exactly as it was before it got the PIN.
	return pinNotTried(ErrDiskFull)
}

// copyFile copies a file with its permissions and, where that is allowed, its owner.
func copyFile(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.WriteFile(to, content, 0o600); err != nil {
		return err
	}

	if owner, ok := info.Sys().(*syscall.Stat_t); ok {
		_ = os.Chown(to, int(owner.Uid), int(owner.Gid))
	}
	return os.Chmod(to, info.Mode().Perm())
}
