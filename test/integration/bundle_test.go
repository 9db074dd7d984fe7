package integration

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

const (
	anchor          = "hsm-secrets-operator-installation"
	bundleManifests = "manifests/bundle/manifests"
	csvFile         = "hsm-secrets-operator.clusterserviceversion.yaml"
)

type csvPermission struct {
	ServiceAccountName string
	Rules              []rbacv1.PolicyRule
}

type csvDescriptor struct{ Path string }

// csv is what the tests need of the ClusterServiceVersion. Its methods do what OLM v0 does with one.
type csv struct {
	Metadata metav1.ObjectMeta
	Spec     struct {
		Version                   string
		RelatedImages             []struct{ Name, Image string }
		CustomResourceDefinitions struct {
			Owned []struct {
				Name                               string
				SpecDescriptors, StatusDescriptors []csvDescriptor
			}
		}
		Install struct {
			Spec struct {
				ClusterPermissions, Permissions []csvPermission
				Deployments                     []struct {
					Name string
					Spec appsv1.DeploymentSpec
				}
			}
		}
	}
}

func ownerLabels(csvName string) map[string]string {
	return map[string]string{"olm.owner": csvName, "olm.owner.kind": "ClusterServiceVersion", "olm.owner.namespace": operatorNamespace}
}

// grantCluster gives the cluster permissions, under a name of that version's own.
func (v *csv) grantCluster(ctx context.Context, c *localcluster.Cluster, csvName string) error {
	permission, meta := v.Spec.Install.Spec.ClusterPermissions[0], metav1.ObjectMeta{Name: csvName, Labels: ownerLabels(csvName)}
	_, roleErr := c.Kube.RbacV1().ClusterRoles().Create(ctx, &rbacv1.ClusterRole{ObjectMeta: meta, Rules: permission.Rules}, metav1.CreateOptions{})
	_, err := c.Kube.RbacV1().ClusterRoleBindings().Create(ctx, &rbacv1.ClusterRoleBinding{
		ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: meta.Name},
		Subjects: []rbacv1.Subject{{Kind: "ServiceAccount", Namespace: operatorNamespace, Name: permission.ServiceAccountName}},
	}, metav1.CreateOptions{})
	return errors.Join(roleErr, err)
}

func (v *csv) install(ctx context.Context, c *localcluster.Cluster) error {
	if _, err := c.Run(ctx, v.Metadata.Annotations["operatorframework.io/suggested-namespace-template"], "kubectl", "create", "-f", "-"); err != nil {
		return err
	}
	files, err := os.ReadDir(checkout.Path(bundleManifests))
	if err != nil {
		return err
	}
	args := []string{"create"}
	for _, file := range files {
		if file.Name() != csvFile {
			args = append(args, "-f", filepath.Join(bundleManifests, file.Name()))
		}
	}
	if _, err := c.Run(ctx, "", "kubectl", args...); err != nil {
		return err
	}

	// OLM would widen these to every namespace, which the operator must not need.
	permission, meta, create := v.Spec.Install.Spec.Permissions[0], metav1.ObjectMeta{Name: v.Metadata.Name}, metav1.CreateOptions{}
	_, accountErr := c.Kube.CoreV1().ServiceAccounts(operatorNamespace).Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: permission.ServiceAccountName}}, create)
	_, roleErr := c.Kube.RbacV1().Roles(operatorNamespace).Create(ctx, &rbacv1.Role{ObjectMeta: meta, Rules: permission.Rules}, create)
	_, bindingErr := c.Kube.RbacV1().RoleBindings(operatorNamespace).Create(ctx, &rbacv1.RoleBinding{
		ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: meta.Name}, Subjects: []rbacv1.Subject{{Kind: "ServiceAccount", Name: permission.ServiceAccountName}},
	}, create)

	described := v.Spec.Install.Spec.Deployments[0]
	deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: described.Name}, Spec: *described.Spec.DeepCopy()}
	container := &deployment.Spec.Template.Spec.Containers[0]
	for i, variable := range container.Env {
		// Only this tells the node pods' images from the operator's own.
		if name, ok := strings.CutPrefix(variable.Name, "RELATED_IMAGE_"); ok {
			container.Env[i].Value = strings.ToLower(name) + "." + variable.Value
		}
	}
	container.Env = append(container.Env, corev1.EnvVar{Name: "OPERATOR_CONDITION_NAME", Value: v.Metadata.Name})
	_, err = c.Kube.AppsV1().Deployments(operatorNamespace).Create(ctx, deployment, create)
	return errors.Join(accountErr, roleErr, bindingErr, err, v.grantCluster(ctx, c, v.Metadata.Name))
}

// deleteCSV does what OLM v0's finalizer does.
func (e *env) deleteCSV(name string) {
	e.Helper()
	e.kubectl("delete", "clusterrolebindings,clusterroles", "--selector", metav1.FormatLabelSelector(&metav1.LabelSelector{MatchLabels: ownerLabels(name)}))
}

