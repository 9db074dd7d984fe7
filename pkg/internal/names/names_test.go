package names

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/util/validation"
)

func TestAgentNamesAreValidAndUnique(t *testing.T) {
	long := strings.Repeat("x", 62)
	serials := []string{
		"", " ", "-", "DENK0100001", "denk0100001", "a_b", "a-b", "a.b", "../..", "秘密", "\xff\x00",
		long + "1", long + "2",
	}
	seen := map[string]bool{}
	for _, device := range []string{"pico", "pico.lab", "pico-lab", long + "1", long + "2"} {
		for _, serial := range serials {
			for _, node := range []string{"node-1", "node-2"} {
				name := Agent(device, serial, node, serial)
				assert.Empty(t, validation.IsDNS1035Label(name+"-0123456789-abcde"), "the pod of %s", name)
				assert.False(t, seen[name], "%s is used twice", name)
				seen[name] = true
			}
		}
	}
}

// A release that named things differently would restart every agent.
func TestNamesAreStable(t *testing.T) {
	assert.Equal(t, "hsm-agent-pico-denk0100001-da7d6e38", Agent("pico", "DENK0100001", "DENK0100001"))
	assert.Equal(t, "5b3f106009c60a17.agent.hsm.j5t.io", AgentHost("hsm", "pico"))
}

func TestHashKeepsItsPartsApart(t *testing.T) {
	seen := map[string]bool{}
	inputs := [][]string{nil, {""}, {"", ""}, {"ab"}, {"a", "b"}, {"b", "a"}, {"a b"}, {`a" "b`}, {"ab", ""}}
	for _, parts := range inputs {
		hash := Hash(parts...)
		assert.Regexp(t, `^[0-9a-f]{16}$`, hash)
		assert.False(t, seen[hash], "%q", parts)
		seen[hash] = true
	}
}

func TestNamesFitTheLongestDevice(t *testing.T) {
	long := strings.Repeat("x", 63)
	for _, name := range []string{Pool(long), Discovery(long), AgentTLS(long), AgentHost(long, long), APIHosts(long)[1]} {
		assert.Empty(t, validation.IsDNS1123Subdomain(name), name)
	}
	assert.NotEmpty(t, validation.IsDNS1123Subdomain(OwnerOperator), "an HSMSecret could pose as the operator")
}
