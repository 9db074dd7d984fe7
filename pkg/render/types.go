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

var knownTypes = []corev1.SecretType{
	corev1.SecretTypeOpaque, corev1.SecretTypeTLS, corev1.SecretTypeDockerConfigJson, corev1.SecretTypeDockercfg, corev1.SecretTypeBasicAuth, corev1.SecretTypeSSHAuth,
}

func grantsClusterAccess(t corev1.SecretType) bool {
	return t == corev1.SecretTypeServiceAccountToken || t == corev1.SecretTypeBootstrapToken
}

// checkType refuses what would pass for a custom type, and so go unchecked and unused.
func checkType(t corev1.SecretType) *fault {
	if grantsClusterAccess(t) {
		return faultf(reasonInvalidSpec, "a Secret of type %s would grant access to the cluster; choose another secretType", t)
	}
	for _, known := range knownTypes {
		if name := strings.TrimSpace(string(t)); t != known && (strings.EqualFold(name, string(known)) || strings.EqualFold("kubernetes.io/"+name, string(known))) {
			return faultf(reasonInvalidSpec, "secretType %q is spelt %s", t, known)
		}
	}
	if strings.HasPrefix(strings.ToLower(string(t)), "kubernetes.io/") && !slices.Contains(knownTypes, t) {
		return faultf(reasonInvalidSpec, "Kubernetes has no secretType %q; it has %s", t, knownTypes)
	}
	return nil
}

// checkData says whether data suits its type, and when its certificate ends. No library's error is passed on, since it may quote a value.
func checkData(t corev1.SecretType, data map[string][]byte) (expiry *metav1.Time, err error) {
	size := 0
	for _, value := range data {
		size += len(value)
	}
	if size > entry.MaxSize {
		return nil, fmt.Errorf("it would have %d bytes, and the limit is %d", size, entry.MaxSize)
	}
	switch t {
	case corev1.SecretTypeTLS:
		pair, err := certs.FromSecret(data)
		if err != nil {
			return nil, err
		}
		return new(metav1.NewTime(pair.Leaf.NotAfter)), nil
	case corev1.SecretTypeDockerConfigJson:
		var config struct{ Auths registries }
		if json.Unmarshal(data[corev1.DockerConfigJsonKey], &config) != nil || config.Auths == nil {
			return nil, errors.New(`.dockerconfigjson must be JSON, with no byte order mark, of the form {"auths": {"REGISTRY": {...}}}`)
		}
		return nil, config.Auths.check()
	case corev1.SecretTypeDockercfg:
		var config registries
		if json.Unmarshal(data[corev1.DockerConfigKey], &config) != nil {
			return nil, errors.New(`.dockercfg must be JSON, with no byte order mark, of the form {"REGISTRY": {...}}`)
		}
		return nil, config.check()
	case corev1.SecretTypeBasicAuth:
		if len(data[corev1.BasicAuthUsernameKey])+len(data[corev1.BasicAuthPasswordKey]) == 0 {
			return nil, errors.New("it has neither username nor password")
		}
	case corev1.SecretTypeSSHAuth:
		if _, err := ssh.ParseRawPrivateKey(data[corev1.SSHAuthPrivateKey]); err != nil && !errors.As(err, new(*ssh.PassphraseMissingError)) {
			return nil, errors.New("ssh-privatekey must be a private key in OpenSSH's or PEM format, with no byte order mark")
		}
		if key := data[corev1.SSHAuthPrivateKey]; bytes.Contains(key, []byte("OPENSSH")) && (bytes.Contains(key, []byte("\r")) || !bytes.HasSuffix(key, []byte("\n"))) {
			return nil, errors.New("ssh takes ssh-privatekey only with Unix line ends, and with one after its last line")
		}
	}
	return nil, nil //nolint:nilnil // It has no certificate.
}

type registries map[string]struct{ Auth string }

func (r registries) check() error {
	for _, registry := range r {
		login, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(registry.Auth, "=\r\n"))
		if registry.Auth != "" && (err != nil || !bytes.Contains(login, []byte(":"))) {
			return errors.New("a registry's auth must be USER:PASSWORD in base64")
		}
	}
	return nil
}
