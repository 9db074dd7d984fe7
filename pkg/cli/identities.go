package cli

import (
	"errors"
	"fmt"
	"strings"

	"filippo.io/age"
	"filippo.io/age/agessh"
	"filippo.io/age/plugin"
	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"
)

// These start the private keys that are not age's own.
const (
	pluginIdentityPrefix = "AGE-PLUGIN-"
	pemPrefix            = "-----BEGIN"
)

// readIdentityFile reads an SSH private key, or a file of age identities, which may be those of plugins.
func readIdentityFile(cmd *cobra.Command, name string) ([]age.Identity, error) {
	if strings.Contains(name, "AGE-SECRET-KEY-") || strings.Contains(name, pluginIdentityPrefix) || strings.Contains(name, pemPrefix) {
		return nil, errors.New("--identity takes the name of a file, not the key itself; - is standard input")
	}
	raw, err := readInput(cmd, name, "--identity", maxCredentialSize, "it should be the file that `age-keygen` wrote")
	if err != nil {
		return nil, err
	}

	text := strings.TrimSpace(decodeLines(raw))
	if strings.HasPrefix(text, pemPrefix) {
		identity, err := parseSSHIdentity(cmd, name, []byte(text+"\n"))
		return []age.Identity{identity}, err
	}

	identities, err := parseAgeIdentities(cmd, keyLines(text))
	if err != nil || len(identities) == 0 {
		// The library's error is left out, since it may quote the file.
		return nil, fmt.Errorf("%s is not an age identity file or an SSH private key: "+
			"it should hold comments and a line that starts with AGE-SECRET-KEY- or AGE-PLUGIN-", name)
	}
	return identities, nil
}

func parseAgeIdentities(cmd *cobra.Command, lines []string) ([]age.Identity, error) {
	var identities []age.Identity
	for _, line := range lines {
		if strings.HasPrefix(line, pluginIdentityPrefix) {
			identity, err := plugin.NewIdentity(line, pluginUI(cmd))
			if err != nil {
				return nil, err
			}
			identities = append(identities, identity)
			continue
		}

		parsed, err := age.ParseIdentities(strings.NewReader(line))
		if err != nil {
			return nil, err
		}
		identities = append(identities, parsed...)
	}
	return identities, nil
}

// parseSSHIdentity asks for the key's passphrase only if the backup turns out to be for this key.
func parseSSHIdentity(cmd *cobra.Command, name string, pem []byte) (age.Identity, error) {
	identity, err := agessh.ParseIdentity(pem)
	if locked, ok := errors.AsType[*ssh.PassphraseMissingError](err); ok && locked.PublicKey != nil {
		ask := func() ([]byte, error) { return promptWithoutEcho(cmd, "Passphrase of "+name) }
		identity, err = agessh.NewEncryptedSSHIdentity(locked.PublicKey, pem, ask)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not an Ed25519 or RSA private key in OpenSSH's format; "+
			"`ssh-keygen -p -f %s` converts an older format", name, name)
	}
	return identity, nil
}
