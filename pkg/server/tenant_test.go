package server

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyAdminsAreToldOfAgentsAndTheirCommands(t *testing.T) {
	const adminsDetail = "agent-on-node|kubectl"
	f := newFixture(t, 2)
	f.put(1, "shop/a")
	f.agents[1].Pull()

	// Some of these are refused, and the others are unconfirmed.
	for route, body := range map[string]string{
		"GET /entries":                 "",
		"GET /entries/shop/a":          "",
		"GET /entries/shop/absent":     "",
		"GET /value?path=shop/a":       "",
		"GET /export":                  "",
		"GET /conflicts":               "",
		"PUT /entries/shop/a":          `{"data": {}}`,
		"DELETE /entries/shop/a":       "",
		"POST /conflicts/resolve":      `{"path": "shop/a"}`,
		"GET /hsm/secrets":             "",
		"GET /hsm/secrets/shop%2Fa":    "",
		"DELETE /hsm/secrets/shop%2Fa": "",
	} {
		forAdmin, forTenant := f.call(adminUser, route, body), f.call(tenantUser, route, body)
		assert.Regexp(t, adminsDetail, forAdmin.Body.String(), route)
		assert.NotRegexp(t, adminsDetail, forTenant.Body.String(), route)
		assert.Contains(t, forTenant.Body.String(), "1 of 2 members present", route)
		assert.Equal(t, forAdmin.Code, forTenant.Code, route)
	}

	status := f.call(tenantUser, "GET /hsm/status", "")
	assert.Equal(t, http.StatusOK, status.Code)
	assert.NotRegexp(t, adminsDetail, status.Body.String())
	assert.NotRegexp(t, adminsDetail, f.call(tenantUser, "GET /entries?device=absent", "").Body.String())
}
