#!/usr/bin/env bash
# Usage: hack/release.sh [build]
# Puts the files of the last release into _output/release, unless they are there. With "build", it also builds that
# release's programs into _output/release/bin.
# shellcheck source=hack/lib.sh
. "$(dirname "$0")/lib.sh"

# The commit that this tree must stay compatible with. Change it after each release; nothing else names it.
RELEASE=0b6650af7dc7dd08296ee967a5ff60223f24572c

dir=_output/release
# The stamp is written last, so an unpacking that was interrupted starts again.
stamp=$dir/.commit

if [ "$(cat $stamp 2>/dev/null)" != $RELEASE ]; then
  git rev-parse --git-dir >/dev/null ||
    die "the last release, commit $RELEASE, comes from Git's history; run this in a clone of the repository"
  git cat-file -e "$RELEASE^{commit}" 2>/dev/null ||
    die "this clone lacks the last release, commit $RELEASE; if it is shallow, run git fetch --unshallow"
  say "Unpacking the last release into $dir (once)"
  rm -rf $dir
  mkdir -p $dir
  git archive $RELEASE | tar -x -C $dir
  echo $RELEASE >$stamp
fi

if [ "${1:-}" = build ]; then
  # With -trimpath, the two trees share what is compiled from vendor/. Git's state here is not the release's.
  GOFLAGS=$OTHER_GOFLAGS make --no-print-directory -C $dir build
fi
