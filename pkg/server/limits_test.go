package server

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMemoryCost(t *testing.T) {
	tests := map[string]struct{ contentLength, want int64 }{
		"no body costs the minimum":                 {contentLength: 0, want: defaultMaxBodySize},
		"a large body costs its size":               {contentLength: 1 << 20, want: 1 << 20},
		"an unknown length costs the route's limit": {contentLength: -1, want: maxEntryBodySize},
	}
	for name, test := range tests {
		assert.Equal(t, test.want, memoryCost(test.contentLength, maxEntryBodySize), name)
	}
}

func TestEachCallerHasItsOwnRate(t *testing.T) {
	// The clock stands still in here, so the rate limiter never refills.
	synctest.Test(t, func(t *testing.T) {
		const requestsPerSecond = 2
		limiter := newCallerLimiter()
		for range requestsPerSecond * burstSeconds {
			_, err := limiter.acquire("ann", requestsPerSecond, 1)
			require.NoError(t, err)
		}

		_, err := limiter.acquire("ann", requestsPerSecond, 1)
		require.ErrorIs(t, err, errTooMany)

		_, err = limiter.acquire("bob", requestsPerSecond, 1)
		require.NoError(t, err, "another caller is not affected")

		_, err = limiter.acquire("ann", requestsPerSecond+1, 1)
		require.NoError(t, err, "a new rate applies at once")
	})
}

func TestEachCallerHasItsOwnMemory(t *testing.T) {
	limiter := newCallerLimiter()
	reserved, err := limiter.acquire("ann", defaultRequestsPerSecond, memoryPerCaller)
	require.NoError(t, err)

	_, err = limiter.acquire("ann", defaultRequestsPerSecond, 1)
	require.ErrorIs(t, err, errTooMany)

	_, err = limiter.acquire("bob", defaultRequestsPerSecond, 1)
	require.NoError(t, err, "another caller is not affected")

	reserved.release()
	_, err = limiter.acquire("ann", defaultRequestsPerSecond, 1)
	require.NoError(t, err, "a request that has ended frees its memory")
}
