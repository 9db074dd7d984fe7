#!/usr/bin/env bash
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"
hack/tools.sh golangci-lint helm actionlint

# in_tool NAME COMMAND... runs a command in one of our own programs under hack/tools, each of which is a module.
in_tool() { (cd "hack/tools/$1" && GOFLAGS=$OTHER_GOFLAGS "${@:2}"); }

say "Compiling and vetting"
go vet -tags e2e ./...
in_tool validator go vet ./...
in_tool compat go vet ./...
CGO_ENABLED=0 in_tool csidriver go vet ./...
say "Linting"
golangci-lint run
in_tool validator golangci-lint run
in_tool compat golangci-lint run
CGO_ENABLED=0 in_tool csidriver golangci-lint run
helm lint --quiet --strict manifests/helm
actionlint .github/workflows/*.yaml
say "Testing the comparison with the last release"
in_tool compat go test ./...
say "Validating the bundle, the catalog and the upgrade from the last release"
hack/release.sh
in_tool validator go test ./...
in_tool validator go run . "$ROOT/manifests" "$ROOT/_output/release/manifests"
say "Checking generated files and vendor/"
hack/verify-codegen.sh
