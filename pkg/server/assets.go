package server

import (
	"embed"
	"net/http"
	"sync"

	"sigs.k8s.io/yaml"
)

// contentSecurityPolicy lets the web page load only its own files and talk only to this server.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'; trusted-types 'none'"

//go:embed web openapi.yaml
var assets embed.FS

// webPageHandler serves the static files of the web page. They hold no data, so they need no credentials.
func webPageHandler() http.Handler {
	files := http.FileServerFS(assets)
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("Referrer-Policy", "no-referrer")
		files.ServeHTTP(w, request)
	})
}

// openAPIDocument returns openapi.yaml as JSON. It converts the file on first use.
var openAPIDocument = sync.OnceValues(func() ([]byte, error) {
	source, err := assets.ReadFile("openapi.yaml")
	if err != nil {
		return nil, err
	}
	return yaml.YAMLToJSON(source)
})

// getOpenAPI serves the description of the API.
func getOpenAPI(c *call) error {
	document, err := openAPIDocument()
	if err != nil {
		return err
	}
	c.writeResponse(contentTypeJSON, document)
	return nil
}
