#!/usr/bin/env bash
# Runs the README's test command in a copy of the project that holds a user's own samples and files.
#   tests/used_checkout.sh FOLDER [CMAKE OPTION...]
# It makes FOLDER, and leaves the copy there. The samples come from build/judge (or $JUDGE).
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
judge=$(realpath "${JUDGE:-$project/build/judge}")
mkdir "$1"
cd "$1"
cp -r "$project"/{CMakeLists.txt,README.md,src,tests,samples} .
bom=$'\xEF\xBB\xBF'

fail() {
  echo "failed: $1" >&2
  exit 1
}

# add NAME makes a sample of standard input, with the right answer.
add() {
  cat >"samples/$problem/$1.in"
  "$(dirname "$judge")/$problem" <"samples/$problem/$1.in" >"samples/$problem/$1.out"
}
small() { "$judge" gen "$problem" small --seed "$1"; }

# add_samples PROBLEM FULL-SIZE-SHAPE INPUT-BEYOND-THE-STATEMENT
add_samples() {
  problem=$1
  small 1 | add '!first'
  small 2 | add zz_last
  small 3 | add '내 반례 (1)'
  small 4 | add boj_0 # judge takes this name for that of an official example.
  small 5 | add swea_0
  small 6 | sed 's/$/\r/' | add crlf
  sed -i 's/$/\r/' "samples/$problem/crlf.out"
  "$judge" gen "$problem" "$2" | add full_size
  # The textbook solutions refuse these two. The statements' pages have both names in backticks.
  small 7 | sed "1s/^/$bom/" | add 1
  add 0 <<<"$3"
  "$judge" check "$problem" --save "samples/$problem" --shrink-time 0 \
    -- sh -c 'read -r line; echo none' >log || grep -q '^saved as' log
  for folder in src src/textbook "samples/$problem" tests "tests/$problem"; do
    echo '#include "mine.h"  // 내 풀이' >"$folder/mine.cpp"
    echo '// 내 풀이' >"$folder/mine.h"
  done
}

add_samples tomato snake '1 2 1 1 0'
# A maze has no size that could pass a limit, so this one has no-break spaces, as from a web page.
add_samples maze small "$("$judge" gen maze small | sed $'s/ /\xC2\xA0/g')"
add_samples square_room 'N = 1000, snake' "1 1001 $(seq $((1001 * 1001)))"
"$judge" check 7569 samples/tomato/wrong.cpp >log || grep -q 'ready for samples/tomato' log
cp tomato_*.in tomato_*.out samples/tomato
# On an exFAT or network drive, macOS writes a binary ._NAME beside each file.
find src tests samples -type f ! -name '.*' | while read -r file; do
  printf '\0\5\26\7Mac OS X' >"${file%/*}/._${file##*/}"
done

cmake -B build "${@:2}"
# A user's shell may export these two settings.
COLUMNS=40 CLICOLOR_FORCE=1 bash -c "$(grep -m 1 '^cmake -B build && .*ctest' README.md)" | tee log

for problem in tomato maze square_room; do
  inputs=(samples/"$problem"/*.in)
  count=${#inputs[@]}
  [[ $(grep -cE " sample\.$problem\..* Passed" log) == "$count" ]] ||
    fail "$problem did not run on every sample"
  [[ $(grep -cE " sample\.textbook_$problem\..* Passed" log) == $((count - 2)) ]] ||
    fail "textbook_$problem must skip the samples 0 and 1, and no other"
done
build/judge check maze --time 60 --cases 0 -- build/maze >log
inputs=(samples/maze/*.in)
grep -qx "samples: ${#inputs[@]} passed" log || fail "judge did not run the user's samples"
! grep 'sample [.]_' log || fail "judge took a hidden file for a sample"
