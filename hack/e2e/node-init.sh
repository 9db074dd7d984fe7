#!/bin/bash
# The node's init.
set -eu
[[ $$ = 1 && -f /share/node.kubeconfig ]] || { echo "this runs only in the QEMU node" >&2; exit 1; }
export PATH=/usr/local/bin:/usr/sbin:/usr/bin

mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t devtmpfs dev /dev
mkdir -p /dev/pts /dev/shm /var/lib/containerd /etc/cni/net.d /etc/containerd
mount -t devpts pts /dev/pts
mount -t tmpfs shm /dev/shm
mount -t tmpfs run /run
mount -t cgroup2 cgroup /sys/fs/cgroup
mount -t ext4 /dev/vdb /var/lib/containerd
mount --make-rshared /
# kube-proxy exits unless nf_conntrack is loaded.
modprobe --all virtio_net virtio_rng overlay br_netfilter nf_conntrack veth xhci_pci

hostname node-1
echo '127.0.0.1 localhost node-1' >/etc/hosts
: >/etc/resolv.conf
tr -d - </proc/sys/kernel/random/uuid >/etc/machine-id
ip link set lo up
ip address add 192.0.2.2/24 dev eth0
ip link set eth0 up
ip route add default via 192.0.2.1
echo 1 >/proc/sys/net/ipv4/ip_forward

cat >/etc/cni/net.d/pods.conflist <<END
{"cniVersion": "1.0.0", "name": "pods", "plugins": [{"type": "bridge", "bridge": "cni0", "isGateway": true,
  "ipam": {"type": "host-local", "subnet": "10.244.0.0/24", "routes": [{"dst": "0.0.0.0/0"}]}}]}
END
cat >/etc/containerd/config.toml <<END
version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/busybox:e2e"
cni.bin_dir = "/usr/lib/cni"
END
cat >/etc/kubelet.yaml <<END
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: cgroupfs
authentication: {x509: {clientCAFile: /share/ca.crt}}
nodeStatusUpdateFrequency: 2s
staticPodPath: /share/static-pods
syncFrequency: 10s
END

containerd &>/share/containerd.log &
kube-proxy --kubeconfig /share/kube-proxy.kubeconfig --cluster-cidr 10.244.0.0/24 &>/share/kube-proxy.log &
until [ -S /run/containerd/containerd.sock ]; do sleep 0.5; done

# This is for the KMS plugin's static pod.
mkdir /etc/hsm-kms
echo 648219 >/etc/hsm-kms/pin

# The CSI driver runs outside a pod, once the test has given it an account.
run_csi_driver() {
  local socket=/var/lib/kubelet/plugins/secrets-store/csi.sock
  until [ -e /share/csi-driver.kubeconfig ]; do sleep 2; done
  cp /share/{secrets-store-csi-driver,csi-register} /usr/local/bin/
  mkdir -p "${socket%/*}"
  secrets-store-csi-driver --kubeconfig /share/csi-driver.kubeconfig --nodeid node-1 --endpoint "unix://$socket" \
    --metrics-addr 0 --enable-secret-rotation --rotation-poll-interval 10s &
  until [ -S $socket ]; do sleep 1; done
  csi-register /var/lib/kubelet/plugins_registry/secrets-store.sock $socket
}
run_csi_driver &>/share/csi-driver.log &

# The test asks for a restart by making a file, and knows by its removal that the old kubelet has ended.
while :; do
  kubelet --config /etc/kubelet.yaml --kubeconfig /share/node.kubeconfig &>>/share/kubelet.log &
  until [ -e /share/restart-kubelet ]; do sleep 2; done
  kill $!
  wait $! || true
  rm /share/restart-kubelet
done
