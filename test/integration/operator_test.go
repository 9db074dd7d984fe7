package integration

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func (e *env) operatorCondition(kind string) string {
	if condition := v1helpers.FindOperatorCondition(e.operator().Status.Conditions, kind); condition != nil {
		return string(condition.Status)
	}
	return ""
}

// awaitClusterOperator matches the row that `oc get` prints: name, version, Available, Progressing and Degraded.
func (e *env) awaitClusterOperator(want string) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		output, err := e.Run(e.ctx, "", "oc", "get", "clusteroperator", "hsm-secrets", "--no-headers", "--ignore-not-found")
		require.NoError(t, err)
		assert.Regexp(t, want, strings.Join(strings.Fields(output), " "))
	})
}

// awaitSummary waits for the ClusterOperator and the HSMOperator to agree on a condition's status, and to have these words in it.
func (e *env) awaitSummary(kind, status string, words ...string) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		for _, object := range []string{"clusteroperator/hsm-secrets", "hsmoperator/cluster"} {
			condition := fmt.Sprintf(`.status.conditions[?(@.type==%q)]`, kind)
			output, err := e.Run(e.ctx, "", "kubectl", "get", object, "-o", "jsonpath={"+condition+".status} {"+condition+".message}")
			require.NoError(t, err)
			assert.Regexp(t, "^"+status, output, object)
			for _, word := range words {
				assert.Contains(t, output, word, object)
			}
		}
	})
}

// backdate makes one of the HSMOperator's conditions older than the inertia.
func (e *env) backdate(kind string) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		operator := e.operator()
		v1helpers.FindOperatorCondition(operator.Status.Conditions, kind).LastTransitionTime = metav1.NewTime(time.Now().Add(-2*time.Minute - time.Second))
		_, err := e.hsm.HSMOperators().UpdateStatus(e.ctx, operator, metav1.UpdateOptions{})
		assert.NoError(t, err)
	})
}

func TestEachControllerReportsItsHealth(t *testing.T) {
	e := newEnv(t)
	e.awaitClusterOperator(`^hsm-secrets \d\S+ True False False`)
	d := e.startDevice(1)
	healthy := func(t *assert.CollectT) {
		for _, name := range []string{"DeviceDiscovery", "PoolStatus", "Agent", "Mirror", "SecretSync", "Backup", "ClusterSecret", "CertRotation", "APIEndpoint", ""} {
			assert.Equal(t, "True", e.operatorCondition(name+"Available"), name)
			assert.Equal(t, "False", e.operatorCondition(name+"Degraded"), name)
		}
	}
	e.eventually(healthy)
	e.awaitRest()
	start := time.Now()
	e.want("a-tenants-mistake")
	e.awaitReason("a-tenants-mistake", "EntryNotFound")
	time.Sleep(quiet)
	for _, write := range e.writesSince(start) {
		assert.NotRegexp(t, "(cluster|hsm)operators", write)
	}

	d.tokens[0].Card.Unplug()
	e.eventually(func(t *assert.CollectT) {
		conditions := e.operator().Status.Conditions
		assert.True(t, v1helpers.IsOperatorConditionTrue(conditions, "PoolStatusDegraded"))
		assert.True(t, v1helpers.IsOperatorConditionFalse(conditions, "Degraded"), "a replug raises no alarm")
	})
	e.backdate("PoolStatusDegraded")
	e.awaitSummary("Degraded", "True", "HSMDevice "+operatorNamespace+"/"+d.name, "node-1", "check that the token is plugged in")
	e.awaitClusterOperator(`^hsm-secrets \d\S+ True False True`)
	d.tokens[0].Card.Plug()
	e.eventually(healthy)

	owner := []string{"get", "clusteroperator", "hsm-secrets", "--ignore-not-found", "-o", "jsonpath={.metadata.ownerReferences[*].name}"}
	e.kubectl("patch", "clusteroperator", "hsm-secrets", "--type=merge", "-p", `{"metadata":{"ownerReferences":null}}`)
	e.patchOperator(`{"clusterOperator":true}`)
	e.eventually(func(t *assert.CollectT) { assert.Equal(t, anchor, e.kubectl(owner...)) })

	e.patchOperator(`{"clusterOperator":false}`)
	e.awaitClusterOperator("^$")
	e.kubectl("delete", "hsmoperator", "cluster")
	e.awaitClusterOperator(`^hsm-secrets \d\S+ True False False`)
	d.awaitStored("first", "1")
}

