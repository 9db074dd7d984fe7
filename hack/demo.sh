#!/usr/bin/env bash
# The main job, on a local cluster of its own. Any step that goes wrong fails it.
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"

DEMO=$ROOT/_output/demo
SEALED=_output/demo/mail.yaml
NS=hsm-secrets-operator
TOKENS=var/lib/hsm-secrets/tokens

clean_up() {
  cluster down --dir "$DEMO/a"
  cluster down --dir "$DEMO/b"
  rm -rf "$DEMO"
}
step() { printf '\n# %s\n' "$*"; }
run() {
  echo "\$ $*"
  "$@"
}
# await WHAT COMMAND... repeats a command until it succeeds.
await() {
  local deadline=$((SECONDS + 120))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || die "timed out waiting for $1"
    sleep 0.2
  done
}
password() { kubectl -n shop get secret "$1" -o 'go-template={{.data.password | base64decode}}'; }
password_is() { [ "$(password "$1")" = "$2" ]; }
# show_secret NAME PASSWORD
show_secret() {
  await "the Secret $1 to hold $2" password_is "$1" "$2"
  echo "Secret shop/$1 has password=$(password "$1")"
}
start() {
  cluster up --dir "$DEMO/$1" "${@:2}" >/dev/null
  # shellcheck disable=SC1090
  . "$DEMO/$1/env"
}
grant() {
  run kubectl create namespace shop
  run kubectl -n $NS patch hsmdevice softhsm --type merge -p '{"spec":{"access":[{"namespaces":["shop"],"paths":["shop/*","sealing"]}]}}'
}

clean_up
trap clean_up EXIT
step "Start a local cluster with the operator, an agent and a SoftHSM token."
start a

step "Let the namespace shop use its paths, and store a secret on the token."
grant
run kubectl hsm create shop/db --from-literal user=app --from-literal password=first

step "Ask for it as a Secret."
run kubectl apply -f manifests/examples/hsmsecret.yaml
show_secret db first
kubectl -n shop wait --for=condition=Ready hsmsecret/db --timeout=60s >/dev/null
run kubectl -n shop get hsmsecret db

step "Change the value, and the Secret follows."
run kubectl hsm create shop/db --from-literal password=second
show_secret db second

step "Delete the Secret, and it returns."
run kubectl -n shop delete secret db
show_secret db second

step "Put a key on the token. Then seal a value for it, which needs no cluster, and apply the manifest."
run kubectl hsm keys create sealing --type seal
recipient=$(kubectl hsm keys public sealing)
echo "\$ kubectl hsm -n shop seal mail --recipient $recipient --from-literal password=third >mail.yaml"
KUBECONFIG=/dev/null kubectl hsm -n shop seal mail --recipient "$recipient" --from-literal password=third | tee "$SEALED"
run kubectl apply -f "$SEALED"
show_secret mail third

step "The operator reports its health."
kubectl wait --for=condition=Available --for=condition=Progressing=False clusteroperator/hsm-secrets --timeout=60s >/dev/null
run kubectl get clusteroperator hsm-secrets

step "Add two tokens. They join and fill by themselves."
run kubectl -n $NS patch hsmdevice softhsm --type merge -p '{"spec":{"discovery":{"static":{"nodes":["node-1","node-2","node-3"]}}}}'
kubectl -n $NS wait --for=jsonpath='{.status.presentMembers}'=3/3 hsmpool/softhsm-pool --timeout=120s >/dev/null
run kubectl hsm members

step "Destroy the cluster and its etcd. Give one of the three tokens to a new one, with the same manifests and PIN."
cp -r "$DEMO/a/nodes/node-3/$TOKENS" "$DEMO/carried"
cluster down --dir "$DEMO/a"
start b --tokens-from "$DEMO/carried"
grant
run kubectl apply -f manifests/examples/hsmsecret.yaml -f "$SEALED"
show_secret db second
show_secret mail third

step "Done. Stopping the cluster."
