package operator

import (
	"time"

	configclient "github.com/openshift/client-go/config/clientset/versioned"
	"github.com/openshift/library-go/pkg/operator/loglevel"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/agents"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/apiendpoint"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/csi"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/devicediscovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/monitoring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/operatorstatus"
)

// newWorkloadControllers builds the DeviceDiscovery, Agent and CSIProvider controllers, which run pods on the nodes.
func newWorkloadControllers(w *wiring, livePools *pools.Registry) []cluster.Controller {
	sccs := scc.NewGranter(w.dynamic, w.kube.RbacV1(), w.installation, w.recorder)
	podTemplates := podtemplate.NewFiller(w.operatorPod, w.settings, w.informers.Namespaces.Lister())

	return []cluster.Controller{
		devicediscovery.New(devicediscovery.Dependencies{
			Kube:         w.kube,
			HSM:          w.hsm,
			Devices:      w.informers.HSM.HSMDevices(),
			Pools:        w.informers.HSM.HSMPools(),
			DaemonSets:   w.informers.DiscoveryDaemonSets,
			Pods:         w.informers.DevicePods,
			Namespaces:   w.informers.Namespaces,
			SCCs:         sccs,
			PodTemplates: podTemplates,
			Settings:     w.settings,
			Health:       w.health,
			Recorder:     w.recorder,
		}),
		agents.New(agents.Dependencies{
			Kube:         w.kube,
			Devices:      w.informers.HSM.HSMDevices(),
			Pools:        w.informers.HSM.HSMPools(),
			Deployments:  w.informers.AgentDeployments,
			Namespaces:   w.informers.Namespaces,
			Registry:     livePools,
			SCCs:         sccs,
			PodTemplates: podTemplates,
			Settings:     w.settings,
			Health:       w.health,
			Recorder:     w.recorder,
		}),
		csi.New(csi.Dependencies{
			Kube:               w.kube,
			LabelledInformers:  w.informers.Labelled,
			Namespaces:         w.informers.Namespaces,
			FailedCreateEvents: w.informers.FailedCreateEvents,
			OperatorPod:        w.operatorPod,
			Installation:       w.installation,
			SCCs:               sccs,
			PodTemplates:       podTemplates,
			Settings:           w.settings,
			Health:             w.health,
			Recorder:           w.recorder,
		}),
	}
}

func newCertRotationController(w *wiring, lifetime time.Duration) cluster.Controller {
	return certrotation.New(certrotation.Dependencies{
		SecretClient: w.kube.CoreV1(),
		Devices:      w.informers.HSM.HSMDevices(),
		Secrets:      w.informers.ManagedSecrets,
		Credentials:  w.credentials,
		Lifetime:     lifetime,
		Settings:     w.settings,
		Health:       w.health,
		Recorder:     w.recorder,
		Clock:        w.clock,
	})
}

func newAPIEndpointController(w *wiring, config apiendpoint.Config) *apiendpoint.Controller {
	return apiendpoint.New(apiendpoint.Dependencies{
		Kube:              w.kube,
		HSM:               w.hsm,
		Metadata:          w.metadata,
		Devices:           w.informers.HSM.HSMDevices(),
		Namespaces:        w.informers.Namespaces,
		LabelledInformers: w.informers.Labelled,
		Credentials:       w.credentials,
		OperatorPod:       w.operatorPod,
		Installation:      w.installation,
		Lease:             w.lease,
		Settings:          w.settings,
		Health:            w.health,
		Recorder:          w.recorder,
		Clock:             w.clock,
	}, config)
}

func newMonitoringController(w *wiring, livePools *pools.Registry, expiries monitoring.Expiries) cluster.Controller {
	return monitoring.New(monitoring.Dependencies{
		Kube:         w.kube,
		Dynamic:      w.dynamic,
		Namespaces:   w.informers.Namespaces,
		Devices:      w.informers.HSM.HSMDevices(),
		Pools:        w.informers.HSM.HSMPools(),
		HSMSecrets:   w.informers.HSM.HSMSecrets(),
		Metrics:      legacyregistry.Registerer(),
		LivePools:    livePools,
		Expiries:     expiries,
		Installation: w.installation,
		Settings:     w.settings,
		Health:       w.health,
		Recorder:     w.recorder,
		Clock:        w.clock,
	})
}

// newHSMOperatorControllers builds the controllers of the HSMOperator itself: OperatorStatus, and library-go's
// controller for operatorLogLevel.
func newHSMOperatorControllers(w *wiring, operatorClient v1helpers.OperatorClient) []cluster.Controller {
	return []cluster.Controller{
		operatorstatus.New(operatorstatus.Dependencies{
			HSM:            w.hsm,
			Config:         configclient.NewForConfigOrDie(w.restConfig),
			OperatorClient: operatorClient,
			Operators:      w.informers.HSM.HSMOperators(),
			Deployments:    w.informers.AgentDeployments,
			DaemonSets:     w.informers.DiscoveryDaemonSets,
			Pods:           w.informers.DevicePods,
			Installation:   w.installation,
			Settings:       w.settings,
			Health:         w.health,
			Recorder:       w.recorder,
			Clock:          w.clock,
		}),
		{Workers: 1, Controller: loglevel.NewClusterOperatorLoggingController(operatorClient, w.recorder)},
	}
}
