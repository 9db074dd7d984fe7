#!/usr/bin/env bash
# Shows that the simulation finds bugs: each one below is planted in a copy of a file, and must make it fail.
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# plant DESCRIPTION FILE RIGHT WRONG
plant() {
  local description=$1 file=pkg/mirror/$2 right=$3 wrong=$4 source finding
  source=$(<"$file")
  [[ $source == *"$right"* ]] || die "$file no longer holds '$right'; update $0"
  printf '%s\n' "${source//"$right"/"$wrong"}" >"$scratch/planted.go"
  printf '{"Replace": {"%s": "%s"}}\n' "$PWD/$file" "$scratch/planted.go" >"$scratch/overlay.json"

  go test -c -overlay "$scratch/overlay.json" -o "$scratch/simulation" ./pkg/internal/simulation
  "$scratch/simulation" -test.run '^TestSimulation$' >"$scratch/log" || true
  finding=$(grep -m 1 -oE 'seed [0-9]+: [^;]*' "$scratch/log") || die "the simulation missed this bug: $description"
  say "$description: caught by $finding"
}

plant "A read is confirmed without being written back" read.go \
  'result.copies[0] >= v.quorum() && !p.isInDoubt(path)' 'result.copies[0] > 0'
plant "A salvaged member votes before it is refilled" view.go \
  'return !m.state.Store.Incomplete' 'return true'
plant "Tombstones are purged while a member is away" purge.go \
  'len(v.voters) == len(v.Members)' 'v.hasQuorum()'
plant "An older image of a member votes" outdated.go \
  'member.generation() != 0 &&' 'false &&'
plant "A new pool takes on the store of its first token" choose.go \
  'case len(inUse) == 0:' 'case true:'
