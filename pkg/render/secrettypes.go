package render

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
)

const builtInTypePrefix = "kubernetes.io/"

// builtInTypes are the types of Secret that Kubernetes defines and an HSMSecret may ask for.
var builtInTypes = []corev1.SecretType{
	corev1.SecretTypeOpaque,
	corev1.SecretTypeTLS,
	corev1.SecretTypeDockerConfigJson,
	corev1.SecretTypeDockercfg,
	corev1.SecretTypeBasicAuth,
	corev1.SecretTypeSSHAuth,
}

// grantsClusterAccess reports whether a Secret of this type is a credential for the API server.
func grantsClusterAccess(secretType corev1.SecretType) bool {
	return secretType == corev1.SecretTypeServiceAccountToken || secretType == corev1.SecretTypeBootstrapToken
}

// checkType refuses the types that grant access to the cluster, and misspellings of the built-in ones.
// Kubernetes would take a misspelling for a custom type, and the Secret would go unchecked and unused.
func checkType(secretType corev1.SecretType) *fault {
	if grantsClusterAccess(secretType) {
		return faultf(reasonInvalidSpec,
			"a Secret of type %s would grant access to the cluster; choose another secretType", secretType)
	}
	if slices.Contains(builtInTypes, secretType) {
		return nil
	}

	name := strings.TrimSpace(string(secretType))
	for _, builtIn := range builtInTypes {
		if strings.EqualFold(name, string(builtIn)) || strings.EqualFold(builtInTypePrefix+name, string(builtIn)) {
			return faultf(reasonInvalidSpec, "secretType %q is spelt %s", secretType, builtIn)
		}
	}
	if strings.HasPrefix(strings.ToLower(string(secretType)), builtInTypePrefix) {
		return faultf(reasonInvalidSpec, "Kubernetes has no secretType %q; it has %s", secretType, builtInTypes)
	}
	return nil
}

// checkData returns an error if the data doesn't suit the Secret's type. For a TLS Secret it also returns when the
// certificate expires. No parser's own error is passed on, since it may quote a value.
func checkData(secretType corev1.SecretType, data map[string][]byte) (certificateExpiry *metav1.Time, err error) {
	size := 0
	for _, value := range data {
		size += len(value)
	}
	if size > entry.MaxSize {
		return nil, fmt.Errorf("it would have %d bytes, and the limit is %d", size, entry.MaxSize)
	}

	switch secretType {
	case corev1.SecretTypeTLS:
		return checkTLS(data)
	case corev1.SecretTypeDockerConfigJson:
		err = checkDockerConfigJSON(data[corev1.DockerConfigJsonKey])
	case corev1.SecretTypeDockercfg:
		err = checkDockercfg(data[corev1.DockerConfigKey])
	case corev1.SecretTypeBasicAuth:
		err = checkBasicAuth(data)
	case corev1.SecretTypeSSHAuth:
		err = checkSSHPrivateKey(data[corev1.SSHAuthPrivateKey])
	}
	return nil, err
}

func checkTLS(data map[string][]byte) (certificateExpiry *metav1.Time, err error) {
	pair, err := certs.FromSecret(data)
	if err != nil {
		return nil, err
	}
	return new(metav1.NewTime(pair.Leaf.NotAfter)), nil
}

// registryLogins are the credentials in a Docker configuration, by registry.
type registryLogins map[string]struct{ Auth string }

func checkDockerConfigJSON(encoded []byte) error {
	var config struct{ Auths registryLogins }
	if err := json.Unmarshal(encoded, &config); err != nil || config.Auths == nil {
		return errors.New(
			`.dockerconfigjson must be JSON, with no byte order mark, of the form {"auths": {"REGISTRY": {...}}}`)
	}
	return checkRegistryLogins(config.Auths)
}

func checkDockercfg(encoded []byte) error {
	var logins registryLogins
	if err := json.Unmarshal(encoded, &logins); err != nil {
		return errors.New(`.dockercfg must be JSON, with no byte order mark, of the form {"REGISTRY": {...}}`)
	}
	return checkRegistryLogins(logins)
}

func checkRegistryLogins(logins registryLogins) error {
	for _, login := range logins {
		if login.Auth == "" {
			continue
		}
		decoded, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(login.Auth, "=\r\n"))
		if err != nil || !bytes.Contains(decoded, []byte(":")) {
			return errors.New("a registry's auth must be USER:PASSWORD in base64")
		}
	}
	return nil
}

func checkBasicAuth(data map[string][]byte) error {
	if len(data[corev1.BasicAuthUsernameKey]) == 0 && len(data[corev1.BasicAuthPasswordKey]) == 0 {
		return errors.New("it has neither username nor password")
	}
	return nil
}

// checkSSHPrivateKey accepts a key that has a passphrase. It is stricter about line ends than Go's parser, as ssh is.
func checkSSHPrivateKey(key []byte) error {
	_, err := ssh.ParseRawPrivateKey(key)
	var needsPassphrase *ssh.PassphraseMissingError
	if err != nil && !errors.As(err, &needsPassphrase) {
		return errors.New("ssh-privatekey must be a private key in OpenSSH's or PEM format, with no byte order mark")
	}

	openSSHFormat := bytes.Contains(key, []byte("OPENSSH"))
	unixLineEnds := !bytes.Contains(key, []byte("\r")) && bytes.HasSuffix(key, []byte("\n"))
	if openSSHFormat && !unixLineEnds {
		return errors.New("ssh takes ssh-privatekey only with Unix line ends, and with one after its last line")
	}
	return nil
}
