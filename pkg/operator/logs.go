package operator

// withoutBodies drops what client-go logs of requests and responses from level 8, Secrets included.
// The HSMOperator can't ask for that level, but -v and /debug/flags/v can.
type withoutBodies struct{}

func (withoutBodies) Filter(args []any) []any {
	return args
}

func (withoutBodies) FilterF(format string, args []any) (string, []any) {
	return format, args
}

func (withoutBodies) FilterS(message string, keysAndValues []any) (string, []any) {
	if message == "Request Body" || message == "Response Body" {
		return message + " withheld", nil
	}
	return message, keysAndValues
}
