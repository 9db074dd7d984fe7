package operator

// bodyFilter is a klog.LogFilter that drops the bodies of requests and responses, which client-go logs from level 8
// and which include Secrets. The HSMOperator can't ask for that level, but -v and /debug/flags/v can.
type bodyFilter struct{}

func (bodyFilter) Filter(args []any) []any {
	return args
}

func (bodyFilter) FilterF(format string, args []any) (string, []any) {
	return format, args
}

// FilterS recognizes these lines by their message, since a filter is given nothing else to go by.
func (bodyFilter) FilterS(message string, keysAndValues []any) (string, []any) {
	if message == "Request Body" || message == "Response Body" {
		return message + " withheld", nil
	}
	return message, keysAndValues
}
