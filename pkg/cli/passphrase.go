package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/pin"
)

// passphrase is the flags that both backup and restore have.
type passphrase struct {
	ask  bool
	file string
}

func (p *passphrase) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&p.ask, "passphrase", false, "ask for a passphrase, in place of keys")
	cmd.Flags().StringVar(&p.file, "passphrase-file", "", "read the passphrase from this `file`")
}

func (p *passphrase) given() bool {
	return p.ask || p.file != ""
}

// read holds a passphrase to the rules of a PIN. One with a stray space or line would lock a backup for good.
func (p *passphrase) read(cmd *cobra.Command, prompt string) (string, error) {
	raw, err := readSecret(cmd, p.file, prompt)
	if err != nil {
		return "", err
	}
	phrase, err := pin.Parse(raw)
	if err != nil {
		return "", errors.New("the passphrase must be one line of UTF-8 text, not empty and with no space at its start or end")
	}
	return phrase, nil
}

func (p *passphrase) readNew(cmd *cobra.Command) (string, error) {
	phrase, err := p.read(cmd, "Passphrase")
	if err != nil || p.file != "" {
		return phrase, err
	}
	again, err := p.read(cmd, "Passphrase, again")
	if err == nil && again != phrase {
		err = errors.New("the two passphrases differ")
	}
	return phrase, err
}
