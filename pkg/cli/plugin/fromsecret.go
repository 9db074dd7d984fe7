package plugin

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// addFromSecret lets import take a Secret in place of a file.
func (o *options) addFromSecret(cmd *cobra.Command) {
	var name, path string
	cmd.Flags().StringVar(&name, "from-secret", "", "move the Secret of this `name` onto the tokens, in place of a file")
	cmd.Flags().StringVar(&path, "path", "", "the `path` for --from-secret (default NAMESPACE/NAME)")
	cmd.Long += "\n\nWith --from-secret, store a Secret's data, read it back, hand the Secret over, and print the HSMSecret that adopts it.\n" +
		"An entry that holds something else is overwritten only with --replace."
	cmd.Example += "\n" + cli.Examples(program, "-n shop import --from-secret db | kubectl apply -f -")

	checkFile, importFile := cmd.Args, cmd.RunE
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case name == "" && path != "":
			return errors.New("--path goes with --from-secret; a file names its own paths")
		case name == "":
			return checkFile(cmd, args)
		case len(args) > 0:
			return errors.New("give either a file or --from-secret")
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if name == "" {
			return importFile(cmd, args)
		}
		replace, _ := cmd.Flags().GetBool("replace") // The flag exists.
		return o.importSecret(cmd, name, path, replace)
	}
}

func (o *options) importSecret(cmd *cobra.Command, name, path string, replace bool) error {
	ctx := cmd.Context()
	k, err := o.cluster(cmd)
	if err != nil {
		return err
	}
	path = cmp.Or(path, k.namespace+"/"+name)
	if err := entry.ValidatePath(path); err != nil {
		return err
	}
	secret, err := k.core.Secrets(k.namespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("in namespace %s: %w", k.namespace, err)
	}
	hs := &v1alpha1.HSMSecret{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.SchemeGroupVersion.String(), Kind: "HSMSecret"},
		ObjectMeta: metav1.ObjectMeta{Namespace: k.namespace, Name: name},
		Spec:       v1alpha1.HSMSecretSpec{Path: path, DeviceRef: o.deviceRef()},
	}
	if secret.Type != corev1.SecretTypeOpaque {
		hs.Spec.SecretType = string(secret.Type)
	}
	// A tenant sees none, and is refused by the API where a path isn't granted.
	devices, _ := k.devices(ctx, nil)
	if err := errors.Join(checkAdoptable(secret, devices), k.checkNameFree(ctx, hs)); err != nil {
		return fmt.Errorf("the Secret %s was not imported: %w", name, err)
	}

	c, err := o.connect(cmd)
	if err != nil {
		return err
	}
	defer c.Close()
	if err := storeAndVerify(ctx, c, path, secret.Data, replace); err != nil {
		return err
	}
	handOver := fmt.Appendf(nil, `{"metadata": {"resourceVersion": %q, "annotations": {%q: %q}}}`, secret.ResourceVersion, names.AnnotationOwner, name)
	if _, err := k.core.Secrets(k.namespace).Patch(ctx, name, types.MergePatchType, handOver, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("%s is stored, but the Secret was not handed over; if it has changed meanwhile, run this again with --replace: %w", path, err)
	}

	cli.Note(cmd, "Stored the Secret %s at %s, and read it back. Once this HSMSecret is applied, the Secret follows the entry.", name, path)
	if manager := secret.Labels["app.kubernetes.io/managed-by"]; manager != "" {
		cli.Note(cmd, "Warning: %s manages this Secret; have it stop, or the two will undo each other's changes", manager)
	}
	if secret.Immutable != nil && *secret.Immutable {
		cli.Note(cmd, "Warning: the Secret is immutable, so it takes a new value only once you delete it")
	}
	if len(devices) > 0 && len(k.granting(ctx, devices, path)) == 0 {
		cli.Note(cmd, "Warning: the namespace may not use this path yet; run `kubectl hsm grant %s %s`", k.namespace, path)
	}
	return cli.Print(cmd, "yaml", hs, nil)
}

// checkAdoptable refuses a Secret that something else goes on writing.
func checkAdoptable(secret *corev1.Secret, devices []*v1alpha1.HSMDevice) error {
	owner, controller := secret.Annotations[names.AnnotationOwner], metav1.GetControllerOf(secret)
	switch {
	case secret.Type == corev1.SecretTypeServiceAccountToken || secret.Type == corev1.SecretTypeBootstrapToken:
		return fmt.Errorf("it is of type %s, which belongs to this cluster alone", secret.Type)
	case owner == names.OwnerOperator:
		return errors.New("it is the operator's own")
	case controller != nil && (controller.APIVersion != v1alpha1.SchemeGroupVersion.String() || controller.Kind != "HSMSecret" || controller.Name != secret.Name):
		return fmt.Errorf("%s %s controls it; delete that first, with --cascade=orphan", controller.Kind, controller.Name)
	case owner != "" && owner != secret.Name:
		return fmt.Errorf("it belongs to HSMSecret %s; if that is gone, remove the annotation %s", owner, names.AnnotationOwner)
	// cert-manager sets no owner reference by default.
	case secret.Annotations["cert-manager.io/certificate-name"] != "":
		return errors.New("cert-manager renews it; if its Certificate is gone, remove the annotation cert-manager.io/certificate-name")
	case slices.ContainsFunc(devices, func(d *v1alpha1.HSMDevice) bool {
		return d.Namespace == secret.Namespace && d.Spec.PKCS11.PINSecret != nil && d.Spec.PKCS11.PINSecret.Name == secret.Name
	}):
		return errors.New("it holds the PIN that opens the tokens, so they can't be its source")
	}
	return nil
}

// checkNameFree keeps the Secret from an HSMSecret that would fill it from another entry, and that one from being overwritten.
func (k *cluster) checkNameFree(ctx context.Context, hs *v1alpha1.HSMSecret) error {
	existing, err := k.hsm.HSMSecrets(hs.Namespace).Get(ctx, hs.Name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return nil
	case err != nil:
		return err
	case render.Path(existing) != hs.Spec.Path || render.SecretName(existing) != hs.Name:
		return fmt.Errorf("an HSMSecret of that name exists, for the path %s and the Secret %s; give that --path, or delete it with --cascade=orphan",
			render.Path(existing), render.SecretName(existing))
	}
	return nil
}

func storeAndVerify(ctx context.Context, c *client, path string, data map[string][]byte, replace bool) error {
	change := entry.Change{Path: path, Set: data, Replace: true}
	if !replace {
		change.IfVersion = new("")
	}
	_, err := c.Apply(ctx, []entry.Change{change})
	existed := errors.Is(err, entry.ErrChanged)
	if err != nil && !existed {
		return err
	}
	stored, err := c.Get(ctx, path)
	switch same := maps.EqualFunc(stored.Data, data, bytes.Equal); {
	case err != nil:
		return fmt.Errorf("%s could not be read back, so the Secret was not handed over: %w", path, err)
	case !same && existed:
		return fmt.Errorf("%s already holds something else, and nothing was changed; give another --path, or --replace to overwrite it", path)
	case !same:
		return fmt.Errorf("%s %w, so the Secret was not handed over", path, entry.ErrChanged)
	case stored.Unconfirmed != "":
		return fmt.Errorf("%s is not confirmed, so the Secret was not handed over: %s", path, stored.Unconfirmed)
	}
	return nil
}
