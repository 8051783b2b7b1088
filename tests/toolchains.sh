#!/usr/bin/env bash
# Builds each solution as its judge or a user's machine does, and checks the result.
#   tests/toolchains.sh [NAME...]    the rows of these toolchains; all of them by default
# It needs build/judge (or $JUDGE), on x86-64 Debian or Ubuntu, and installs what else is missing.
# A toolchain that it cannot get is a failure.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
judge=${JUDGE:-$project/build/judge}
# shellcheck source=tests/install.sh
source "$project/tests/install.sh"

boj="-O2 -Wall -lm -static -DONLINE_JUDGE -DBOJ"
swea="-std=c++14 -pedantic-errors -Wall -static"
user="-std=c++14 -O2 -Wall -Wextra -Wshadow -Wconversion"
all="tomato maze square_room"

# name | problems | flags
rows=(
  "boj     | tomato maze | $boj -std=gnu++14"
  "boj     | tomato maze | $boj -std=gnu++17"
  "boj     | tomato maze | $boj -std=gnu++20"
  "swea    | square_room | $swea -O0"
  "swea    | square_room | $swea -O2"
  "linux   | $all        | $user -O1"
  "windows | $all        | $user -static -Wl,--stack,1048576"
  "arm     | $all        | $user -static"
  "arm     | maze        | $user -static -DFORCE_PORTABLE"
  "libc++  | $all        | $user -stdlib=libc++"
)

# Each run would otherwise start Wine's server afresh, and `judge check` would then clean it up.
start_wine() {
  export WINEPREFIX=$cache/wine WINEDEBUG=-all
  mkdir -p "$WINEPREFIX"
  wineserver -k 2>/dev/null || true
  wineserver -w
  wineserver -p
  wineboot >/dev/null 2>&1
}

# Installs a toolchain, and sets how to compile and to run with it.
prepare() {
  program=./Main runner=()
  case $1 in
    boj) conda_gcc 11.1 ;;
    swea) conda_gcc 10.4 ;;
    linux)
      compiler=g++
      # There is no Cygwin to run here, so this only shows that its macro turns AVX2 off.
      for problem in $all; do
        macros=$(g++ -D__CYGWIN__ -E -dM "$project/src/$problem.cpp")
        [[ $macros != *"#define AVX2 "* ]] || {
          echo "$problem uses AVX2 under Cygwin" >&2
          exit 1
        }
      done
      ;;
    windows)
      need_packages g++-mingw-w64-x86-64-win32 wine wine64
      start_wine
      compiler=x86_64-w64-mingw32-g++-win32 program=./Main.exe runner=(wine)
      ;;
    arm)
      need_packages g++-aarch64-linux-gnu qemu-user
      compiler=aarch64-linux-gnu-g++ runner=(qemu-aarch64 -s 1048576)
      ;;
    libc++)
      need_packages clang libc++-dev libc++abi-dev
      compiler=clang++
      ;;
  esac
}

# The time limit only catches a hang: speed is the benchmark's business.
check() {
  "$judge" check "$1" --time 60 --cases 10 --stack 1 -- "${@:2}" >log 2>&1 || {
    cat log
    exit 1
  }
}

try() {
  local source=$1 problem=${1##*/} flags=$2 folder
  folder=$(mktemp -d "$scratch/XXXXXX")
  cd "$folder"
  cp "$project/src/$source.cpp" Main.cc
  # shellcheck disable=SC2086 # The flags are several words.
  "$compiler" Main.cc -o "$program" $flags -Werror
  check "$problem" "${runner[@]}" "$program"
  # Once more from a pipe, as Windows would save it.
  check "$problem" sh -c 'sed "s/\$/ \r/" | "$@"' sh "${runner[@]}" "$program"
}

names=$(printf '%s\n' "${rows[@]%% *}" | uniq)
for name in "$@"; do
  grep -qxF -- "$name" <<<"$names" || {
    echo "usage: $0 [NAME...], where a NAME is one of: ${names//$'\n'/ }" >&2
    exit 2
  }
done
[[ -x $judge ]] || {
  echo "$judge is missing: build the project first" >&2
  exit 2
}
judge=$(realpath "$judge")

scratch=$(mktemp -d)
trap 'cd /; rm -rf "$scratch"; [[ ${WINEPREFIX:-} != "$cache/wine" ]] || wineserver -k' EXIT
for row in "${rows[@]}"; do
  IFS='|' read -r name problems flags <<<"$row"
  name=${name// /}
  [[ $# == 0 || " $* " == *" $name "* ]] || continue
  prepare "$name"
  for problem in $problems; do
    try "$problem" "$flags"
    [[ $name != boj && $name != swea ]] || try "textbook/$problem" "$flags"
    echo "ok: $name $problem$flags"
  done
done
