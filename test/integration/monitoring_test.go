package integration

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
)

func (e *env) metrics() string {
	e.Helper()
	client, err := e.adminAPI()
	require.NoError(e, err)
	client.base = strings.TrimSuffix(client.base, "api/v1/")
	status, text, err := client.call("GET", "metrics", "")
	require.NoError(e, err)
	require.Equal(e, http.StatusOK, status, text)
	return text
}

func (e *env) checkoutFile(name string) string {
	e.Helper()
	raw, err := os.ReadFile(checkout.Path(name))
	require.NoError(e, err)
	return string(raw)
}

var metricName = regexp.MustCompile(`hsm_secrets_\w+`)

func TestMetricsAndAlerts(t *testing.T) {
	d := newEnv(t).startDevice(2)
	d.want("first")
	d.awaitReason("first", "InSync")
	d.put("first", "2")
	d.awaitValue("first", "2")
	d.do("keys", "create", "sealing", "--type", "seal")
	d.do("backup", "--passphrase-file", d.file("a passphrase"), "--output", filepath.Join(t.TempDir(), "backup.age"))
	// With no valid recipient, the bucket is behind at once.
	d.patch(`{"backup": {"recipients": ["age1"], "s3": {"endpoint": "s3", "bucket": "none", "credentialsSecret": {"name": "none"}}}}`)
	d.awaitCondition("BackupBehind", "BackupFailed", "spec.backup.recipients[0] is not an age public key")
	d.tokens[1].Card.Unplug()
	members := d.awaitMembers("Ready", "Absent")
	absent := members[slices.IndexFunc(members, func(m v1alpha1.PoolMember) bool { return m.State == "Absent" })]

	device, agent := fmt.Sprintf(`device="%s/%s"`, operatorNamespace, d.name), fmt.Sprintf("agent=%q", d.awaitStates("Ready", "Absent")[0].Name)
	var served string
	d.eventually(func(t *assert.CollectT) {
		served = d.metrics()
		for _, sample := range []string{
			fmt.Sprintf(`token_present{%s,member="%.8s"} 0`, device, absent.ID), "pool_writable{" + device + "} 0", "pool_entries{" + device + "} 1",
			"backup_changed_entries{" + device + "} 0", "backup_bucket_behind{" + device + "} 1",
			fmt.Sprintf(`token_pin_state{%s,%s,state="Proven"} 1`, agent, device),
			fmt.Sprintf("token_logins_total{%s,%s} %d", agent, device, d.tokens[0].Card.Logins.Load()),
		} {
			assert.Equal(t, 1, strings.Count(served, "\nhsm_secrets_"+sample+"\n"), sample)
		}
		assert.Regexp(t, `hsm_secrets_delivery_seconds_count [1-9]`, served)
		assert.Regexp(t, `hsm_secrets_token_commits_total{`+agent+`,`+device+`} [1-9]`, served)
	})
	// library-go adds one of its own.
	served = regexp.MustCompile(`.*hsm_secrets_operator_build_info.*\n`).ReplaceAllString(served, "")
	var ours []string
	for line := range strings.Lines(served) {
		if strings.Contains(line, "hsm_secrets_") {
			ours = append(ours, line)
			assert.NotContains(t, line, `"first"`, "a label names a secret")
		}
	}
	_, err := d.Run(d.ctx, strings.Join(ours, ""), "promtool", "check", "metrics")
	require.NoError(t, err)
	names, manual := sets.New(metricName.FindAllString(served, -1)...), d.checkoutFile("docs/monitoring.md")
	for _, name := range metricName.FindAllString(d.checkoutFile("bindata/monitoring/prometheusrules.yaml")+d.checkoutFile("manifests/grafana/dashboard.json"), -1) {
		assert.True(t, names.Has(name), "%s is not served", name)
	}
	for name := range names {
		assert.Contains(t, manual, "`"+regexp.MustCompile(`^hsm_secrets_|_(bucket|sum|count)$`).ReplaceAllString(name, "")+"`")
	}

	scraper, err := d.api()
	require.NoError(t, err)
	scraper.base, scraper.token = strings.TrimSuffix(scraper.base, "api/v1/"), d.bind(d.name, "prometheus", "ClusterRole", "view")
	status, _, _ := scraper.call("GET", "metrics", "")
	assert.Equal(t, http.StatusForbidden, status)
	d.kubectl("create", "clusterrolebinding", d.name, "--clusterrole=hsm-secrets-metrics-reader", "--serviceaccount="+d.name+":prometheus")
	d.eventually(func(t *assert.CollectT) {
		status, _, _ := scraper.call("GET", "metrics", "")
		assert.Equal(t, http.StatusOK, status)
	})

	d.namespace("openshift-monitoring")
	for _, kind := range []string{"ServiceMonitor", "PrometheusRule"} {
		require.NoError(t, d.tryApply("", fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %s.monitoring.coreos.com},
  spec: {group: monitoring.coreos.com, scope: Namespaced, names: {kind: %s, plural: %[1]s},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, strings.ToLower(kind)+"s", kind)))
	}
	d.kubectl("wait", "--for=condition=Established", "crd", "--all")
	d.restartOperator()
	var rules string
	d.eventually(func(t *assert.CollectT) {
		rules, err = d.Run(d.ctx, "", "kubectl", "-n", operatorNamespace, "get", "prometheusrule/hsm-secrets-operator", "-o", "jsonpath={.spec}")
		require.NoError(t, err)
		_, err = d.Run(d.ctx, "", "kubectl", "-n", operatorNamespace, "get", "servicemonitor/hsm-secrets-operator", "rolebinding/hsm-secrets-operator-prometheus")
		assert.NoError(t, err)
	})
	assert.Equal(t, d.operator().Status.API.ServerName,
		d.kubectl("-n", operatorNamespace, "get", "servicemonitor/hsm-secrets-operator", "-o", "jsonpath={.spec.endpoints[0].tlsConfig.serverName}"))

	// The namespace has no label for the platform's Prometheus, so the ServiceMonitor brings a token of its own.
	tokenSecret := d.kubectl("-n", operatorNamespace, "get", "servicemonitor/hsm-secrets-operator", "-o", "jsonpath={.spec.endpoints[0].authorization.credentials.name}")
	scraper, err = d.api()
	require.NoError(t, err)
	scraper.base = strings.TrimSuffix(scraper.base, "api/v1/")
	d.eventually(func(t *assert.CollectT) {
		secret, err := d.Kube.CoreV1().Secrets(operatorNamespace).Get(d.ctx, tokenSecret, metav1.GetOptions{})
		require.NoError(t, err)
		scraper.token = string(secret.Data["token"])
		status, _, _ := scraper.call("GET", "metrics", "")
		assert.Equal(t, http.StatusOK, status)
	})
	status, _, _ = scraper.call("GET", "api/v1/entries?device="+d.name, "")
	assert.Equal(t, http.StatusForbidden, status, "that token reads nothing else")
	scraper.token = d.bind(d.name, tokenSecret, "ClusterRole", "view")
	status, _, _ = scraper.call("GET", "metrics", "")
	assert.Equal(t, http.StatusForbidden, status, "a tenant's account of the same name")

	dir, tests := t.TempDir(), d.checkoutFile("test/integration/testdata/alerts.yaml")
	require.NoError(t, errors.Join(os.WriteFile(dir+"/rules.yaml", []byte(rules), 0o600), os.WriteFile(dir+"/alerts.yaml", []byte(tests), 0o600)))
	output, err := d.Run(d.ctx, "", "promtool", "test", "rules", dir+"/alerts.yaml")
	require.NoError(t, err, output)
	alerts := regexp.MustCompile(`"alert":"(\w+)"`).FindAllStringSubmatch(rules, -1)
	assert.NotEmpty(t, alerts)
	for _, alert := range alerts {
		assert.Contains(t, tests, "- name: "+alert[1]+"\n")
		assert.Contains(t, manual, "\n### "+alert[1]+"\n")
		assert.Contains(t, rules, "monitoring.md#"+strings.ToLower(alert[1])+`"`)
	}
}
