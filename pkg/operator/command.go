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

const (
	defaultCertificateLifetime = 90 * 24 * time.Hour
	minCertificateLifetime     = 5 * time.Second
)

// With these a standby takes over within 20 seconds, where library-go's defaults would take minutes.
const (
	leaseDuration      = 11 * time.Second
	leaseRenewDeadline = 8 * time.Second
	leaseRetryPeriod   = 1500 * time.Millisecond
)

// options holds the flags, and what both a standby and the leader need.
type options struct {
	apiListen           string
	httpListen          string
	certificateLifetime time.Duration

	credentials certrotation.Credentials
	// secrets is for the operator's own namespace, where a standby checks the CA.
	secrets corev1client.SecretInterface
}

// NewCommand returns the operator subcommand.
func NewCommand() *cobra.Command {
	o := &options{}

	versionInfo := apiversion.Info{GitVersion: version.Version}
	config := controllercmd.NewControllerCommandConfig(names.Operator, versionInfo, o.start, clock.RealClock{})
	config.LeaseDuration = metav1.Duration{Duration: leaseDuration}
	config.RenewDeadline = metav1.Duration{Duration: leaseRenewDeadline}
	config.RetryPeriod = metav1.Duration{Duration: leaseRetryPeriod}
	// controllercmd adds checks only to /healthz. So that is the readiness probe, and /livez is the liveness probe.
	config.WithHealthChecks(healthz.NamedCheck("certificates", o.checkCertificates))

	cmd := config.NewCommandWithContext(context.Background())
	cmd.Use = "operator"
	cmd.Short = "Run the controllers and the API (runs in a pod)"
	cmd.Args = cobra.NoArgs
	cmd.PreRunE = o.complete

	flags := cmd.Flags()
	flags.StringVar(&o.apiListen, "api-listen", "127.0.0.1:8091", "address of the HTTPS API")
	flags.StringVar(&o.httpListen, "http-listen", "127.0.0.1:8090",
		"address of the plain HTTP API, while allowHTTP is set")
	flags.DurationVar(&o.certificateLifetime, "certificate-lifetime", defaultCertificateLifetime,
		"how long the internal certificates are valid")
	return cmd
}

// complete checks the flags, and prepares what is needed before the leader is elected.
func (o *options) complete(cmd *cobra.Command, _ []string) error {
	if o.certificateLifetime < minCertificateLifetime {
		return fmt.Errorf("--certificate-lifetime must be at least %s", minCertificateLifetime)
	}
	klog.SetLogFilter(bodyFilter{})

	restConfig, err := client.GetKubeConfigOrInClusterConfig(cmd.Flag("kubeconfig").Value.String(), nil)
	if err != nil {
		return err
	}
	coreClient, err := corev1client.NewForConfig(restConfig)
	if err != nil {
		return err
	}
	o.secrets = coreClient.Secrets(cmd.Flag("namespace").Value.String())
	return nil
}

func (o *options) checkCertificates(request *http.Request) error {
	return o.credentials.Ready(request.Context(), o.secrets)
}
