// Package tenant words the store's failures for a tenant, who may use some paths and may not see the HSMPool.
//
// The errors of package mirror are written for admins. They name agents and nodes, quote what an agent has said, and
// suggest commands that need the admin verb. This package removes nothing from such a text, since it could miss
// something. It builds a new one, from the few phrases that are known to be harmless.
package tenant

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const (
	askAdmin = "ask an admin of the HSMDevice"
	// inDoubt tells the writer to read the entry before relying on either outcome.
	inDoubt = "the write may or may not have been applied"
	// emptyToken needs no admin, since any write ends it.
	emptyToken = "the token is empty: nothing has been written to it yet"
)

// harmlessCause matches the causes of unavailability that a tenant may see. This package's test provokes them in a
// real pool, so it fails if their wording changes there.
var harmlessCause = regexp.MustCompile(strings.Join([]string{
	`\d+ of \d+ members present, \d+ needed`,
	`\d+ of the \d+ members needed verified the write`,
	`too few members answered`,
	`no token has been found`,
	`the agents are older than the operator`,
	`an earlier write [a-z ]*is still under way`,
	`the operator is still reaching the agents`,
	`the HSMOperator's managementState is \w+`,
}, "|"))

// wordedError is an error with a text that a tenant may see.
type wordedError struct {
	text  string
	cause error
}

func (e wordedError) Error() string { return e.text }
func (e wordedError) Unwrap() error { return e.cause }

// Errorf is fmt.Errorf for an error that is written for tenants too. Error returns it as it is.
func Errorf(format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	return wordedError{text: err.Error(), cause: err}
}

// Error gives an error of a pool the text that a tenant may see. The result wraps err, and is nil if err is.
func Error(err error) error {
	if err == nil {
		return nil
	}
	return wordedError{text: describe(err), cause: err}
}

// describe has unavailability first, because a refusal that could not be confirmed is joined with the reason for that.
func describe(err error) string {
	if worded, ok := errors.AsType[wordedError](err); ok {
		return worded.text
	}
	if errors.Is(err, mirror.ErrUnavailable) || errors.Is(err, context.DeadlineExceeded) {
		return Reason(err.Error())
	}
	if full, ok := errors.AsType[*store.FullError](err); ok {
		return full.Error() + ", or " + askAdmin + " for more room"
	}
	if errors.Is(err, mirror.ErrRefused) || !concernsOnlyTheRequest(err) {
		return "the store could not do this; " + askAdmin + " to look at the operator's log"
	}
	return err.Error()
}

// concernsOnlyTheRequest reports whether an error is about the tenant's own paths, input or grants.
func concernsOnlyTheRequest(err error) bool {
	for _, kind := range []error{
		entry.ErrInvalid, entry.ErrNotFound, entry.ErrChanged, keys.ErrRefused,
		access.ErrDenied, access.ErrAmbiguous, access.ErrNoDevice,
	} {
		if errors.Is(err, kind) {
			return true
		}
	}
	return false
}

// Reason words for a tenant why an answer is unconfirmed. The result is empty if detail is.
func Reason(detail string) string {
	if detail == "" {
		return ""
	}

	reason := mirror.ErrUnavailable.Error() + ": "
	if strings.Contains(detail, inDoubt) {
		reason = inDoubt + ": " + reason
	}
	if strings.Contains(detail, emptyToken) {
		return reason + emptyToken
	}

	cause := harmlessCause.FindString(detail)
	if cause == "" {
		cause = "its tokens are not ready"
	}
	return reason + cause + "; if that lasts, " + askAdmin
}
