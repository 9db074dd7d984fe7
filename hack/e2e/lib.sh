# shellcheck shell=bash disable=SC2034
# Shared by the scripts in this directory.
SCRIPT=$(realpath "$0")
# shellcheck source=hack/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

CACHE=$ROOT/_output/e2e
# RUN holds one run's state and logs. The node mounts SHARE.
RUN=$CACHE/run
SHARE=$RUN/share
REPOSITORY=localhost/hsm-secrets-operator
# The operator's image has both tags, so that an upgrade replaces every pod.
OLD_TAG=old NEW_TAG=new
BUSYBOX=localhost/busybox:e2e

# Images stay under _output, and a build needs no container runtime.
export CONTAINERS_STORAGE_CONF=$CACHE/storage.conf BUILDAH_ISOLATION=chroot

# is_current NAME and mark_current NAME cache a product until the script that makes it changes.
is_current() { cmp --silent "$SCRIPT" "$CACHE/$1.made-by"; }
mark_current() { cp "$SCRIPT" "$CACHE/$1.made-by"; }

# debian DIRECTORY PACKAGES unpacks a minimal Debian. DEBIAN_MIRROR is anything that mmdebstrap takes as a mirror.
debian() {
  mmdebstrap --quiet --variant=essential --include="$2" \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    "${@:3}" bookworm "$1" "${DEBIAN_MIRROR:-http://deb.debian.org/debian}"
}
