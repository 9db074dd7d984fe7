# shellcheck shell=bash
# The control plane, which runs natively, and its one node, which runs in QEMU.

HOST_IP=192.0.2.1 NODE_IP=192.0.2.2

launch() { "$@" </dev/null &>"$RUN/$1.log" & }

# certificate NAME SUBJECT [OPTION...]
certificate() {
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
    -keyout "$RUN/$1.key" -out "$RUN/$1.crt" -subj "$2" "${@:3}" 2>>"$RUN/openssl.log"
}

leaf() { certificate "$@" -CA "$RUN/ca.crt" -CAkey "$RUN/ca.key" -addext basicConstraints=CA:FALSE; }

# kubeconfig FILE CREDENTIAL... writes a file that needs no other.
kubeconfig() {
  kubectl --kubeconfig "$1" config set-cluster e2e --server "https://$HOST_IP:6443" --certificate-authority "$RUN/ca.crt" --embed-certs
  kubectl --kubeconfig "$1" config set-credentials e2e "${@:2}"
  kubectl --kubeconfig "$1" config set-context e2e --cluster e2e --user e2e
  kubectl --kubeconfig "$1" config use-context e2e
} >/dev/null

# user DIRECTORY NAME SUBJECT
user() {
  leaf "$2" "$3"
  kubeconfig "$1/$2.kubeconfig" --client-certificate "$RUN/$2.crt" --client-key "$RUN/$2.key" --embed-certs
}

make_credentials() {
  certificate ca /CN=e2e
  cp "$RUN/ca.crt" "$SHARE/"
  leaf server /CN=kube-apiserver -addext "subjectAltName=IP:$HOST_IP,IP:10.96.0.1"
  user "$RUN" admin /O=system:masters/CN=admin
  user "$SHARE" node /O=system:nodes/CN=system:node:node-1
  user "$SHARE" kube-proxy /CN=system:kube-proxy
}

start_control_plane() {
  ip link set lo up
  ip tuntap add tap0 mode tap
  ip address add $HOST_IP/24 dev tap0
  ip link set tap0 up
  ip route add 10.244.0.0/24 via $NODE_IP

  launch etcd --data-dir "$RUN/etcd" --unsafe-no-fsync --log-level warn
  launch kube-apiserver --etcd-servers http://127.0.0.1:2379 --bind-address $HOST_IP --advertise-address $HOST_IP \
    --tls-cert-file "$RUN/server.crt" --tls-private-key-file "$RUN/server.key" --client-ca-file "$RUN/ca.crt" \
    --authorization-mode Node,RBAC --enable-admission-plugins NodeRestriction,OwnerReferencesPermissionEnforcement \
    --service-cluster-ip-range 10.96.0.0/24 --service-account-issuer https://kubernetes.default.svc \
    --service-account-key-file "$RUN/server.crt" --service-account-signing-key-file "$RUN/server.key" \
    --kubelet-client-certificate "$RUN/admin.crt" --kubelet-client-key "$RUN/admin.key" --kubelet-preferred-address-types InternalIP
}

start_controllers() {
  launch kube-controller-manager --kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0 --root-ca-file "$RUN/ca.crt"
  launch kube-scheduler --kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0
}

start_node() {
  cp hack/e2e/node-init.sh "$SHARE/"
  mkdir "$SHARE/static-pods"
  # KVM is opt-in, since some virtual machines have a /dev/kvm that can't boot a stock kernel.
  # QEMU gets relative paths, since a socket's path must be short.
  (cd "$RUN" && TMPDIR=$RUN launch qemu-system-x86_64 -accel "${QEMU_ACCEL:-tcg}" -cpu Nehalem -smp 2 -m 3G -nodefaults -display none -no-reboot \
    -kernel ../node/vmlinuz -initrd ../node/initramfs.cpio -append "console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests" \
    -serial file:console.log -qmp unix:qmp.sock,server,nowait \
    -drive file=../node/root.img,format=raw,if=virtio,snapshot=on -drive file=../images.img,format=raw,if=virtio,snapshot=on \
    -virtfs local,path=share,mount_tag=share,security_model=none \
    -netdev tap,id=net,ifname=tap0,script=no,downscript=no -device virtio-net-pci,netdev=net,romfile= \
    -device virtio-rng-pci -device qemu-xhci,id=xhci)
}

start_cluster() {
  make_credentials
  start_control_plane
  start_node
  eventually kubectl get --raw /readyz
  start_controllers
  eventually kubectl wait --for condition=Ready node/node-1 --timeout 0
}

start_csi_driver() {
  local deploy=$TOOLS/csi-deploy
  kubectl apply -f "$deploy/csidriver.yaml" -f "$deploy/rbac-secretproviderclass.yaml" \
    -f "$deploy/secrets-store.csi.x-k8s.io_secretproviderclasses.yaml" -f "$deploy/secrets-store.csi.x-k8s.io_secretproviderclasspodstatuses.yaml"
  kubectl wait --for condition=Established crd --all >/dev/null
  cp "$TOOLS/bin/secrets-store-csi-driver" "$CACHE/bin/csi-register" "$SHARE/"
  kubeconfig "$RUN/csi-driver.kubeconfig" --token "$(kubectl -n kube-system create token secrets-store-csi-driver)"
  mv "$RUN/csi-driver.kubeconfig" "$SHARE/"
  eventually prints secrets-store.csi.k8s.io field csinode/node-1 '.spec.drivers[*].name'
}

# qmp COMMAND ARGUMENTS fails unless QEMU accepts both the greeting and the command.
qmp() {
  local replies
  replies=$(cd "$RUN" && echo '{"execute": "qmp_capabilities"}' "{\"execute\": \"$1\", \"arguments\": $2}" | socat -t 2 - UNIX:qmp.sock,shut-none)
  [ "$(grep -c '"return"' <<<"$replies")" = 2 ] || die "QEMU refused $1: $replies"
}

# plug SERIAL and unplug SERIAL act on a CCID reader with no card in it.
plug() { qmp device_add "{\"driver\": \"usb-ccid\", \"bus\": \"xhci.0\", \"id\": \"$1\", \"serial\": \"$1\"}"; }
unplug() { qmp device_del "{\"id\": \"$1\"}"; }

restart_kubelet() {
  touch "$SHARE/restart-kubelet"
  eventually test ! -e "$SHARE/restart-kubelet"
}
