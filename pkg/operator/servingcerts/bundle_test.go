package servingcerts

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tokenca"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const day = 24 * time.Hour

var (
	standard = timing{lifetime: defaultLifetime}
	start    = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
)

// world is a store with CAs, and the bundle that follows it.
type world struct {
	*testing.T
	stored tokenca.Authorities
	bundle bundle
	now    time.Time
	inUse  bool
	timing timing
}

func blankStore() tokenca.Authorities {
	return tokenca.Authorities{Keys: map[store.ID][]string{}}
}

// newWorld returns a world whose first bundle, with the CA a, has just been made.
func newWorld(t *testing.T) *world {
	w := &world{T: t, stored: blankStore(), now: start, timing: standard}
	w.add(1, "a")
	w.after(0)
	return w
}

// add stores a new CA on a member. The name is also its key's id.
func (w *world) add(memberNumber byte, name string) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(w, err)
	der, err := certs.NewCA(name, key, w.timing.lifetime, w.now)
	require.NoError(w, err)
	certificate, err := x509.ParseCertificate(der)
	require.NoError(w, err)

	member := store.ID{memberNumber}
	w.stored.All = append(w.stored.All, tokenca.Authority{KeyID: name, Member: member, Certificate: certificate})
	w.stored.Members = append(w.stored.Members, member)
	w.stored.Keys[member] = append(w.stored.Keys[member], name)
}

// after moves the clock on and syncs. It returns the CAs of the bundle, a slash, and those that may sign, best first.
func (w *world) after(elapsed time.Duration) string {
	w.now = w.now.Add(elapsed)
	w.bundle = nextBundle(bundleInput{
		previous: w.bundle,
		stored:   &w.stored,
		isInUse:  func(*x509.Certificate) bool { return w.inUse },
		timing:   w.timing,
		now:      w.now,
	})
	return namesOf(w.bundle) + "/" + namesOf(w.bundle.signers(w.timing, w.now))
}

func namesOf(cas []trustedCA) (names string) {
	for _, ca := range cas {
		names += ca.Certificate.Subject.CommonName
	}
	return names
}

// restart keeps only what was published.
func (w *world) restart() {
	w.bundle = parseBundle(&corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{
			Annotations: map[string]string{annotationTrustedSince: w.bundle.trustedSinceAnnotation()},
		},
		Data: map[string]string{"ca.crt": w.bundle.pem()},
	})
}

func TestACASignsOnlyOnceItHasBeenInTheBundle(t *testing.T) {
	w := newWorld(t)
	assert.Equal(t, "a/", w.after(0))
	assert.Equal(t, "a/a", w.after(firstBundleDelay))
	assert.WithinDuration(t, start.Add(360*day), standard.successorDueAt(w.stored.All[0].Certificate), time.Hour)
	w.after(360 * day)
	w.add(1, "b")
	assert.Equal(t, "ab/a", w.after(40*day), "its age counts from when it was published, and not from when it was made")
	w.restart()
	assert.Equal(t, "ab/ab", w.after(time.Hour))
	assert.Equal(t, "ab/ba", w.after(30*day))
	assert.Equal(t, "ab/b", w.after(271*day))
	assert.Equal(t, "b/b", w.after(20*day))
}

func TestALostBundleIsMadeAgainInTheSameOrder(t *testing.T) {
	w := newWorld(t)
	w.after(360 * day)
	w.add(1, "b")
	w.bundle = nil
	w.stored.Unconfirmed = "1 of 3"
	w.after(day)
	assert.Equal(t, "ab/ab", w.after(firstBundleDelay))
}

func TestARemovedMembersCAOutlastsItsCertificates(t *testing.T) {
	w := newWorld(t)
	w.after(day)
	w.add(2, "b")
	w.after(0)
	w.stored.Members = w.stored.Members[1:]
	w.inUse = true
	assert.Equal(t, "ab/b", w.after(time.Hour))
	assert.Equal(t, "ab/b", w.after(time.Hour))
	w.inUse = false
	assert.Equal(t, "ab/b", w.after(9*time.Minute))
	assert.Equal(t, "b/b", w.after(time.Minute))
	assert.Equal(t, "b/b", w.after(day), "the store may still hold it")
}

func TestNoCertificateHoldsARemovedCAForLong(t *testing.T) {
	w := newWorld(t)
	w.after(day)
	w.add(2, "b")
	w.stored.Members = w.stored.Members[1:]
	w.inUse = true
	assert.Equal(t, "ab/", w.after(0))
	assert.Contains(t, w.bundle.whyNoSigner(standard, w.now), "signs from 2030-01-02T01:00:00Z")
	assert.Equal(t, "b/b", w.after(day))
}

func TestRaisingTheLifetimeLeavesNoGap(t *testing.T) {
	w := &world{T: t, stored: blankStore(), now: start, timing: timing{lifetime: time.Minute}}
	w.add(1, "a")
	w.after(0)
	w.after(time.Hour / 30)
	w.timing = standard
	w.add(1, "b")
	for range 600 {
		require.Regexp(t, "/.", w.after(time.Second))
	}
	assert.Equal(t, "b/b", w.after(0))
}

func TestAMinorityChangesNoBundle(t *testing.T) {
	w := newWorld(t)
	w.stored = blankStore()
	assert.Equal(t, "a/", w.after(day), "a blank token")
	w.add(2, "b")
	w.stored.Unconfirmed = "1 of 3"
	w.after(day)
	assert.Equal(t, "a/", w.after(day))
}
