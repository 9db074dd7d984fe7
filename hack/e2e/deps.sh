#!/usr/bin/env bash
# Installs the programs that are missing, and gives buildah a store of its own.
# shellcheck source=hack/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

command -v apt-get >/dev/null || die "the node is built with Debian's tools; run this on Debian or Ubuntu"
missing=()
for package in buildah busybox-static cpio debian-archive-keyring e2fsprogs iproute2 jq kmod mmdebstrap openssl qemu-system-x86 socat; do
  [ "$(dpkg-query --show --showformat '${db:Status-Status}' $package 2>/dev/null)" = installed ] || missing+=("$package")
done
if [ ${#missing[@]} -gt 0 ]; then
  say "Installing ${missing[*]}"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
fi
hack/tools.sh etcd kube-apiserver kube-controller-manager kube-scheduler kubelet kube-proxy kubectl helm secrets-store-csi-driver

mkdir -p "$CACHE"
# vfs works on any file system, and leaves no mount behind.
cat >"$CONTAINERS_STORAGE_CONF" <<END
[storage]
driver = "vfs"
graphroot = "$CACHE/storage"
runroot = "$CACHE/storage-run"
END
