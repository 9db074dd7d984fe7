package hsm

import "time"

// Stats counts the use of a token since the module was loaded.
type Stats struct {
	Logins                      int64
	SessionsInUse, SessionLimit int64
	// SessionWait is the time that callers have waited for a session, in all.
	SessionWait time.Duration
}

// Stats makes no token call.
func (t *Token) Stats() Stats {
	return Stats{Logins: t.logins.Load(), SessionsInUse: t.pool.lent.Load(), SessionLimit: maxSessions, SessionWait: time.Duration(t.pool.waited.Load())}
}
