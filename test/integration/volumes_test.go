package integration

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

func TestVolumes(t *testing.T) {
	t.Parallel()
	d := startCluster(t, localcluster.Options{}).startDevice(1)
	d.do("grant", d.name, "*", "--write")
	driver := d.startCSIDriver("node-2")

	t.Log("The manual's example mounts")
	d.do("create", "shop/db", "--from-literal", "password=one")
	d.eventually(func(t *assert.CollectT) {
		assert.NoError(t, d.tryApply("", d.checkoutFile("manifests/examples/volume/app.yaml")))
	})
	d.awaitReason("db", "InSync")
	db := driver.newPod(d.name, "db", "db")
	driver.awaitFiles(db, map[string]string{"password": "one"})
	d.awaitSCCs(operatorNamespace, "hsm-secrets-csi-provider", "hsm-secrets-csi-provider")
	assert.Regexp(t, `volume +(ok|warning)`, d.do("-n", d.name, "doctor", "db"))
	assert.Regexp(t, `"verb":"mount","outcome":"success".*"path":"shop/db".*"node":"node-2","pod":"db","hsmSecret":"db"`,
		d.kubectl("-n", operatorNamespace, "logs", d.leader()))
	assert.Contains(t, d.metrics(), `hsm_secrets_volume_mounts_total{outcome="success"}`)

	t.Log("Keys, templates, generated and sealed values work, and the driver's rotation brings a change")
	d.do("keys", "create", "sealing", "--type", "seal")
	d.apply(d.seal("all", "--sealing-key", "sealing", "--from-literal", "user=app"))
	d.kubectl("-n", d.name, "patch", "hsmsecret", "all", "--type=merge", "-p", `{"spec": {"mode": "Volume", "path": "first",
		"generate": [{"key": "token"}], "keys": [{"from": "token", "to": "api-token"}], "template": {"data": {"url": "{{.data.user}}:{{.data.k}}"}}}}`)
	d.awaitReason("all", "InSync", "the Secret all is no longer updated")
	d.kubectl("-n", d.name, "delete", "secret", "all")
	token := d.do("get", "first", "--key", "token")
	all := driver.newPod(d.name, "all", "all")
	driver.awaitFiles(all, map[string]string{"url": "app:1", "api-token": token})
	d.put("first", "2")
	driver.awaitFiles(all, map[string]string{"url": "app:2", "api-token": token})
	assert.Empty(t, d.kubectl("-n", d.name, "get", "secrets", "-o", "name"))

	t.Log("A pod gets only the HSMSecrets of its namespace, and a node only those of its pods")
	other := d.namespace("other")
	driver.awaitRefusal(driver.newPod(other, "db", "db"), "HSMSecret other/db: not found")
	driver.awaitRefusal(driver.newPod(other, "across", "../shop/db"), "not found")
	driver.awaitRefusal(driver.newPod(d.name, "override", "absent"), "shop/absent: not found", "hsmSecret=db")
	elsewhere := (&csiDriver{env: d.env, node: "node-3"}).newPod(d.name, "elsewhere", "db")
	driver.awaitRefusal(elsewhere, "node node-2 runs no pod shop/elsewhere")
	route := "mount?namespace=shop&pod=db&class=db&uid=" + string(db.UID)
	unbound := strings.TrimSpace(d.kubectl("-n", operatorNamespace, "create", "token", "hsm-secrets-csi-provider"))
	d.rest().as(unbound).expect(http.StatusForbidden, "for the pods of the CSI provider", "GET", route, "")

	t.Log("With the token or the operator away, files stay and a new pod waits")
	waiting := driver.newPod(d.name, "waiting", "db")
	assertWaits := func(cause string) {
		driver.awaitRefusal(waiting, cause)
		require.NoError(t, driver.publish(db))
		assert.Equal(t, map[string]string{"password": "one"}, driver.files(db))
	}
	d.tokens[0].Card.Unplug()
	d.awaitReason("db", "TokenUnavailable", "what is mounted stays as it is")
	assertWaits("HSMSecret shop/db is not ready (TokenUnavailable)")
	d.scaleOperator(0)
	assertWaits("hsm-secrets-operator can't be reached")
	d.tokens[0].Card.Plug()
	d.scaleOperator(1)
	driver.awaitFiles(waiting, map[string]string{"password": "one"})
	d.awaitRest()

	d.patchOperator(`{"csi": {"enabled": false}}`)
	d.eventually(func(t *assert.CollectT) {
		pods, err := d.Kube.CoreV1().Pods(operatorNamespace).List(d.ctx, metav1.ListOptions{LabelSelector: "app.kubernetes.io/component=csi-provider"})
		require.NoError(t, err)
		assert.Empty(t, pods.Items)
	})
	d.refused("the CSI provider is off", "-n", d.name, "doctor", "db")
}
