#!/usr/bin/env bash
# Builds the node's kernel, initramfs and root disk.
# shellcheck source=hack/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

! is_current node || exit 0
say "Building the node (once)"
rm -rf "$CACHE/node"
mkdir -p "$CACHE/node"
cd "$CACHE/node"

# The kernel is only unpacked, since installing it would build an initramfs that we don't use.
# shellcheck disable=SC2016
debian root containerd,runc,containernetworking-plugins,iptables,iproute2,kmod,mount --customize-hook='
  export APT_CONFIG=$MMDEBSTRAP_APT_CONFIG
  apt-get download -qq -o APT::Sandbox::User=root $(apt-cache depends linux-image-amd64 | sed -n "s/.*Depends: //p")'
dpkg-deb --extract linux-image-*.deb kernel
mv kernel/boot/vmlinuz-* vmlinuz
release=$(ls kernel/lib/modules)
rm -r kernel/lib/modules/*/kernel/{sound,drivers/{gpu,media,infiniband,net/{wireless,ethernet}}}
mkdir -p root/usr/lib/modules root/share root/var/lib/containerd
mv "kernel/lib/modules/$release" root/usr/lib/modules/
depmod --basedir root "$release"

mkdir -p initramfs/{bin,dev,modules,root}
cp /bin/busybox initramfs/bin/
{
  echo '#!/bin/busybox sh'
  echo '/bin/busybox --install -s /bin'
  echo 'mount -t devtmpfs dev /dev'
  modprobe --dirname root --set-version "$release" --all --show-depends virtio_pci virtio_blk crc32c_generic ext4 9pnet_virtio 9p |
    awk '$1 == "insmod" && !seen[$2]++ {print $2}' | while read -r module; do
    cp "$module" initramfs/modules/
    echo "insmod /modules/${module##*/}"
  done
  echo 'mount -t ext4 /dev/vda /root'
  echo 'mount -t 9p -o trans=virtio,msize=512000 share /root/share'
  echo 'exec switch_root /root /bin/bash /share/node-init.sh'
} >initramfs/init
chmod +x initramfs/init
(cd initramfs && find . | cpio --create --format newc --quiet) >initramfs.cpio

cp "$TOOLS"/bin/{kubelet,kube-proxy} root/usr/local/bin/
mkfs.ext4 -q -d root root.img 4G
rm -r kernel initramfs linux-image-*.deb
mark_current node
