package server

import (
	"embed"
	"net/http"
	"sync"

	"sigs.k8s.io/yaml"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

//go:embed web openapi.yaml
var assets embed.FS

func webPage() http.Handler {
	files := http.FileServerFS(assets)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("Referrer-Policy", "no-referrer")
		files.ServeHTTP(w, r)
	})
}

var openAPIDocument = sync.OnceValues(func() ([]byte, error) {
	source, err := assets.ReadFile("openapi.yaml")
	if err != nil {
		return nil, err
	}
	return yaml.YAMLToJSON(source)
})

func openAPI(c *call) error {
	document, err := openAPIDocument()
	if err == nil {
		c.send("application/json", document)
	}
	return err
}
