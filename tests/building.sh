#!/usr/bin/env bash
# Runs the README's commands as a new user would: with GoogleTest absent, downloaded or installed,
# and for Windows, in a folder whose name has brackets and Korean letters.
# For x86-64 Debian; installs what is missing.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/install.sh
source "$project/tests/install.sh"
need_packages g++ make cmake libgtest-dev googletest g++-mingw-w64-x86-64-posix perl-base \
  rust-coreutils
need_conda cmake-3.31 cmake=3.31

scratch=$(mktemp -d)
trap 'cd /; rm -rf "$scratch"' EXIT
checkout="$scratch/[백준] C++ 스터디 (1)"
mkdir "$scratch/bin" "$checkout"
ln -s /bin/false "$scratch/bin/git"
PATH=$scratch/bin:$PATH
unset CTEST_OUTPUT_ON_FAILURE
cd "$checkout"
cp -r "$project"/{CMakeLists.txt,README.md,src,tests,samples} .

fail() {
  cat log
  echo "failed: $1" >&2
  exit 1
}
says() { grep -qE -- "$1" log || fail "the output lacks $1"; }
lacks() { ! grep -qE -- "$1" log || fail "the output has $1"; }

# Runs the README's first command that has these words.
readme() {
  local command
  command=$(grep -m 1 "^cmake -B build && .*$1" README.md)
  bash -c "$command" >log 2>&1
}

# Runs, from another folder, the command in the log's last line that begins with these words.
run_suggested_command() {
  local command
  command=$(sed -n "s/^ *$1.*, run: //p" log | tail -n 1)
  (cd "$scratch" && bash -c "$command") >log 2>&1
}

# A local archive stands in for the real one, so that no outside host is asked.
archive=$scratch/googletest.tar.gz
tar -czf "$archive" -C /usr/src --transform 's/^googletest/googletest-1.14.0/S' googletest
hash=$(sha256sum <"$archive" | cut -d ' ' -f 1)
download=(-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON -DGOOGLETEST_URL="file://$archive")

echo "GoogleTest is absent"
cmake -B build "${download[@]}" -DGOOGLETEST_URL="file://$scratch/absent" >log 2>&1 || fail cmake
[[ $(grep -c 'CMake Warning' log) == 1 ]] || fail "there must be one warning"
says libgtest-dev
readme '-t tomato' || fail "the first command"
says '^4$'
ctest --test-dir build -R '^sample[.]tomato[.]' --no-tests=error >log 2>&1 ||
  fail "one solution's diffs need more than that solution"
readme sample_diffs || fail "the sample diffs"
says 'sample.textbook_maze.boj_1 .*Passed'
[[ ! -e build/judge && ! -e build/tests/beyond_statement ]] || fail "sample_diffs built too much"
readme ctest || fail "the test command"
says 'GoogleTest_is_missing .*Skipped'
[[ $(grep -m 1 ' Start ' log) == *sample_runner ]] || fail "sample_runner must start first"
build/judge check maze --time 60 --cases 1 -- build/maze >log || fail judge

echo "the command for one sample fails if no sample has that name"
one_sample=$(grep -e '-R NAME' samples/README.md)
bash -c "${one_sample/NAME/whole_row}" >log 2>&1 || fail "the command"
! bash -c "${one_sample/NAME/no_such_sample}" >log 2>&1 || fail "it passed"
says 'No tests were found'

