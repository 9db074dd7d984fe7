package poolstatus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/discovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

// search is the outcome of looking for a device's tokens.
type search struct {
	devices []v1alpha1.PoolDevice
	// reason and notes say what has got in the way.
	reason string
	notes  []string
	// recheck is when a grace period ends.
	recheck time.Duration
}

func (s *search) note(reason, format string, args ...any) {
	s.reason, s.notes = cmp.Or(s.reason, reason), append(s.notes, fmt.Sprintf(format, args...))
}

// place is where a token is plugged in.
type place struct {
	node, port string
}

// sighting is the input of a search.
type sighting struct {
	device   *v1alpha1.HSMDevice
	previous []v1alpha1.PoolDevice
	// reports is by node.
	reports map[string]discovery.Report
	// taken names the other HSMDevice that has the token at a place.
	taken map[place]string
	now   time.Time
}

func (c *controller) search(device *v1alpha1.HSMDevice, pool *v1alpha1.HSMPool) search {
	in := sighting{device: device, previous: pool.Status.Devices, reports: map[string]discovery.Report{}, taken: map[place]string{}, now: time.Now()}
	pods := c.PodsOf(device, names.ComponentDiscovery)
	for _, pod := range pods {
		if report, ok := discovery.ReadReport(pod); ok {
			in.reports[pod.Spec.NodeName] = report
		}
	}
	for _, other := range c.Devices() {
		key := cache.MetaObjectToName(other)
		devices, known := c.claimed[key]
		if pool := c.Pool(other); !known && pool != nil {
			devices = pool.Status.Devices
		}
		for _, d := range devices {
			if d.USB != nil && other.UID != device.UID {
				in.taken[place{d.NodeName, d.USB.Port}] = key.String()
			}
		}
	}

	s := in.search()
	if device.Spec.Discovery.Static == nil {
		c.checkDaemonSet(&s, device, pods)
	}
	return s
}

func (in sighting) search() search {
	var s search
	name := in.device.Name
	if static := in.device.Spec.Discovery.Static; static != nil {
		for _, node := range slices.Sorted(slices.Values(static.Nodes)) {
			s.devices = append(s.devices, v1alpha1.PoolDevice{Name: names.Agent(name, node, node), NodeName: node})
		}
		return s
	}

	for node, report := range in.reports {
		if report.Error != "" {
			s.note("DiscoveryFailed", "discovery on %s: %s", node, report.Error)
		}
		for _, usb := range report.Devices {
			if other := in.taken[place{node, usb.Port}]; other != "" {
				s.note("TokenTaken", "the token on %s at port %s belongs to HSMDevice %s; tell the two apart with serialNumber", node, usb.Port, other)
				continue
			}
			agent := names.Agent(name, cmp.Or(usb.SerialNumber, node), node, usb.Resource)
			s.devices = append(s.devices, v1alpha1.PoolDevice{Name: agent, NodeName: node, USB: &usb})
		}
	}
	for _, d := range in.previous {
		if _, reported := in.reports[d.NodeName]; reported || d.USB == nil {
			continue
		}
		d.UnreportedSince = cmp.Or(d.UnreportedSince, new(metav1.NewTime(in.now.Truncate(time.Second))))
		if left := d.UnreportedSince.Add(cluster.GracePeriod(in.device)).Sub(in.now); left > 0 {
			s.devices, s.recheck = append(s.devices, d), min(left, cmp.Or(s.recheck, left))
		}
	}
	s.limit(in)
	slices.Sort(s.notes)
	return s
}

// limit keeps to maxDevices. A token that has an agent never loses it to a newcomer.
func (s *search) limit(in sighting) {
	byName := func(a, b v1alpha1.PoolDevice) int { return strings.Compare(a.Name, b.Name) }
	rank := func(d v1alpha1.PoolDevice) int {
		return -min(1, 1+slices.IndexFunc(in.previous, func(old v1alpha1.PoolDevice) bool { return old.Name == d.Name }))
	}
	slices.SortFunc(s.devices, func(a, b v1alpha1.PoolDevice) int { return cmp.Or(rank(a)-rank(b), byName(a, b)) })
	s.devices = slices.CompactFunc(s.devices, func(a, b v1alpha1.PoolDevice) bool { return a.Name == b.Name })
	if most := int(in.device.Spec.MaxDevices); len(s.devices) > most {
		s.note("TooManyDevices", "%d tokens match, and maxDevices lets %d have an agent", len(s.devices), most)
		s.devices = s.devices[:most]
	}
	slices.SortFunc(s.devices, byName)
}

// checkDaemonSet says why discovery isn't running where it should.
func (c *controller) checkDaemonSet(s *search, device *v1alpha1.HSMDevice, pods []*corev1.Pod) {
	daemons, _ := c.Workloads.DaemonSets().Lister().DaemonSets(device.Namespace).Get(names.Discovery(device.Name))
	if daemons == nil {
		return
	}
	observed := daemons.Status.ObservedGeneration == daemons.Generation
	if observed && daemons.Status.DesiredNumberScheduled == 0 {
		s.note("NoNodes", "no node matches the HSMDevice's nodeSelector and tolerations; label the node that has the token, or correct them")
	}
	if !observed || len(pods) < int(daemons.Status.DesiredNumberScheduled) {
		events, _ := c.Refusals.Lister().Events(device.Namespace).List(labels.Everything())
		events = slices.DeleteFunc(events, func(e *corev1.Event) bool { return e.InvolvedObject.UID != daemons.UID })
		if len(events) > 0 {
			latest := slices.MaxFunc(events, func(a, b *corev1.Event) int { return a.LastTimestamp.Compare(b.LastTimestamp.Time) })
			s.note("PodsRefused", "discovery %s", refusal(device.Namespace, latest.Message))
		}
	}
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return strings.Compare(a.Name, b.Name) })
	for _, pod := range pods {
		if trouble := containerTrouble(pod); trouble != "" {
			s.note("DiscoveryFailed", "discovery on %s: %s", pod.Spec.NodeName, trouble)
			break
		}
	}
}
