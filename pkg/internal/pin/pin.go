// Package pin reads a PIN from a file or a Secret.
package pin

import (
	"errors"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
)

// Parse drops what an editor or `echo` adds around a PIN, since each wrong try brings a token closer to locking.
func Parse(raw []byte) (string, error) {
	pin := strings.Trim(text.Decode(raw), "\r\n")
	switch {
	case pin == "":
		return "", errors.New("the PIN is empty")
	case strings.ContainsAny(pin, "\r\n\x00"):
		return "", errors.New("the PIN must be one line of text with nothing else")
	case strings.TrimSpace(pin) != pin:
		return "", errors.New("the PIN has a space at its start or end; remove it")
	}
	return pin, nil
}
