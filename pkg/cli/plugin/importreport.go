package plugin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli/internal/adoption"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// outcomesInOrder puts last what needs a person, where a terminal still shows it.
var outcomesInOrder = []adoption.Outcome{
	adoption.Moved, adoption.Copied, adoption.Captured, adoption.Done, adoption.Skipped, adoption.Failed,
}

// report writes to standard error, since the manifests go to standard output.
func (r *importRun) report(ctx context.Context) error {
	if !r.fromCluster {
		return r.reportOne(ctx, r.items[0])
	}

	var counts []string
	table := tabwriter.NewWriter(r.cmd.ErrOrStderr(), 0, 0, 3, ' ', 0)
	cli.Row(table, "NAMESPACE", "SECRET", "RESULT", "NOTE")
	for _, outcome := range outcomesInOrder {
		items := r.withOutcome(outcome)
		for _, item := range items {
			cli.Row(table, item.Secret.Namespace, item.Secret.Name, string(outcome), item.Note)
		}
		if len(items) > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", len(items), outcome))
		}
	}
	cli.Note(r.cmd, "")
	if err := table.Flush(); err != nil {
		return err
	}
	cli.Note(r.cmd, "\n%s.", strings.Join(counts, ", "))

	if grants := r.missingGrants(ctx); len(grants) > 0 {
		cli.Note(r.cmd, "These grants are missing, and the HSMSecrets wait for them:\n  %s", strings.Join(grants, "\n  "))
	}
	r.noteNextStep()
	if failed := len(r.withOutcome(adoption.Failed)); failed > 0 {
		return fmt.Errorf("%d of the Secrets failed; the table says why, and this can be run again", failed)
	}
	return nil
}

func (r *importRun) withOutcome(outcome adoption.Outcome) []*adoption.Item {
	return r.selected(func(item *adoption.Item) bool { return item.Outcome == outcome })
}

func (r *importRun) reportOne(ctx context.Context, item *adoption.Item) error {
	if !hasManifest(item) {
		return fmt.Errorf("the Secret %s was not imported: %s", item.Secret.Name, item.Note)
	}

	if !r.dryRun && r.sealingKey == "" {
		cli.Note(r.cmd, "Stored the Secret %s at %s, and read it back.", item.Secret.Name, render.Path(item.HSMSecret))
	}
	if item.Note != "" {
		cli.Note(r.cmd, "Warning: %s", item.Note)
	}
	for _, grant := range r.missingGrants(ctx) {
		cli.Note(r.cmd, "Warning: the namespace may not use this path yet; run `%s`", grant)
	}
	r.noteNextStep()
	return nil
}

func (r *importRun) noteNextStep() {
	apply := "Apply the manifests that were printed"
	if r.outputDir != "" {
		apply = "Apply the files with `kubectl apply --server-side --recursive -f " + r.outputDir + "`"
	}

	switch {
	case r.dryRun:
		cli.Note(r.cmd, "This was a dry run, and nothing was changed.")
	case len(r.withOutcome(adoption.Copied)) > 0:
		cli.Note(r.cmd, "The data was copied, and the Secrets keep their current owners. "+
			"Once those have stopped writing them, run this again without --copy.")
	case len(r.selected((*adoption.Item).Stores)) == 0:
	case r.sealingKey != "":
		cli.Note(r.cmd, "%s, and keep them in Git: the values are not on the tokens.", apply)
	default:
		cli.Note(r.cmd, "%s, and keep them in Git: you need both the HSMSecrets and the tokens to recreate the Secrets.", apply)
	}
}

// missingGrants returns the commands that would give them. It is empty for a user who may not see the rules.
func (r *importRun) missingGrants(ctx context.Context) []string {
	devices := access.Named(r.devices, r.deviceRef())
	namespaces := map[string]*corev1.Namespace{}
	var commands []string

	for _, item := range r.selected((*adoption.Item).Stores) {
		hs := item.HSMSecret
		namespace, known := namespaces[hs.Namespace]
		if !known {
			namespace = r.readNamespace(ctx, hs.Namespace)
			namespaces[hs.Namespace] = namespace
		}

		path := append(render.Reads(hs), render.SealingKey(hs))[0].Path
		request := access.Request{Namespace: namespace, Path: path, Write: item.Outcome == adoption.Captured}
		allows := func(device *v1alpha1.HSMDevice) bool { return access.Allows(device, request) }
		if len(devices) > 0 && namespace != nil && !slices.ContainsFunc(devices, allows) {
			commands = append(commands, r.grantCommand(request))
		}
	}
	slices.Sort(commands)
	return slices.Compact(commands)
}

// readNamespace returns nil if the user may not read it, and so can't tell which rules select it.
func (r *importRun) readNamespace(ctx context.Context, name string) *corev1.Namespace {
	namespace, err := r.kube.core.Namespaces().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil
	}
	return namespace
}

// grantCommand asks for the right to write only where it is needed.
func (r *importRun) grantCommand(request access.Request) string {
	command := []string{program, "grant", request.Namespace.Name, request.Path}
	switch {
	case request.Write:
		command = append(command, "--write")
	case r.fromCluster && r.sealingKey == "":
		command[3] = "'" + request.Namespace.Name + "/*'"
	}
	if r.device != "" && r.fromCluster {
		command = append(command, "--device", r.device)
	}
	return strings.Join(command, " ")
}
