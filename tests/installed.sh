#!/usr/bin/env bash
# Shows that what the last commit delivers needs neither GoogleTest nor its checkout: an installation
# from a git URL, the unpacked package, and a build folder that has moved with its checkout.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'cd /; rm -rf "$scratch"' EXIT
cd "$scratch"

# try JUDGE FOLDER: the tool checks each solution in the folder, on samples that it found itself.
try() {
  local textbook problem
  for textbook in "$2"/textbook_*; do
    problem=${textbook##*/textbook_}
    "$1" check "$problem" --time 60 --cases 3 -- "$2/$problem" | tee log
    grep -q '^samples: [1-9]' log
  done
}

git clone -q "file://$project" checkout
cmake -S checkout -B checkout/build -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON \
  --no-warn-unused-cli
cmake --build checkout/build --target package
cmake --install checkout/build --prefix prefix >/dev/null
mkdir unpacked
tar -xzf checkout/build/*.tar.gz -C unpacked --strip-components=1

mv checkout moved
try moved/build/judge moved/build
rm -rf moved

mv prefix "설치 폴더"
PATH="$PWD/설치 폴더/bin:$PATH" try judge "설치 폴더/bin"

ln -s unpacked/bin/judge link
try ./link unpacked/bin
./link bench --runs 1
