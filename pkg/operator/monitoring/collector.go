package monitoring

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

const (
	prefix = "hsm_secrets_"
	// agentTimeout keeps a hung agent from failing the scrape.
	agentTimeout = 2 * time.Second
)

// Expiries gives, for each kind of certificate, when the first of them ends. The zero time means that there is none.
type Expiries map[string]func() time.Time

// collector works everything out when it is scraped, from the caches and the agents' memory. No label grows with the number of secrets.
type collector struct {
	*cluster.Cluster
	registry *pools.Registry
	expiries Expiries
}

// Describe sends nothing, since which series there are changes with the tokens.
func (collector) Describe(chan<- *prometheus.Desc) {}

// series sends samples that share their labels.
type series struct {
	out    chan<- prometheus.Metric
	labels prometheus.Labels
}

func (s series) with(name, value string) series {
	labels := prometheus.Labels{name: value}
	maps.Copy(labels, s.labels)
	return series{out: s.out, labels: labels}
}

// send takes a name that ends in _total for a counter.
func (s series) send(name, help string, value float64) {
	kind := prometheus.GaugeValue
	if strings.HasSuffix(name, "_total") {
		kind = prometheus.CounterValue
	}
	s.out <- prometheus.MustNewConstMetric(prometheus.NewDesc(prefix+name, help, nil, s.labels), kind, value)
}

func one(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

func (c collector) Collect(out chan<- prometheus.Metric) {
	all := series{out: out}
	all.with("version", version.Version).send("leader_info", "The version of the operator that leads.", 1)
	expiry := func(kind string, at time.Time) {
		if !at.IsZero() {
			all.with("kind", kind).send("certificate_expiry_timestamp_seconds", "When the first certificate of a kind ends.", float64(at.Unix()))
		}
	}
	expiry("secret", c.collectHSMSecrets(all))
	for kind, first := range c.expiries {
		expiry(kind, first())
	}
	ctx, cancel := context.WithTimeout(context.Background(), agentTimeout)
	defer cancel()
	var devices sync.WaitGroup
	for _, device := range c.Devices() {
		if pool := c.Pool(device); pool != nil && c.State() != operatorv1.Removed {
			key := cache.MetaObjectToName(device)
			s := all.with("device", key.String())
			collectPool(s, pool.Status)
			if live, ok := c.registry.Get(key); ok {
				devices.Go(func() { collectAgents(ctx, s, live.Pool) })
			}
		}
	}
	devices.Wait()
}

func (c collector) collectHSMSecrets(all series) (firstExpiry time.Time) {
	counts := map[v1alpha1.SyncStatus]float64{}
	var longest time.Duration
	for _, hs := range c.HSMSecrets() {
		counts[cmp.Or(hs.Status.SyncStatus, v1alpha1.Pending)]++
		if ready := meta.FindStatusCondition(hs.Status.Conditions, v1alpha1.ConditionReady); ready == nil {
			longest = max(longest, time.Since(hs.CreationTimestamp.Time))
		} else if ready.Status != metav1.ConditionTrue {
			longest = max(longest, time.Since(ready.LastTransitionTime.Time))
		}
		if at := hs.Status.CertificateExpiry; at != nil && (firstExpiry.IsZero() || at.Time.Before(firstExpiry)) {
			firstExpiry = at.Time
		}
	}
	for _, state := range []v1alpha1.SyncStatus{v1alpha1.InSync, v1alpha1.OutOfSync, v1alpha1.Pending, v1alpha1.Error} {
		all.with("state", string(state)).send("hsmsecrets", "HSMSecrets by their syncStatus.", counts[state])
	}
	all.send("longest_not_ready_seconds", "How long the HSMSecret that has been failing longest has been.", longest.Seconds())
	return firstExpiry
}

func collectPool(s series, status v1alpha1.HSMPoolStatus) {
	s.send("pool_members", "Tokens that have joined the store, present or not.", float64(len(status.Members)))
	s.send("pool_entries", "Entries in the store.", float64(status.Entries))
	unsaved := status.Entries
	if backup := status.Backup; backup != nil {
		unsaved = backup.ChangedEntries
		s.send("backup_age_seconds", "The age of the last backup that was made through the API.", time.Since(backup.Time.Time).Seconds())
	}
	s.send("backup_changed_entries", "Entries that no backup has as they are now.", float64(unsaved))
	for _, m := range status.Members {
		member := s.with("member", fmt.Sprintf("%.8s", m.ID))
		member.send("token_present", "Whether a member is plugged in.", one(m.State != "Absent"))
		member.send("token_used_ratio", "How full a member is, or was when last seen.", float64(m.UsedPercent)/100)
		member.send("token_free_bytes", "The room that a member has left.", float64(m.FreeBytes))
		member.send("token_behind_entries", "Entries that a member has yet to be given.", float64(m.Behind))
	}
	for _, d := range status.Devices {
		token := s.with("agent", d.Name)
		token.send("token_damaged", "Whether a token has lost objects.", one(d.State == string(mirror.RoleDamaged)))
		for _, state := range states.PINs() {
			token.with("state", string(state)).send("token_pin_state", "What is known of the configured PIN on a token.", one(d.PINState == string(state)))
		}
	}
}

func collectAgents(ctx context.Context, s series, pool *mirror.Pool) {
	report, conflicts := pool.Report(), 0
	for _, summary := range report.Entries {
		conflicts += min(summary.Conflicts, 1)
	}
	s.send("pool_conflicts", "Entries with more than one value.", float64(conflicts))
	s.send("pool_writable", "Whether a majority of the members is present and unlocked.", one(report.Shortage == ""))
	for _, token := range report.Tokens {
		s.with("agent", token.Name).send("token_pin_final_try", "Whether one more wrong PIN locks a token.", one(token.State.Token.FinalTry))
	}
	for name, stats := range pool.Stats(ctx) {
		token := s.with("agent", name)
		token.send("token_commits_total", "Commits to a token.", float64(stats.Commits))
		token.send("token_logins_total", "Logins to a token.", float64(stats.Logins))
		token.send("token_sessions_in_use", "Sessions that the agent's pool has lent.", float64(stats.SessionsInUse))
		token.send("token_sessions_limit", "The most sessions that the agent's pool lends.", float64(stats.SessionLimit))
		token.send("token_session_wait_seconds_total", "Time spent waiting for a session.", stats.SessionWait.Seconds())
	}
}
