package hsm

// LogInAfter logs in to a connected token, and calls event between the check of the disk and the login itself.
func (t *Token) LogInAfter(event func(), pin string) error {
	session, err := t.module.openSession(t.Info().SlotID)
	if err != nil {
		return err
	}
	return t.sendPIN(func() error {
		event()
		return t.logIn(session, pin)
	})
}
