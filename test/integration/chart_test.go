package integration

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

// These are fields of the spec of the chart's device.
const (
	grantsShop = `access: [{namespaces: [shop], paths: ["shop/*"]}]`
	grantsBank = `access: [{namespaces: [bank], paths: ["bank/*"]}]`
)

// deviceValues returns the Helm flag for values with one device, named "chart", which matches no node.
func deviceValues(t testing.TB, fields string) string {
	file := filepath.Join(t.TempDir(), "values.yaml")
	values := fmt.Sprintf("devices: [{name: chart, spec: {deviceType: PicoHSM, nodeSelector: {none: node}, %s}}]", fields)
	require.NoError(t, os.WriteFile(file, []byte(values), 0o600))
	return "--values=" + file
}

// installWith returns a cluster's first install of a chart. The controllers run, so that a Job can.
func installWith(chart string, args ...string) localcluster.Options {
	return localcluster.Options{ControllersFirst: true, Install: func(ctx context.Context, c *localcluster.Cluster) error {
		common := []string{"install", operatorNamespace, chart, "--namespace", operatorNamespace, "--create-namespace"}
		_, err := c.Run(ctx, "", "helm", append(common, args...)...)
		return err
	}}
}

// upgradeChart upgrades to this tree's chart. Values of earlier calls are dropped.
func (e *env) upgradeChart(args ...string) {
	e.Helper()
	e.helm(append([]string{"upgrade", operatorNamespace, "manifests/helm", "--reset-values"}, args...)...)
}

// helm runs Helm in the operator's namespace, and returns its output.
func (e *env) helm(args ...string) string {
	e.Helper()
	output, err := e.Run(e.ctx, "", "helm", append(args, "--namespace", operatorNamespace)...)
	require.NoError(e, err)
	return output
}

// chartVersion returns the version of the chart in a directory of the checkout, which is that of the programs too.
func chartVersion(t testing.TB, dir string) string {
	t.Helper()
	raw, err := os.ReadFile(checkout.Path(dir, "Chart.yaml"))
	require.NoError(t, err)

	var chart struct{ Version, AppVersion string }
	require.NoError(t, yaml.Unmarshal(raw, &chart))
	require.Equal(t, chart.Version, chart.AppVersion)
	return chart.Version
}

func (e *env) chartDevice() *v1alpha1.HSMDevice {
	e.Helper()
	device, err := e.hsm.HSMDevices(operatorNamespace).Get(e.ctx, "chart", metav1.GetOptions{})
	require.NoError(e, err)
	return device
}

func (e *env) chartHooks() string {
	e.Helper()
	return e.helm("get", "hooks", operatorNamespace)
}

// Helm 3 applies on the client's side. Helm 4 and Flux do so on the server's.
func TestTheChartsDevicesFollowItsValues(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"--server-side=true", "--server-side=false"} {
		e := startCluster(t, installWith("manifests/helm", mode, deviceValues(t, "maxDevices: 2, "+grantsShop)))
		installed := e.chartDevice()
		assert.Len(t, installed.Spec.Access, 1, mode)
		assert.NotContains(t, e.chartHooks(), "kind: HSMDevice", "Flux can't resolve a hook of a new kind")

		t.Log("The upgrade that adopts the device makes every edit, and keeps what the values never had")
		e.kubectl("-n", operatorNamespace, "patch", "hsmdevice/chart", "--type=merge", "-p", `{"spec":{"tolerations":[{"operator":"Exists"}]}}`)
		e.upgradeChart(deviceValues(t, "maxDevices: 3"))
		adopted := e.chartDevice().Spec
		assert.Empty(t, adopted.Access, mode)
		assert.EqualValues(t, 3, adopted.MaxDevices, mode)
		assert.Len(t, adopted.Tolerations, 1, mode)

		t.Log("Later upgrades need no Job")
		e.upgradeChart(deviceValues(t, grantsBank))
		assert.Empty(t, e.chartHooks(), mode)
		assert.Len(t, e.chartDevice().Spec.Access, 1, mode)
		assert.NotEqualValues(t, 3, e.chartDevice().Spec.MaxDevices, mode)

		e.upgradeChart()
		assert.Equal(t, installed.UID, e.chartDevice().UID, "a device that leaves the values is kept")
		e.Stop()
	}
}

func TestAMistakeInTheChartsDevicesFailsTheInstall(t *testing.T) {
	t.Parallel()
	options := installWith("manifests/helm", deviceValues(t, "acess: []"))
	install := options.Install
	options.Install = func(ctx context.Context, c *localcluster.Cluster) error {
		assert.ErrorContains(t, install(ctx, c), "hsm-secrets-operator-devices")
		return nil
	}
	e := startCluster(t, options)

	logs := e.kubectl("-n", operatorNamespace, "logs", "job/hsm-secrets-operator-devices")
	assert.Contains(t, logs, `unknown field "spec.acess"`)
	assert.Contains(t, logs, "upgrade the release")

	e.upgradeChart(deviceValues(t, grantsShop))
	assert.Len(t, e.chartDevice().Spec.Access, 1)
}

// Argo CD renders the chart in this way, at first without our API. It leaves a hook out when it compares.
func TestTheRenderedChartHasNoHook(t *testing.T) {
	t.Parallel()
	e := newEnv(t)
	for _, served := range []string{"v1/Namespace", "hsm.j5t.io/v1alpha1/HSMDevice"} {
		rendered, err := e.Run(e.ctx, "", "helm", "template", "hsm", "manifests/helm", "--api-versions="+served, deviceValues(t, grantsShop))
		require.NoError(t, err)
		assert.Contains(t, rendered, "\nkind: HSMDevice\n")
		assert.NotContains(t, rendered, "helm.sh/hook")
		assert.Contains(t, rendered, "argocd.argoproj.io/sync-options: Prune=false")
	}
}

func TestOnlyAFirstInstallPrintsTheFirstSteps(t *testing.T) {
	t.Parallel()
	e := newEnv(t)
	firstSteps := []string{"is installed", "kubectl label namespace", "create secret generic hsm-pin", "get hsmpools"}

	installed := e.helm("get", "notes", operatorNamespace)
	// A dry run leaves the shared cluster as it is. Helm prints the notes after the manifests.
	_, upgraded, _ := strings.Cut(e.helm("upgrade", operatorNamespace, "manifests/helm", "--dry-run=server"), "\nNOTES:\n")

	for _, step := range firstSteps {
		assert.Contains(t, installed, step)
		assert.NotContains(t, upgraded, step)
	}
	assert.Contains(t, upgraded, "is upgraded to "+chartVersion(t, "manifests/helm"))
	assert.Contains(t, upgraded, "docs/upgrading.md")
	assert.NotContains(t, installed, "is upgraded")
}
