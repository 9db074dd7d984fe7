package render

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"golang.org/x/crypto/ssh"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
)

// fault is why a Secret can't be made, with the reason for the Ready condition.
type fault struct {
	reason, message string
}

func faultf(reason, format string, args ...any) *fault {
	return &fault{reason: reason, message: fmt.Sprintf(format, args...)}
}

// data returns the Secret's keys. Every lookup must have found a value.
func (in Input) data() (map[string][]byte, *fault) {
	spec, e := in.HSMSecret.Spec, in.Entry.Entry
	data := map[string][]byte{}
	if len(spec.Keys)+len(spec.Template.Data) == 0 || spec.Template.IncludeEntry {
		maps.Copy(data, e.Data)
	}
	mapped := map[string]bool{}
	for _, mapping := range spec.Keys {
		to := cmp.Or(mapping.To, mapping.From)
		if _, templated := spec.Template.Data[to]; templated || mapped[to] {
			return nil, faultf(reasonInvalidSpec, "spec.keys and spec.template.data make the key %s twice; keep one", to)
		}
		mapped[to] = true
		if bytes, ok := e.Data[mapping.From]; ok {
			data[to] = bytes
		} else if !mapping.Optional {
			return nil, faultf(reasonKeyNotFound, "the entry at %s has no key %s; add it, or mark it optional in spec.keys", e.Path, mapping.From)
		}
	}
	if len(spec.Template.Data) == 0 {
		return data, nil
	}
	rendered, err := renderTemplates(spec.Template.Data, in.root())
	if err != nil {
		return nil, faultf(reasonTemplateFailed, "%v", err)
	}
	maps.Copy(data, rendered)
	return data, nil
}

// root is a template's dot.
func (in Input) root() object {
	config, sources := object{}, object{}
	if in.ConfigMap != nil {
		config = texts(in.ConfigMap.BinaryData)
		for key, text := range in.ConfigMap.Data {
			config[key] = text
		}
	}
	for i, source := range in.HSMSecret.Spec.Sources {
		sources[source.Name] = texts(in.Sources[i].Entry.Data)
	}
	return object{"data": texts(in.Entry.Entry.Data), "config": config, "sources": sources}
}

func texts(data map[string][]byte) object {
	o := make(object, len(data))
	for key, bytes := range data {
		o[key] = string(bytes)
	}
	return o
}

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
	return nil
}

// checkData says whether data suits its type, and when its certificate ends. No library's error is passed on, since it may quote a value.
func checkData(t corev1.SecretType, data map[string][]byte) (expiry *metav1.Time, err error) {
	size := 0
	for _, bytes := range data {
		size += len(bytes)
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
		var config struct{ Auths map[string]struct{} }
		if json.Unmarshal(data[corev1.DockerConfigJsonKey], &config) != nil || config.Auths == nil {
			return nil, errors.New(`.dockerconfigjson must be JSON, with no byte order mark, of the form {"auths": {"REGISTRY": {...}}}`)
		}
	case corev1.SecretTypeDockercfg:
		var config map[string]struct{}
		if json.Unmarshal(data[corev1.DockerConfigKey], &config) != nil {
			return nil, errors.New(`.dockercfg must be JSON, with no byte order mark, of the form {"REGISTRY": {...}}`)
		}
	case corev1.SecretTypeBasicAuth:
		if len(data[corev1.BasicAuthUsernameKey])+len(data[corev1.BasicAuthPasswordKey]) == 0 {
			return nil, errors.New("it has neither username nor password")
		}
	case corev1.SecretTypeSSHAuth:
		if _, err := ssh.ParseRawPrivateKey(data[corev1.SSHAuthPrivateKey]); err != nil && !errors.As(err, new(*ssh.PassphraseMissingError)) {
			return nil, errors.New("ssh-privatekey must be a private key in OpenSSH's or PEM format, with no byte order mark")
		}
	}
	return nil, nil //nolint:nilnil // It has no certificate.
}
