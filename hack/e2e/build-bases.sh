#!/usr/bin/env bash
# Builds Debian stand-ins for the Dockerfile's two bases, and a busybox image, so that no registry is needed.
# shellcheck source=hack/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

# image NAME FUNCTION [OPTION...] commits the files that FUNCTION puts into a directory, with options for buildah config.
image() {
  local container root
  container=$(buildah from scratch)
  root=$(buildah mount "$container")
  "$2" "$root"
  buildah config --env PATH=/usr/local/go/bin:/usr/local/bin:/usr/sbin:/usr/bin "${@:3}" "$container"
  buildah commit --quiet --rm --disable-compression "$container" "$1" >/dev/null
}

# A stand-in comes with Debian's equivalents of the packages, so its dnf has nothing to do.
stand_in() {
  debian "$1" "$2"
  ln -s /usr/bin/true "$1/usr/bin/dnf"
}

builder() {
  stand_in "$1" gcc,libc6-dev,pkg-config,libusb-1.0-0-dev
  cp -rL "$(go env GOROOT)" "$1/usr/local/go"
}

base() {
  # SoftHSM's package runs groupadd without depending on passwd.
  stand_in "$1" opensc,pcscd,libccid,libusb-1.0-0,softhsm2,passwd
  # RHEL's paths.
  mkdir "$1/usr/lib64/pkcs11"
  ln -s /usr/lib/x86_64-linux-gnu/opensc-pkcs11.so /usr/lib/x86_64-linux-gnu/softhsm/libsofthsm2.so "$1/usr/lib64/pkcs11/"
  ln -s ../lib/pcsc "$1/usr/lib64/pcsc"

  # The driver forgets QEMU's reader, which then works only if the agent adds it, as with a current Pico.
  local plist=$1/usr/lib/pcsc/drivers/ifd-ccid.bundle/Contents/Info.plist
  rm "$plist"
  sed 's/0x4433/0xFFFF/' "$1/etc/libccid_Info.plist" >"$plist"
  rm "$1/etc/libccid_Info.plist"
}

busybox_only() {
  install -D /bin/busybox "$1/usr/bin/busybox"
}

! is_current bases || exit 0
say "Building the stand-in base images (once)"
buildah rm --all >/dev/null
image localhost/builder builder
image localhost/base base
image $BUSYBOX busybox_only --entrypoint '["busybox", "sleep", "inf"]'
mark_current bases
