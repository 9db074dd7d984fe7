package hsm

import (
	"os"
	"path/filepath"
	"strings"
)

// directory is where SoftHSM keeps a token's files. It is empty for any other token.
type directory string

const defaultSoftHSMTokens = "/var/lib/softhsm/tokens"

// findDirectory returns the directory of a SoftHSM token, since PKCS#11 has no call for that.
// For a token that has none of its own, such as a blank one, it returns the directory of all tokens.
func findDirectory(token Info) directory {
	if !token.isSoftHSM() {
		return ""
	}
	parent := softHSMTokens()
	children, err := os.ReadDir(parent)
	if err != nil {
		return ""
	}

	// SoftHSM names the directory with a UUID, and takes the end of that for the serial number.
	for _, child := range children {
		digits := strings.ReplaceAll(child.Name(), "-", "")
		if token.Serial != "" && strings.HasSuffix(digits, token.Serial) {
			return directory(filepath.Join(parent, child.Name()))
		}
	}
	return directory(parent)
}

// softHSMTokens returns the setting directories.tokendir, from the file that SoftHSM itself reads.
func softHSMTokens() string {
	candidates := []string{
		os.Getenv("SOFTHSM2_CONF"),
		filepath.Join(os.Getenv("HOME"), ".config/softhsm2/softhsm2.conf"),
		"/etc/softhsm/softhsm2.conf",
		"/etc/softhsm2.conf",
		"/usr/local/etc/softhsm2.conf",
	}
	for _, path := range candidates {
		if config, err := os.ReadFile(path); err == nil {
			return parseSoftHSMTokens(string(config))
		}
	}
	return defaultSoftHSMTokens
}

func parseSoftHSMTokens(config string) string {
	tokens := defaultSoftHSMTokens
	for line := range strings.Lines(config) {
		setting, _, _ := strings.Cut(line, "#")
		name, value, _ := strings.Cut(setting, "=")
		if strings.TrimSpace(name) == "directories.tokendir" {
			tokens = strings.TrimSpace(value)
		}
	}
	return tokens
}

func (d directory) file(name string) string {
	return filepath.Join(string(d), name)
}

// directory returns that of the token that was last seen.
func (t *Token) directory() directory {
	return *t.dir.Load()
}

// setFound records the token that a scan has found. Info is empty if there is none.
func (t *Token) setFound(info Info) {
	t.info.Store(&info)
	t.dir.Store(new(findDirectory(info)))
}
