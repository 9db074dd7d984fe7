package plugin

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
)

const patternHelp = "PATTERN is a path, in which {namespace} stands for the namespace and a last * for the rest of a path."

// regranted is a device after its rules were edited.
type regranted struct {
	device  *v1alpha1.HSMDevice
	changed bool
	// namespace has no labels if it could not be read.
	namespace *corev1.Namespace
}

func (o *options) grant() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grant NAMESPACE PATTERN",
		Short: "Let a namespace use paths",
		Long:  "Let a namespace use paths, by a rule in the HSMDevice's spec.access. " + patternHelp,
		Example: cli.Examples(program, `grant shop 'shop/*' --write
			grant shop registry`),
	}
	o.editAccess(cmd, "also let the namespace's callers change the paths", right.grant, func(r right, after regranted) {
		role := "hsm-entries-reader"
		if r.write {
			role = "hsm-entries-writer"
		}
		cli.Say(cmd, "%s may %s %s on HSMDevice %s%s", r.namespace, r.verb(), r.pattern, after.device.Name, after.unchanged())
		cli.Say(cmd, "HSMSecrets there need no more. Whoever uses `kubectl hsm -n %s` also needs:", r.namespace)
		cli.Say(cmd, "  kubectl -n %s create rolebinding %s-NAME --clusterrole %[2]s --user NAME", r.namespace, role)
		if !r.write {
			r.write = true
			after.warnOfRules(cmd, r)
		}
	})
	return cmd
}

func (o *options) revoke() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "revoke NAMESPACE PATTERN",
		Short: "Take back a grant; Secrets stay, and get no more updates",
		Long:  "Take back a grant; Secrets stay, and get no more updates. " + patternHelp,
		Example: cli.Examples(program, `revoke shop registry
			revoke shop 'shop/*' --write`),
	}
	o.editAccess(cmd, "take back only the right to change the paths", right.revoke, func(r right, after regranted) {
		cli.Say(cmd, "%s has no grant of its own to %s %s on HSMDevice %s%s", r.namespace, r.verb(), r.pattern, after.device.Name, after.unchanged())
		after.warnOfRules(cmd, r)
	})
	return cmd
}

func (o *options) editAccess(cmd *cobra.Command, writeHelp string, edit func(right, rules) rules, report func(right, regranted)) {
	var r right
	cmd.Flags().BoolVar(&r.write, "write", false, writeHelp)
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 2 {
			return fmt.Errorf("expected a namespace and a pattern, and got %d arguments; put a pattern with * in quotes", len(args))
		}
		r.namespace, r.pattern = args[0], args[1]
		return r.validate()
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		k, err := o.cluster(cmd)
		if err != nil {
			return err
		}
		devices, err := k.devices(cmd.Context(), o.deviceRef())
		if err != nil {
			return err
		}
		device, err := access.Only(devices)
		if err != nil {
			return fmt.Errorf("%w; choose one with --device", err)
		}
		if device.Namespace == r.namespace {
			return errors.New("the HSMDevice's own namespace may always use every path; RoleBindings there decide who does")
		}
		after, err := k.swapRules(cmd.Context(), device, func(before rules) rules { return edit(r, before) })
		if err != nil {
			return err
		}
		if after.namespace, err = k.lookUpNamespace(cmd.Context(), r.namespace); apierrors.IsNotFound(err) {
			cli.Note(cmd, "Warning: there is no namespace %s; whoever creates one gets what is granted to that name", r.namespace)
		}
		if manager := device.Labels["app.kubernetes.io/managed-by"]; manager != "" && after.changed {
			cli.Note(cmd, "Warning: %s manages this HSMDevice, and may undo this; make the same change there", manager)
		}
		report(r, after)
		return nil
	}
}

// swapRules starts again whenever someone else has changed the device first.
func (k *cluster) swapRules(ctx context.Context, device *v1alpha1.HSMDevice, edit func(rules) rules) (regranted, error) {
	devices := k.hsm.HSMDevices(device.Namespace)
	for {
		patch := rulesPatch(device, edit(device.DeepCopy().Spec.Access))
		if patch == nil {
			return regranted{device: device}, nil
		}
		patched, err := devices.Patch(ctx, device.Name, types.JSONPatchType, patch, metav1.PatchOptions{})
		if err == nil {
			return regranted{device: patched, changed: true}, nil
		}
		// A patch whose test fails gets the same status as an invalid one, so look.
		fresh, getErr := devices.Get(ctx, device.Name, metav1.GetOptions{})
		if getErr != nil || fresh.ResourceVersion == device.ResourceVersion {
			return regranted{}, fmt.Errorf("changing HSMDevice %s/%s: %w", device.Namespace, device.Name, err)
		}
		device = fresh
	}
}

func (g regranted) unchanged() string {
	if g.changed {
		return ""
	}
	return " (unchanged)"
}

// warnOfRules names each rule that gives the namespace some of r.
func (g regranted) warnOfRules(cmd *cobra.Command, r right) {
	for i, rule := range g.device.Spec.Access {
		patterns := r.overlap(rule)
		if len(patterns) == 0 {
			continue
		}
		alone := &v1alpha1.HSMDevice{Spec: v1alpha1.HSMDeviceSpec{Access: rules{rule}}}
		how := "still lets"
		switch admits := access.Admits(alone, g.namespace); {
		case r.named(rule):
		case admits:
			how = "has a namespaceSelector that still lets"
		case rule.NamespaceSelector != nil && len(g.namespace.Labels) == 0:
			how = "has a namespaceSelector that may let"
		default:
			continue
		}
		cli.Note(cmd, "Warning: spec.access[%d] %s %s %s %s", i, how, r.namespace, r.verb(), strings.Join(patterns, ", "))
	}
}