func TestTheVersionWaitsForTheAgents(t *testing.T) {
	d := newEnv(t).startDevice(1)
	version, agent := d.operator().Status.Version, d.awaitDeployments(1)[0].Name

	// This is the moment after an upgrade: an old agent, fully rolled out, that the Agent controller has yet to update.
	// A mistake in the device makes the moment last.
	d.patch(`{"discovery":{"usb":{"vendorId":"fffe","productId":"0001"}}}`)
	d.awaitCondition("Ready", "InvalidSpec")
	d.awaitRest()
	d.kubectl("-n", operatorNamespace, "patch", "deployment", agent, "-p", `{"spec":{"template":{"metadata":{"annotations":{"hsm.j5t.io/operator-version":"0.0.1"}}}}}`)
	d.kubectl("-n", operatorNamespace, "rollout", "status", "deployment", agent, "--timeout=90s")
	d.awaitSummary("Progressing", "True", "version "+version, agent)
	d.kubectl("patch", "hsmoperator", "cluster", "--subresource=status", "--type=merge", "-p", `{"status":{"version":"0.0.1"}}`)
	d.awaitClusterOperator(`^hsm-secrets 0\.0\.1 True True`)

	// The new pod can't start while a volume is missing.
	d.patch(`{"discovery":{"usb":null},"agent":{"volumes":[{"name":"token","configMap":{"name":"missing"}}]}}`)
	d.eventually(func(t *assert.CollectT) {
		pods := d.pods("agent")
		require.Len(t, pods, 1)
		assert.Equal(t, version, pods[0].Annotations["hsm.j5t.io/operator-version"])
	})
	time.Sleep(quiet)
	assert.Equal(t, "0.0.1", d.operator().Status.Version)

	d.patch(`{"agent":{"volumes":[{"name":"token","hostPath":{"path":"/` + d.name + `"}}]}}`)
	d.awaitClusterOperator(`^hsm-secrets ` + version + ` True False`)
	d.awaitStored("first", "1")
}

func TestAtRestNothingIsWritten(t *testing.T) {
	d := newEnv(t).newDevice(3)
	d.start()
	d.found()
	d.kubectl("-n", d.name, "create", "secret", "generic", "stranger")
	for name, reason := range map[string]string{"first": "InSync", "absent": "EntryNotFound", "stranger": "SecretNotOurs"} {
		d.want(name)
		d.awaitReason(name, reason)
	}
	d.tokens[2].Card.Unplug()
	d.awaitMembers("Ready", "Ready", "Absent")
	wear := func() (sum int64) {
		for _, token := range d.tokens {
			sum += token.Card.Writes() + token.Card.Logins.Load()
		}
		return sum
	}
	d.awaitRest()

	start, worn := time.Now(), wear()
	assert.Equal(t, "1", d.value("first"))
	d.put("first", "1")
	time.Sleep(3 * quiet)
	assert.Empty(t, d.writesSince(start))
	assert.Equal(t, worn, wear())

	d.restartOperator()
	assert.Equal(t, "1", d.value("first"))
	d.awaitRest()
	for _, write := range d.writesSince(start) {
		assert.NotRegexp(t, `/(hsm)?secrets\b`, write, "a restart needs no write to a Secret or HSMSecret")
	}
	assert.Equal(t, worn, wear())

	for _, event := range d.audit() {
		if event.ObjectRef.Resource == "secrets" && (event.Verb == "list" || event.Verb == "watch") {
			assert.Regexp(t, `labelSelector=hsm.j5t.io%2Fmanaged|fieldSelector=metadata.name`, event.RequestURI)
		}
		if event.User.Username == "system:serviceaccount:hsm-secrets-operator:hsm-secrets-operator" && event.ResponseStatus != nil {
			assert.NotEqual(t, int32(http.StatusForbidden), event.ResponseStatus.Code, "the chart's RBAC refuses %s %s", event.Verb, event.RequestURI)
		}
	}
}

