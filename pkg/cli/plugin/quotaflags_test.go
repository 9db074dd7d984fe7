package plugin

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func TestAQuotaIsStillValidWhenItIsWrittenBack(t *testing.T) {
	for _, text := range []string{"0", "10Ki", "1000", "999000000000", "999999999999", "999292928Ki", "999424Mi", "999000M", "999Gi"} {
		var flags quotaFlags
		require.NoError(t, flags.parseBytes(text), text)
		assert.Regexp(t, bytesPattern, flags.quota.Bytes.DeepCopy().ToUnstructured(), text)
	}
	for _, text := range []string{"", "-1", "1.5Ki", "10KB", "1e9", "1024Gi", "1Ti"} {
		assert.Error(t, new(quotaFlags).parseBytes(text), text)
	}
}

func TestAQuotaFlagChangesOnlyItsOwnLimit(t *testing.T) {
	existing := &v1alpha1.Quota{Bytes: new(resource.MustParse("1Ki")), WritesPerHour: new(int64(60))}
	var flags quotaFlags

	require.NoError(t, flags.parseBytes("2Ki"))
	assert.Equal(t, "2048 bytes and 60 writes an hour", describeQuota(*flags.applyTo(existing)))

	flags = quotaFlags{}
	require.NoError(t, flags.parseBytes(noLimit))
	assert.Equal(t, "60 writes an hour", describeQuota(*flags.applyTo(existing)))

	require.NoError(t, flags.parseWrites(noLimit))
	assert.Nil(t, flags.applyTo(existing))
}
