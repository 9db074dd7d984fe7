#!/usr/bin/env bash
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"
hack/tools.sh golangci-lint helm

say "Compiling and vetting"
go vet -tags e2e ./...
GOFLAGS=-buildvcs=false go vet -C hack/tools/validator ./...
say "Linting"
golangci-lint run
(cd hack/tools/validator && GOFLAGS=-buildvcs=false golangci-lint run)
helm lint --quiet --strict manifests/helm
say "Validating the bundle"
GOFLAGS=-buildvcs=false go run -C hack/tools/validator . "$ROOT/manifests"
say "Checking generated files and vendor/"
hack/verify-codegen.sh
