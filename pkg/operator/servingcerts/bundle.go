package servingcerts

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tokenca"
)

// annotationTrustedSince, on the published ConfigMap, maps each CA's fingerprint to its trustedSince.
const annotationTrustedSince = "hsm.j5t.io/trusted-since"

// trustedCA is a CA that is in the bundle.
type trustedCA struct {
	tokenca.Authority
	// trustedSince is when the CA entered the bundle. It is moved back for a CA that needn't wait before it signs.
	trustedSince time.Time
	// keyPresent is set while the token that has the CA's key can be used.
	keyPresent bool
	// retiredAt is when the CA's token was seen to have left the store. It is zero for any other CA.
	retiredAt time.Time
	// lastUsedAt is when a certificate of a retired CA was last seen.
	lastUsedAt time.Time
}

func (ca trustedCA) isRetired() bool {
	return !ca.retiredAt.IsZero()
}

func (ca trustedCA) timeInBundle(now time.Time) time.Duration {
	return now.Sub(ca.trustedSince)
}

// signsUntil is when too little of the CA's life is left to sign with. A CA lasts eight times as long as the
// certificates that it was made for, so this leaves a third of their lifetime.
func (ca trustedCA) signsUntil() time.Time {
	life := ca.Certificate.NotAfter.Sub(ca.Certificate.NotBefore)
	return ca.Certificate.NotAfter.Add(-life / 24)
}

func (ca trustedCA) isTooOldToSign(now time.Time) bool {
	return !now.Before(ca.signsUntil())
}

// isOfSigningAge reports whether clients have had time to load the CA, and it isn't about to expire.
func (ca trustedCA) isOfSigningAge(timing timing, now time.Time) bool {
	return ca.timeInBundle(now) >= timing.propagationDelay() && !ca.isTooOldToSign(now)
}

func fingerprint(certificate *x509.Certificate) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(certificate.Raw))
}

// bundle is the CAs that clients trust, in the order in which they expire. Once built, a bundle is never modified.
type bundle []trustedCA

// index returns the position of a CA, or -1 if it is not in the bundle.
func (b bundle) index(certificate *x509.Certificate) int {
	return slices.IndexFunc(b, func(ca trustedCA) bool { return ca.Certificate.Equal(certificate) })
}

func (b bundle) contains(certificate *x509.Certificate) bool {
	return b.index(certificate) >= 0
}

func (b bundle) roots() *x509.CertPool {
	roots := x509.NewCertPool()
	for _, ca := range b {
		roots.AddCert(ca.Certificate)
	}
	return roots
}

func (b bundle) pem() string {
	var encoded []byte
	for _, ca := range b {
		encoded = append(encoded, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: ca.Certificate.Raw})...)
	}
	return string(encoded)
}

// trustedSinceAnnotation returns the value for annotationTrustedSince.
func (b bundle) trustedSinceAnnotation() string {
	trustedSince := map[string]time.Time{}
	for _, ca := range b {
		trustedSince[fingerprint(ca.Certificate)] = ca.trustedSince.UTC()
	}
	encoded, _ := json.Marshal(trustedSince) // Encoding times can't fail.
	return string(encoded)
}

// parseBundle reads what an earlier leader has published. It drops whatever is damaged, which comes back from the
// tokens, and any CA that the annotation doesn't list, which is not ours.
func parseBundle(published *corev1.ConfigMap) bundle {
	var trustedSince map[string]time.Time
	_ = json.Unmarshal([]byte(published.Annotations[annotationTrustedSince]), &trustedSince)
	certificates, _ := cert.ParseCertsPEM([]byte(published.Data[corev1.ServiceAccountRootCAKey]))

	var parsed bundle
	for _, certificate := range certificates {
		if since, listed := trustedSince[fingerprint(certificate)]; listed {
			parsed = append(parsed, trustedCA{Authority: tokenca.Authority{Certificate: certificate}, trustedSince: since})
		}
	}
	return parsed
}

// signers returns the CAs that may sign now, best first. Those past the takeover delay come first, from the newest to
// the oldest. The others follow from the oldest to the newest, since more clients have an older one.
func (b bundle) signers(timing timing, now time.Time) []trustedCA {
	var established, recent []trustedCA
	for _, ca := range b {
		if !ca.keyPresent || !ca.isOfSigningAge(timing, now) {
			continue
		}
		if ca.timeInBundle(now) >= timing.takeoverDelay() {
			established = append(established, ca)
		} else {
			recent = append(recent, ca)
		}
	}
	slices.Reverse(established)
	return append(established, recent...)
}

// whyNoSigner explains why signers returns nothing.
func (b bundle) whyNoSigner(timing timing, now time.Time) string {
	for _, ca := range b {
		signsFrom := ca.trustedSince.Add(timing.propagationDelay())
		if ca.keyPresent && signsFrom.After(now) {
			return "a new CA signs from " + signsFrom.UTC().Format(time.RFC3339) + ", once clients have had time to load it"
		}
	}
	return "no token that is present has a CA yet"
}

// deadlines returns the times, some of them past, at which the bundle, its signers or the tokens' CAs have to change.
func (b bundle) deadlines(timing timing, now time.Time) []time.Time {
	var deadlines []time.Time
	for _, ca := range b {
		deadlines = append(deadlines,
			ca.trustedSince.Add(timing.propagationDelay()),
			ca.trustedSince.Add(timing.takeoverDelay()),
			timing.successorDueAt(ca.Certificate),
			ca.signsUntil(),
			ca.Certificate.NotAfter)
		if ca.isRetired() {
			// No event says that its last certificate has been replaced, so that is polled.
			deadlines = append(deadlines, now.Add(timing.drainDelay()/4))
		}
	}
	return deadlines
}
