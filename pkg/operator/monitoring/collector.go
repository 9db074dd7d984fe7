package monitoring

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsmlisters "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/listers/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

// agentTimeout keeps a hung agent from failing the scrape.
const agentTimeout = 2 * time.Second

// Expiries gives, for each kind of certificate, when the first of them expires. The zero time means that there is none.
type Expiries map[string]func() time.Time

// collector works out the metrics when it is scraped, from the caches and the agents' memory. The number of series
// does not grow with the number of secrets.
type collector struct {
	devices    *devices.Lister
	pools      hsmlisters.HSMPoolLister
	hsmSecrets hsmlisters.HSMSecretLister

	livePools *pools.Registry
	expiries  Expiries
	settings  *settings.Settings
	clock     clock.PassiveClock
}

// Describe sends nothing, since the set of series changes with the tokens.
func (*collector) Describe(chan<- *prometheus.Desc) {}

// Collect sends every sample.
func (c *collector) Collect(out chan<- prometheus.Metric) {
	samples := sampleWriter{out: out}
	samples.withLabel("version", version.Version).gauge("leader_info", "The version of the operator that leads.", 1)

	hsmSecrets, _ := c.hsmSecrets.List(labels.Everything()) // Listing a cache doesn't fail.
	c.collectHSMSecrets(samples, hsmSecrets)

	collectExpiry(samples, "secret", firstCertificateExpiry(hsmSecrets))
	for kind, firstExpiry := range c.expiries {
		collectExpiry(samples, kind, firstExpiry())
	}

	if c.settings.ManagementState() != operatorv1.Removed {
		c.collectDevices(samples)
	}
}

func collectExpiry(samples sampleWriter, kind string, expiry time.Time) {
	if expiry.IsZero() {
		return
	}
	samples.withLabel("kind", kind).
		gauge("certificate_expiry_timestamp_seconds", "When the first certificate of a kind ends.", float64(expiry.Unix()))
}

// firstCertificateExpiry returns the zero time if no HSMSecret delivers a certificate.
func firstCertificateExpiry(hsmSecrets []*v1alpha1.HSMSecret) time.Time {
	var first time.Time
	for _, hsmSecret := range hsmSecrets {
		expiry := hsmSecret.Status.CertificateExpiry
		if expiry != nil && (first.IsZero() || expiry.Time.Before(first)) {
			first = expiry.Time
		}
	}
	return first
}

func (c *collector) collectHSMSecrets(samples sampleWriter, hsmSecrets []*v1alpha1.HSMSecret) {
	counts := map[v1alpha1.SyncStatus]float64{}
	var longestNotReady time.Duration
	for _, hsmSecret := range hsmSecrets {
		counts[cmp.Or(hsmSecret.Status.SyncStatus, v1alpha1.Pending)]++
		longestNotReady = max(longestNotReady, c.timeNotReady(hsmSecret))
	}

	for _, state := range []v1alpha1.SyncStatus{v1alpha1.InSync, v1alpha1.OutOfSync, v1alpha1.Pending, v1alpha1.Error} {
		samples.withLabel("state", string(state)).gauge("hsmsecrets", "HSMSecrets by their syncStatus.", counts[state])
	}
	samples.gauge("longest_not_ready_seconds", "How long the HSMSecret that has been failing longest has been.",
		longestNotReady.Seconds())
}

// timeNotReady is zero for an HSMSecret that is Ready.
func (c *collector) timeNotReady(hsmSecret *v1alpha1.HSMSecret) time.Duration {
	ready := meta.FindStatusCondition(hsmSecret.Status.Conditions, v1alpha1.ConditionReady)
	switch {
	case ready == nil:
		return c.clock.Since(hsmSecret.CreationTimestamp.Time)
	case ready.Status != metav1.ConditionTrue:
		return c.clock.Since(ready.LastTransitionTime.Time)
	default:
		return 0
	}
}

// collectDevices asks the agents of all devices at once, so that they share one timeout.
func (c *collector) collectDevices(samples sampleWriter) {
	ctx, cancel := context.WithTimeout(context.Background(), agentTimeout)
	defer cancel()

	var asking sync.WaitGroup
	for _, device := range c.devices.Allowed() {
		pool := devices.Pool(c.pools, device)
		if pool == nil {
			continue
		}
		name := cache.MetaObjectToName(device)
		deviceSamples := samples.withLabel("device", name.String())
		c.collectPoolStatus(deviceSamples, pool.Status)

		if live, ok := c.livePools.Get(name); ok {
			asking.Go(func() {
				collectMirrorReport(deviceSamples, live.Pool)
				collectAgentStats(ctx, deviceSamples, live.Pool)
			})
		}
	}
	asking.Wait()
}

