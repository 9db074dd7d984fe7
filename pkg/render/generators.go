package render

import (
	"cmp"
	"regexp"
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
)

// characterRange matches what a user may mistake for a range in an alphabet, such as a-z.
var characterRange = regexp.MustCompile(`[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d`)

// checkGenerators validates spec.generate.
func checkGenerators(generators []v1alpha1.Generator) *fault {
	seen := sets.New[string]()
	for _, generator := range generators {
		for _, key := range append(generatedKeys(generator), previousKeys(generator)...) {
			if seen.Has(key) {
				return faultf(reasonInvalidSpec, "spec.generate makes the key %s twice; keep one", key)
			}
			seen.Insert(key)
		}

		switch {
		case generator.RotateEvery != "" && rotationInterval(generator) < minRotationInterval:
			return faultf(reasonInvalidSpec, "spec.generate: rotateEvery of %s is under %s; "+
				"leave it out for no rotation", generator.Key, minRotationInterval)
		case characterRange.MatchString(generator.Alphabet):
			return faultf(reasonInvalidSpec, "spec.generate: the alphabet of %s seems to hold a range, and has none; "+
				"list every character, with - last", generator.Key)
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
	if generator.Type == v1alpha1.GenerateSSHKey {
		return []string{generator.Key, publicKeyName(generator)}
	}
	return []string{generator.Key}
}

// previousKeys returns the keys that keep those values after a rotation, in the same order. There may be none.
func previousKeys(generator v1alpha1.Generator) []string {
	switch {
	case generator.PreviousKey == "":
		return nil
	case generator.Type == v1alpha1.GenerateSSHKey:
		return []string{generator.PreviousKey, generator.PreviousKey + ".pub"}
	}
	return []string{generator.PreviousKey}
}

// publicKeyName returns the key that holds the public half of a generated SSH key.
func publicKeyName(generator v1alpha1.Generator) string {
	return cmp.Or(generator.PublicKey, generator.Key+".pub")
}

// alphabet returns the characters of a password. It drops repeats, which would make some characters likelier.
func alphabet(generator v1alpha1.Generator) []rune {
	characters := []rune(cmp.Or(generator.Alphabet, defaultAlphabet))
	return sets.List(sets.New(characters...))
}
