#!/usr/bin/env bash
# Regenerates the deep copies, clients and CRDs from pkg/apis, and the bundle that holds them.
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"
hack/tools.sh controller-gen

MODULE=$(go list -m)
API=$MODULE/pkg/apis/hsm/v1alpha1
OUT=pkg/generated
OPERATOR=github.com/openshift/api/operator/v1
OPERATOR_APPLY=github.com/openshift/client-go/operator/applyconfigurations/operator/v1
common=(--go-header-file /dev/null)
# into DIRECTORY gives the flags that send a generator's output there.
into() { echo --output-dir "$OUT/$1" --output-pkg "$MODULE/$OUT/$1"; }

say "Generating clients"
rm -rf $OUT
deepcopy-gen "${common[@]}" --output-file zz_generated.deepcopy.go "$API"
# shellcheck disable=SC2046
{
  applyconfiguration-gen "${common[@]}" $(into applyconfigurations) \
    --external-applyconfigurations "$OPERATOR.OperatorSpec:$OPERATOR_APPLY,$OPERATOR.OperatorStatus:$OPERATOR_APPLY,$OPERATOR.OperatorCondition:$OPERATOR_APPLY,$OPERATOR.GenerationStatus:$OPERATOR_APPLY" "$API"
  client-gen "${common[@]}" $(into clientset) --clientset-name versioned --input-base "$MODULE/pkg/apis" --input hsm/v1alpha1 \
    --apply-configuration-package "$MODULE/$OUT/applyconfigurations"
  lister-gen "${common[@]}" $(into listers) "$API"
  informer-gen "${common[@]}" $(into informers) --versioned-clientset-package "$MODULE/$OUT/clientset/versioned" \
    --listers-package "$MODULE/$OUT/listers" "$API"
}

say "Generating CRDs"
rm -rf manifests/crds manifests/helm/files/crds
controller-gen crd paths=./pkg/apis/... output:crd:dir=manifests/crds
go run ./hack/crdfix manifests/crds
# A packaged chart can hold only what is under its own directory.
mkdir -p manifests/helm/files
cp -r manifests/crds manifests/helm/files/

hack/update-bundle.sh
