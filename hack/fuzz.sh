#!/usr/bin/env bash
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"

grep -rEo --include '*_test.go' '^func Fuzz\w+' pkg | while IFS=': ' read -r file _ target; do
  say "$target"
  go test "./$(dirname "$file")" -run '^$' -fuzz "^$target\$" -fuzztime "${FUZZTIME:-10s}"
done
