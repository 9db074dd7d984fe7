#!/usr/bin/env bash
# Fails if this tree breaks something that users of the last release rely on. hack/tools/compat says what is compared.
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"
hack/release.sh

say "Comparing with the last release"
GOFLAGS=$OTHER_GOFLAGS go run -C hack/tools/compat . "$ROOT/_output/release" "$ROOT"
