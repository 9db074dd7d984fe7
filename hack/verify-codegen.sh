#!/usr/bin/env bash
# Fails if generated files, go.mod or vendor/ are not what their sources give. It works on a copy.
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"
hack/tools.sh controller-gen

# A fixed path lets Go's build cache serve the next run.
copy=$ROOT/_output/verify
rm -rf "$copy"
mkdir -p "$copy/_output"
trap 'rm -rf "$copy"' EXIT
cp -r go.mod go.sum bindata cmd hack manifests pkg test "$copy/"
ln -s "$TOOLS" "$copy/_output/tools"
(cd "$copy" && GOFLAGS=-mod=mod go mod tidy && go mod vendor && hack/update-codegen.sh)

diff -r --brief go.mod "$copy/go.mod" && diff -r --brief go.sum "$copy/go.sum" && diff -r --brief vendor "$copy/vendor" ||
  die "the modules are out of date; run go mod tidy && go mod vendor"
mkdir "$copy/reference" && go run ./hack/docgen "$copy/reference"
diff -ru pkg "$copy/pkg" && diff -ru manifests "$copy/manifests" && diff -ru docs/reference "$copy/reference" ||
  die "generated files are out of date; run make generate"
