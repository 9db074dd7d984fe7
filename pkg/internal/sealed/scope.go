package sealed

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	// formatName starts the first line of a sealed value's plain text.
	formatName = "hsm-sealed/v1"
	// maxScopeLine allows for the longest namespace and name.
	maxScopeLine = 512
)

// errNoScope never quotes the plain text, which is then the value itself.
var errNoScope = errors.New(`doesn't start with a line such as "` + formatName + ` name NAMESPACE/NAME"; ` +
	"seal it with `kubectl hsm seal`")

// Scope says which HSMSecrets a value opens for. The zero value is every HSMSecret in the cluster.
type Scope struct {
	Namespace string
	// Name is empty for every HSMSecret in the namespace.
	Name string
}

// String returns the scope as it stands in a sealed value.
func (s Scope) String() string {
	switch {
	case s.Namespace == "":
		return "cluster"
	case s.Name == "":
		return "namespace " + s.Namespace
	}
	return "name " + s.Namespace + "/" + s.Name
}

// Check returns an error unless the scope includes an HSMSecret. It says nothing of another namespace's names.
func (s Scope) Check(namespace, name string) error {
	switch {
	case s.Namespace != "" && s.Namespace != namespace:
		return errors.New("was sealed for another namespace; seal it again for this one")
	case s.Name != "" && s.Name != name:
		return fmt.Errorf("was sealed for the HSMSecret %s; seal it again for this one, or with --scope namespace", s.Name)
	}
	return nil
}

// plaintext returns what is encrypted for a value.
func (s Scope) plaintext(value []byte) []byte {
	return append([]byte(formatName+" "+s.String()+"\n"), value...)
}

// splitScope is the reverse of plaintext. People may write the line by hand, so it may have a BOM and end in CRLF.
func splitScope(plaintext []byte) (Scope, []byte, error) {
	line, value, hasLine := bytes.Cut(plaintext, []byte("\n"))
	if !hasLine || len(line) > maxScopeLine {
		return Scope{}, nil, errNoScope
	}
	words := strings.Fields(strings.ToLower(strings.TrimPrefix(string(line), "\ufeff")))
	if len(words) < 2 || words[0] != formatName {
		return Scope{}, nil, errNoScope
	}

	// An empty name must not pass for a wider scope, as it would after an unset shell variable.
	switch kind, rest := words[1], words[2:]; {
	case kind == "cluster" && len(rest) == 0:
		return Scope{}, value, nil
	case kind == "namespace" && len(rest) == 1 && isNamespace(rest[0]):
		return Scope{Namespace: rest[0]}, value, nil
	case kind == "name" && len(rest) == 1:
		namespace, name, _ := strings.Cut(rest[0], "/")
		if isNamespace(namespace) && isName(name) {
			return Scope{Namespace: namespace, Name: name}, value, nil
		}
	}
	return Scope{}, nil, errNoScope
}

func isNamespace(text string) bool {
	return len(validation.IsDNS1123Label(text)) == 0
}

func isName(text string) bool {
	return len(validation.IsDNS1123Subdomain(text)) == 0
}
