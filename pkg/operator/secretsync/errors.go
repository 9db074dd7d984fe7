package secretsync

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const maxInvalidFieldsShown = 5

// tenantError is a failure that is reported in the HSMSecret's Ready condition, and does not degrade the operator.
type tenantError struct {
	reason, message string
	// retryAfter is zero if only a change that we watch for can help.
	retryAfter time.Duration
}

func (e *tenantError) Error() string {
	return e.message
}

// errTooLarge is not retried, since only a change to the entry or the spec can help.
var errTooLarge = &tenantError{
	reason: render.ReasonSecretRefused,
	message: "Kubernetes refuses the Secret: with its keys and metadata it is too large for etcd; " +
		"select fewer keys with spec.keys, or split the entry over several paths",
}

// classifyWriteError turns the API server's rejection of a Secret into a tenantError. It returns any other error,
// and nil, as it is.
func classifyWriteError(err error) error {
	if !apiresult.IsRejection(err) {
		return err
	}
	if apiresult.IsTooLarge(err) {
		return errTooLarge
	}
	const prefix = "Kubernetes refuses the Secret: "

	// A validation error's own message can quote the data, so only its fields are shown. A retry would not help.
	if fields := invalidFields(err); len(fields) > 0 {
		return &tenantError{reason: render.ReasonSecretRefused, message: prefix + strings.Join(fields, ", ")}
	}
	return &tenantError{reason: render.ReasonSecretRefused, message: prefix + err.Error(), retryAfter: writeRetryDelay}
}

// invalidFields lists the fields that a validation error names, each with the kind of fault, as in "data (Required)".
func invalidFields(err error) []string {
	var apiErr apierrors.APIStatus
	if !apierrors.IsInvalid(err) || !errors.As(err, &apiErr) || apiErr.Status().Details == nil {
		return nil
	}

	var fields []string
	for _, cause := range apiErr.Status().Details.Causes {
		// An admission policy names no field. Its message was written by its author, and may be shown.
		if cause.Field == "" {
			continue
		}
		kind := strings.TrimPrefix(string(cause.Type), "FieldValue")
		fields = append(fields, fmt.Sprintf("%s (%s)", cause.Field, kind))
	}
	slices.Sort(fields)
	return fields[:min(len(fields), maxInvalidFieldsShown)]
}
