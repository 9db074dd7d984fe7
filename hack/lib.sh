# shellcheck shell=bash
# Shared by the scripts in this directory.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TOOLS=$ROOT/_output/tools
export PATH=$TOOLS/bin:$PATH
cd "$ROOT"

say() { echo "==> $*" >&2; }
die() { echo "error: $*" >&2; exit 1; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
