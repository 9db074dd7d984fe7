package secretsync

import (
	"context"
	"errors"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const (
	// statusTimeout is how long a mount waits for the sync that records its revision.
	statusTimeout      = 5 * time.Second
	statusPollInterval = 20 * time.Millisecond
)

// Volumes makes the files of HSMSecrets with the mode Volume. It reads the tokens for each mount, and keeps nothing.
type Volumes struct {
	controller *controller
}

// Files returns all of an HSMSecret's files, or an error that a tenant may see.
// A revision is mounted only once the status has it, since that record is what keeps files from being rolled back.
func (v Volumes) Files(ctx context.Context, name cache.ObjectName) (wire.Mount, error) {
	c := v.controller
	current := func() *v1alpha1.HSMSecret { return caches.Get[v1alpha1.HSMSecret](c.hsmSecrets, name.String()) }
	mount, err := c.renderVolume(ctx, name, current())
	if err != nil {
		return wire.Mount{HSMSecret: name.Name}, err
	}

	isRecorded := func(context.Context) (bool, error) {
		hs := current()
		return hs != nil && hs.Status.VolumeRevision == mount.Revision, nil
	}
	if wait.PollUntilContextTimeout(ctx, statusPollInterval, statusTimeout, true, isRecorded) != nil {
		return wire.Mount{HSMSecret: name.Name}, notReadyError{fmt.Sprintf("HSMSecret %s is being updated", name)}
	}
	return mount, nil
}

func (c *controller) renderVolume(ctx context.Context, name cache.ObjectName, hs *v1alpha1.HSMSecret) (wire.Mount, error) {
	switch state := c.settings.ManagementState(); {
	case state != operatorv1.Managed:
		return wire.Mount{}, notReadyError{fmt.Sprintf("the HSMOperator's managementState is %s", state)}
	case hs == nil:
		return wire.Mount{}, fmt.Errorf("HSMSecret %s: %w; create it, or correct the SecretProviderClass's "+
			"parameters.hsmSecret", name, entry.ErrNotFound)
	case !render.IsVolume(hs):
		return wire.Mount{}, fmt.Errorf("%w: HSMSecret %s makes a Secret; mount that, or give it mode: Volume",
			mirror.ErrRefused, name)
	}

	// A Secret that an earlier mode has left has no bearing on the files.
	in, err := c.gatherFor(ctx, hs, nil)
	if errors.Is(err, pools.ErrStarting) {
		return wire.Mount{}, notReadyError{"the operator is starting, and has yet to reach the tokens"}
	}
	if err != nil {
		return wire.Mount{}, err
	}
	verdict := render.Decide(in)
	if verdict.Volume == nil {
		return wire.Mount{}, notReadyError{fmt.Sprintf("HSMSecret %s is not ready (%s): %s", name, verdict.Reason, verdict.Message)}
	}
	return wire.Mount{
		HSMSecret: hs.Name, Revision: verdict.Volume.Revision, Files: verdict.Volume.Files, Reads: c.describeReads(in),
	}, nil
}

// describeReads is for an input from which a volume was made.
func (c *controller) describeReads(in render.Input) []wire.MountRead {
	hs := in.HSMSecret
	lookups := in.Lookups()

	var reads []wire.MountRead
	for i, source := range render.Reads(hs) {
		version := lookups[i].Entry.Version.String()
		reads = append(reads, wire.MountRead{Device: c.deviceName(hs, source), Path: source.Path, Version: version})
	}
	if key := render.SealingKey(hs); key.Path != "" {
		reads = append(reads, wire.MountRead{Device: c.deviceName(hs, key), KeyPath: key.Path})
	}
	return reads
}

// notReadyError is a kind of mirror.ErrUnavailable whose text doesn't blame the store.
type notReadyError struct {
	message string
}

func (e notReadyError) Error() string { return e.message }
func (e notReadyError) Unwrap() error { return mirror.ErrUnavailable }
