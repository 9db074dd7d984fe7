#!/usr/bin/env bash
# Usage: VERSION=... hack/image.sh [BUILD OPTION...]
# Builds Dockerfile.rhel. docs/image.md lists the variables.
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"

: "${VERSION:?run make image, or set it}"
: "${IMAGE:=$(sed -n 's/^  repository: //p' manifests/helm/values.yaml):$VERSION}"
: "${CONTAINER_TOOL:=$(command -v podman || command -v buildah || command -v docker)}"
[ -n "$CONTAINER_TOOL" ] || die "install podman, buildah or docker"

say "Building $IMAGE with $CONTAINER_TOOL"
"$CONTAINER_TOOL" build --file Dockerfile.rhel --tag "$IMAGE" --build-arg "VERSION=$VERSION" \
  ${BUILDER_IMAGE:+--build-arg "BUILDER_IMAGE=$BUILDER_IMAGE"} ${BASE_IMAGE:+--build-arg "BASE_IMAGE=$BASE_IMAGE"} \
  ${PLATFORM:+--platform "$PLATFORM"} "$@" .
