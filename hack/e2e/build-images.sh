#!/usr/bin/env bash
# Builds the operator's image on the stand-in bases, and a disk on which containerd already has it.
# shellcheck source=hack/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

mkdir -p "$CACHE/go-cache"
CONTAINER_TOOL=buildah IMAGE=$REPOSITORY:$OLD_TAG BUILDER_IMAGE=localhost/builder BASE_IMAGE=localhost/base PLATFORM='' \
  hack/image.sh --pull-never --disable-compression --volume "$CACHE/go-cache:/root/.cache/go-build"

say "Loading the images into the node's disk"
root=$CACHE/node/root
rm -rf "$root"/var/lib/containerd/* "$root"/tmp/*.tar "$CACHE/images.img"
buildah push --quiet "$REPOSITORY:$OLD_TAG" "docker-archive:$root/tmp/operator.tar:$REPOSITORY:$OLD_TAG"
buildah push --quiet "$BUSYBOX" "docker-archive:$root/tmp/busybox.tar:$BUSYBOX"
buildah rmi --prune >/dev/null

# The node's own containerd unpacks them here, since that takes over a minute under emulation.
unshare --net --pid --fork --kill-child --mount-proc --root "$root" /bin/bash -eu <<END
mount -t tmpfs run /run
printf '%s\n' 'version = 2' 'disabled_plugins = ["io.containerd.grpc.v1.cri"]' >/run/containerd.toml
containerd --config /run/containerd.toml --log-level error &
for _ in {1..300}; do [ -S /run/containerd/containerd.sock ] || sleep 0.1; done
export CONTAINERD_NAMESPACE=k8s.io
ctr images import /tmp/operator.tar
ctr images import /tmp/busybox.tar
ctr images tag $REPOSITORY:$OLD_TAG $REPOSITORY:$NEW_TAG
kill \$!
wait
END
mkfs.ext4 -q -d "$root/var/lib/containerd" "$CACHE/images.img" 8G
