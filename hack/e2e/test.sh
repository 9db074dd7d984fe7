#!/usr/bin/env bash
# Starts a cluster and runs the scenarios in order. It is the first process of run.sh's namespaces.
# shellcheck source=hack/e2e/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=hack/e2e/cluster.sh
. hack/e2e/cluster.sh
# shellcheck source=hack/e2e/queries.sh
. hack/e2e/queries.sh
# shellcheck source=hack/e2e/scenarios.sh
. hack/e2e/scenarios.sh

[ $$ = 1 ] || die "run make e2e"
export KUBECONFIG=$RUN/admin.kubeconfig KUBECACHEDIR=$RUN/cache HELM_CACHE_HOME=$RUN/cache
unset {http,https,all}_proxy {HTTP,HTTPS,ALL}_PROXY

# eventually COMMAND... repeats a command until it succeeds. In it, set -e has no effect.
eventually() {
  local deadline=$((SECONDS + ${E2E_PATIENCE:-180})) output
  until output=$("$@" 2>&1); do
    ((SECONDS < deadline)) || die "timed out on: $*"$'\n'"$output"
    sleep 2
  done
}

# prints EXPECTED COMMAND...
prints() {
  local actual
  actual=$("${@:2}") || return
  [ "$actual" = "$1" ] || { echo "${*:2}: got '$actual', want '$1'" >&2; return 1; }
}

save_state() {
  local pod get=(kubectl --request-timeout 10s)
  "${get[@]}" get nodes,hsmoperators,hsmdevices,hsmpools,hsmsecrets,deployments,daemonsets,pods --all-namespaces -o yaml >"$RUN/objects.yaml"
  "${get[@]}" get events --all-namespaces --sort-by .lastTimestamp >"$RUN/events.log"
  for pod in $("${get[@]}" -n $NS get pods -o name); do
    "${get[@]}" -n $NS logs "$pod" >"$RUN/pod-${pod#*/}.log" 2>&1
    "${get[@]}" -n $NS logs "$pod" --previous >"$RUN/pod-${pod#*/}.previous.log" 2>&1 || rm "$RUN/pod-${pod#*/}.previous.log"
  done
}

finish() {
  local status=$?
  set +e
  if [ $status != 0 ]; then
    save_state 2>"$RUN/save-state.log"
    kubectl --request-timeout 10s get pods,hsmpools --all-namespaces 2>/dev/null
    grep Warning "$RUN/events.log" | tail -n 20
    say "Failed after ${SECONDS}s. The logs are in $RUN"
  fi
  exit $status
}

rm -rf "$RUN"
mkdir -p "$SHARE"
chmod 700 "$RUN"
trap finish EXIT
# The first process of a namespace ignores the signals that it doesn't handle.
trap 'trap - EXIT; exit 130' INT TERM HUP

for step in start_cluster "${SCENARIOS[@]}"; do
  started=$SECONDS
  say "$step"
  $step
  say "ok $step ($((SECONDS - started))s)"
done
say "Passed in ${SECONDS}s"
