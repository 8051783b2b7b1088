#!/usr/bin/env bash
# Runs `judge check` on source files in each language, and with other compilers and JDKs.
#   tests/languages.sh [GOOGLETEST FLAG...]
# It needs a configured build folder (build, or $BUILD), on x86-64 Debian or Ubuntu, and installs
# what else is missing.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
build=${BUILD:-$project/build}
# shellcheck source=tests/install.sh
source "$project/tests/install.sh"

need_packages python3 pypy3 nodejs default-jdk-headless clang libc++-dev libc++abi-dev
conda_gcc 16
need_conda jdk-8 openjdk=8
need_conda jdk-25 openjdk=25

cmake --build "$build" --target language_tests
shards=$(nproc)
seq 0 $((shards - 1)) | TOOLCHAINS=$cache GTEST_TOTAL_SHARDS=$shards \
  xargs -P "$shards" -I {} env GTEST_SHARD_INDEX={} "$build/tests/language_tests" "$@"
