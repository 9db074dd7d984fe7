package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

type pinChangeRequest struct {
	OldPIN string `json:"old_pin"`
	NewPIN string `json:"new_pin"`
}

type pinChangeResult struct {
	SuccessCount int    `json:"success_count"`
	TotalCount   int    `json:"total_count"`
	Message      string `json:"message"`
	// Errors has one line for each member that doesn't have the new PIN yet.
	Errors []string `json:"errors,omitempty"`
}

// legacyChangePIN rotates the PIN. The status is 206 if some members could not be reached, and will get it later.
func legacyChangePIN(c *call, request pinChangeRequest) (*envelope[pinChangeResult], error) {
	if err := c.openPoolWithMembers(adminVerbs); err != nil {
		return nil, err
	}
	if request.OldPIN == "" {
		return nil, withLegacyCode(fmt.Errorf("%w body: it needs old_pin", entry.ErrInvalid), "missing_old_pin")
	}
	if request.NewPIN == "" {
		return nil, withLegacyCode(fmt.Errorf("%w body: it needs new_pin", entry.ErrInvalid), "missing_new_pin")
	}

	recordedMembers := len(c.pool.Report().Members)
	rotation := wire.PINRotation{OldPIN: request.OldPIN, NewPIN: request.NewPIN}
	rotated, err := c.stores().RotatePIN(c.ctx(), c.device, rotation)
	if errors.Is(err, mirror.ErrRefused) {
		return nil, withLegacyCode(fmt.Errorf("%w PIN change: %w", entry.ErrInvalid, err), "invalid_pin_change")
	}
	if err != nil {
		return nil, err
	}

	// A store that was never written to records no members, so the tokens that are present count too.
	total := max(recordedMembers, len(c.membersBySerial()))
	result := pinChangeResult{
		SuccessCount: total - len(rotated.Pending),
		TotalCount:   total,
		Message:      "the PIN is changed, and the PIN Secret has the new one",
	}
	for _, member := range rotated.Pending {
		result.Errors = append(result.Errors, member+" gets the new PIN as soon as it can be reached")
	}
	if len(rotated.Pending) > 0 {
		c.status = http.StatusPartialContent
	}
	return newEnvelope(result.Message, result), nil
}

type syncRequest struct {
	// Force is only echoed in the response, since a sync is never skipped.
	Force bool `json:"force"`
}

type syncResult struct {
	Triggered bool   `json:"triggered"`
	Reason    string `json:"reason"`
	Force     bool   `json:"force"`
	Message   string `json:"message"`
}

// legacyStartSync starts to bring the members up to date. It does not wait for that to finish, because legacy clients
// time out before a smart card can be filled.
func legacyStartSync(c *call, request syncRequest) (*envelope[syncResult], error) {
	pool, err := c.openPool(adminVerbs)
	if errors.Is(err, mirror.ErrUnavailable) {
		return nil, withLegacyCode(err, "mirror_unavailable")
	}
	if err != nil {
		return nil, err
	}

	// The sync outlives this request. A request that arrives during it does not start another.
	ctx := context.WithoutCancel(c.ctx())
	c.server.backgroundSyncs.DoChan(string(c.device.UID), func() (any, error) {
		err := pool.Sync(ctx)
		if err != nil {
			klog.ErrorS(err, "The repair that was asked for failed")
		}
		return nil, err
	})

	result := syncResult{
		Triggered: true,
		Reason:    "manual_api",
		Force:     request.Force,
		Message:   "the repair has started; `kubectl hsm members` shows how far it is",
	}
	if request.Force {
		result.Reason = "manual_api_force"
	}
	return newEnvelope(result.Message, result), nil
}
