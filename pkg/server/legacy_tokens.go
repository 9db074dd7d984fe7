package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

type healthReport struct {
	Status             string    `json:"status"`
	Connected          bool      `json:"hsm_connected"`
	ReplicationEnabled bool      `json:"replication_enabled"`
	ActiveNodes        int       `json:"active_nodes"`
	Timestamp          time.Time `json:"timestamp"`
}

// health is open to all, so it answers from the cache and names nothing.
func health(c *call) (envelope[healthReport], error) {
	report := healthReport{Status: "degraded", Timestamp: time.Now().UTC()}
	nodes, allReady := sets.New[string](), true
	for _, device := range c.config.Directory.Devices() {
		pool := c.config.Directory.Pool(device)
		if allReady = allReady && pool != nil && pool.Status.Phase == v1alpha1.PoolReady; pool == nil {
			continue
		}
		report.ReplicationEnabled = report.ReplicationEnabled || len(pool.Status.Members) > 1
		for _, token := range pool.Status.Devices {
			if token.State == string(mirror.RoleMember) {
				nodes.Insert(token.NodeName)
			}
		}
	}
	if report.ActiveNodes, report.Connected = nodes.Len(), nodes.Len() > 0; report.Connected && allReady {
		report.Status = "healthy"
	}
	return wrap(report.Status, report), nil
}

type service struct {
	Service     string `json:"service"`
	Version     string `json:"version"`
	Mode        string `json:"mode"`
	Description string `json:"description"`
}

func serviceInfo(*call) (envelope[service], error) {
	return wrap("running", service{
		Service: names.Operator, Version: v1alpha1.SchemeGroupVersion.Version, Mode: "proxy", Description: names.Operator + " " + version.Version,
	}), nil
}

// tokens returns the opened device's tokens by serial. Serials repeat, so one that is taken gives way to the agent's name.
func (c *call) tokens() map[string]mirror.TokenReport {
	serials := map[string]string{}
	if pool := c.config.Directory.Pool(c.device); pool != nil {
		for _, d := range pool.Status.Devices {
			if d.USB != nil {
				serials[d.Name] = d.USB.SerialNumber
			}
		}
	}
	all := map[string]mirror.TokenReport{}
	for _, token := range c.pool.Tokens() {
		serial := cmp.Or(serials[token.Name], token.State.Token.Serial, token.Name)
		if _, taken := all[serial]; taken {
			serial = token.Name
		}
		all[serial] = token
	}
	return all
}

// members is tokens, for those that serve the store.
func (c *call) members() map[string]mirror.TokenReport {
	all := c.tokens()
	maps.DeleteFunc(all, func(_ string, token mirror.TokenReport) bool { return token.Role != mirror.RoleMember })
	return all
}

func (c *call) openTokens(verbs []string) error {
	_, _, err := c.open(verbs)
	if err == nil && len(c.members()) == 0 {
		err = fmt.Errorf("%w: no token is ready; `kubectl hsm doctor` says why", mirror.ErrUnavailable)
	}
	return err
}

type deviceInfo struct {
	Label, Manufacturer, Model, SerialNumber, FirmwareVersion string
}

type deviceInfos struct {
	DeviceInfos map[string]deviceInfo `json:"deviceInfos"`
}

func tokenInfo(c *call) (none envelope[deviceInfos], err error) {
	if err := c.openTokens([]string{verbList}); err != nil {
		return none, err
	}
	all := deviceInfos{DeviceInfos: map[string]deviceInfo{}}
	for serial, token := range c.members() {
		t := token.State.Token
		all.DeviceInfos[serial] = deviceInfo{Label: t.Label, Manufacturer: t.Manufacturer, Model: t.Model, SerialNumber: t.Serial, FirmwareVersion: t.Firmware}
	}
	return wrap("read", all), nil
}

type deviceStatus struct {
	Devices      map[string]bool `json:"devices"`
	TotalDevices int             `json:"totalDevices"`
}

func tokenStatus(c *call) (none envelope[deviceStatus], err error) {
	if err := c.openTokens([]string{verbList}); err != nil {
		return none, err
	}
	status := deviceStatus{Devices: map[string]bool{}}
	for serial, token := range c.tokens() {
		status.TotalDevices, status.Devices[serial] = status.TotalDevices+1, token.Role == mirror.RoleMember
	}
	return wrap("read", status), nil
}

type pinRequest struct {
	OldPIN string `json:"old_pin"`
	NewPIN string `json:"new_pin"`
}

type pinChange struct {
	SuccessCount int      `json:"success_count"`
	TotalCount   int      `json:"total_count"`
	Message      string   `json:"message"`
	Errors       []string `json:"errors,omitempty"`
}

func changePIN(c *call, request pinRequest) (none envelope[pinChange], err error) {
	switch err := c.openTokens(adminVerbs); {
	case err != nil:
		return none, err
	case request.OldPIN == "":
		return none, coded{fmt.Errorf("%w body: it needs old_pin", entry.ErrInvalid), "missing_old_pin"}
	case request.NewPIN == "":
		return none, coded{fmt.Errorf("%w body: it needs new_pin", entry.ErrInvalid), "missing_new_pin"}
	}
	total := len(c.pool.Report().Members)
	rotated, err := c.config.Stores.RotatePIN(c.Context(), c.device, wire.PINRotation{OldPIN: request.OldPIN, NewPIN: request.NewPIN})
	if errors.Is(err, mirror.ErrRefused) {
		return none, coded{fmt.Errorf("%w PIN change: %w", entry.ErrInvalid, err), "invalid_pin_change"}
	}
	change := pinChange{TotalCount: max(total, len(c.members())), Message: "the PIN is changed, and the PIN Secret has the new one"}
	change.SuccessCount = change.TotalCount - len(rotated.Pending)
	for _, member := range rotated.Pending {
		c.status, change.Errors = http.StatusPartialContent, append(change.Errors, member+" gets the new PIN as soon as it can be reached")
	}
	return wrap(change.Message, change), err
}

type syncRequest struct {
	Force bool `json:"force"`
}

type syncAnswer struct {
	Triggered bool   `json:"triggered"`
	Reason    string `json:"reason"`
	Force     bool   `json:"force"`
	Message   string `json:"message"`
}

// triggerSync doesn't wait, since its clients time out sooner than a card fills.
func triggerSync(c *call, request syncRequest) (none envelope[syncAnswer], err error) {
	pool, _, err := c.open(adminVerbs)
	if errors.Is(err, mirror.ErrUnavailable) {
		err = coded{err, "mirror_unavailable"}
	}
	if err != nil {
		return none, err
	}
	// Requests that come during a repair share it.
	c.repairs.DoChan(string(c.device.UID), func() (any, error) {
		err := pool.Sync(context.WithoutCancel(c.Context()))
		if err != nil {
			klog.ErrorS(err, "The repair that was asked for failed")
		}
		return nil, err
	})
	started := syncAnswer{Triggered: true, Reason: "manual_api", Force: request.Force, Message: "the repair has started; `kubectl hsm members` shows how far it is"}
	if request.Force {
		started.Reason += "_force"
	}
	return wrap(started.Message, started), nil
}
