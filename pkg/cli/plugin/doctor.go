package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// The states of a link.
const (
	stateOK      = "ok"
	stateWarning = "warning"
	stateSkipped = "skipped"
	stateBroken  = "broken"
)

const (
	installFix = "install the chart or the OLM bundle, as docs/install.md says"
	podsFix    = "see `kubectl get pods --all-namespaces -l " + names.LabelName + "=" + names.Operator + "`, and the operator's log"
)

// finding is the state of one link. Where that is not ok, its detail ends with what to do.
type finding struct {
	Link   string `json:"link"`
	State  string `json:"state"`
	Detail string `json:"detail"`
}

// diagnosis ends at the first broken link, since those after it follow from it.
type diagnosis struct {
	Healthy  bool      `json:"healthy"`
	Findings []finding `json:"findings"`
}

func (d *diagnosis) add(link, state, format string, args ...any) {
	if d.Healthy {
		d.Healthy, d.Findings = state != stateBroken, append(d.Findings, finding{link, state, fmt.Sprintf(format, args...)})
	}
}

// walk is one run of doctor.
type walk struct {
	diagnosis
	*cluster
	options *options
	cmd     *cobra.Command
	// name is that of the HSMSecret to end at, if any.
	name string
	// These are filled in on the way.
	hs    *v1alpha1.HSMSecret
	hsErr error
	// targets are the devices to ask the API about, as --device takes them.
	targets []string
}

func (o *options) doctor() *cobra.Command {
	var format cli.Format
	cmd := &cobra.Command{
		Use:     "doctor [HSMSECRET]",
		Aliases: []string{"health"},
		Short:   "Walk from USB to Secret, and name the first broken link and its fix",
		Example: cli.Examples(program, `doctor
			-n shop doctor db`),
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			k, err := o.cluster(cmd)
			if err != nil {
				return err
			}
			w := &walk{diagnosis: diagnosis{Healthy: true}, cluster: k, options: o, cmd: cmd, name: strings.Join(args, "")}
			for _, step := range []func(context.Context){w.checkCRDs, w.checkOperator, w.checkDevices, w.checkAPI, w.checkHSMSecret} {
				if w.Healthy {
					ctx, cancel := context.WithTimeout(cmd.Context(), 2*connectTimeout)
					step(ctx)
					cancel()
				}
			}
			return w.report(format)
		},
	}
	format.AddFlag(cmd)
	return cmd
}

func (w *walk) report(format cli.Format) error {
	var broken []string
	var failure error
	if last := w.Findings[len(w.Findings)-1]; !w.Healthy {
		broken, failure = []string{last.Link}, fmt.Errorf("the first broken link is %s: %s", last.Link, last.Detail)
	}
	return errors.Join(failure, cli.Print(w.cmd, format, w.diagnosis, func(out io.Writer) {
		cli.Row(out, "LINK", "STATE", "DETAIL")
		for _, f := range w.Findings {
			cli.Row(out, f.Link, f.State, f.Detail)
		}
	}, broken...))
}

func (w *walk) checkCRDs(ctx context.Context) {
	var served metav1.APIResourceList
	err := w.core.RESTClient().Get().AbsPath("/apis", v1alpha1.SchemeGroupVersion.String()).Do(ctx).Into(&served)
	if err != nil && !apierrors.IsNotFound(err) {
		w.add("cluster", stateBroken, "%v; check your kubeconfig with `kubectl auth whoami`", err)
		return
	}
	missing := slices.DeleteFunc([]string{"hsmoperators", "hsmdevices", "hsmpools", "hsmsecrets", "clusterhsmsecrets"}, func(name string) bool {
		return slices.ContainsFunc(served.APIResources, func(r metav1.APIResource) bool { return r.Name == name })
	})
	if len(missing) > 0 {
		w.add("CRDs", stateBroken, "%s lacks %s; %s", w.config.Host, strings.Join(missing, ", "), installFix)
	}
	w.add("CRDs", stateOK, "installed")
}

