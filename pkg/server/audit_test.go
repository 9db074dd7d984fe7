package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apiserver/pkg/authorization/authorizer"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
)

func (f *fixture) takeAudit() (events []audit.Event) {
	for line := range strings.Lines(f.auditLog.Take()) {
		assert.NotRegexp(f.t, "hunter|aHVudGVy", line)
		var event audit.Event
		require.NoError(f.t, json.Unmarshal([]byte(line), &event))
		events = append(events, event)
	}
	return events
}

func TestEachThingThatIsDoneGetsItsOwnLine(t *testing.T) {
	f := newFixture(t, 1)
	f.pool.SetRevisions(history.DefaultRevisions)
	const entry = " /entries/shop/db"

	var lastVersion string
	for _, step := range []struct{ route, body, want string }{
		{"PUT" + entry, `{"data": {"a": "aHVudGVy", "b": ""}}`, "create shop/db [a b] success"},
		{"PATCH" + entry, `{"set": {"a": "aHVudGVy", "c": ""}, "remove": ["b"]}`, "update shop/db [b c] success"},
		{"PATCH" + entry, `{"set": {"c": ""}}`, "update shop/db [] unchanged"},
		{"PATCH" + entry, `{"remove": ["x", "hunter 2"]}`, "update shop/db [x] failed"},
		{"GET /value?path=shop/db&key=a", "", "get shop/db [a] success"},
		{"GET /history/shop/db", "", "history shop/db [] success"},
		{"DELETE" + entry, "", "delete shop/db [a c] success"},
		{"POST /rollback", `{"path": "shop/db"}`, "rollback shop/db [a c] success"},
		{"DELETE" + entry + "?purge=true", "", "purge shop/db [a c] success"},
		{"POST /changes", `{"changes": [{"path": "shop/db", "set": {"a": ""}, "restored": true}]}`, "restore shop/db [a] success"},
		{"POST /changes", `{"changes": [{"path": "shop/db", "delete": true, "restored": true}]}`, "delete shop/db [a] success"},
		{"DELETE /entries/theirs", "", "delete theirs [] denied"},
		{"GET /entries/hunter%202", "", "get  [] failed"},
		{"GET /entries", "", "list  [] success"},
	} {
		f.call(tenantUser, step.route, step.body)
		events := f.takeAudit()
		require.Len(t, events, 1, step.route)
		event := events[0]
		assert.Equal(t, step.want, fmt.Sprint(event.Verb, " ", event.Path, " ", event.Keys, " ", event.Outcome), step.route)
		assert.Equal(t, tenantUser, event.Actor)

		if event.Outcome == audit.Success && !strings.HasPrefix(step.route, "GET") {
			assert.Equal(t, lastVersion, event.PreviousVersion, step.route)
			lastVersion = event.Version
		}
	}
}

func TestResourceNamesNarrowACaller(t *testing.T) {
	for _, userName := range []string{tenantUser, adminUser} {
		f := newFixture(t, 1)
		f.put(1, "shop/db", "shop/db2", "shop/other", "theirs")
		named := []string{"shop/db", "shop/new", "theirs"}
		f.server.authorizer = authorizer.AuthorizerFunc(
			func(ctx context.Context, asked authorizer.Attributes) (authorizer.Decision, string, error) {
				if !slices.Contains(named, asked.GetName()) {
					return authorizer.DecisionDeny, "", nil
				}
				return authorizeOwnNamespace(ctx, asked)
			})

		change := func(paths ...string) string {
			return `{"changes": [{"set": {}, "path": "` + strings.Join(paths, `"}, {"set": {}, "path": "`) + `"}]}`
		}
		for _, step := range []struct {
			route, body string
			allowed     bool
		}{
			{"GET /entries/shop/db", "", true},
			{"GET /history/shop/db", "", true},
			{"GET /entries/shop/db2", "", false},
			{"GET /entries/theirs", "", userName == adminUser},
			{"POST /changes", change("shop/db", "shop/new"), true},
			{"POST /changes", change("shop/db", "shop/other"), false},
			{"GET /entries", "", false},
			{"GET /export?prefix=shop/", "", false},
			{"GET /export?prefix=shop/db", "", true},
			{"GET /conflicts?prefix=shop/db", "", true},
			{"GET /backup?prefix=shop/db", "", false},
		} {
			response := f.call(userName, step.route, step.body)
			assert.Equal(t, step.allowed, response.Code == http.StatusOK, "%s: %s: %s", userName, step.route, response.Body)
			if step.allowed {
				assert.NotContains(t, response.Body.String(), "shop/db2")
			}
		}
	}
}
