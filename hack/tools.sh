#!/usr/bin/env bash
# Usage: hack/tools.sh TOOL...
# Puts each tool into _output/tools/bin, unless it is there. None of them is vendored.
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"

KUBERNETES=1.34.3 HELM=4.2.0 GOLANGCI_LINT=2.12.2 PROMETHEUS=2.42.0 OC=4.20.2 AGE=1.3.1 SOPS=3.13.1
ACTIONLINT=1.7.12 SYFT=1.44.0
MINIO=2025.01.20.14.49.07 MINIO_TAG=RELEASE.2025-01-20T14-49-07Z
# Tools are modules of their own, whatever the caller has chosen for this one.
export GOFLAGS=$OTHER_GOFLAGS
mkdir -p "$TOOLS/bin"

# from_conda PACKAGE VERSION PROGRAM
from_conda() {
  local prefix=$TOOLS/conda/$1-$2
  [ -x "$prefix/bin/$3" ] || micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$1=$2" >&2
  ln -sf "$prefix/bin/$3" "$TOOLS/bin/$3"
}

has_conda() { command -v micromamba >/dev/null; }

# kubernetes PROGRAM PACKAGE
kubernetes() {
  if has_conda; then
    from_conda "$2" $KUBERNETES "$1"
  else
    curl --fail --location --progress-bar --output "$TOOLS/$1" "https://dl.k8s.io/release/v$KUBERNETES/bin/linux/$(go env GOARCH)/$1"
    chmod +x "$TOOLS/$1"
    mv "$TOOLS/$1" "$TOOLS/bin/"
  fi
}

# conda_or_go PACKAGE VERSION PROGRAM MODULE
conda_or_go() {
  if has_conda; then from_conda "$1" "$2" "$3"; else GOBIN=$TOOLS/bin go install "$4@v$2"; fi
}

# The package is only unpacked, since installing it would start a server.
promtool_from_debian() {
  local dir package=prometheus
  dir=$(mktemp -d)
  apt-cache show $package >/dev/null 2>&1 || as_root apt-get update -qq
  if [ -n "$(apt-cache search --names-only '^promtool$')" ]; then package=promtool; fi
  (cd "$dir" && apt-get download -qq $package 2>/dev/null && dpkg-deb --extract ./*.deb .) || die "could not download Debian's $package; run apt-get update"
  mv "$dir/usr/bin/promtool" "$TOOLS/bin/"
  rm -rf "$dir"
}

for tool in "$@"; do
  # envtest's assets lack some programs, which then come from the next source.
  if [[ $tool == kube* && -x ${KUBEBUILDER_ASSETS:-/nonexistent}/$tool ]]; then
    ln -sf "$(realpath "$KUBEBUILDER_ASSETS/$tool")" "$TOOLS/bin/$tool"
  fi
  [ ! -x "$TOOLS/bin/$tool" ] || continue
  say "Installing $tool into _output/tools (once)"
  case $tool in
    kube-apiserver | kube-controller-manager | kube-scheduler) kubernetes "$tool" kubernetes-server ;;
    kubelet | kube-proxy) kubernetes "$tool" kubernetes-node ;;
    kubectl) kubernetes "$tool" kubernetes-client ;;
    helm) conda_or_go kubernetes-helm $HELM helm helm.sh/helm/v4/cmd/helm ;;
    golangci-lint) conda_or_go golangci-lint $GOLANGCI_LINT golangci-lint github.com/golangci/golangci-lint/v2/cmd/golangci-lint ;;
    age | age-keygen) conda_or_go age $AGE "$tool" "filippo.io/age/cmd/$tool" ;;
    sops) conda_or_go go-sops $SOPS sops github.com/getsops/sops/v3/cmd/sops ;;
    actionlint) conda_or_go actionlint $ACTIONLINT actionlint github.com/rhysd/actionlint/cmd/actionlint ;;
    syft) conda_or_go syft $SYFT syft github.com/anchore/syft/cmd/syft ;;
    promtool)
      release=prometheus-$PROMETHEUS.linux-$(go env GOARCH)
      if command -v apt-get >/dev/null; then promtool_from_debian; else
        curl --fail --location --progress-bar "https://github.com/prometheus/prometheus/releases/download/v$PROMETHEUS/$release.tar.gz" |
          tar -xz -C "$TOOLS/bin" --strip-components 1 "$release/promtool"
      fi
      ;;
    oc)
      if has_conda; then from_conda openshift-cli $OC oc; else
        curl --fail --location --progress-bar "https://mirror.openshift.com/pub/openshift-v4/$(uname -m)/clients/ocp/$OC/openshift-client-linux.tar.gz" |
          tar -xz -C "$TOOLS/bin" oc
      fi
      ;;
    minio)
      if has_conda; then from_conda minio-server $MINIO minio; else GOBIN=$TOOLS/bin go install github.com/minio/minio@$MINIO_TAG; fi
      ;;
    etcd) go build -C hack/tools/etcd -o "$TOOLS/bin/etcd" go.etcd.io/etcd/server/v3 ;;
    secrets-store-csi-driver)
      # It is static, so that it also runs on the node of make e2e.
      CGO_ENABLED=0 GOBIN=$TOOLS/bin go install -C hack/tools/csidriver tool
      mkdir -p "$TOOLS/csi-deploy"
      install -m 644 "$(go list -C hack/tools/csidriver -m -f '{{.Dir}}' sigs.k8s.io/$tool)"/deploy/*.yaml "$TOOLS/csi-deploy/"
      ;;
    csi-publish) CGO_ENABLED=0 go build -C hack/tools/csidriver -o "$TOOLS/bin/$tool" . ;;
    controller-gen) GOBIN=$TOOLS/bin go install -C hack/tools/codegen tool ;;
    *) die "unknown tool $tool" ;;
  esac
done
