package plugin

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
)

const (
	// emptyCell stands in a table for a value that is not known.
	emptyCell = "-"
	// shortIDLength is how much of a token's id the tables show. The commands accept an id that is cut short.
	shortIDLength = 8
)

// poolTable is a view of the HSMPools' status, with one row for each token.
type poolTable struct {
	header []string
	rows   [][]string
	// names has the name of each row, for -o name.
	names []string
}

func (t *poolTable) addRow(name string, cells []string) {
	t.names = append(t.names, name)
	t.rows = append(t.rows, cells)
}

func (t *poolTable) write(out io.Writer) {
	cli.Row(out, t.header...)
	for _, row := range t.rows {
		cli.Row(out, row...)
	}
}

// printPools prints the table that newTable makes of the HSMPools, and then their problems.
// It reads the HSMPools from Kubernetes and not through the operator, so that it works while the operator is down.
func printPools(
	cmd *cobra.Command,
	o *globalOptions,
	format cli.Format,
	newTable func([]v1alpha1.HSMPool) *poolTable,
) error {
	pools, err := listPools(cmd, o)
	if err != nil {
		return err
	}

	table := newTable(pools)
	printErr := cli.Print(cmd, format, pools, table.write, table.names...)

	for _, pool := range pools {
		for _, condition := range pool.Status.Conditions {
			isNotReady := condition.Type == v1alpha1.ConditionReady && condition.Status != metav1.ConditionTrue
			if isNotReady || isPoolWarning(condition) {
				cli.Note(cmd, "%s: %s", pool.Spec.HSMDeviceRef, condition.Message)
			}
		}
	}
	return printErr
}

// listPools returns the HSMPools of the devices that match --device.
func listPools(cmd *cobra.Command, o *globalOptions) ([]v1alpha1.HSMPool, error) {
	kube, err := o.newCluster(cmd)
	if err != nil {
		return nil, err
	}
	devices, err := kube.listDevices(cmd.Context(), o.deviceRef())
	if err != nil {
		return nil, err
	}

	pools := []v1alpha1.HSMPool{}
	for _, device := range devices {
		pool, err := kube.getPool(cmd.Context(), device)
		if apierrors.IsNotFound(err) {
			cli.Note(cmd, "%s: the operator has not made its HSMPool yet", device.Name)
			continue
		}
		if err != nil {
			return nil, err
		}

		pool.ManagedFields = nil // As in kubectl, they would only clutter -o yaml.
		pools = append(pools, *pool)
	}
	return pools, nil
}

func cell(value string) string {
	return cmp.Or(value, emptyCell)
}

func shortIDCell(id string) string {
	return cell(id[:min(len(id), shortIDLength)])
}
