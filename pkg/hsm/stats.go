package hsm

import "time"

// Stats counts the use of a token since the module was loaded.
type Stats struct {
	Logins                      int64
	SessionsInUse, SessionLimit int64
	// SessionWait is the total time that callers have waited for a session.
	SessionWait time.Duration
}

// Stats returns the current counts. It makes no token call.
func (t *Token) Stats() Stats {
	return Stats{
		Logins:        t.logins.Load(),
		SessionsInUse: t.pool.inUse.Load(),
		SessionLimit:  maxSessions,
		SessionWait:   time.Duration(t.pool.waitNanos.Load()),
	}
}
