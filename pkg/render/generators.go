package render

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

const (
	defaultLength   = 32
	defaultAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	// minRotationInterval is short enough to try rotation out. There is a minimum since each rotation wears the token.
	minRotationInterval = 5 * time.Second
	// maxRSAKeys is small, since one can take seconds to make.
	maxRSAKeys = 4
)

// keySizes has the lengths, in bits, of the types of key that have a choice.
var keySizes = map[v1alpha1.GeneratorType]struct {
	allowed   []int
	byDefault int
}{
	v1alpha1.GenerateRSA:   {allowed: []int{2048, 3072, 4096}, byDefault: 3072},
	v1alpha1.GenerateECDSA: {allowed: []int{256, 384, 521}, byDefault: 256},
}

func keyBits(generator v1alpha1.Generator) int {
	return cmp.Or(int(generator.Length), keySizes[generator.Type].byDefault)
}

func makesKeyPair(generator v1alpha1.Generator) bool {
	_, hasBits := keySizes[generator.Type]
	return hasBits || generator.Type == v1alpha1.GenerateSSHKey
}

// characterRange matches what a user may mistake for a range in an alphabet, such as a-z.
var characterRange = regexp.MustCompile(`[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d`)

// checkGenerators validates spec.generate.
func checkGenerators(generators []v1alpha1.Generator) *fault {
	seen := sets.New[string]()
	rsaKeys := 0
	for _, generator := range generators {
		for _, key := range append(generatedKeys(generator), previousKeys(generator)...) {
			if seen.Has(key) {
				return faultf(reasonInvalidSpec, "spec.generate makes the key %s twice; keep one", key)
			}
			seen.Insert(key)
		}

		if generator.Type == v1alpha1.GenerateRSA {
			rsaKeys++
		}

		bits, hasBits := keySizes[generator.Type]
		switch {
		case hasBits && !slices.Contains(bits.allowed, keyBits(generator)):
			return faultf(reasonInvalidSpec, "spec.generate: the length of the %s key %s must be one of %v bits",
				generator.Type, generator.Key, bits.allowed)
		case rsaKeys > maxRSAKeys:
			return faultf(reasonInvalidSpec, "spec.generate makes at most %d RSA keys; use ECDSA, or several HSMSecrets",
				maxRSAKeys)
		case generator.Type == v1alpha1.GenerateRSA && rotates(generator) && rotationInterval(generator) < time.Hour:
			return faultf(reasonInvalidSpec, "spec.generate: rotateEvery of the RSA key %s is under 1h", generator.Key)
		case generator.RotateEvery != "" && rotationInterval(generator) < minRotationInterval:
			return faultf(reasonInvalidSpec, "spec.generate: rotateEvery of %s is under %s; "+
				"leave it out for no rotation", generator.Key, minRotationInterval)
		case characterRange.MatchString(generator.Alphabet):
			return faultf(reasonInvalidSpec, "spec.generate: the alphabet of %s looks like a range such as a-z, "+
				"but ranges are not supported; list every character, with - last", generator.Key)
		case len(alphabet(generator)) < 2:
			return faultf(reasonInvalidSpec,
				"spec.generate: the alphabet of %s needs two different characters", generator.Key)
		}
	}
	return nil
}

// rotationInterval parses rotateEvery, which is a Go duration that may start with days, as in 1d12h.
// It is zero for a key that doesn't rotate.
func rotationInterval(generator v1alpha1.Generator) time.Duration {
	// The CRD's schema admits only what parses, so an error means that the part is absent and counts as zero.
	days, rest, hasDays := strings.Cut(generator.RotateEvery, "d")
	if !hasDays {
		interval, _ := time.ParseDuration(generator.RotateEvery)
		return interval
	}
	// Go's durations have no unit for days.
	hourPerDay, _ := time.ParseDuration(days + "h")
	remainder, _ := time.ParseDuration(rest)
	return 24*hourPerDay + remainder
}

func rotates(generator v1alpha1.Generator) bool {
	return rotationInterval(generator) > 0
}

// generatedKeys returns the keys of the entry that get a generator's values.
func generatedKeys(generator v1alpha1.Generator) []string {
	if makesKeyPair(generator) {
		return []string{generator.Key, publicKeyName(generator)}
	}
	return []string{generator.Key}
}

// previousKeys returns the keys that keep those values after a rotation, in the same order. There may be none.
func previousKeys(generator v1alpha1.Generator) []string {
	switch {
	case generator.PreviousKey == "":
		return nil
	case makesKeyPair(generator):
		return []string{generator.PreviousKey, generator.PreviousKey + ".pub"}
	}
	return []string{generator.PreviousKey}
}

// publicKeyName returns the key that holds the public half of a generated key pair.
func publicKeyName(generator v1alpha1.Generator) string {
	return cmp.Or(generator.PublicKey, generator.Key+".pub")
}

// alphabet returns the characters of a password. It drops repeats, which would make some characters likelier.
func alphabet(generator v1alpha1.Generator) []rune {
	characters := []rune(cmp.Or(generator.Alphabet, defaultAlphabet))
	return sets.List(sets.New(characters...))
}
