// Package operator starts the controllers and the API on the replica that leads.
package operator

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/openshift/library-go/pkg/config/client"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	apiversion "k8s.io/apimachinery/pkg/version"
	"k8s.io/apiserver/pkg/server/healthz"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
)

const minCertificateLifetime = 5 * time.Second

type options struct {
	apiListen, httpListen string
	certificateLifetime   time.Duration
	credentials           certrotation.Credentials
}

// NewCommand returns the operator subcommand.
func NewCommand() *cobra.Command {
	o := &options{}
	config := controllercmd.NewControllerCommandConfig(names.Operator, apiversion.Info{GitVersion: version.Version}, o.start, clock.RealClock{})
	// A standby takes over within 20 seconds, where library-go's defaults would take minutes.
	config.LeaseDuration = metav1.Duration{Duration: 11 * time.Second}
	config.RenewDeadline = metav1.Duration{Duration: 8 * time.Second}
	config.RetryPeriod = metav1.Duration{Duration: 1500 * time.Millisecond}

	var secrets corev1client.SecretInterface
	// controllercmd adds checks to /healthz alone, so that is the readiness probe and /livez the other.
	config.WithHealthChecks(healthz.NamedCheck("certificates", func(r *http.Request) error { return o.credentials.Ready(r.Context(), secrets) }))
	cmd := config.NewCommandWithContext(context.Background())
	cmd.Use, cmd.Short, cmd.Args = "operator", "Run the controllers and the API (runs in a pod)", cobra.NoArgs
	cmd.Flags().StringVar(&o.apiListen, "api-listen", "127.0.0.1:8091", "address of the HTTPS API")
	cmd.Flags().StringVar(&o.httpListen, "http-listen", "127.0.0.1:8090", "address of the plain HTTP API, while allowHTTP is set")
	cmd.Flags().DurationVar(&o.certificateLifetime, "certificate-lifetime", 90*24*time.Hour, "how long the internal certificates are valid")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if o.certificateLifetime < minCertificateLifetime {
			return fmt.Errorf("--certificate-lifetime must be at least %s", minCertificateLifetime)
		}
		klog.SetLogFilter(withoutBodies{})
		kubeconfig, err := client.GetKubeConfigOrInClusterConfig(cmd.Flag("kubeconfig").Value.String(), nil)
		if err != nil {
			return err
		}
		core, err := corev1client.NewForConfig(kubeconfig)
		if err == nil {
			secrets = core.Secrets(cmd.Flag("namespace").Value.String())
		}
		return err
	}
	return cmd
}
