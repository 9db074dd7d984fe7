package plugin

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authenticationclient "k8s.io/client-go/kubernetes/typed/authentication/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
)

type identity struct {
	User   string   `json:"user"`
	Groups []string `json:"groups"`
	Rights []rights `json:"rights"`
}

// rights are the verbs on hsmentries in one namespace.
type rights struct {
	Namespace string   `json:"namespace"`
	Verbs     []string `json:"verbs"`
	// AllPaths is set where they cover every path of that namespace's devices.
	AllPaths bool `json:"allPaths"`
}

func (o *options) auth() *cobra.Command {
	var format cli.Format
	status := &cobra.Command{
		Use:     "status",
		Short:   "Show who you are to the operator, and what you may do",
		Example: cli.Examples(program, "-n shop auth status"),
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			k, err := o.cluster(cmd)
			if err != nil {
				return err
			}
			id, err := k.identity(cmd.Context())
			if err != nil {
				return err
			}
			return cli.Print(cmd, format, id, id.table, id.User)
		},
	}
	format.AddFlag(status)

	const noLogin = "kubectl hsm uses the kubeconfig's credentials, and stores none of its own"
	cmd := &cobra.Command{Use: "auth", Short: "Show your identity and rights", Args: cobra.NoArgs, RunE: cli.NeedsVerb}
	cmd.AddCommand(status,
		&cobra.Command{Use: "clear", Hidden: true, Run: func(cmd *cobra.Command, _ []string) { cli.Note(cmd, "Nothing to clear: %s.", noLogin) }},
		&cobra.Command{Use: "config", Hidden: true, DisableFlagParsing: true, RunE: func(*cobra.Command, []string) error {
			return errors.New(noLogin + "; choose others with --context, or with --as system:serviceaccount:NAMESPACE:NAME")
		}},
	)
	return cmd
}

func (id identity) table(w io.Writer) {
	cli.Row(w, "User:", id.User)
	cli.Row(w, "Groups:", strings.Join(id.Groups, ", "))
	for _, r := range id.Rights {
		scope := "Paths granted to " + r.Namespace + ":"
		if r.AllPaths {
			scope = "All paths of devices in " + r.Namespace + ":"
		}
		cli.Row(w, scope, cmp.Or(strings.Join(r.Verbs, ", "), "no rights"))
	}
}

func (k *cluster) identity(ctx context.Context) (identity, error) {
	operator, err := k.operator(ctx)
	if err != nil {
		return identity{}, err
	}
	client, err := authenticationclient.NewForConfig(k.config)
	if err != nil {
		return identity{}, err
	}
	review, err := client.SelfSubjectReviews().Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err != nil {
		return identity{}, err
	}
	id := identity{User: review.Status.UserInfo.Username, Groups: review.Status.UserInfo.Groups}
	if !slices.Contains(honoured(operator), k.namespace) {
		id.Rights = []rights{{Namespace: k.namespace}}
	}
	for _, namespace := range honoured(operator) {
		id.Rights = append(id.Rights, rights{Namespace: namespace, AllPaths: true})
	}
	for i, r := range id.Rights {
		if id.Rights[i].Verbs, err = k.verbs(ctx, r); err != nil {
			return identity{}, err
		}
	}
	return id, nil
}

func (k *cluster) verbs(ctx context.Context, where rights) ([]string, error) {
	client, err := authorizationclient.NewForConfig(k.config)
	if err != nil {
		return nil, err
	}
	verbs, allowed := []string{"get", "list", "create", "update", "delete"}, []string{}
	if where.AllPaths {
		verbs = append(verbs, "admin")
	}
	for _, verb := range verbs {
		review, err := client.SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
			ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: where.Namespace, Verb: verb, Group: v1alpha1.GroupName, Resource: "hsmentries"},
		}}, metav1.CreateOptions{})
		if err != nil {
			return nil, err
		}
		if review.Status.Allowed {
			allowed = append(allowed, verb)
		}
	}
	return allowed, nil
}
