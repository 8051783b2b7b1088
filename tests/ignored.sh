#!/usr/bin/env bash
# Shows that git ignores what the project's own commands make, and none of a user's own files.
# It needs build/judge (or $JUDGE).
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
judge=$(realpath "${JUDGE:-$project/build/judge}")
scratch=$(mktemp -d)
trap 'cd /; rm -rf "$scratch"' EXIT
cd "$scratch"
git init -q
cp "$project/.gitignore" .
git add .gitignore

make_files() {
  local file
  for file in "$@"; do
    mkdir -p "$(dirname "$file")"
    touch "$file"
  done
}

# shows_only FILE... fails unless these are the new files that git shows.
shows_only() {
  diff <(printf '%s\n' "$@" | sed '/^$/d' | sort) \
    <(git ls-files --others --exclude-per-directory=.gitignore | sort) || {
    echo "failed: git hides each file after '<', and shows each after '>'" >&2
    exit 1
  }
}

echo "what our commands make is ignored"
folders=$(git -C "$project" grep -ohE -e '-B build[a-z-]*' -- '*.md' | cut -d ' ' -f 2)
for folder in $folders; do
  make_files "$folder/CMakeCache.txt"
done
make_files "$(sed -n 's/^c++ .* -o \([^ ]*\) .*/\1/p' "$project/src/README.md")"
for problem in tomato maze square_room; do
  report=$("$judge" check $problem --time 60 --shrink-time 0 -- sh -c 'read -r line; echo none') ||
    true
  grep '^saved as' <<<"$report"
  make_files "$problem"_{551ce1,551ce1f,d93faf80}.{in,out}
done
shows_only

echo "a user's own files are shown"
rm tomato
own=(builder/a.py build_notes/a.md build.sh)
for problem in tomato maze square_room; do
  own+=(
    "$problem"/{Main.java,1.in} "$problem"_old/a.java "$problem".{cpp,in}
    "$problem"_{lee.py,2.cpp,d93faf80.cpp}
    "$problem"_{mine,1,bad,7569,16985,example1,d93faf80_mine}.{in,out}
    samples/"$problem/$problem"_d93faf80.{in,out}
  )
done
make_files "${own[@]}"
shows_only "${own[@]}"
