// Package checkout finds the files that tests need.
package checkout

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
)

var root = sync.OnceValue(func() string {
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return dir
		}
		dir = filepath.Dir(dir)
	}
	panic("run this from inside the checkout")
})

// Path returns the absolute path of a file in the checkout.
func Path(elements ...string) string {
	return filepath.Join(root(), filepath.Join(elements...))
}

// Module returns the path of an installed PKCS#11 module, wherever the distribution keeps it.
func Module(name string) (string, error) {
	for _, dir := range []string{"/usr/lib*/softhsm", "/usr/lib*/pkcs11", "/usr/lib/*/pkcs11", "/usr/lib/*", "/usr/local/lib/softhsm"} {
		if found, _ := filepath.Glob(filepath.Join(dir, name)); len(found) > 0 {
			return found[0], nil
		}
	}
	return "", fmt.Errorf("%s is not installed; `make deps` installs it", name)
}
