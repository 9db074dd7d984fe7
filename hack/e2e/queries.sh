# shellcheck shell=bash
# The commands and questions that the scenarios are made of.

NS=hsm-secrets-operator

k() { kubectl --namespace $NS "$@"; }
field() { k get "$1" -o "jsonpath={$2}"; }
chart() { helm --namespace $NS "$1" hsm manifests/helm --values hack/e2e/values.yaml --set "image.repository=$REPOSITORY" "${@:2}"; }

# hsm USER ARGUMENT... runs the plugin with nothing in its environment but that user's kubeconfig.
hsm() { env --ignore-environment PATH="$CACHE/bin:$TOOLS/bin" KUBECONFIG="$RUN/$1.kubeconfig" kubectl hsm "${@:2}" --device $NS/softhsm; }

secret_password() { kubectl -n shop get secret db -o 'go-template={{.data.password | base64decode}}'; }
mounted_password() { kubectl -n shop exec consumer -- busybox cat /db/password; }
volume_password() { kubectl -n volumes exec "$1" -- busybox cat /db/password; }
has_event() { kubectl -n volumes get events --field-selector "involvedObject.name=$1,reason=FailedMount" | grep -q "$2"; }
kms_log_has() { kubectl -n kube-system logs hsm-kms-node-1 | grep -q "$1"; }

# volume_example POD prints the manual's example, for the namespace volumes and the image that the node has.
volume_example() {
  sed "s|namespace: shop|namespace: volumes|; s|^  name: app|  name: $1|; s|image: .*|image: $BUSYBOX|; /command:/d; s|shop/db|volumes/db|" \
    manifests/examples/volume/app.yaml
}

# secrets lists all but Helm's own. A Secret that was deleted and made again has another uid.
secrets() {
  kubectl get secrets --all-namespaces --field-selector type!=helm.sh/release.v1 -o json |
    jq -r '.items[] | "\(.metadata.namespace)/\(.metadata.name) \(.metadata.uid) \(.data.password) \(.data.pin)"'
}

pod_images() { k get pods -o json | jq -r '[.items[].spec.containers[].image] | unique | join(" ")'; }
pool_serials() { k get hsmpool reader-pool -o json | jq -r '[.status.devices[]?.usb.serialNumber] | sort | join(" ")'; }

# reader SERIAL FIELD fails if the pool lacks that reader.
reader() { k get hsmpool reader-pool -o json | jq -er --arg serial "$1" ".status.devices[]? | select(.usb.serialNumber == \$serial) | $2"; }

# has_moved SERIAL OLD_PATH
has_moved() {
  local path
  path=$(reader "$1" .usb.devicePath) && [ "$path" != "$2" ]
}

# agent_sees_only SERIAL checks the device nodes in that reader's agent, and the readers that its pcscd lists.
agent_sees_only() {
  local agent path pod
  agent=$(reader "$1" .name) && path=$(reader "$1" .usb.devicePath) || return
  pod=$(k get pods --selector "hsm.j5t.io/agent=$agent" --field-selector status.phase=Running -o name) || return
  # The stand-in's driver doesn't know the reader, and "HSM token" is the name under which the agent adds it.
  prints "$path"$'\n'"HSM token ($1)" k exec "$pod" -- sh -c \
    'ls /dev/bus/usb/*/* && opensc-tool --list-readers | grep "^[0-9]" | sed -E "s/.*(HSM token).*( \(.*\)).*/\1\2/"'
}