func (c *collector) collectPoolStatus(samples sampleWriter, status v1alpha1.HSMPoolStatus) {
	samples.gauge("pool_members", "Tokens that have joined the store, present or not.", float64(len(status.Members)))
	samples.gauge("pool_entries", "Entries in the store.", float64(status.Entries))

	notBackedUp := status.Entries
	if backup := status.Backup; backup != nil {
		notBackedUp = backup.ChangedEntries
		age := c.clock.Since(backup.Time.Time)
		samples.gauge("backup_age_seconds", "The age of the last backup that the operator knows of.", age.Seconds())
	}
	samples.gauge("backup_changed_entries", "Entries that no backup has as they are now.", float64(notBackedUp))
	if condition := meta.FindStatusCondition(status.Conditions, states.ConditionKeysUnprotected); condition != nil {
		samples.boolGauge("keys_unprotected", "Whether a key has no mirror and is in no backup.",
			condition.Status == metav1.ConditionTrue)
	}
	if bucket := status.Bucket; bucket != nil {
		samples.boolGauge("backup_bucket_behind", "Whether the store has changes that could not be put in its bucket.",
			bucket.BehindSince != nil)
	}

	for _, member := range status.Members {
		shortID := fmt.Sprintf("%.8s", member.ID)
		collectMember(samples.withLabel("member", shortID), member)
	}
	for _, token := range status.Devices {
		collectToken(samples.withLabel("agent", token.Name), token)
	}
}

func collectMember(samples sampleWriter, member v1alpha1.PoolMember) {
	// An older copy is no stand-in for the member, so it must not silence the alert.
	state := states.Member(member.State)
	present := state != states.MemberAbsent && state != states.MemberOutdated
	samples.boolGauge("token_present", "Whether a member is plugged in.", present)
	samples.gauge("token_used_ratio", "How full a member is, or was when last seen.", float64(member.UsedPercent)/100)
	samples.gauge("token_free_bytes", "The room that a member has left.", float64(member.FreeBytes))
	samples.gauge("token_behind_entries", "Entries that a member has yet to be given.", float64(member.Behind))
}

func collectToken(samples sampleWriter, token v1alpha1.PoolDevice) {
	damaged := states.Token(token.State) == states.TokenDamaged
	samples.boolGauge("token_damaged", "Whether a token has lost objects.", damaged)
	for _, state := range states.PINs() {
		samples.withLabel("state", string(state)).
			boolGauge("token_pin_state", "What is known of the configured PIN on a token.", states.PIN(token.PINState) == state)
	}
}

// collectMirrorReport sends what the mirror already knows, without calling an agent.
func collectMirrorReport(samples sampleWriter, pool *mirror.Pool) {
	report := pool.Report()

	conflicts := 0
	for _, summary := range report.Entries {
		if summary.Conflicts > 0 {
			conflicts++
		}
	}
	samples.gauge("pool_conflicts", "Entries with more than one value.", float64(conflicts))
	samples.boolGauge("pool_writable", "Whether a majority of the members is present and unlocked.", report.Shortage == "")

	for _, token := range report.Tokens {
		agent := samples.withLabel("agent", token.Name)
		agent.boolGauge("token_pin_final_try", "Whether one more wrong PIN locks a token.", token.State.Token.FinalTry)
		agent.boolGauge("token_wears", "Whether commits wear a token out.", token.State.Wears())
	}
}

// collectAgentStats calls each agent, and leaves out those that don't answer in time.
func collectAgentStats(ctx context.Context, samples sampleWriter, pool *mirror.Pool) {
	for name, stats := range pool.Stats(ctx) {
		agent := samples.withLabel("agent", name)
		agent.counter("token_commits_total", "Commits to a token.", float64(stats.Commits))
		agent.counter("token_logins_total", "Logins to a token.", float64(stats.Logins))
		agent.gauge("token_sessions_in_use", "Sessions that the agent's pool has lent.", float64(stats.SessionsInUse))
		agent.gauge("token_sessions_limit", "The most sessions that the agent's pool lends.", float64(stats.SessionLimit))
		agent.counter("token_session_wait_seconds_total", "Time spent waiting for a session.", stats.SessionWait.Seconds())
	}
}
