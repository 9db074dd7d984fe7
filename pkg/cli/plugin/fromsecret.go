package plugin

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// fromSecretOptions are the flags of `import --from-secret`, which moves an existing Secret onto the tokens.
type fromSecretOptions struct {
	*globalOptions
	secretName string
	path       string
}

// addFromSecretFlags extends the shared import command, so that it can take a Secret in place of a file.
func addFromSecretFlags(cmd *cobra.Command, global *globalOptions) {
	o := &fromSecretOptions{globalOptions: global}
	cmd.Flags().StringVar(&o.secretName, "from-secret", "",
		"move the Secret of this `name` onto the tokens, in place of a file")
	cmd.Flags().StringVar(&o.path, "path", "", "the `path` for --from-secret (default NAMESPACE/NAME)")
	cmd.Long += "\n\nWith --from-secret, store a Secret's data, read it back, hand the Secret over, " +
		"and print the HSMSecret that adopts it.\n" +
		"An entry that holds something else is overwritten only with --replace."
	cmd.Example += "\n" + cli.Examples(program, "-n shop import --from-secret db | kubectl apply -f -")

	checkFileArg := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case o.secretName == "" && o.path != "":
			return errors.New("--path goes with --from-secret; a file names its own paths")
		case o.secretName == "":
			return checkFileArg(cmd, args)
		case len(args) > 0:
			return errors.New("give either a file or --from-secret")
		}
		return nil
	}

	importFile := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if o.secretName == "" {
			return importFile(cmd, args)
		}
		return o.run(cmd)
	}
}

// run stores the Secret's data, marks the Secret for adoption, and prints the HSMSecret for the user to apply.
func (o *fromSecretOptions) run(cmd *cobra.Command) error {
	ctx := cmd.Context()
	kube, err := o.newCluster(cmd)
	if err != nil {
		return err
	}
	path := cmp.Or(o.path, kube.namespace+"/"+o.secretName)
	if err := entry.ValidatePath(path); err != nil {
		return err
	}

	secret, err := kube.core.Secrets(kube.namespace).Get(ctx, o.secretName, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("in namespace %s: %w", kube.namespace, err)
	}
	hsmSecret := newAdoptingHSMSecret(secret, path, o.deviceRef())

	// A tenant may not list devices, and can do without: the API refuses a tenant any path that is not granted.
	devices, _ := kube.listDevices(ctx, nil)
	if err := errors.Join(checkAdoptable(secret, devices), kube.checkNameIsFree(ctx, hsmSecret)); err != nil {
		return fmt.Errorf("the Secret %s was not imported: %w", secret.Name, err)
	}

	if err := o.store(cmd, path, secret.Data); err != nil {
		return err
	}
	if err := kube.markForAdoption(ctx, secret); err != nil {
		return fmt.Errorf("%s is stored, but the Secret was not handed over; "+
			"if it has changed meanwhile, run this again with --replace: %w", path, err)
	}

	noteImported(cmd, secret, path)
	if len(devices) > 0 && len(kube.devicesGranting(ctx, devices, path)) == 0 {
		cli.Note(cmd, "Warning: the namespace may not use this path yet; run `kubectl hsm grant %s %s`",
			kube.namespace, path)
	}
	return cli.Print(cmd, "yaml", hsmSecret, nil)
}

// newAdoptingHSMSecret returns the HSMSecret that keeps secret in sync with the entry at path.
func newAdoptingHSMSecret(secret *corev1.Secret, path string, device *v1alpha1.DeviceReference) *v1alpha1.HSMSecret {
	hsmSecret := &v1alpha1.HSMSecret{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.SchemeGroupVersion.String(), Kind: kindHSMSecret},
		ObjectMeta: metav1.ObjectMeta{Namespace: secret.Namespace, Name: secret.Name},
		Spec:       v1alpha1.HSMSecretSpec{Path: path, DeviceRef: device},
	}
	if secret.Type != corev1.SecretTypeOpaque {
		hsmSecret.Spec.SecretType = string(secret.Type)
	}
	return hsmSecret
}

func (o *fromSecretOptions) store(cmd *cobra.Command, path string, data map[string][]byte) error {
	client, err := o.connect(cmd)
	if err != nil {
		return err
	}
	defer client.Close()

	replace, _ := cmd.Flags().GetBool("replace") // The shared import command has this flag.
	return storeAndVerify(cmd.Context(), client, path, data, replace)
}

// storeAndVerify writes data to path and reads it back. The Secret may be the only other copy, so it must not be handed
// over to the operator unless a majority of the tokens hold exactly its data.
//
// Without replace, an existing entry is left as it is. If it already holds data, that counts as success, so that an
// import which was interrupted can be run again.
func storeAndVerify(ctx context.Context, backend cli.Backend, path string, data map[string][]byte, replace bool) error {
	change := entry.Change{Path: path, Set: data, Replace: true}
	if !replace {
		change.IfVersion = new("") // The entry must not exist.
	}
	_, err := backend.Apply(ctx, []entry.Change{change})
	alreadyExisted := errors.Is(err, entry.ErrChanged)
	if err != nil && !alreadyExisted {
		return err
	}

	stored, err := backend.Get(ctx, path)
	if err != nil {
		return fmt.Errorf("%s could not be read back, so the Secret was not handed over: %w", path, err)
	}

	differs := !maps.EqualFunc(stored.Data, data, bytes.Equal)
	switch {
	case differs && alreadyExisted:
		return fmt.Errorf("%s already holds something else, and nothing was changed; "+
			"give another --path, or --replace to overwrite it", path)
	case differs:
		return fmt.Errorf("%s %w, so the Secret was not handed over", path, entry.ErrChanged)
	case stored.Unconfirmed != "":
		return fmt.Errorf("%s is not confirmed, so the Secret was not handed over: %s", path, stored.Unconfirmed)
	}
	return nil
}

// markForAdoption sets the annotation that lets the HSMSecret of the same name take the Secret over.
// It fails if the Secret has changed since it was read, because the tokens then hold older data.
func (c *cluster) markForAdoption(ctx context.Context, secret *corev1.Secret) error {
	patch := fmt.Appendf(nil, `{"metadata": {"resourceVersion": %q, "annotations": {%q: %q}}}`,
		secret.ResourceVersion, names.AnnotationOwner, secret.Name)
	_, err := c.core.Secrets(secret.Namespace).Patch(ctx, secret.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

// noteImported reports the import, and warns of what may keep the Secret from following its entry.
func noteImported(cmd *cobra.Command, secret *corev1.Secret, path string) {
	cli.Note(cmd, "Stored the Secret %s at %s, and read it back. "+
		"Once this HSMSecret is applied, the Secret follows the entry.", secret.Name, path)

	if manager := secret.Labels[labelManagedBy]; manager != "" {
		cli.Note(cmd, "Warning: %s manages this Secret; have it stop, or the two will undo each other's changes", manager)
	}
	if secret.Immutable != nil && *secret.Immutable {
		cli.Note(cmd, "Warning: the Secret is immutable, so it takes a new value only once you delete it")
	}
}
