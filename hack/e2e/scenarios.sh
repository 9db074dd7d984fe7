# shellcheck shell=bash disable=SC2034
# What make e2e asserts. Each scenario starts from what the one before has left.

SCENARIOS=(
  chart_installs
  plugin_needs_only_a_kubeconfig
  secret_reaches_a_pod
  volume_reaches_a_pod
  pod_waits_for_a_locked_token
  kms_static_pod_starts
  plugged_reader_gets_an_agent
  agent_follows_a_replug
  reader_survives_a_kubelet_restart
  second_reader_gets_its_own_agent
  unplugged_reader_loses_its_agent
  upgrade_keeps_secrets
  uninstall_keeps_secrets
)

chart_installs() {
  kubectl create namespace "$NS"
  kubectl label namespace "$NS" pod-security.kubernetes.io/enforce=privileged
  chart install --set "image.tag=$OLD_TAG" >/dev/null
  prints Generic field hsmdevice/reader .spec.deviceType
  eventually prints 2 field deployment/hsm-secrets-operator .status.readyReplicas
  eventually prints 1 field daemonset/reader-discovery .status.numberReady
  eventually prints "$VERSION" field hsmoperator/cluster .status.version
}

plugin_needs_only_a_kubeconfig() {
  kubectl apply -f manifests/examples/softhsm.yaml
  kubectl create namespace shop
  k patch hsmdevice softhsm --type merge -p '{"spec": {"access": [{"namespaces": ["shop"], "paths": ["shop/*"]},
    {"namespaces": ["volumes"], "paths": ["volumes/*"]}]}}'
  eventually prints Ready field hsmpool/softhsm-pool .status.phase
  hsm admin create shop/db --from-literal password=first
  prints first hsm admin get shop/db --key password

  # A token works as a certificate does, and only with a role.
  kubectl -n shop create serviceaccount app
  kubeconfig "$RUN/app.kubeconfig" --token "$(kubectl -n shop create token app)"
  local refusal
  if refusal=$(hsm app -n shop get shop/db --key password 2>&1); then die "an account with no role has read an entry"; fi
  grep -q hsmentries <<<"$refusal" || die "the refusal doesn't name the missing right: $refusal"
  kubectl -n shop create rolebinding app --clusterrole hsm-entries-reader --serviceaccount shop:app
  eventually prints first hsm app -n shop get shop/db --key password
}

secret_reaches_a_pod() {
  kubectl apply -f manifests/examples/hsmsecret.yaml -f hack/e2e/consumer.yaml
  eventually prints first mounted_password
}

volume_reaches_a_pod() {
  start_csi_driver
  kubectl patch hsmoperator cluster --type merge -p '{"spec": {"csi": {"enabled": true}}}'
  eventually prints 1 field daemonset/hsm-secrets-csi-provider .status.numberReady

  kubectl create namespace volumes
  eventually kubectl -n volumes get serviceaccount default
  hsm admin create volumes/db --from-literal password=first
  volume_example app | kubectl apply -f -
  eventually prints first volume_password app
  hsm admin create volumes/db --from-literal password=second
  eventually prints second volume_password app
  prints "" kubectl -n volumes get secrets -o name
}

pod_waits_for_a_locked_token() {
  hsm admin lock
  volume_example late | kubectl apply -f -
  eventually has_event late "HSMSecret volumes/db is not ready (TokenUnavailable)"
  prints second volume_password app
  hsm admin unlock
  eventually prints second volume_password late
  kubectl -n volumes delete pods --all --grace-period 1
}

# The node has no card, so this shows only that the manifest runs the plugin.
kms_static_pod_starts() {
  sed "s|image: .*|image: $REPOSITORY:$OLD_TAG|" manifests/examples/kms/static-pod.yaml >"$RUN/hsm-kms.yaml"
  mv "$RUN/hsm-kms.yaml" "$SHARE/static-pods/"
  eventually kms_log_has "the token is missing"
  rm "$SHARE/static-pods/hsm-kms.yaml"
}

plugged_reader_gets_an_agent() {
  prints "" pool_serials
  plug FIRST
  eventually prints FIRST pool_serials
  eventually agent_sees_only FIRST
}

agent_follows_a_replug() {
  local before
  before=$(reader FIRST .usb.devicePath)
  # With no pause, discovery may see only that the address has changed.
  unplug FIRST
  plug FIRST
  eventually has_moved FIRST "$before"
  eventually agent_sees_only FIRST
}

reader_survives_a_kubelet_restart() {
  restart_kubelet
  eventually agent_sees_only FIRST
  # The kubelet gives a new pod the device only if the plugin has registered again.
  k delete pod --selector "hsm.j5t.io/agent=$(reader FIRST .name)" --timeout 120s
  eventually agent_sees_only FIRST
}

second_reader_gets_its_own_agent() {
  plug SECOND
  eventually prints "FIRST SECOND" pool_serials
  eventually agent_sees_only SECOND
  eventually agent_sees_only FIRST
}

unplugged_reader_loses_its_agent() {
  local agent
  agent=$(reader FIRST .name)
  unplug FIRST
  eventually prints SECOND pool_serials
  eventually prints "" k get deployments,pods --selector "hsm.j5t.io/agent=$agent" -o name
}

upgrade_keeps_secrets() {
  local before device
  before=$(secrets)
  device=$(field hsmdevice/reader .metadata.uid)
  chart upgrade --set "image.tag=$NEW_TAG" --set replicas=1 --set 'devices[0].spec.maxDevices=3' >/dev/null

  # The device that the Job made is now the release's own.
  prints "$device" field hsmdevice/reader .metadata.uid
  prints 3 field hsmdevice/reader .spec.maxDevices
  prints "" field hsmdevice/reader '.metadata.annotations.hsm\.j5t\.io/installed-spec'

  eventually prints "$REPOSITORY:$NEW_TAG" pod_images
  eventually prints first hsm admin get shop/db --key password
  eventually agent_sees_only SECOND
  prints "$before" secrets

  hsm admin create shop/db --from-literal password=second
  eventually prints second secret_password
}

uninstall_keeps_secrets() {
  local before
  before=$(secrets)
  helm --namespace "$NS" uninstall hsm
  eventually prints "" k get deployments,replicasets,pods --selector app.kubernetes.io/component=operator -o name
  eventually prints "" k get daemonsets,pods --selector app.kubernetes.io/component=csi-provider -o name
  prints "$before" secrets
  prints second secret_password
  # Deleting any of these would set the garbage collector to work.
  prints "" kubectl get crd/hsm{secrets,devices,pools,operators}.hsm.j5t.io -o 'jsonpath={..deletionTimestamp}'
  k get hsmdevice/reader hsmdevice/softhsm >/dev/null
  kubectl -n shop get hsmsecret/db >/dev/null
}
