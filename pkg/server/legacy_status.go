package server

import (
	"cmp"
	"fmt"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

type healthReport struct {
	// Status is "healthy" or "degraded".
	Status             string `json:"status"`
	Connected          bool   `json:"hsm_connected"`
	ReplicationEnabled bool   `json:"replication_enabled"`
	// ActiveNodes is the number of nodes that have a ready token.
	ActiveNodes int       `json:"active_nodes"`
	Timestamp   time.Time `json:"timestamp"`
}

// legacyGetHealth sums up all the pools. The route is public, so it reads only the cache and reveals no names.
func legacyGetHealth(c *call) (*envelope[healthReport], error) {
	allPoolsReady := true
	replicated := false
	activeNodes := sets.New[string]()
	for _, device := range c.directory().Devices() {
		pool := c.directory().Pool(device)
		if pool == nil {
			allPoolsReady = false
			continue
		}
		if pool.Status.Phase != v1alpha1.PoolReady {
			allPoolsReady = false
		}
		if len(pool.Status.Members) > 1 {
			replicated = true
		}
		for _, token := range pool.Status.Devices {
			if states.Token(token.State) == states.TokenReady {
				activeNodes.Insert(token.NodeName)
			}
		}
	}

	report := healthReport{
		Status:             "degraded",
		Connected:          activeNodes.Len() > 0,
		ReplicationEnabled: replicated,
		ActiveNodes:        activeNodes.Len(),
		Timestamp:          time.Now().UTC(),
	}
	if report.Connected && allPoolsReady {
		report.Status = "healthy"
	}
	return newEnvelope(report.Status, report), nil
}

type serviceInfo struct {
	Service string `json:"service"`
	// Version is that of the custom resources. The program's version is in Description.
	Version     string `json:"version"`
	Mode        string `json:"mode"`
	Description string `json:"description"`
}

// legacyGetServiceInfo names the operator and its version.
func legacyGetServiceInfo(*call) (*envelope[serviceInfo], error) {
	return newEnvelope("running", serviceInfo{
		Service:     names.Operator,
		Version:     v1alpha1.SchemeGroupVersion.Version,
		Mode:        "proxy",
		Description: names.Operator + " " + version.Version,
	}), nil
}

// tokenInfo has no JSON tags, because legacy clients expect its field names with capital letters.
type tokenInfo struct {
	Label           string
	Manufacturer    string
	Model           string
	SerialNumber    string
	FirmwareVersion string
}

type tokenInfos struct {
	BySerial map[string]tokenInfo `json:"deviceInfos"`
}

// legacyGetTokenInfo describes the hardware of each member that is present.
func legacyGetTokenInfo(c *call) (*envelope[tokenInfos], error) {
	if err := c.openPoolWithMembers(listVerbs); err != nil {
		return nil, err
	}

	infos := map[string]tokenInfo{}
	for serial, member := range c.membersBySerial() {
		token := member.State.Token
		infos[serial] = tokenInfo{
			Label:           token.Label,
			Manufacturer:    token.Manufacturer,
			Model:           token.Model,
			SerialNumber:    token.Serial,
			FirmwareVersion: token.Firmware,
		}
	}
	return newEnvelope("read", tokenInfos{BySerial: infos}), nil
}

type tokenStatus struct {
	ReadyBySerial map[string]bool `json:"devices"`
	TotalDevices  int             `json:"totalDevices"`
}

// legacyGetTokenStatus says of each token whether it is serving the store.
func legacyGetTokenStatus(c *call) (*envelope[tokenStatus], error) {
	if err := c.openPoolWithMembers(listVerbs); err != nil {
		return nil, err
	}

	ready := map[string]bool{}
	for serial, token := range c.tokensBySerial() {
		ready[serial] = token.Role == mirror.RoleMember
	}
	return newEnvelope("read", tokenStatus{ReadyBySerial: ready, TotalDevices: len(ready)}), nil
}

// openPoolWithMembers is openPool for the routes that fail unless at least one member is present.
func (c *call) openPoolWithMembers(verbs []string) error {
	if _, err := c.openPool(verbs); err != nil {
		return err
	}
	if len(c.membersBySerial()) == 0 {
		return fmt.Errorf("%w: no token is ready; `kubectl hsm doctor` says why", mirror.ErrUnavailable)
	}
	return nil
}

// tokensBySerial returns the tokens of c.pool by serial number, which is how the legacy routes identify them.
// Serial numbers are not unique, so a token whose number is already taken is listed under its agent's name.
// That name has the node's in it, so a tenant gets a number in its place.
func (c *call) tokensBySerial() map[string]mirror.TokenReport {
	usbSerialByAgent := map[string]string{}
	if pool := c.directory().Pool(c.device); pool != nil {
		for _, plugged := range pool.Status.Devices {
			if plugged.USB != nil {
				usbSerialByAgent[plugged.Name] = plugged.USB.SerialNumber
			}
		}
	}

	tokens := map[string]mirror.TokenReport{}
	for i, token := range c.pool.Tokens() {
		name := token.Name
		if c.tenant != nil {
			name = fmt.Sprint("token-", i+1)
		}
		serial := cmp.Or(usbSerialByAgent[token.Name], token.State.Token.Serial, name)
		if _, taken := tokens[serial]; taken {
			serial = name
		}
		tokens[serial] = token
	}
	return tokens
}

// membersBySerial is tokensBySerial for only the tokens that are serving the store.
func (c *call) membersBySerial() map[string]mirror.TokenReport {
	tokens := c.tokensBySerial()
	maps.DeleteFunc(tokens, func(_ string, token mirror.TokenReport) bool {
		return token.Role != mirror.RoleMember
	})
	return tokens
}