// clusterObjects returns the ids of the cluster-scoped objects that the operator has made for OpenShift.
func (e *env) clusterObjects() []string {
	return strings.Fields(e.kubectl("get", "clusteroperators,securitycontextconstraints", "-o", "jsonpath={.items[*].metadata.uid}"))
}

func (e *env) awaitNoClusterObjects() {
	e.Helper()
	e.eventually(func(t *assert.CollectT) { assert.Empty(t, e.clusterObjects()) })
}

// uninstallChart follows docs/install.md.
func (d *device) uninstallChart() {
	d.Helper()
	d.awaitClusterOperator("^hsm-secrets")
	require.Len(d, d.clusterObjects(), 2)
	_, err := d.Run(d.ctx, "", "helm", "uninstall", "hsm-secrets-operator", "--namespace", operatorNamespace)
	require.NoError(d, err)
	d.eventually(func(t *assert.CollectT) {
		assert.Empty(t, d.kubectl("-n", operatorNamespace, "get", "pods", "-l", "app.kubernetes.io/component=operator", "-o", "name"))
	})
	d.awaitNoClusterObjects()
	d.kubectl("delete", "deployments,daemonsets", "-A", "-l", "app.kubernetes.io/name=hsm-secrets-operator")
	d.awaitPods("agent", 0)
}

// inspect returns the files that `oc adm inspect` collects, by their path.
func (e *env) inspect() map[string]string {
	e.Helper()
	dir := e.TempDir()
	_, err := e.Run(e.ctx, "", "oc", "adm", "inspect", "clusteroperator/hsm-secrets", "--dest-dir", dir)
	require.NoError(e, err)
	collected := map[string]string{}
	require.NoError(e, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, path))
		collected[path] = string(content)
		return err
	}))
	return collected
}

