package server

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

func TestAStreamedAnswerIsTheJSONOfADump(t *testing.T) {
	f := newFixture(t, 1)
	f.put(entry.MaxSize, "other/large", "shop/a", "shop/c")
	f.put(0, "shop/b", "shop/d")

	tests := map[string]struct {
		user, route string
		wantPaths   []string
	}{
		"a backup":  {adminUser, "GET /backup", []string{"other/large", "shop/a", "shop/b", "shop/c", "shop/d"}},
		"a tenant":  {tenantUser, "GET /export", []string{"shop/a", "shop/b", "shop/c", "shop/d"}},
		"one page":  {tenantUser, "GET /export?prefix=shop/b", []string{"shop/b"}},
		"none left": {tenantUser, "GET /conflicts", nil},
	}
	for name, test := range tests {
		response := f.call(test.user, test.route, "")
		require.Equal(t, http.StatusOK, response.Code, name)
		assert.Equal(t, "application/json", response.Header().Get("Content-Type"), name)

		var got wire.Dump
		require.NoError(t, json.Unmarshal(response.Body.Bytes(), &got), name)
		want := wire.Dump{Entries: []wire.Entry{}, StoreID: f.pool.Report().StoreID.String(), Version: got.Version}
		for _, path := range test.wantPaths {
			want.Entries = append(want.Entries, wire.NewEntry(f.agents[0].Entries()[path]))
		}
		assert.NotEmpty(t, got.Version, name)
		assert.Equal(t, encodeJSON(want), response.Body.Bytes(), name)
	}
}

func TestAnExportBeforeTheFirstWriteHasNoStoreID(t *testing.T) {
	body := newFixture(t, 1).call(adminUser, "GET /export", "").Body.String()
	assert.Regexp(t, `^{"entries":\[\],"version":"[^"]+"}\n$`, body)
}

func TestABackupSaysTheStoresLastWrite(t *testing.T) {
	f := newFixture(t, 1)
	response := f.call(adminUser, "GET /backup", "")
	assert.Equal(t, http.StatusServiceUnavailable, response.Code)
	assert.Contains(t, response.Body.String(), "there is nothing to back up")

	f.put(1, "kept", "deleted")
	require.Equal(t, http.StatusOK, f.call(adminUser, "DELETE /entries/deleted", "").Code)
	response = f.call(adminUser, "GET /backup", "")
	assert.Equal(t, f.agents[0].Entries()["deleted"].Version.String(), response.Header().Get(wire.HeaderLastWrite))
}

func TestAStreamThatFailsMidwayIsNoAnswer(t *testing.T) {
	for name, http2 := range map[string]bool{"HTTP/1.1": false, "HTTP/2": true} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, 1)
			f.put(entry.MaxSize, "a", "b")
			server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
				request.Header.Set("User", adminUser)
				f.server.handler.ServeHTTP(hookedResponse{ResponseWriter: w, beforeWrite: f.agents[0].Pull}, request)
			}))
			server.EnableHTTP2 = http2
			server.StartTLS()
			defer server.Close()

			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+wire.APIPrefix+"/backup", nil)
			require.NoError(t, err)
			response, err := server.Client().Do(request)
			require.NoError(t, err)
			defer response.Body.Close()
			body, err := io.ReadAll(response.Body)

			require.Error(t, err, "the transfer must fail")
			assert.NotEmpty(t, body)
			assert.False(t, json.Valid(body), "a client that ignores that must still not be able to parse it")
		})
	}
}

func TestSlowAnswersCountAgainstTheirCaller(t *testing.T) {
	const calls = 60
	tests := map[string]struct {
		route       string
		valueSize   int
		wantRefusal bool
	}{
		"exports with small pages": {route: "GET /export", valueSize: 1 << 10},
		"exports with large pages": {route: "GET /export", valueSize: entry.MaxSize, wantRefusal: true},
		"small entries":            {route: "GET /entries/shop/a", valueSize: 1 << 10},
		"large entries":            {route: "GET /entries/shop/a", valueSize: entry.MaxSize, wantRefusal: true},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				f := newFixture(t, 1)
				f.put(test.valueSize, "shop/a", "shop/b")

				resume := make(chan struct{})
				for range calls {
					slow := hookedResponse{ResponseWriter: httptest.NewRecorder(), beforeWrite: func() { <-resume }}
					go f.server.handler.ServeHTTP(slow, f.request(tenantUser, test.route, nil))
					synctest.Wait()
				}
				time.Sleep(2 * streamAdmissionTimeout)

				refused := f.call(tenantUser, test.route, "").Code == http.StatusTooManyRequests
				assert.Equal(t, test.wantRefusal, refused)
				assert.Equal(t, http.StatusOK, f.call(adminUser, test.route, "").Code, "another caller is not affected")

				close(resume)
				synctest.Wait()
				budget := f.server.limiter.budgetOf(tenantUser, defaultRequestsPerSecond)
				assert.True(t, budget.memory.TryAcquire(memoryPerCaller), "memory was not given back")
				assert.True(t, budget.pages.TryAcquire(pageMemoryPerCaller), "pages were not given back")
			})
		})
	}
}
