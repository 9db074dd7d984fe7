package main

import "testing"

var releasedRoutes = files{"pkg/server/openapi.yaml": `
openapi: 3.0.3
info: {title: test, version: v1}
servers: [{url: /api/v1}]
security: [{kubernetes: []}]
paths:
  /health:
    get:
      security: []
      responses:
        '204': {description: Healthy}
        default: {$ref: '#/components/responses/Failure'}
  /legacy: {get: {deprecated: true, responses: {'202': {description: Accepted}}}}
  /entries:
    parameters: [{$ref: '#/components/parameters/device'}]
    put:
      parameters: [{name: limit, in: query, schema: {type: integer, default: 10}}]
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Content'}}}}
      responses:
        '200': {content: {application/json: {schema: {$ref: '#/components/schemas/Result'}}}}
        '409': {$ref: '#/components/responses/Failure'}
components:
  securitySchemes:
    kubernetes: {type: http, scheme: bearer}
  parameters:
    device: {name: device, in: query, schema: {type: string}}
  responses:
    Failure: {content: {application/json: {schema: {type: object, properties: {error: {type: string}}}}}}
  schemas:
    Content:
      type: object
      required: [data]
      properties: {data: {type: string}, comment: {type: string}}
    Result:
      type: object
      required: [version]
      properties: {version: {type: string}, changed: {type: boolean}}
`}

func TestCompareRoutes(t *testing.T) {
	testEdits(t, compareRoutes, releasedRoutes, []edit{
		{"a new route", "  /entries:", "  /keys: {get: {responses: {'204': {description: None}}}}\n  /entries:", ""},
		{"a new optional parameter", "[{name: limit", "[{name: page, in: query}, {name: limit", ""},
		{"a new optional request field", "comment:", "note: {type: string}, comment:", ""},
		{"a new response field", "changed:", "author: {type: string}, changed:", ""},
		{"a route that became deprecated", "    put:", "    put:\n      deprecated: true", ""},
		{"a renamed schema", "Result", "Outcome", ""},

		{"a removed path", "/entries:", "/items:", "PUT /entries: API path removed"},
		{"a removed path that was deprecated", "/legacy:", "/other:", "GET /legacy: API path removed"},
		{"a changed method", "put:", "post:", "PUT /entries: API removed"},
		{"a changed prefix", "/api/v1", "/api/v2", "/api/v1: the prefix is no longer served"},
		{"a route that needs credentials", "security: []", "", "GET /health: "},
		{"a removed parameter", "name: device", "name: pool", "request parameter `device`"},
		{"a required parameter", "name: limit,", "name: limit, required: true,", "`limit` became required"},
		{"a parameter's type", "type: integer, default: 10", "type: boolean", "request parameter `limit`"},
		{"a parameter's default", "default: 10", "default: 20", "request parameter `limit`"},
		{"a required body", "requestBody: {", "requestBody: {required: true, ", "request body became required"},
		{"a removed request field", "comment:", "note:", "removed the request property `comment`"},
		{"a required request field", "[data]", "[data, comment]", "`comment` became required"},
		{"a removed response", "'200'", "'201'", "the status `200`"},
		{"a removed error response", "'409'", "'412'", "the status `409`"},
		{"a changed media type", "'200': {content: {application/json", "'200': {content: {text/plain", "media type"},
		{"a removed response field", "changed:", "written:", "removed the optional property `changed`"},
		{"an optional response field", "required: [version]", "", "`version` became optional"},
		{"a changed shared response", "error: {type: string}", "error: {type: object}", "`error`"},
	})
}