func TestTheBundleAloneRunsTheOperator(t *testing.T) {
	t.Parallel()
	raw, err := os.ReadFile(checkout.Path(bundleManifests, csvFile))
	require.NoError(t, err)
	var bundle csv
	require.NoError(t, yaml.Unmarshal(raw, &bundle))
	e := startCluster(t, localcluster.Options{Install: bundle.install})
	healthy := "^hsm-secrets " + bundle.Spec.Version + " True False False"
	e.awaitClusterOperator(healthy)
	e.awaitSummary("Degraded", "False", "All is well")

	for _, owned := range bundle.Spec.CustomResourceDefinitions.Owned {
		schema := e.kubectl("get", "crd", owned.Name, "-o", "json")
		for part, descriptors := range map[string][]csvDescriptor{"spec": owned.SpecDescriptors, "status": owned.StatusDescriptors} {
			for _, descriptor := range descriptors {
				assertHasField(t, schema, part+"."+descriptor.Path)
			}
		}
	}

	// The main job, with the examples that the console offers.
	const value = "a-value-that-inspect-must-not-see"
	d := e.startDevice(1)
	d.put("shop/db", value)
	d.do("create", "registry", "--from-literal", "username=ci")
	d.kubectl("label", "namespace", "shop", "example.com/registry=yes")
	_, err = d.Run(d.ctx, `{"apiVersion": "v1", "kind": "List", "items": `+bundle.Metadata.Annotations["alm-examples"]+`}`, "kubectl", "create", "-f", "-")
	require.NoError(t, err)
	d.awaitValue("db", value)
	d.awaitData("registry", map[string][]byte{"username": []byte("ci")})
	d.eventually(func(t *assert.CollectT) {
		daemons, err := d.Kube.AppsV1().DaemonSets(operatorNamespace).Get(d.ctx, "pico-discovery", metav1.GetOptions{})
		require.NoError(t, err)
		for _, container := range []corev1.Container{daemons.Spec.Template.Spec.Containers[0], d.pods("agent")[0].Spec.Containers[0]} {
			name, image, _ := strings.Cut(container.Image, ".")
			assert.Equal(t, container.Name, name)
			assert.Contains(t, bundle.Spec.RelatedImages, struct{ Name, Image string }{name, image})
		}
	})

	// Here the value is delivered into a namespace that inspect collects, and the PIN is also in kubectl's annotation.
	d.patchOperator(`{"deviceNamespaces":["shop"]}`)
	require.NoError(t, d.tryApply(operatorNamespace, fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: applied}, stringData: {pin: %q}}`, hsmtest.PIN)))
	d.eventually(func(t *assert.CollectT) {
		related := d.kubectl("get", "clusteroperator", "hsm-secrets", "-o", "jsonpath={.status.relatedObjects}")
		assert.Contains(t, related, `"name":"shop"`)
		assert.NotContains(t, related, `"secrets"`)
	})
	collected, own := d.inspect(), "namespaces/"+operatorNamespace
	for path, sign := range map[string]string{
		"cluster-scoped-resources/hsm.j5t.io/hsmoperators/cluster.yaml":            "Available",
		"cluster-scoped-resources/hsm.j5t.io/clusterhsmsecrets/registry.yaml":      "namespaceSelector",
		own + "/hsm.j5t.io/hsmdevices/shop.yaml":                                   "SoftHSM",
		own + "/hsm.j5t.io/hsmpools/shop-pool.yaml":                                "members",
		own + "/pods/" + d.leader() + "/operator/operator/logs/current.log":        "StatusSyncer",
		own + "/pods/" + d.pods("agent")[0].Name + "/agent/agent/logs/current.log": "Unlocked",
		own + "/core/secrets.yaml":                                                 "name: shop-pin",
		"namespaces/shop/hsm.j5t.io/hsmsecrets/db.yaml":                            "shop/db",
		"namespaces/shop/core/secrets.yaml":                                        "name: db",
	} {
		assert.Contains(t, collected[path], sign, path)
	}
	for path, content := range collected {
		// The PIN's digits could occur by chance inside a longer number, or as a log line's microseconds.
		assert.NotRegexp(t, `(^|[^\w.])`+hsmtest.PIN+`\b`, content, path)
		encoded := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text[:len(text)/3*3])) }
		for _, secret := range []string{value, encoded(value), encoded(hsmtest.PIN), "PRIVATE KEY", encoded("-----BEGIN PRIVATE KEY")} {
			assert.Zero(t, strings.Count(content, secret), "%s is in %s", secret, path)
		}
	}

	for _, event := range d.audit() {
		if event.ResponseStatus != nil {
			assert.NotEqual(t, int32(http.StatusForbidden), event.ResponseStatus.Code, "the bundle's RBAC refuses %s %s", event.Verb, event.RequestURI)
		}
	}
	mayInject := func(t *assert.CollectT, want string) {
		answer, _ := d.Run(d.ctx, "", "kubectl", "auth", "can-i", "patch", "mutatingwebhookconfigurations", "--as=system:serviceaccount:"+operatorNamespace+":hsm-secrets-operator")
		assert.Equal(t, want+"\n", answer)
	}
	d.eventually(func(t *assert.CollectT) { mayInject(t, "no") })
	d.kubectl("apply", "-f", "manifests/olm/certificates.yaml")
	d.eventually(func(t *assert.CollectT) { mayInject(t, "yes") })

	// An upgrade resets the labels of the bundle's roles, names the new version in them, and at last deletes the old version.
	// The old operator is still running, and must not claim the role back.
	d.eventually(func(t *assert.CollectT) { assert.Len(t, d.clusterObjects(), 4) })
	before, next := d.clusterObjects(), "hsm-secrets-operator.v99.0.0"
	d.kubectl("label", "clusterrole", anchor, "--overwrite", "olm.owner="+next, "olm.owner.kind-", "olm.owner.namespace-")
	require.NoError(t, bundle.grantCluster(d.ctx, d.Cluster, next))
	d.patchOperator(`{"deviceNamespaces":null}`)
	d.eventually(func(t *assert.CollectT) {
		role, err := d.Kube.RbacV1().ClusterRoles().Get(d.ctx, anchor, metav1.GetOptions{})
		require.NoError(t, err)
		assert.Subset(t, role.Labels, ownerLabels(next))
	})
	d.deleteCSV(bundle.Metadata.Name)
	d.put("shop/db", "upgraded")
	d.awaitValue("db", "upgraded")
	assert.Equal(t, before, d.clusterObjects())

	// At worst an uninstall leaves the operator running for a while, with all its rights. It makes nothing anew.
	require.NoError(t, bundle.grantCluster(d.ctx, d.Cluster, "lingering"))
	d.deleteCSV(next)
	d.awaitNoClusterObjects()
	d.patchOperator(`{"logLevel":"Debug"}`)
	d.eventually(func(t *assert.CollectT) { assert.Contains(t, d.kubectl("get", "hsmoperator"), anchor+" is missing") })
	time.Sleep(quiet)
	d.awaitNoClusterObjects()
	d.awaitValue("db", "upgraded")
}

// assertHasField checks that a CRD has the field at a dotted path.
func assertHasField(t *testing.T, crdJSON, path string) {
	t.Helper()
	var crd apiextensionsv1.CustomResourceDefinition
	require.NoError(t, json.Unmarshal([]byte(crdJSON), &crd))
	schema := *crd.Spec.Versions[0].Schema.OpenAPIV3Schema
	for name := range strings.SplitSeq(path, ".") {
		var found bool
		schema, found = schema.Properties[name]
		require.True(t, found, "%s has no field %s", crd.Name, path)
	}
}