echo "the sample runner passes its test with the tools of other systems"
mkdir "$scratch/other_tools"
# This sh ignores ulimit -v, as under qemu-user and WSL 1. And outside its POSIX mode, bash counts
# ulimit -f in blocks of 1024 bytes, as the sh of macOS does.
cat >"$scratch/other_tools/sh" <<'END'
#!/bin/bash
ulimit() { [[ $1 == -v && $# == 2 ]] || builtin ulimit "$@"; }
export -f ulimit
exec bash "$@"
END
chmod +x "$scratch/other_tools/sh"
# The head of uutils, as on Ubuntu 25.10, reports a closed pipe and does not die of it.
ln -s /usr/bin/coreutils "$scratch/other_tools/head"
[[ -x $scratch/other_tools/head ]] || fail "uutils is missing"
# This mkfifo fails, as on an exFAT drive.
ln -s /bin/false "$scratch/other_tools/mkfifo"
PATH=$scratch/other_tools:$PATH ctest --test-dir build -R sample_runner --no-tests=error \
  --verbose >log 2>&1 || fail sample_runner
says 'timeout_ends_the_program is skipped'

echo "and under CMake 3.31, which leaves a program running at a timeout"
"$cache/cmake-3.31/bin/cmake" -B cmake-3.31 >log 2>&1 || fail cmake
cmake --build cmake-3.31 -t tomato square_room hog large_arrays maps_its_input beyond_statement \
  >log 2>&1 || fail "the build"
"$cache/cmake-3.31/bin/ctest" --test-dir cmake-3.31 -R sample_runner --no-tests=error \
  --verbose >log 2>&1 || fail sample_runner
lacks 'is skipped'

echo "a broken solution shows the difference"
sed -i 's/? -1 : day;/? -1 : day + 1;/' src/textbook/tomato.cpp
for words in sample_diffs ctest; do
  ! readme $words || fail "$words passed"
  says "line 1: expected '4', got '5'"
done
grep -h 'ctest --' README.md samples/README.md tests/README.md >log
! grep -v -e --output-on-failure log || fail "a ctest command lacks --output-on-failure"

echo "a failure gives a command that checks its source file, even before judge is built"
rm build/judge
! readme sample_diffs || fail "it passed"
! run_suggested_command 'For a fuller check' || fail "the command accepted it"
says '^wrong answer$'
cp "$project/src/textbook/tomato.cpp" src/textbook

echo "EXTRA_SAMPLES warns if it adds no test, and its path is not taken for a pattern"
downloads="$scratch/.saved/[BOJ] why? *"
for folder in "$downloads" "$scratch/.saved/"{'B why? *','[BOJ] why! *','[BOJ] why? 2'}; do
  mkdir -p "$folder/tomato"
  [[ $folder == "$downloads" ]] || touch "$folder/tomato/other.in"
done
touch "$downloads"/tomato/{input.txt,._mine.in}
cmake -B build -DEXTRA_SAMPLES="$downloads" >log 2>&1 || fail cmake
says 'No test was added for .*/.BOJ. why'
says ' as <problem>/NAME.in and <problem>/NAME.out'
cp samples/tomato/boj_2.in "$downloads/tomato/mine.in"
echo 5 >"$downloads/tomato/mine.out"
# The build finds the new sample by itself.
! cmake --build build -t sample_diffs >log 2>&1 || fail "a wrong NAME.out passed"
lacks 'No test was added'
[[ $(grep -c 'Test .* extra[.]' log) == 2 ]] || fail "there must be one test for each solution"

echo "after a mistake in NAME.out, the command shows the true answer"
run_suggested_command 'To check only this input' || fail "the command"
says '/mine[.]in: .* of CPU time'
[[ $(grep -A 1 '^expected:' log) == *'    4' ]] || fail "the true answer is missing"
cmake -B build -DEXTRA_SAMPLES= >log 2>&1 || fail cmake

echo "the samples pass when a target lists a header, and a .CPP source by its whole path"
touch src/debug.h
ln -s textbook/tomato.cpp src/mine.CPP
sed -i "s|^add_subdirectory(src/judge)|set_property(TARGET textbook_tomato PROPERTY SOURCES \
src/debug.h \"$PWD/src/mine.CPP\")\n&|" CMakeLists.txt
grep -q debug.h CMakeLists.txt || fail "the target lists no header"
readme sample_diffs || fail "the sample diffs"

# The target stays as it is, so this also shows that the runner reads the source and not the header.
echo "a right solution that writes and rereads a file passes, though its tests run at once"
writes='std::ofstream("note") << days_to_ripen(); sleep(1)'
rereads='std::cout << std::ifstream("note").rdbuf()'
sed -i -e "s/std::cout << days_to_ripen()/$writes; $rereads/" \
  -e '1i #include <fstream>\n#include <unistd.h>' src/textbook/tomato.cpp
cmake --build build -t textbook_tomato >log 2>&1 || fail "the build"
ctest --test-dir build -R textbook_tomato -j 16 --output-on-failure >log 2>&1 || fail "the diffs"
[[ -s build/tests/note ]] || fail "its file is missing"
cp "$project/CMakeLists.txt" .
cp "$project/src/textbook/tomato.cpp" src/textbook

echo "assertions are checked, in every kind of build"
sed -i -e 's/^  int day = 0;/& assert(layers == 1);/' -e '1i #include <cassert>' \
  src/textbook/tomato.cpp
! readme sample_diffs || fail "a false assertion passed"
says 'sample.textbook_tomato.boj_1 .*Passed'
says "Assertion .layers == 1. failed"
cp "$project/src/textbook/tomato.cpp" src/textbook
for kind in RelWithDebInfo MinSizeRel Release; do
  # The flags for Release are written as for Visual Studio.
  cmake -B kinds -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=$kind \
    -DCMAKE_CXX_FLAGS_RELEASE='/O2 /DNDEBUG' >log 2>&1 || fail cmake
  cp kinds/compile_commands.json log
  says ' [-/]O[2s] '
  lacks NDEBUG
done

echo "a solution that never stops is told what it took too much of"
cp src/textbook/tomato.cpp ended.cpp
never_marks='/^      box.to.z..to.y..to.x. =/d'
prints_each_cell='s/^    queue.pop.*/& std::cout << "at " << from.x << std::endl;/'
for reason in memory output; do
  sed "$never_marks" ended.cpp >src/textbook/tomato.cpp
  [[ $reason == memory ]] || sed -i "$prints_each_cell" src/textbook/tomato.cpp
  ! (ulimit -v 2000000 && readme sample_diffs) || fail "it passed"
  says "too much $reason"
done
sed "$never_marks" ended.cpp >src/textbook/tomato.cpp
! (ulimit -v 2000000 && build/judge bench tomato >log 2>&1) || fail "the benchmark passed"
says "^judge: textbook_tomato was stopped on '.*': it took more than 1024 MiB of memory$"
mv ended.cpp src/textbook/tomato.cpp

echo "a Korean comment in a source or a header is told its line and the rule"
sed -i '3s|^|// 토마토\n|' src/textbook/tomato.cpp src/judge/base/grid.h
! ctest --test-dir build -R ascii_sources --output-on-failure >log 2>&1 || fail "it passed"
says ' src/textbook/tomato.cpp:3: our sources hold only ASCII, .* even in a comment[.]$'
says ' src/judge/base/grid.h:3: '
sed -i 3d src/textbook/tomato.cpp src/judge/base/grid.h

echo "a sample of ours is never skipped"
echo 1 2 1 1 1 | tee samples/tomato/mine.in >samples/tomato/all_ripe.in
cp samples/tomato/{all_ripe,mine}.out
! readme sample_diffs || fail "it passed"
says 'sample.textbook_tomato.all_ripe .*Failed'
says 'sample.textbook_tomato.mine .*Skipped'

echo "an archive with the wrong hash is not used"
cmake -B build "${download[@]}" >log 2>&1 || fail cmake
says 'CMake Warning'
[[ ! -e build/tests/googletest-1.14.0 ]] || fail "it was unpacked"

echo "GoogleTest is downloaded"
cmake -B build -DGOOGLETEST_SHA256="$hash" >log 2>&1 || fail cmake
lacks 'CMake Warning'

# run_with_hogs FOLDER MIB runs all tests with a stand-in for each solution in the folder, and fails
# if one of them can keep so much memory for three seconds. Each stand-in also empties the file that
# is its standard input, and no sample may change.
run_with_hogs() {
  local file leaves_a_mark="sleep(3); std::fopen(\"$scratch/not_limited\", \"w\");"
  local empties_its_input='std::freopen(NULL, "wb", stdin);'
  for file in "$1"/{tomato,maze,square_room}.cpp; do
    sed -e "s|^  sleep.*|  $leaves_a_mark|; s|< 800|< $2|; s|^int main.*|& $empties_its_input|" \
      -e '1i #include <cstdio>' tests/sample_runner/hog.cpp >"$file"
    grep -q not_limited "$file" || fail "the stand-in would leave no mark"
    grep -q freopen "$file" || fail "the stand-in would not empty its input"
  done
  cksum samples/*/*.in >checksums
  ! readme ctest </dev/null || fail "it passed"
  cksum samples/*/*.in | diff checksums - || fail "a test let a solution change a sample"
  says 'maze[.]Pages.*Passed'
  lacks GoogleTest_is_missing
  [[ ! -e $scratch/not_limited ]] || fail "a test ran one with no limit"
  cp "$project/$1"/{tomato,maze,square_room}.cpp "$1"
}

echo "no test lets a textbook solution take all the memory, or change a sample"
run_with_hogs src/textbook 800
says 'maze[.]Accepted[.]TheTextbookSolution .*Failed'

echo "the tests of a failed allocation are skipped where ulimit -v is ignored, and only there"
need_ulimit=(--test-dir build -R 'AFailedAllocation|TooLittleMemory' --output-on-failure)
ctest "${need_ulimit[@]}" >log 2>&1 || fail "the tests"
[[ $(grep -c ' Passed ' log) == 3 ]] || fail "three tests must pass"
PATH=$scratch/other_tools:$PATH ctest "${need_ulimit[@]}" >log 2>&1 || fail "the tests"
[[ $(grep -c '[*]Skipped ' log) == 3 ]] || fail "three tests must be skipped"

echo "a suite passes when the program that starts it holds more memory than a test may"
perl -e '$ballast = "x"; $ballast x= 1200 << 20; exec @ARGV' \
  build/tests/maze_tests --gtest_filter='InputRules.*' >log 2>&1 || fail "the suite"
says 'PASSED.* [1-9]'

echo "no test lets a fast solution take all the memory, or change a sample"
run_with_hogs src 1200
says '^too much memory: this test took more than 1024 MiB'

echo "GoogleTest is installed"
cmake -B installed -DGOOGLETEST_URL="file://$scratch/absent" >log 2>&1 || fail cmake
lacks 'CMake Warning'
cmake --build installed -t help >log
says judge_tests

echo "a GoogleTest that is only on PATH is passed over, and one that is named is used"
mkdir -p conda/{bin,conda-meta,lib/cmake/GTest}
echo 'message(FATAL_ERROR "this is conda")' >conda/lib/cmake/GTest/GTestConfig.cmake
PATH=$PWD/conda/bin:$PATH cmake -B on_path >log 2>&1 || fail "the one on PATH was used"
# A cmake that comes from conda searches its own prefix in the same way, after the system's.
cmake -B beside -DCMAKE_INSTALL_PREFIX="$PWD/conda" -DGOOGLETEST_URL="file://$scratch/absent" \
  -DCMAKE_IGNORE_PATH="$(sed -n 's/^GTest_DIR:PATH=//p' installed/CMakeCache.txt)" >log 2>&1 ||
  fail "the one beside cmake was used"
! cmake -B named -DCMAKE_PREFIX_PATH="$PWD/conda" >log 2>&1 || fail "the named one was not used"
says 'this is conda'

echo "Windows compiles only ASCII, generated files included"
cmake -B windows "${download[@]}" -DGOOGLETEST_SHA256="$hash" -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix \
  -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix >log 2>&1 || fail cmake
sed -n 's/^ *"file": "\(.*\)",*$/\1/p' windows/compile_commands.json >compiled
grep -q pages_test.cpp compiled || fail "the suites are missing"
LC_ALL=C xargs -d '\n' grep -lP '[^\x00-\x7F]' <compiled >log || true
[[ ! -s log ]] || fail "these files are not ASCII"
cmake --build windows -j 4 >log 2>&1 || fail "the build for Windows"
