package monitoring

import (
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

// scrapeGauges returns each gauge by its name and labels, as in "hsmsecrets state=InSync".
func scrapeGauges(t *testing.T, metrics *prometheus.Registry) map[string]float64 {
	families, err := metrics.Gather()
	require.NoError(t, err)

	gauges := map[string]float64{}
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			series := family.GetName()[len(metricPrefix):]
			for _, label := range metric.GetLabel() {
				series += " " + label.GetName() + "=" + label.GetValue()
			}
			gauges[series] = metric.GetGauge().GetValue()
		}
	}
	return gauges
}

func hsmSecret(name string, status v1alpha1.HSMSecretStatus) *v1alpha1.HSMSecret {
	return &v1alpha1.HSMSecret{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: name}, Status: status}
}

// inSyncUntil returns the status of an HSMSecret whose certificate expires at that Unix time.
func inSyncUntil(expiry int64) v1alpha1.HSMSecretStatus {
	return v1alpha1.HSMSecretStatus{SyncStatus: v1alpha1.InSync, CertificateExpiry: new(metav1.Unix(expiry, 0))}
}

func TestMetrics(t *testing.T) {
	device := operatortest.Device(namespace, "pico")
	pool := operatortest.Pool(device)
	pool.Status = v1alpha1.HSMPoolStatus{
		Entries: 7,
		Members: []v1alpha1.PoolMember{
			{ID: "aaaaaaaa1111", State: string(states.MemberReady), UsedPercent: 50},
			{ID: "bbbbbbbb2222", State: string(states.MemberAbsent), Behind: 3},
		},
		Devices: []v1alpha1.PoolDevice{
			{Name: "a", State: string(states.TokenDamaged), PINState: string(states.PINProven)},
		},
	}

	tests := []struct {
		name       string
		objects    []runtime.Object
		want       map[string]float64
		wantAbsent []string
	}{
		{
			name: "an empty cluster",
			want: map[string]float64{
				"hsmsecrets state=InSync":                            0,
				"longest_not_ready_seconds":                          0,
				"certificate_expiry_timestamp_seconds kind=internal": 5000,
			},
			wantAbsent: []string{
				"certificate_expiry_timestamp_seconds kind=api",
				"certificate_expiry_timestamp_seconds kind=secret",
			},
		},
		{
			name: "HSMSecrets",
			objects: []runtime.Object{
				hsmSecret("new", v1alpha1.HSMSecretStatus{}),
				hsmSecret("early", inSyncUntil(10)),
				hsmSecret("late", inSyncUntil(20)),
			},
			want: map[string]float64{
				"hsmsecrets state=InSync":                          2,
				"hsmsecrets state=Pending":                         1,
				"longest_not_ready_seconds":                        60,
				"certificate_expiry_timestamp_seconds kind=secret": 10,
			},
		},
		{
			name:    "a pool",
			objects: []runtime.Object{device, pool},
			want: map[string]float64{
				"pool_members device=hsm/pico":                          2,
				"backup_changed_entries device=hsm/pico":                7,
				"token_present device=hsm/pico member=aaaaaaaa":         1,
				"token_used_ratio device=hsm/pico member=aaaaaaaa":      0.5,
				"token_present device=hsm/pico member=bbbbbbbb":         0,
				"token_behind_entries device=hsm/pico member=bbbbbbbb":  3,
				"token_damaged agent=a device=hsm/pico":                 1,
				"token_pin_state agent=a device=hsm/pico state=Proven":  1,
				"token_pin_state agent=a device=hsm/pico state=Refused": 0,
			},
			wantAbsent: []string{"backup_age_seconds device=hsm/pico"},
		},
		{
			name:       "a Removed operator reports no pool",
			objects:    []runtime.Object{device, pool, operatortest.Operator(operatorv1.Removed)},
			wantAbsent: []string{"pool_members device=hsm/pico"},
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			created := time.Now()
			env := operatortest.New(t, test.objects...)
			metrics := run(env, Expiries{
				"internal": func() time.Time { return time.Unix(5000, 0) },
				"api":      func() time.Time { return time.Time{} },
			})
			env.Advance(time.Minute - time.Since(created))

			gauges := scrapeGauges(t, metrics)

			assert.Subset(t, gauges, test.want)
			for _, series := range test.wantAbsent {
				assert.NotContains(t, gauges, series)
			}
		})
	}
}
