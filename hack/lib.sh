# shellcheck shell=bash
# Shared by the scripts in this directory.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TOOLS=$ROOT/_output/tools
# These are for other modules than ours. They compile as the Makefile's flags do, so Go's cache serves both.
# shellcheck disable=SC2034
OTHER_GOFLAGS="-trimpath -gcflags=all=-dwarf=false -buildvcs=false"
export PATH=$TOOLS/bin:$PATH
cd "$ROOT"

say() { echo "==> $*" >&2; }
die() { echo "error: $*" >&2; exit 1; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
