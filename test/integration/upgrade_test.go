package integration

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

// releasedImage is the image for which the local cluster runs the last release's programs.
const releasedImage = "hsm-secrets-operator:released"

// releasedChart is there once buildRelease has run.
const releasedChart = "_output/release/manifests/helm"

// upgrade is a cluster that starts on the last release, and moves to this tree in two steps.
type upgrade struct {
	*device
	// releasedPrograms is the directory of the last release's programs, and currentPrograms that of this tree's.
	releasedPrograms, currentPrograms string
}

// upgradeSnapshot is what an upgrade must leave alone.
type upgradeSnapshot struct {
	// SecretVersions holds the resourceVersion of each Secret, by namespace/name.
	SecretVersions map[string]string
	CABundle       string
	// AppGeneration grows when the operator restarts the workload that uses a Secret.
	AppGeneration string
	StoreID       string
	MemberIDs     []string
}

func TestUpgradeFromTheLastRelease(t *testing.T) {
	t.Parallel()
	u := installRelease(t)
	u.fillStore()
	released := u.snapshot()
	hookedDevice := u.chartDevice()
	require.Contains(t, hookedDevice.Annotations, "helm.sh/hook")

	t.Log("The operator is upgraded, and the released agents stay")
	u.helmUpgrade("--set=agentImage="+releasedImage, deviceValues(t, grantsBank))
	u.assertAdopted(hookedDevice)
	u.awaitPrograms(u.currentPrograms, u.releasedPrograms)
	u.assertUnchanged(released)
	u.assertWritesAndSigns("old-agents")

	t.Log("The new operator unlocks a released agent that has restarted, and brings its token up to date")
	u.tokens[0].Card.Unplug()
	u.awaitMembers("Absent", "Ready", "Ready")
	u.put("missed", "while-unplugged")
	u.killAgent(0)
	u.tokens[0].Card.Plug()
	u.awaitMembers("Ready", "Ready", "Ready")

	t.Log("The released agents store a key, and can't use it")
	u.do("keys", "create", "sealing", "--type", "seal")
	u.apply(u.seal("sealed", "--from-literal", "k=sealed"))
	u.awaitReason("sealed", "TokenUnavailable", "the agents are older than the operator")
	u.kubectl("-n", u.name, "delete", "hsmsecret", "sealed")
	withOldAgents := u.snapshot()

	t.Log("The agents are upgraded")
	u.helmUpgrade()
	assert.Equal(t, hookedDevice.UID, u.chartDevice().UID, "a device that leaves the values is kept")
	u.awaitPrograms(u.currentPrograms, u.currentPrograms)
	u.awaitVersion("manifests/helm")
	u.assertUnchanged(withOldAgents)
	u.assertWritesAndSigns("new-agents")
	u.apply(u.seal("sealed", "--from-literal", "k=sealed"))
	u.awaitValue("sealed", "sealed")
	u.assertReleasedBackupLeavesTheKeyDue()

	assert.Subset(t, u.snapshot().SecretVersions, released.SecretVersions, "a Secret was rewritten")

	t.Log("Helm goes back to the release, once the HSMSecret that it would misread is deleted")
	u.kubectl("-n", u.name, "delete", "hsmsecret", "sealed", "--cascade=foreground")
	upgraded := u.snapshot()
	u.helm("rollback", operatorNamespace, "1")
	u.awaitPrograms(u.releasedPrograms, u.releasedPrograms)
	u.awaitVersion(releasedChart)
	u.assertUnchanged(upgraded)
	u.assertReleaseReadsTheTokens()
}

// Helm 3 applies on the client's side, and by itself changes nothing in an object that it adopts.
func TestAClientSideUpgradeAdoptsTheReleasedChartsDevices(t *testing.T) {
	t.Parallel()
	e := startCluster(t, releasedInstall(t, buildRelease(t), "--server-side=false"))
	hooked := e.chartDevice()

	// As in the manual, the earlier values are kept, apart from the image's tag.
	e.helm("upgrade", operatorNamespace, "manifests/helm", "--reset-then-reuse-values", "--set=image.tag=", deviceValues(t, grantsBank))

	e.assertAdopted(hooked)
}

// releaseBuild runs once, since another test may be running the programs that it writes.
var releaseBuild = sync.OnceValues(func() ([]byte, error) {
	return exec.CommandContext(context.Background(), checkout.Path("hack/release.sh"), "build").CombinedOutput()
})

// buildRelease builds the last release, and returns the directory of its programs.
func buildRelease(t *testing.T) string {
	t.Helper()
	output, err := releaseBuild()
	require.NoError(t, err, "%s", output)
	return checkout.Path("_output/release/bin")
}

// installRelease starts a cluster with the last release's chart and programs.
func installRelease(t *testing.T) *upgrade {
	t.Helper()
	releasedPrograms := buildRelease(t)
	cluster := startCluster(t, releasedInstall(t, releasedPrograms))
	return &upgrade{
		device:           cluster.newDevice(3),
		releasedPrograms: releasedPrograms,
		currentPrograms:  checkout.Path("bin"),
	}
}