func (w *walk) checkOperator(ctx context.Context) {
	const link = "operator"
	operator, err := w.operator(ctx)
	if err != nil {
		w.add(link, stateBroken, "%v; %s", err, podsFix)
		return
	}
	if state := operator.Spec.ManagementState; state == operatorv1.Removed || state == operatorv1.Unmanaged {
		w.add(link, stateBroken, "its managementState is %s; set it to Managed with `kubectl edit hsmoperator cluster`", state)
	}
	// The status outlives the operator that wrote it.
	api := operator.Status.API
	pod, err := w.core.Pods(api.Namespace).Get(ctx, api.Pod, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || err == nil && (len(pod.Status.ContainerStatuses) == 0 || pod.Status.ContainerStatuses[0].State.Running == nil) {
		w.add(link, stateBroken, "its last leader, %s/%s, is not running and no other has taken over; %s", api.Namespace, api.Pod, podsFix)
	}
	for _, c := range operator.Status.Conditions {
		if c.Type == "Available" && c.Status == operatorv1.ConditionFalse {
			w.add(link, stateBroken, "it is not available: %s; %s", c.Message, podsFix)
		}
	}
	w.add(link, stateOK, "version %s, led by %s/%s", cmp.Or(operator.Status.Version, "unknown"), api.Namespace, api.Pod)
}

func (w *walk) checkDevices(ctx context.Context) {
	const link = "HSMDevice"
	if w.name != "" {
		w.hs, w.hsErr = w.hsm.HSMSecrets(w.namespace).Get(ctx, w.name, metav1.GetOptions{})
	}
	ref, known := w.options.deviceRef(), w.name != "" && w.hsErr == nil
	if known {
		ref = cmp.Or(ref, w.hs.Spec.DeviceRef)
	}
	devices, err := w.devices(ctx, ref)
	switch {
	case apierrors.IsForbidden(err):
		w.add(link, stateSkipped, "you may not see devices, so discovery, agents, tokens and PINs are left to an admin's `kubectl hsm doctor`")
	case errors.Is(err, errNoDevice):
		w.add(link, stateBroken, "%v; create one in the operator's namespace, as docs/devices.md says", err)
	case err != nil:
		w.add(link, stateBroken, "%v; try again", err)
	}
	if known {
		// Another device's trouble is not this HSMSecret's.
		if granting := w.granting(ctx, devices, render.Path(w.hs)); len(granting) > 0 {
			devices = granting
		}
	}
	if ref = cmp.Or(ref, &v1alpha1.DeviceReference{}); len(devices) == 0 {
		w.targets = []string{path.Join(ref.Namespace, ref.Name)}
	}
	for _, device := range devices {
		w.targets = append(w.targets, path.Join(device.Namespace, device.Name))
		pool, err := w.hsm.HSMPools(device.Namespace).Get(ctx, names.Pool(device.Name), metav1.GetOptions{})
		switch {
		case apierrors.IsForbidden(err):
			w.add(link, stateSkipped, "you may not see the HSMPool of %s, so its tokens are left to an admin's `kubectl hsm doctor`", device.Name)
		case err != nil:
			w.add(link, stateBroken, "%s has no HSMPool yet (%v); if this lasts, %s", device.Name, err, podsFix)
		default:
			w.checkPool(device, pool.Status)
		}
	}
}

// checkAPI lists paths, which reads no value.
func (w *walk) checkAPI(ctx context.Context) {
	c, err := w.options.connect(w.cmd)
	if err != nil {
		w.add("API", stateBroken, "%v; check --server if you gave it, or else %s", err, podsFix)
		return
	}
	defer c.Close()
	// An HSMSecret needs nothing of the caller's.
	refused := stateBroken
	if w.name != "" {
		refused = stateWarning
	}
	for i, device := range w.targets {
		c.query.Set("device", device)
		list, err := c.List(ctx, "")
		var answer *apiError
		switch {
		case err != nil && !errors.As(err, &answer):
			w.add("API", stateBroken, "%v; check --server if you gave it, or else %s", err, podsFix)
			return
		case i == 0:
			w.add("API", stateOK, "it answers, and its certificate is good")
		}
		switch {
		case err == nil && list.Unconfirmed == "":
			w.add("rights", stateOK, "paths that you may list on %s: %d", cmp.Or(device, "the device"), len(list.Items))
		case err == nil:
			w.add("quorum", stateBroken, "read-only: %s", list.Unconfirmed)
		case answer.status >= http.StatusInternalServerError:
			w.add("token", stateBroken, "%v; an admin's `kubectl hsm doctor` shows more", err)
		default:
			w.add("rights", refused, "%v", err)
		}
	}
}

// checkHSMSecret goes by the operator's own verdict, and says which link that is about.
func (w *walk) checkHSMSecret(ctx context.Context) {
	switch {
	case w.name == "":
		w.add("Secret", stateSkipped, "name an HSMSecret to follow it from its entry to its Secret")
		return
	case apierrors.IsForbidden(w.hsErr):
		w.add("HSMSecret", stateBroken, "%v; ask for the role view in namespace %s", w.hsErr, w.namespace)
		return
	case w.hsErr != nil:
		w.add("HSMSecret", stateBroken, "%v; create it, or give its namespace with -n in place of %s", w.hsErr, w.namespace)
		return
	}
	ready := meta.FindStatusCondition(w.hs.Status.Conditions, v1alpha1.ConditionReady)
	if ready == nil || w.hs.Status.ObservedGeneration < w.hs.Generation {
		w.add("HSMSecret", stateBroken, "the operator has not acted on it yet; if this lasts, %s", podsFix)
		return
	}
	switch ready.Reason {
	case "NoDevice", "AccessDenied", "AmbiguousDevice":
		w.add("grant", stateBroken, "%s", ready.Message)
	case "EntryDeleted":
		w.add("entry", stateBroken, "%s; `kubectl hsm create` or `restore` brings it back", ready.Message)
	case "TokenUnavailable", "TokenBehind", "EntryNotFound", "EntryAmbiguous":
		w.add("entry", stateBroken, "%s", ready.Message)
	}
	if ready.Status != metav1.ConditionTrue {
		w.add("Secret", stateBroken, "%s", ready.Message)
	}
	w.add("entry", stateOK, "version %s of %s was delivered", w.hs.Status.Version, w.hs.Status.Path)

	secret, err := w.core.Secrets(w.namespace).Get(ctx, render.SecretName(w.hs), metav1.GetOptions{})
	switch {
	case apierrors.IsForbidden(err):
		w.add("Secret", stateSkipped, "you may not see it; the operator reports it in sync")
	case err != nil:
		w.add("Secret", stateBroken, "%v; the operator makes it again, and if it doesn't, %s", err, podsFix)
	case ready.Message != "":
		w.add("Secret", stateWarning, "%s", ready.Message)
	default:
		w.add("Secret", stateOK, "%s/%s is in sync", secret.Namespace, secret.Name)
	}
}