func TestManagementState(t *testing.T) {
	d := newEnv(t).startDevice(1)
	d.want("first")
	d.awaitReason("first", "InSync")
	t.Cleanup(func() { d.patchOperator(`{"managementState":"Managed"}`) })

	d.patchOperator(`{"managementState":"Unmanaged"}`)
	d.awaitClusterOperator("Unknown Unknown Unknown")
	assert.Contains(t, d.kubectl("get", "hsmoperator"), "managementState is Unmanaged")
	d.awaitRest()
	start := time.Now()
	d.kubectl("-n", d.name, "patch", "secret", "first", "-p", `{"stringData":{"k":"edited"}}`)
	d.refused("Unmanaged", "create", "a", "--from-literal", "k=1")
	time.Sleep(quiet)
	assert.Empty(t, d.writesSince(start))

	d.patchOperator(`{"managementState":"Removed"}`)
	d.awaitPods("agent", 0)
	d.awaitCondition("Ready", "Removed")
	d.awaitSummary("Available", "True", "managementState is Removed")
	assert.Contains(t, d.kubectl("get", "hsmoperator"), "managementState is Removed")
	d.awaitSCCs(operatorNamespace, d.name+"-agent")
	d.awaitValue("first", "edited")
	assert.Equal(t, "first\n", d.bare(d.tokens[0], hsmtest.PIN, "list"))

	d.patchOperator(`{"managementState":"Managed"}`)
	d.awaitValue("first", "1")
}

func TestLogLevel(t *testing.T) {
	e := newEnv(t)
	_, err := e.Run(e.ctx, "", "kubectl", "patch", "hsmoperator", "cluster", "--type=merge", "-p", `{"spec":{"operatorLogLevel":"TraceAll"}}`)
	require.ErrorContains(t, err, "would log the content of Secrets")

	e.patchOperator(`{"operatorLogLevel":"Trace","logLevel":"Trace"}`)
	t.Cleanup(func() { e.patchOperator(`{"operatorLogLevel":"Normal","logLevel":"Normal"}`) })
	d := e.startDevice(1)
	d.put("first", "a-marked-value")
	d.want("first")
	d.awaitValue("first", "a-marked-value")

	for pod, sign := range map[string]string{e.leader(): `"HTTP" verb="GET"`, d.pods("agent")[0].Name: `"Answered" method="Write"`} {
		log := e.kubectl("-n", operatorNamespace, "logs", pod)
		assert.Positive(t, strings.Count(log, sign), pod)
		for _, secret := range []string{"a-marked-value", "YS1tYXJrZWQtdmFsdW", `"` + hsmtest.PIN, "NjQ4MjE5"} {
			assert.Zero(t, strings.Count(log, secret), "%s is in the log of %s", secret, pod)
		}
	}
}

func TestDamagedCertificatesAreReplaced(t *testing.T) {
	d := newEnv(t).startDevice(1)
	bundle := d.operator().Status.API.CABundle
	d.kubectl("-n", operatorNamespace, "patch", "secret", "hsm-secrets-ca", "-p", `{"stringData":{"ca.key":"damaged"}}`)
	d.kubectl("-n", operatorNamespace, "patch", "secret", d.name+"-agent-tls", "-p", `{"stringData":{"tls.crt":"damaged"}}`)
	d.eventually(func(t *assert.CollectT) { assert.NotEqual(t, bundle, d.operator().Status.API.CABundle) })
	d.restartOperator()
	d.eventually(func(t *assert.CollectT) {
		_, err := d.try("", "get", "first")
		assert.NoError(t, err)
	})
}