// releasedInstall installs the last release's chart with a device in its values, which that chart makes a hook.
func releasedInstall(t *testing.T, programs string, args ...string) localcluster.Options {
	options := installWith(releasedChart, append(args, deviceValues(t, grantsShop),
		"--set=certificates.grant=true", "--set=image.repository=hsm-secrets-operator", "--set=image.tag=released")...)
	options.Images = map[string]string{releasedImage: programs}
	return options
}

// assertAdopted checks that the device of the released chart's hook is still there, with the grant of the new values.
func (e *env) assertAdopted(hooked *v1alpha1.HSMDevice) {
	e.Helper()
	adopted := e.chartDevice()
	assert.Equal(e, hooked.UID, adopted.UID)
	assert.NotContains(e, adopted.Annotations, "helm.sh/hook")
	require.Len(e, adopted.Spec.Access, 1)
	assert.Equal(e, []string{"bank"}, adopted.Spec.Access[0].Namespaces)
}

// helmUpgrade upgrades to this tree's chart and image. Values of earlier calls are dropped.
func (u *upgrade) helmUpgrade(args ...string) {
	u.Helper()
	u.upgradeChart(append(args, "--set=certificates.grant=true")...)
}

// releasedPlugin runs the last release's kubectl hsm.
func (u *upgrade) releasedPlugin(args ...string) string {
	u.Helper()
	plugin := filepath.Join(u.releasedPrograms, "kubectl-hsm")
	output, err := u.Run(u.ctx, "", plugin, append([]string{"--device", u.name}, args...)...)
	require.NoError(u, err)
	return output
}

// fillStore has the release store entries, a deletion and the CAs, and deliver each kind of Secret.
func (u *upgrade) fillStore() {
	u.start(func(spec *v1alpha1.HSMDeviceSpec) { spec.Access[0].Write = true })
	u.awaitStates("Ready", "Ready", "Ready")
	u.releasedPlugin("create", "db", "--from-literal", "k=released")
	u.awaitMembers("Ready", "Ready", "Ready")
	u.releasedPlugin("create", "deleted", "--from-literal", "k=retained")

	require.NoError(u, u.tryApply(u.name, `
{apiVersion: apps/v1, kind: Deployment, metadata: {name: app}, spec: {selector: {matchLabels: {app: app}},
 template: {metadata: {labels: {app: app}}, spec: {containers: [{name: app, image: app}]}}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: trust, `+injectCA+`}}
---
{apiVersion: hsm.j5t.io/v1alpha1, kind: ClusterHSMSecret, metadata: {name: shared}, spec: {
 namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: `+u.name+`}}, hsmSecretSpec: {path: db}}}`))
	u.declare("db", "rolloutRestart: [{kind: Deployment, name: app}]")
	u.declare("templated", `path: db, template: {data: {url: "db://{{ .data.k }}"}, labels: {team: shop}}`)
	u.declare("generated", "generate: [{key: k, rotateEvery: 90d}]")
	u.want("deleted")
	for _, name := range []string{"db", "shared", "templated", "generated", "deleted"} {
		u.awaitReason(name, "InSync")
	}
	u.releasedPlugin("delete", "deleted", "--force")

	u.makeCA("")
	u.service("web", "web-tls", "")
	u.awaitCAs(len(u.tokens))
	u.awaitLeaf("web-tls", nil)
	u.awaitPrograms(u.releasedPrograms, u.releasedPrograms)
}

// awaitPrograms waits until the operator and all agents run from these directories, and the tokens are ready.
func (u *upgrade) awaitPrograms(operatorDir, agentDir string) {
	u.Helper()
	u.kubectl("-n", operatorNamespace, "rollout", "status", "deployment/hsm-secrets-operator", "--timeout=90s")
	u.eventually(func(t *assert.CollectT) {
		assert.Equal(t, operatorDir, filepath.Dir(u.Program(operatorNamespace, u.leader())), "the leader")
		agents := u.pods("agent")
		assert.Len(t, agents, len(u.tokens))
		for _, agent := range agents {
			assert.Equal(t, agentDir, filepath.Dir(u.Program(operatorNamespace, agent.Name)), agent.Name)
		}
	})
	u.awaitRest()
	u.awaitMembers("Ready", "Ready", "Ready")
	u.awaitSummary("Available", "True")
	u.awaitSummary("Progressing", "False")
}

// awaitVersion waits until the HSMOperator reports the version of a chart, which shows users that an upgrade is complete.
func (u *upgrade) awaitVersion(chart string) {
	u.Helper()
	want := chartVersion(u, chart)
	u.eventually(func(t *assert.CollectT) { assert.Equal(t, want, u.operator().Status.Version) })
}

