#!/usr/bin/env bash
# Usage: VERSION=... hack/e2e/run.sh [build|test]
# Builds a node and the image, then tests them. With no argument it does both.
# shellcheck source=hack/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

[[ ${1:-} =~ ^(build|test|)$ ]] || die "usage: hack/e2e/run.sh [build|test]"
[ "$(uname -sm)" = "Linux x86_64" ] || die "this needs Linux on amd64"
[ "$(id -u)" = 0 ] || die "this makes namespaces and root file systems; run: sudo env PATH=\"\$PATH\" make e2e"
export VERSION=${VERSION:-e2e}

if [ "${1:-}" != test ]; then
  hack/e2e/deps.sh
  hack/e2e/build-node.sh
  hack/e2e/build-bases.sh
  hack/e2e/build-images.sh
  CGO_ENABLED=0 go build -o "$CACHE/bin/" ./cmd/kubectl-hsm ./test/cmd/csi-register
fi
if [ "${1:-}" != build ]; then
  [ -f "$CACHE/images.img" ] || die "run hack/e2e/run.sh build first"
  # The network has no way out, and every process ends with the first one, however that ends.
  exec unshare --net --pid --fork --kill-child --mount-proc hack/e2e/test.sh
fi
