package plugin

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned"
)

// showPools reads the HSMPools themselves, so that it works when the operator doesn't.
func (o *options) showPools(cmd *cobra.Command, header []string, rows func(v1alpha1.HSMPool) [][]string) {
	var format cli.Format
	format.AddFlag(cmd)
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		pools, err := o.pools(cmd)
		if err != nil {
			return err
		}
		err = cli.Print(cmd, format, pools, func(w io.Writer) {
			cli.Row(w, append([]string{"HSMDEVICE"}, header...)...)
			for _, pool := range pools {
				for _, row := range rows(pool) {
					cli.Row(w, append([]string{pool.Spec.HSMDeviceRef}, row...)...)
				}
			}
		})
		for _, pool := range pools {
			for _, c := range pool.Status.Conditions {
				if met := c.Status == metav1.ConditionTrue; c.Type == "Ready" && !met || (c.Type == "NearlyFull" || c.Type == "Conflicts") && met {
					cli.Note(cmd, "%s: %s", pool.Spec.HSMDeviceRef, c.Message)
				}
			}
		}
		return err
	}
}

func (o *options) pools(cmd *cobra.Command) ([]v1alpha1.HSMPool, error) {
	config, err := o.kube.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	clients, err := versioned.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	namespace, name, qualified := strings.Cut(o.device, "/")
	if !qualified {
		namespace, name = metav1.NamespaceAll, o.device
	}
	list, err := clients.HSMV1alpha1().HSMPools(namespace).List(cmd.Context(), metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("only an admin of the tokens can see them: %w", err)
	}
	pools := slices.DeleteFunc(list.Items, func(p v1alpha1.HSMPool) bool { return name != "" && p.Spec.HSMDeviceRef != name })
	if len(pools) == 0 {
		return nil, errors.New("found no HSMDevice that is in use; `kubectl get hsmdevices --all-namespaces -o wide` shows each, with the reason")
	}
	for i := range pools {
		pools[i].ManagedFields = nil
	}
	return pools, nil
}

func (o *options) devices() *cobra.Command {
	cmd := &cobra.Command{Use: "devices", Short: "Show the tokens that are plugged in, and what each needs", Example: cli.Examples(program, "devices")}
	o.showPools(cmd, []string{"NAME", "NODE", "STATE", "ID", "PIN", "MESSAGE"}, func(pool v1alpha1.HSMPool) (rows [][]string) {
		for _, d := range pool.Status.Devices {
			rows = append(rows, []string{d.Name, d.NodeName, d.State, shortID(d.TokenID), cmp.Or(d.PINState, "-"), d.Message})
		}
		return rows
	})
	return cmd
}

func (o *options) members() *cobra.Command {
	cmd := &cobra.Command{Use: "members", Short: "Show the tokens that hold the store, present or not", Example: cli.Examples(program, "members")}
	o.showPools(cmd, []string{"ID", "NODE", "STATE", "BEHIND", "USED", "FREE", "PIN"}, func(pool v1alpha1.HSMPool) (rows [][]string) {
		for _, m := range pool.Status.Members {
			behind, used, free := "-", "-", "-"
			if m.State == "Ready" || m.State == "Behind" {
				behind = strconv.FormatInt(m.Behind, 10)
			}
			if m.NodeName != "" {
				used, free = fmt.Sprintf("%d%%", m.UsedPercent), fmt.Sprintf("%d KiB", m.FreeBytes>>10)
			}
			rows = append(rows, []string{shortID(m.ID), cmp.Or(m.NodeName, "-"), m.State, behind, used, free, cmp.Or(m.PINState, "-")})
		}
		return rows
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
