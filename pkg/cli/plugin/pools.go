package plugin

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// poolTable has the names of its rows, for -o name.
type poolTable struct {
	rows  [][]string
	names []string
}

func (t *poolTable) add(pool v1alpha1.HSMPool, name string, cells ...string) {
	t.rows, t.names = append(t.rows, append([]string{pool.Spec.HSMDeviceRef}, cells...)), append(t.names, name)
}

// showPools reads the HSMPools themselves, so that it works when the operator doesn't.
func (o *options) showPools(cmd *cobra.Command, header func() []string, fill func(*poolTable, v1alpha1.HSMPool)) {
	var format cli.Format
	format.AddFlag(cmd)
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		pools, err := o.pools(cmd)
		if err != nil {
			return err
		}
		table := &poolTable{rows: [][]string{append([]string{"HSMDEVICE"}, header()...)}}
		for _, pool := range pools {
			fill(table, pool)
		}
		err = cli.Print(cmd, format, pools, func(w io.Writer) {
			for _, row := range table.rows {
				cli.Row(w, row...)
			}
		}, table.names...)
		for _, pool := range pools {
			for _, c := range pool.Status.Conditions {
				if c.Type == v1alpha1.ConditionReady && c.Status != metav1.ConditionTrue || needsAttention(c) {
					cli.Note(cmd, "%s: %s", pool.Spec.HSMDeviceRef, c.Message)
				}
			}
		}
		return err
	}
}

func (o *options) pools(cmd *cobra.Command) ([]v1alpha1.HSMPool, error) {
	k, err := o.cluster(cmd)
	if err != nil {
		return nil, err
	}
	devices, err := k.devices(cmd.Context(), o.deviceRef())
	if err != nil {
		return nil, err
	}
	pools := []v1alpha1.HSMPool{}
	for _, device := range devices {
		pool, err := k.hsm.HSMPools(device.Namespace).Get(cmd.Context(), names.Pool(device.Name), metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			cli.Note(cmd, "%s: the operator has not made its HSMPool yet", device.Name)
			continue
		}
		if err != nil {
			return nil, err
		}
		pool.ManagedFields = nil
		pools = append(pools, *pool)
	}
	return pools, nil
}

func (o *options) devices() *cobra.Command {
	var detailed bool
	cmd := &cobra.Command{Use: "devices", Short: "Show the tokens that are plugged in, and what each needs", Example: cli.Examples(program, "devices --detailed")}
	cmd.Flags().BoolVar(&detailed, "detailed", false, "also show each token's label, profile and place on USB")
	columns := func(always, details []string, last string) []string {
		if !detailed {
			details = nil
		}
		return slices.Concat(always, details, []string{last})
	}
	o.showPools(cmd, func() []string {
		return columns([]string{"NAME", "NODE", "STATE", "ID", "PIN"}, []string{"LABEL", "PROFILE", "USB", "SERIAL", "PORT"}, "MESSAGE")
	}, func(table *poolTable, pool v1alpha1.HSMPool) {
		for _, d := range pool.Status.Devices {
			id, serial, port := "-", "-", "-"
			if d.USB != nil {
				id, serial, port = d.USB.VendorID+":"+d.USB.ProductID, cmp.Or(d.USB.SerialNumber, "-"), d.USB.Port
			}
			table.add(pool, d.Name, columns([]string{d.Name, d.NodeName, d.State, shortID(d.TokenID), cmp.Or(d.PINState, "-")},
				[]string{cmp.Or(d.TokenLabel, "-"), cmp.Or(d.Profile, "-"), id, serial, port}, d.Message)...)
		}
	})
	return cmd
}

func (o *options) members() *cobra.Command {
	cmd := &cobra.Command{Use: "members", Short: "Show the tokens that hold the store, present or not", Example: cli.Examples(program, "members")}
	header := func() []string { return []string{"ID", "NODE", "STATE", "BEHIND", "USED", "FREE", "PIN"} }
	o.showPools(cmd, header, func(table *poolTable, pool v1alpha1.HSMPool) {
		for _, m := range pool.Status.Members {
			behind, used, free := "-", "-", "-"
			if m.State == "Ready" || m.State == "Behind" {
				behind = strconv.FormatInt(m.Behind, 10)
			}
			if m.NodeName != "" {
				used, free = fmt.Sprintf("%d%%", m.UsedPercent), fmt.Sprintf("%d KiB", m.FreeBytes>>10)
			}
			table.add(pool, m.ID, shortID(m.ID), cmp.Or(m.NodeName, "-"), m.State, behind, used, free, cmp.Or(m.PINState, "-"))
		}
	})
	cmd.AddCommand(
		o.memberVerb("remove", "Retire a member, which keeps what it holds", "removed",
			"do so without a majority, giving up any write that only the missing members hold"),
		o.memberVerb("adopt", "Make a member of a token that holds another store, or was retired", "adopted",
			"destroy a retired token's entries that the store lacks"),
		o.memberVerb("retry-pin", "Try the PIN once more on a token, even on its final try; or set up a blank one", "is ready", ""),
	)
	return cmd
}

func shortID(id string) string {
	return cmp.Or(id[:min(len(id), 8)], "-")
}