func TestADeviceIsHonouredOnlyWhereAllowed(t *testing.T) {
	d := &device{env: newEnv(t)}
	require.NoError(t, d.tryApply(d.name, fmt.Sprintf(`
{apiVersion: hsm.j5t.io/v1alpha1, kind: HSMDevice, metadata: {name: %s}, spec: {deviceType: PicoHSM, nodeSelector: {kubernetes.io/hostname: node-1}}}
---
{apiVersion: hsm.j5t.io/v1alpha1, kind: HSMPool, metadata: {name: own}}`, d.name)))
	t.Cleanup(func() {
		d.kubectl("-n", d.name, "delete", "hsmdevices", "--all")
		d.patchOperator(`{"deviceNamespaces":null}`)
	})
	reason := func(object, reason string) {
		d.kubectl("-n", d.name, "wait", object, `--for=jsonpath={.status.conditions[?(@.type=="Ready")].reason}=`+reason, "--timeout=90s")
	}
	reason("hsmdevice/"+d.name, "NamespaceNotAllowed")
	reason("hsmpool/own", "NamespaceNotAllowed")
	assert.Empty(t, d.kubectl("-n", d.name, "get", "daemonsets,deployments,roles,secrets", "-o", "name"))

	d.kubectl("label", "namespace", d.name, "pod-security.kubernetes.io/enforce=baseline")
	d.patchOperator(`{"deviceNamespaces":["` + d.name + `"]}`)
	reason("hsmdevice/"+d.name, "PodsRefused")
	fix := "label namespace " + d.name + " pod-security.kubernetes.io/enforce=privileged --overwrite"
	assert.Contains(t, d.kubectl("-n", d.name, "get", "hsmdevices", "-o", "wide"), fix)
	d.kubectl(strings.Fields(fix)...)
	d.awaitPods("discovery", 1)
	d.awaitSCCs(d.name, d.name+"-discovery", "hsm-secrets-discovery")

	d.patchOperator(`{"deviceNamespaces":null}`)
	d.awaitPods("discovery", 0)
	d.awaitSCCs(d.name, d.name+"-discovery")
	d.awaitSCCs(d.name, d.name+"-agent")
}

func TestWhatTheSchemaLetsThroughBreaksNothing(t *testing.T) {
	t.Parallel()
	e := newEnv(t)
	for i, spec := range []string{
		`discovery: {usb: "20a0:4230"}`,
		`discovery: {usb: {vendorId: "fffe", productId: "0001", serial: A}}`,
		`agent: {volumes: [{name: v, emptyDir: {sizeLimit: "1e1.5"}}]}`,
		`access: [{namespaceSelector: {matchExpressions: [{key: a, operator: Near}]}, paths: [a]}], nodeSelector: {none: node}`,
	} {
		name := fmt.Sprint(e.name, "-", i)
		require.NoError(t, e.tryApply(operatorNamespace, fmt.Sprintf(`{apiVersion: hsm.j5t.io/v1alpha1, kind: HSMDevice, metadata: {name: %s}, spec: {deviceType: Generic, %s}}`, name, spec)))
		e.eventually(func(t *assert.CollectT) {
			device, err := e.hsm.HSMDevices(operatorNamespace).Get(e.ctx, name, metav1.GetOptions{})
			require.NoError(t, err)
			assertCondition(t, device.Status.Conditions, "Ready", "InvalidSpec", "spec.")
		})
		e.kubectl("-n", operatorNamespace, "delete", "hsmdevice", name)
	}

	for spec, refusal := range map[string]string{
		`path: a/../b`: "no . or .. segment",
		`secretType: kubernetes.io/service-account-token`: "would grant access",
		`syncInterval: 3000000000`:                        "syncInterval",
	} {
		require.ErrorContains(t, e.tryApply(e.name, `{apiVersion: hsm.j5t.io/v1alpha1, kind: HSMSecret, metadata: {name: a}, spec: {`+spec+`}}`), refusal)
	}
}
