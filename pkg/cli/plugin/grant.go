package plugin

import (
	"cmp"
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
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/secretmeta"
)

const patternHelp = `PATTERN is one path, such as shop/db, or ends in /* to match every path below, such as 'shop/*'. In
a pattern, {namespace} stands for the name of the namespace.`

// grantOptions serves both grant and revoke.
type grantOptions struct {
	*globalOptions
	grant    grant
	selector string
	quota    quotaFlags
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
		Short: "Allow a namespace to read or write paths",
		Long: `Allow a namespace to read paths, by adding a rule to the HSMDevice's spec.access. An HSMSecret
outside the HSMDevice's own namespace needs such a grant before it can deliver a Secret.

` + patternHelp,
		Example: cli.Examples(program, `# Let the namespace shop read and write every path under shop/
			grant shop 'shop/*' --write
			# The same, with limits on storage and writes
			grant shop 'shop/*' --write --quota 10Ki --writes-per-hour 60
			# Let it read the one entry at the path registry
			grant shop registry
			# Give each namespace that has the label "team" its own paths
			grant --selector team '{namespace}/*' --write --quota 10Ki`),
		Args: o.parseArgs,
		RunE: o.runGrant,
	}
	cmd.Flags().BoolVar(&o.grant.write, "write", false, "also allow writes to the paths")
	o.addSelectorFlag(cmd)
	o.quota.addFlags(cmd)
	return cmd
}

func newRevokeCommand(global *globalOptions) *cobra.Command {
	o := &grantOptions{globalOptions: global}
	cmd := &cobra.Command{
		Use:   "revoke NAMESPACE PATTERN",
		Short: "Remove a namespace's access to paths",
		Long: `Remove a namespace's access to paths from the HSMDevice's spec.access. Secrets that were already
delivered are kept, but are no longer updated.

` + patternHelp,
		Example: cli.Examples(program, `revoke shop registry
			revoke shop 'shop/*' --write`),
		Args: o.parseArgs,
		RunE: o.runRevoke,
	}
	cmd.Flags().BoolVar(&o.grant.write, "write", false, "remove only write access, and keep read access")
	o.addSelectorFlag(cmd)
	return cmd
}

func (o *grantOptions) addSelectorFlag(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&o.selector, "selector", "l", "", "select namespaces by these `labels`, instead of naming one")
}

func (o *grantOptions) parseSelectorArgs(args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("with --selector, expected only a pattern, and got %d arguments; put a pattern with * in quotes",
			len(args))
	}
	// An unset shell variable must not grant every namespace.
	if strings.TrimSpace(o.selector) == "" {
		return errors.New("--selector is empty; to select every namespace, give kubernetes.io/metadata.name")
	}
	selector, err := metav1.ParseToLabelSelector(o.selector)
	if err != nil {
		return fmt.Errorf("--selector: %w; write it as team=shop, team, or 'team notin (shop)'", err)
	}
	o.grant.selector = selector
	o.grant.pattern = args[0]
	return o.grant.validate()
}

func (o *grantOptions) parseArgs(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("selector") {
		return o.parseSelectorArgs(args)
	}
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
	add := granted.addTo
	if o.quota.isGiven() {
		add = func(rules accessRules) accessRules { return granted.addWithQuota(rules, o.quota.applyTo) }
	}
	edit, err := o.editDevice(cmd, add)
	if err != nil {
		return err
	}

	role := "hsm-entries-reader"
	if granted.write {
		role = "hsm-entries-writer"
	}
	cli.Say(cmd, "%s may %s %s on %s", granted.subject(), granted.verb(), granted.pattern, edit.describeDevice())
	for _, rule := range edit.device.Spec.Access {
		if rule.Quota != nil && granted.isIn(rule) {
			cli.Say(cmd, "Its quota for %s is %s", strings.Join(rule.Paths, ", "), describeQuota(*rule.Quota))
		}
	}
	namespace := cmp.Or(granted.namespace, "NAMESPACE")
	cli.Say(cmd, "HSMSecrets need no further permission. A person who uses `kubectl hsm -n %s` also needs a role:", namespace)
	cli.Say(cmd, "  kubectl -n %s create rolebinding %s-NAME --clusterrole %s --user NAME", namespace, role, role)

	// Granting read takes no right to write away, which the user may have meant to do.
	if !granted.write {
		edit.warnOfRulesAllowing(cmd, granted.at(true))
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
		revoked.subject(), revoked.verb(), revoked.pattern, edit.describeDevice())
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

	namespace := o.readNamespace(cmd, kube)
	if manager := device.Labels[secretmeta.LabelManagedBy]; manager != "" && changed {
		cli.Note(cmd, "Warning: %s manages this HSMDevice, and may undo this; make the same change there", manager)
	}
	return accessEdit{device: updated, changed: changed, namespace: namespace}, nil
}

// readNamespace returns the grant's namespace. It has no labels if it can't be read, or if the grant has a selector.
func (o *grantOptions) readNamespace(cmd *cobra.Command, kube *cluster) *corev1.Namespace {
	name := o.grant.exampleNamespace()
	if o.grant.selector != nil {
		return unlabelledNamespace(name)
	}

	namespace, err := kube.core.Namespaces().Get(cmd.Context(), name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		cli.Note(cmd, "Warning: there is no namespace %s; whoever creates one gets what is granted to that name", name)
	}
	if err != nil {
		return unlabelledNamespace(name)
	}
	return namespace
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
			"the HSMDevice's own namespace can always use every path, and needs no grant; " +
				"use RoleBindings there to control who has access")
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
			i, how, unwanted.subject(), unwanted.verb(), strings.Join(patterns, ", "))
	}
}
