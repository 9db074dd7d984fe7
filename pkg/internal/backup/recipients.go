package backup

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"filippo.io/age"
	"filippo.io/age/agessh"
	"filippo.io/age/plugin"
	"filippo.io/age/tag"
)

// The errors of ParseRecipient. Each follows the words that name the key, and never quotes it,
// since a private key may have been given by mistake.
var (
	ErrNotRecipient = errors.New("is not an age public key, nor an ssh-ed25519 or ssh-rsa one; " +
		"`age-keygen -y KEYFILE` prints one, which starts with age1")
	ErrNeedsPlugin = errors.New("needs an age plugin, which the operator doesn't run; " +
		"have the plugin print a recipient that starts with age1tag")
)

// ParseRecipient reads one public key that a backup can be encrypted to without any other program.
func ParseRecipient(key string) (age.Recipient, error) {
	key = strings.TrimSpace(key)
	if strings.ContainsAny(key, "\r\n") {
		return nil, fmt.Errorf("has several lines, and so %w", ErrNotRecipient)
	}

	if native, err := age.ParseRecipients(strings.NewReader(key)); err == nil {
		return native[0], nil
	}
	if hardware, err := tag.ParseRecipient(key); err == nil {
		return hardware, nil
	}
	if sshKey, err := agessh.ParseRecipient(key); err == nil {
		return sshKey, nil
	}
	if _, _, err := plugin.ParseRecipient(key); err == nil {
		return nil, ErrNeedsPlugin
	}
	return nil, ErrNotRecipient
}

// ParseRecipients reads an HSMDevice's spec.backup.recipients.
func ParseRecipients(keys []string) ([]age.Recipient, error) {
	var recipients []age.Recipient
	for i, key := range keys {
		recipient, err := ParseRecipient(key)
		if err != nil {
			return nil, fmt.Errorf("spec.backup.recipients[%d] %w", i, err)
		}
		recipients = append(recipients, recipient)
	}

	// Only encrypting shows whether they go together. Post-quantum keys don't with others.
	if _, err := age.Encrypt(io.Discard, recipients...); err != nil {
		return nil, fmt.Errorf("spec.backup.recipients can't be used together: %w", err)
	}
	return recipients, nil
}
