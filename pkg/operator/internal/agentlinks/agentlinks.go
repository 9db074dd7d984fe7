// Package agentlinks keeps the operator connected to a device's agents as their pods come and go.
package agentlinks

import (
	"context"
	"crypto/tls"
	"errors"
	"maps"
	"net"
	"sync"
	"time"

	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
)

const agentPort = "9090"

// PINCallTimeout bounds the calls that concern a PIN, apart from Unlock. They may have to wait for a card's commit.
const PINCallTimeout = 5 * time.Minute

// Link is a connection to one agent. *agent.Link is the real implementation.
type Link interface {
	replica.Replica
	// Unlock tries a PIN. An error other than hsm.ErrPINRefused or hsm.ErrPINNotTried leaves the outcome unknown.
	Unlock(ctx context.Context, pin agent.PIN) error
	// Lock has the agent forget the PIN and every entry.
	Lock(ctx context.Context) error
	// HandOverPIN returns the typed PIN that the token is unlocked with.
	HandOverPIN(ctx context.Context) (agent.PIN, error)
	// SetPIN changes the PIN of an unlocked token.
	SetPIN(ctx context.Context, pin agent.PIN) error
	// Provision sets up a blank token.
	Provision(ctx context.Context, soPIN, pin string) error
	Close()
}

// Dialer starts to connect to one of a device's agents, and returns at once. The link calls onUpdate after each
// change on the agent.
type Dialer func(device cache.ObjectName, address string, onUpdate func(agent.Update)) (Link, error)

// Guard wraps each new link to an agent, before anything else sees it.
type Guard func(agentName string, link Link) Link

// TLSDialer returns a Dialer for real agents. It asks for the TLS configuration at each connection, so that it
// follows renewed certificates.
func TLSDialer(clientConfig func(serverName string) (*tls.Config, error)) Dialer {
	return func(device cache.ObjectName, address string, onUpdate func(agent.Update)) (Link, error) {
		config := func() (*tls.Config, error) { return clientConfig(names.AgentHost(device.Namespace, device.Name)) }
		link, err := agent.Dial(address, config, onUpdate)
		if err != nil {
			return nil, err
		}
		return link, nil
	}
}

// Addresses returns the address of each agent in a pool, by name. It is empty while the agent's pod has no IP.
func Addresses(pods corelisters.PodLister, device *v1alpha1.HSMDevice, pool *v1alpha1.HSMPool) map[string]string {
	addresses := map[string]string{}
	for _, token := range pool.Status.Devices {
		addresses[token.Name] = ""
		pod := devices.AgentPod(pods, device, token.Name)
		if pod != nil && pod.Status.PodIP != "" {
			addresses[token.Name] = net.JoinHostPort(pod.Status.PodIP, agentPort)
		}
	}
	return addresses
}

// Set holds the links to one device's agents.
type Set struct {
	dial     Dialer
	guard    Guard
	device   cache.ObjectName
	onUpdate func(agent.Update)

	mu sync.Mutex
	// addresses and links are keyed by the agent's name. An agent with an empty address has no link.
	addresses map[string]string
	links     map[string]Link
}

// NewSet returns a set with no links. Each link that it makes reports its changes to onUpdate.
func NewSet(dial Dialer, guard Guard, device cache.ObjectName, onUpdate func(agent.Update)) *Set {
	return &Set{dial: dial, guard: guard, device: device, onUpdate: onUpdate, links: map[string]Link{}}
}

// Connect links to the agents at these addresses, and closes every other link. It reports whether anything changed.
func (s *Set) Connect(addresses map[string]string) (changed bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if maps.Equal(addresses, s.addresses) {
		return false, nil
	}

	for name, link := range s.links {
		if addresses[name] != s.addresses[name] {
			link.Close()
			delete(s.links, name)
		}
	}

	s.addresses = maps.Clone(addresses)
	var errs []error
	for name, address := range addresses {
		if address == "" || s.links[name] != nil {
			continue
		}
		link, err := s.dial(s.device, address, s.onUpdate)
		if err != nil {
			// Forgetting the address makes the next Connect dial it again.
			s.addresses[name] = ""
			errs = append(errs, err)
			continue
		}
		s.links[name] = s.guard(name, link)
	}
	return true, errors.Join(errs...)
}

// Close closes every link.
func (s *Set) Close() {
	_, _ = s.Connect(nil) // Only dialling can fail.
}

// Links returns the links by the agent's name. It leaves out the agents that have no address.
func (s *Set) Links() map[string]Link {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.links)
}

// Replicas returns every agent as a pool wants it: by name, and nil if it has no address.
func (s *Set) Replicas() map[string]replica.Replica {
	s.mu.Lock()
	defer s.mu.Unlock()
	replicas := map[string]replica.Replica{}
	for name := range s.addresses {
		replicas[name] = s.links[name]
	}
	return replicas
}