// snapshot waits for the operator to come to rest, and returns what an upgrade must leave alone.
func (u *upgrade) snapshot() upgradeSnapshot {
	u.Helper()
	u.awaitRest()
	snapshot := upgradeSnapshot{SecretVersions: map[string]string{}}

	// Helm keeps its own records in Secrets. The operator's own, with its CA and its hash key, do count.
	secrets, err := u.Kube.CoreV1().Secrets("").List(u.ctx, metav1.ListOptions{LabelSelector: "owner!=helm"})
	require.NoError(u, err)
	for _, secret := range secrets.Items {
		snapshot.SecretVersions[secret.Namespace+"/"+secret.Name] = secret.ResourceVersion
	}

	pool, err := u.hsm.HSMPools(operatorNamespace).Get(u.ctx, u.name+"-pool", metav1.GetOptions{})
	require.NoError(u, err)
	snapshot.StoreID = pool.Status.StoreID
	for _, member := range pool.Status.Members {
		snapshot.MemberIDs = append(snapshot.MemberIDs, member.ID)
	}

	snapshot.CABundle, _ = u.injected(u)
	snapshot.AppGeneration = u.kubectl("-n", u.name, "get", "deployment/app", "-o", "jsonpath={.metadata.generation}")
	return snapshot
}

// assertUnchanged checks that what the release stored is still read, and that the upgrade has written nothing.
func (u *upgrade) assertUnchanged(before upgradeSnapshot) {
	u.Helper()
	u.awaitStored("db", "released")
	assert.Equal(u, "released", u.releasedPlugin("get", "db", "--key", "k"))
	assert.Equal(u, string(u.secret("generated").Data["k"]), u.value("generated"))
	assert.NotContains(u, u.do("list"), "deleted")
	for _, name := range []string{"db", "shared", "templated", "generated"} {
		u.awaitReason(name, "InSync")
	}
	assert.Equal(u, before, u.snapshot())
}

// assertWritesAndSigns checks that a new entry can be written, updated and delivered, and that the CAs still sign.
func (u *upgrade) assertWritesAndSigns(name string) {
	u.Helper()
	u.put(name, "created")
	u.want(name)
	u.awaitValue(name, "created")
	u.releasedPlugin("create", name, "--from-literal", "k=updated")
	u.awaitValue(name, "updated")

	u.service(name, name+"-tls", "")
	u.awaitLeaf(name+"-tls", nil)
}

// assertReleasedBackupLeavesTheKeyDue checks that the release's plugin still makes a backup, which lacks the key.
func (u *upgrade) assertReleasedBackupLeavesTheKeyDue() {
	u.Helper()
	u.releasedPlugin("backup", "--recipient", strings.TrimSpace(u.do("keys", "public", "sealing")), "--output", u.file(""))
	u.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		require.NotNil(t, status.Backup)
		assert.Positive(t, status.Backup.ChangedEntries)
	})
}

// assertReleaseReadsTheTokens checks that the release can still read each token, so that an upgrade can be undone.
func (u *upgrade) assertReleaseReadsTheTokens() {
	u.Helper()
	u.awaitMembers("Ready", "Ready", "Ready")
	want := u.do("export", "--plaintext")
	u.awaitRemoved()

	program := filepath.Join(u.releasedPrograms, "hsm-secrets-operator")
	for _, token := range u.tokens {
		exported := u.program(token.Environ(), program,
			"token", "--module", token.Module, "--pin-file", u.file(hsmtest.PIN), "export", "--plaintext")
		assert.JSONEq(u, want, exported)
	}
}

// A large store on SoftHSM has pages of a size that the release doesn't write.
func TestTheLastReleaseOpensAndWritesLargePages(t *testing.T) {
	t.Parallel()
	released := filepath.Join(buildRelease(t), "hsm-secrets-operator")
	current := checkout.Path("bin/hsm-secrets-operator")
	e := newEnv(t)
	token := hsmtest.SoftHSM(t)
	run := func(program string, args ...string) string {
		flags := []string{"token", "--module", token.Module, "--pin-file", e.file(hsmtest.PIN)}
		return e.program(token.Environ(), program, append(flags, args...)...)
	}

	secrets := map[string]map[string][]byte{}
	for i := range 1000 {
		secrets[entryName(i)] = map[string][]byte{"k": fmt.Appendf(nil, "%05000d", i)}
	}
	file, err := json.Marshal(map[string]any{"secrets": secrets})
	require.NoError(t, err)
	run(current, "import", e.file(string(file)))
	assert.JSONEq(t, run(current, "export", "--plaintext"), run(released, "export", "--plaintext"))

	run(released, "create", entryName(0), "--from-literal", "k=released")
	run(current, "create", entryName(1), "--from-literal", "k=current")
	secrets[entryName(0)]["k"] = []byte("released")
	secrets[entryName(1)]["k"] = []byte("current")
	for _, program := range []string{released, current} {
		var exported struct{ Secrets map[string]map[string][]byte }
		require.NoError(t, json.Unmarshal([]byte(run(program, "export", "--plaintext")), &exported))
		assert.Equal(t, secrets, exported.Secrets)
	}
}
