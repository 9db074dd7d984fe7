package apply

import (
	"context"
	"sync"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	appsv1 "k8s.io/api/apps/v1"
	appsclient "k8s.io/client-go/kubernetes/typed/apps/v1"
)

// Workloads applies Deployments and DaemonSets. It remembers the generation at which it left each one, since any
// other generation means that someone has edited it.
//
// Other operators keep those generations in their status. We keep them in memory, so that the status has one writer
// and doesn't grow with the tokens. That costs a new leader one update of each workload, which changes nothing.
type Workloads struct {
	client   appsclient.AppsV1Interface
	recorder events.Recorder

	mu          sync.Mutex
	generations []operatorv1.GenerationStatus
}

// NewWorkloads returns a Workloads that has applied nothing yet.
func NewWorkloads(client appsclient.AppsV1Interface, recorder events.Recorder) *Workloads {
	return &Workloads{client: client, recorder: recorder}
}

// Deployment creates or updates a Deployment, unless it is as we left it.
func (w *Workloads) Deployment(ctx context.Context, required *appsv1.Deployment) error {
	w.mu.Lock()
	expected := resourcemerge.ExpectedDeploymentGeneration(required, w.generations)
	w.mu.Unlock()

	applied, _, err := resourceapply.ApplyDeployment(ctx, w.client, w.recorder, required, expected)
	if err != nil {
		return err
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	resourcemerge.SetDeploymentGeneration(&w.generations, applied)
	return nil
}

// DaemonSet creates or updates a DaemonSet, unless it is as we left it.
func (w *Workloads) DaemonSet(ctx context.Context, required *appsv1.DaemonSet) error {
	w.mu.Lock()
	expected := resourcemerge.ExpectedDaemonSetGeneration(required, w.generations)
	w.mu.Unlock()

	applied, _, err := resourceapply.ApplyDaemonSet(ctx, w.client, w.recorder, required, expected)
	if err != nil {
		return err
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	resourcemerge.SetDaemonSetGeneration(&w.generations, applied)
	return nil
}
