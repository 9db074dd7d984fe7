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

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
)

const patternHelp = "PATTERN is a path, in which {namespace} stands for the namespace " +
	"and a last * for the rest of a path."

// grantOptions serves both grant and revoke.
type grantOptions struct {
	*globalOptions
	grant grant
}

// accessEdit is the result of editing a device's spec.access.
type accessEdit struct {
	// device has the rules as they are after the edit.
	device  *v1alpha1.HSMDevice
	changed bool
	// namespace is the one that the edit was for. It has no labels if it could not be read.
	namespace *corev1.Namespace
}

func newGrantCommand(global *globalOptions) *cobra.Command {
	o := &grantOptions{globalOptions: global}
	cmd := &cobra.Command{
		Use:   "grant NAMESPACE PATTERN",
		Short: "Let a namespace use paths",
		Long:  "Let a namespace use paths, by a rule in the HSMDevice's spec.access. " + patternHelp,
		Example: cli.Examples(program, `grant shop 'shop/*' --write
			grant shop registry`),
		Args: o.parseArgs,
		RunE: o.runGrant,
	}
	cmd.Flags().BoolVar(&o.grant.write, "write", false, "also let the namespace's callers change the paths")
	return cmd
}

func newRevokeCommand(global *globalOptions) *cobra.Command {
	o := &grantOptions{globalOptions: global}
	cmd := &cobra.Command{
		Use:   "revoke NAMESPACE PATTERN",
		Short: "Take back a grant; Secrets stay, and get no more updates",
		Long:  "Take back a grant; Secrets stay, and get no more updates. " + patternHelp,
		Example: cli.Examples(program, `revoke shop registry
			revoke shop 'shop/*' --write`),
		Args: o.parseArgs,
		RunE: o.runRevoke,
	}
	cmd.Flags().BoolVar(&o.grant.write, "write", false, "take back only the right to change the paths")
	return cmd
}

func (o *grantOptions) parseArgs(_ *cobra.Command, args []string) error {
	if len(args) != 2 {
		return fmt.Errorf("expected a namespace and a pattern, and got %d arguments; put a pattern with * in quotes",
			len(args))
	}
	o.grant.namespace = args[0]
	o.grant.pattern = args[1]
	return o.grant.validate()
}

func (o *grantOptions) runGrant(cmd *cobra.Command, _ []string) error {
	granted := o.grant
	edit, err := o.editDevice(cmd, granted.addTo)
	if err != nil {
		return err
	}

	role := "hsm-entries-reader"
	if granted.write {
		role = "hsm-entries-writer"
	}
	cli.Say(cmd, "%s may %s %s on %s", granted.namespace, granted.verb(), granted.pattern, edit.describeDevice())
	cli.Say(cmd, "HSMSecrets there need no more. Whoever uses `kubectl hsm -n %s` also needs:", granted.namespace)
	cli.Say(cmd, "  kubectl -n %s create rolebinding %s-NAME --clusterrole %s --user NAME", granted.namespace, role, role)

	// Granting read takes no right to write away, which the user may have meant to do.
	if !granted.write {
		edit.warnOfRulesAllowing(cmd, grant{namespace: granted.namespace, pattern: granted.pattern, write: true})
	}
	return nil
}

func (o *grantOptions) runRevoke(cmd *cobra.Command, _ []string) error {
	revoked := o.grant
	edit, err := o.editDevice(cmd, revoked.removeFrom)
	if err != nil {
		return err
	}

	cli.Say(cmd, "%s has no grant of its own to %s %s on %s",
		revoked.namespace, revoked.verb(), revoked.pattern, edit.describeDevice())
	edit.warnOfRulesAllowing(cmd, revoked)
	return nil
}

// editDevice applies edit to the rules of the one device that matches --device.
func (o *grantOptions) editDevice(cmd *cobra.Command, edit func(accessRules) accessRules) (accessEdit, error) {
	ctx := cmd.Context()
	kube, err := o.newCluster(cmd)
	if err != nil {
		return accessEdit{}, err
	}
	device, err := o.chooseDevice(ctx, kube)
	if err != nil {
		return accessEdit{}, err
	}
	updated, changed, err := kube.editAccessRules(ctx, device, edit)
	if err != nil {
		return accessEdit{}, err
	}

	namespace, err := kube.core.Namespaces().Get(ctx, o.grant.namespace, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		cli.Note(cmd, "Warning: there is no namespace %s; whoever creates one gets what is granted to that name",
			o.grant.namespace)
	}
	if err != nil {
		namespace = unlabelledNamespace(o.grant.namespace)
	}

	if manager := device.Labels[labelManagedBy]; manager != "" && changed {
		cli.Note(cmd, "Warning: %s manages this HSMDevice, and may undo this; make the same change there", manager)
	}
	return accessEdit{device: updated, changed: changed, namespace: namespace}, nil
}

func (o *grantOptions) chooseDevice(ctx context.Context, kube *cluster) (*v1alpha1.HSMDevice, error) {
	devices, err := kube.listDevices(ctx, o.deviceRef())
	if err != nil {
		return nil, err
	}
	device, err := access.Only(devices)
	if err != nil {
		return nil, fmt.Errorf("%w; choose one with --device", err)
	}
	if device.Namespace == o.grant.namespace {
		return nil, errors.New(
			"the HSMDevice's own namespace may always use every path; RoleBindings there decide who does")
	}
	return device, nil
}

func (e accessEdit) describeDevice() string {
	if e.changed {
		return "HSMDevice " + e.device.Name
	}
	return "HSMDevice " + e.device.Name + " (unchanged)"
}

// warnOfRulesAllowing names each rule that gives the namespace some of what unwanted would, such as by a wider pattern.
func (e accessEdit) warnOfRulesAllowing(cmd *cobra.Command, unwanted grant) {
	for i, rule := range e.device.Spec.Access {
		patterns := unwanted.overlappingPatterns(rule)
		if len(patterns) == 0 {
			continue
		}

		var how string
		switch {
		case unwanted.isSubjectOf(rule):
			how = "still lets"
		case access.Admits(deviceWithRule(rule), e.namespace):
			how = "has a namespaceSelector that still lets"
		case rule.NamespaceSelector != nil && len(e.namespace.Labels) == 0:
			// The namespace could not be read, so it is not known whether the selector matches it.
			how = "has a namespaceSelector that may let"
		default:
			continue
		}
		cli.Note(cmd, "Warning: spec.access[%d] %s %s %s %s",
			i, how, unwanted.namespace, unwanted.verb(), strings.Join(patterns, ", "))
	}
}
