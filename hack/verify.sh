#!/usr/bin/env bash
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"
hack/tools.sh golangci-lint helm

say "Compiling and vetting"
go vet -tags e2e ./...
say "Linting"
golangci-lint run
helm lint --quiet --strict manifests/helm
say "Checking generated files and vendor/"
hack/verify-codegen.sh
