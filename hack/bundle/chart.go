package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	yamlutil "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

const operator = "hsm-secrets-operator"

var (
	// helmOnly matches the lines that would be untrue under OLM.
	helmOnly = regexp.MustCompile(`(?m)^(# Source: .*|---| +app\.kubernetes\.io/(instance|managed-by): .*)\n`)
	// ruleStart matches a rule's first line, with the comment above it.
	ruleStart = regexp.MustCompile(`(?m)^(?:# (.*)\n)?- (?:apiGroups|nonResourceURLs):`)
	reference = regexp.MustCompile(`^([a-zA-Z0-9][\w.:/-]*?)(?::\w[\w.-]*|(?::\w[\w.-]*)?@sha256:[0-9a-f]{64})$`)
)

// chart is what the templates are filled in with.
type chart struct {
	Version           string
	Image, Repository string
	Deployment        appsv1.Deployment
	// ClusterRules and Rules are the operator's own.
	ClusterRules, Rules []rbacv1.PolicyRule
	Roles               []role
	Kinds               []schema.GroupVersionKind
	Examples            []json.RawMessage

	files files
}

type role struct {
	Kind, Name string
	Rules      []rule
}

type rule struct {
	rbacv1.PolicyRule
	Reason string
}

func readChart(rendered io.Reader) (*chart, error) {
	c := &chart{files: files{}}
	for documents := yamlutil.NewYAMLReader(bufio.NewReader(rendered)); ; {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err = errors.Join(err, c.add(helmOnly.ReplaceAll(document, nil))); err != nil {
			return nil, err
		}
	}
	if c.Version = c.Deployment.Labels["app.kubernetes.io/version"]; c.Version == "" {
		return nil, errors.New("the input has no Deployment with a version; run make bundle")
	}
	slices.SortStableFunc(c.Roles, func(a, b role) int {
		return cmp.Or(strings.Compare(strings.TrimPrefix(a.Name, operator), strings.TrimPrefix(b.Name, operator)), strings.Compare(a.Kind, b.Kind))
	})
	return c, nil
}

// add decides where one of the chart's objects goes.
func (c *chart) add(document []byte) error {
	var object struct {
		metav1.PartialObjectMetadata
		Rules    []rbacv1.PolicyRule `json:"rules"`
		Subjects []rbacv1.Subject    `json:"subjects"`
	}
	if err := yaml.Unmarshal(document, &object); err != nil {
		return err
	}
	kind, own := object.Kind, object.Name == operator
	if err := c.addReasons(role{Kind: kind, Name: object.Name}, object.Rules, document); err != nil {
		return err
	}
	if kind == "CustomResourceDefinition" {
		var crd apiextensionsv1.CustomResourceDefinition
		if err := yaml.Unmarshal(document, &crd); err != nil {
			return err
		}
		c.Kinds = append(c.Kinds, schema.GroupVersionKind{Group: crd.Spec.Group, Version: crd.Spec.Versions[0].Name, Kind: crd.Spec.Names.Kind})
	}
	switch {
	case kind == "":
	case own && kind == "Deployment":
		return yaml.UnmarshalStrict(document, &c.Deployment)
	case own && kind == "ClusterRole":
		c.ClusterRules = object.Rules
	case own && kind == "Role":
		c.Rules = object.Rules
	case own && slices.Contains([]string{"ServiceAccount", "ClusterRoleBinding", "RoleBinding"}, kind):
		// OLM makes these from the ClusterServiceVersion.
	case kind == "ClusterRoleBinding" && object.Name == operator+"-certificates":
		c.files["olm/certificates.yaml"] = append([]byte(generated+"# Apply this to give the operator the wide rights that serving certificates need.\n"), document...)
	case kind == "CustomResourceDefinition" || kind == "ClusterRole" ||
		kind == "ClusterRoleBinding" && !slices.ContainsFunc(object.Subjects, func(s rbacv1.Subject) bool { return s.Namespace != "" }):
		c.files["bundle/manifests/"+object.Name+"."+strings.ToLower(kind)+".yaml"] = append([]byte(generated), document...)
	default:
		return fmt.Errorf("the bundle has no place for the chart's %s %s; have the operator create it, or give it one in hack/bundle", kind, object.Name)
	}
	return nil
}

func (c *chart) addReasons(r role, rules []rbacv1.PolicyRule, document []byte) error {
	starts := ruleStart.FindAllSubmatch(document, -1)
	for i, policy := range rules {
		if len(starts) != len(rules) || len(starts[i][1]) == 0 {
			return fmt.Errorf("in the chart's %s %s, start each rule with apiGroups or nonResourceURLs, under a one-line comment with its reason", r.Kind, r.Name)
		}
		r.Rules = append(r.Rules, rule{PolicyRule: policy, Reason: string(starts[i][1])})
	}
	if len(rules) > 0 {
		c.Roles = append(c.Roles, r)
	}
	return nil
}

// setImage names the image where the tools that mirror a catalog look for it.
func (c *chart) setImage(image string) error {
	container := &c.Deployment.Spec.Template.Spec.Containers[0]
	c.Image = cmp.Or(image, container.Image)
	parts := reference.FindStringSubmatch(c.Image)
	if parts == nil {
		return fmt.Errorf("IMAGE is %q; give it as REPOSITORY:TAG or REPOSITORY@sha256:DIGEST", c.Image)
	}
	c.Repository, container.Image = parts[1], c.Image
	container.Env = append(container.Env, corev1.EnvVar{Name: "RELATED_IMAGE_AGENT", Value: c.Image}, corev1.EnvVar{Name: "RELATED_IMAGE_DISCOVERY", Value: c.Image})
	return nil
}

// Pinned reports whether the image has a digest, which a disconnected cluster needs to find it in its mirror.
func (c *chart) Pinned() bool {
	return strings.Contains(c.Image, "@")
}

// Namespace is the suggested one. Its node pods need the privileged level, and must be able to run on any node.
func (*chart) Namespace() metav1.PartialObjectMetadata {
	return metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}, ObjectMeta: metav1.ObjectMeta{
		Name:        operator,
		Annotations: map[string]string{"openshift.io/node-selector": ""},
		Labels: map[string]string{
			"openshift.io/cluster-monitoring":                "true",
			"pod-security.kubernetes.io/audit":               "privileged",
			"pod-security.kubernetes.io/enforce":             "privileged",
			"pod-security.kubernetes.io/warn":                "privileged",
			"security.openshift.io/scc.podSecurityLabelSync": "false",
		},
	}}
}

func (c *chart) readExamples() error {
	for _, name := range []string{"pico", "hsmsecret", "clusterhsmsecret"} {
		raw, err := os.ReadFile("manifests/examples/" + name + ".yaml")
		if err == nil {
			raw, err = yaml.YAMLToJSON(raw)
		}
		if err != nil {
			return err
		}
		c.Examples = append(c.Examples, raw)
	}
	return nil
}
