package plugin

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// linesOf returns a table's header and rows, with | between the cells.
func linesOf(table *poolTable) []string {
	lines := []string{strings.Join(table.header, "|")}
	for _, row := range table.rows {
		lines = append(lines, strings.Join(row, "|"))
	}
	return lines
}

func poolsWith(status v1alpha1.HSMPoolStatus) []v1alpha1.HSMPool {
	return []v1alpha1.HSMPool{{Spec: v1alpha1.HSMPoolSpec{HSMDeviceRef: "cards"}, Status: status}}
}

func TestDevicesTable(t *testing.T) {
	pools := poolsWith(v1alpha1.HSMPoolStatus{Devices: []v1alpha1.PoolDevice{
		{
			Name: "agent-1", NodeName: "node-1", State: "Ready", TokenID: "9f2c01ab77", PINState: "Proven",
			TokenLabel: "secrets", Profile: "card",
			USB: &v1alpha1.USBDevice{VendorID: "20a0", ProductID: "4230", Port: "1-2"},
		},
		{Name: "agent-2", NodeName: "node-2", State: "Absent", Message: "no token"},
	}})

	brief := newDevicesTable(pools, false)
	assert.Equal(t, []string{
		"HSMDEVICE|NAME|NODE|STATE|ID|PIN|MESSAGE",
		"cards|agent-1|node-1|Ready|9f2c01ab|Proven|",
		"cards|agent-2|node-2|Absent|-|-|no token",
	}, linesOf(brief))
	assert.Equal(t, []string{"agent-1", "agent-2"}, brief.names)

	assert.Equal(t, []string{
		"HSMDEVICE|NAME|NODE|STATE|ID|PIN|LABEL|PROFILE|USB|SERIAL|PORT|MESSAGE",
		"cards|agent-1|node-1|Ready|9f2c01ab|Proven|secrets|card|20a0:4230|-|1-2|",
		"cards|agent-2|node-2|Absent|-|-|-|-|-|-|-|no token",
	}, linesOf(newDevicesTable(pools, true)))
}

func TestMembersTableShowsNoZeroForWhatIsUnknown(t *testing.T) {
	table := newMembersTable(poolsWith(v1alpha1.HSMPoolStatus{Members: []v1alpha1.PoolMember{
		{ID: "aaaaaaaa11", NodeName: "node-1", State: "Ready", UsedPercent: 12, FreeBytes: 2048, PINState: "Proven"},
		{ID: "bbbbbbbb22", NodeName: "node-2", State: "Behind", Behind: 3},
		{ID: "cccccccc33", NodeName: "node-3", State: "Damaged"},
		{ID: "dddddddd44", State: "Absent"},
	}}))

	assert.Equal(t, []string{
		"HSMDEVICE|ID|NODE|STATE|BEHIND|USED|FREE|PIN",
		"cards|aaaaaaaa|node-1|Ready|0|12%|2 KiB|Proven",
		"cards|bbbbbbbb|node-2|Behind|3|0%|0 KiB|-",
		"cards|cccccccc|node-3|Damaged|-|0%|0 KiB|-",
		"cards|dddddddd|-|Absent|-|-|-|-",
	}, linesOf(table))
	assert.Equal(t, []string{"aaaaaaaa11", "bbbbbbbb22", "cccccccc33", "dddddddd44"}, table.names)
}
