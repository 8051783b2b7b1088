# The part of run_sample_test.cmake that needs a shell. Each program here ends by itself, so a
# broken limit does no harm.

# Like `expect`, for a shell script as the program. The right output is 4.
function(expect_of_script name script complaint)
  file(WRITE "${SCRATCH}/${name}.sh" "${script}")
  expect(${name} "sh;${SCRATCH}/${name}.sh" "" "4\n" "${complaint}" ${ARGN})
endfunction()

# The scripts get these paths from the environment, so no character in them needs quoting.
set(ENV{SCRATCH} "${SCRATCH}")
set(ENV{CMAKE} "${CMAKE_COMMAND}")
set(ENV{RUNNER} "${runner}")

set(failed "the program failed with status:")
set(mark "[[][.][.][.] left out [.][.][.]]")

# ---- The commands for judge check ----------------------------------------------------------------

# The runner starts in the folder `current`. These paths are relative, so that they hold no part of
# the checkout's own path.
file(WRITE "${SCRATCH}/built/judge" "")
file(WRITE "${SCRATCH}/a.cpp" "")
file(WRITE "${SCRATCH}/it's $5.cpp" "")
foreach(sample IN ITEMS a "my [1]")
  file(WRITE "${SCRATCH}/${sample}.in" "")
  file(WRITE "${SCRATCH}/${sample}.out" "4\n")
endforeach()
set(with_judge -DPROBLEM=maze -DBUILD=../built -DSOURCE=../a.cpp)

# Gives a pattern for the two lines of advice. Its arguments are patterns too.
function(make_hints result command input)
  string(CONCAT lines "For a fuller check of the program, run: ${command}\n"
    "To check only this input, and see its true answer, run: ${command} --input ${input}")
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()
set(up "[.][.]")

make_hints(hints "${up}/built/judge check maze ${up}/a.cpp" "${up}/a.in")
expect_of_script(hint_after_a_crash "echo why >&2; exit 3"
  "^${failed} 3\n${hints}\nstderr:\nwhy$" ${with_judge} -DSAMPLE=../a)
make_hints(hints "${up}/built/judge check maze '${up}/it'[\\]''s [$]5.cpp'" "'${up}/my .1..in'")
expect_of_script(hint_with_quotes "echo 5" "^line 1: expected '4', got '5'\n${hints}$"
  ${with_judge} "-DSOURCE=../it's $5.cpp" "-DSAMPLE=../my [1]")
make_hints(hints "cmake --build 'a b' -j 4 -t judge && 'a b/judge' check maze ${up}/a.cpp"
  "${up}/a.in")
expect_of_script(hint_builds_judge "exit 3" "\n${hints}$"
  ${with_judge} "-DBUILD=a b" -DSAMPLE=../a)
expect_of_script(no_hint_for_a_right_program "echo 4" "" ${with_judge})
expect(no_hint_for_a_missing_file false "" "no file" "^missing file:.*file.out$" ${with_judge})

# ---- Samples in UTF-16 ---------------------------------------------------------------------------

# CMake cannot write a zero byte, so printf writes the files.
function(expect_utf16 name bytes)
  set(advice "looks like UTF-16: save it as UTF-8")
  foreach(file IN ITEMS ${name}_output.out ${name}_input.in)
    execute_process(COMMAND printf "${bytes}" OUTPUT_FILE "${SCRATCH}/${file}")
  endforeach()
  # The program prints nothing, so it would pass if the expected output were read as empty.
  expect(${name}_output true "" "no file" "^[^\n]*/${name}_output.out ${advice}$" ${with_judge})
  expect(${name}_input true "no file" "" "^[^\n]*/${name}_input.in ${advice}$" ${with_judge})
endfunction()
expect_utf16(powershell [[\377\3764\000]])
expect_utf16(big_endian [[\376\377\0004]])
expect_utf16(no_byte_order_mark [[4\000]])
expect_utf16(only_a_byte_order_mark [[\377\376]])
expect_utf16(appended_line [[4\r\n5\000\r\000\n\000]])

# ---- Standard output -----------------------------------------------------------------------------

# Gives a shell command that prints this text five million times. It uses the shell's own printf, so
# a closed pipe ends the script as it ends a program. Some versions of head would report an error.
function(make_flood result text)
  string(REPEAT "${text}" 1000 format)
  set(${result} "for round in $(seq 5000); do printf '${format}'; done" PARENT_SCOPE)
endfunction()
make_flood(print_debug_lines [[debug\n]])
make_flood(print_crlfs [[\r\n]])
make_flood(print_zero_bytes [[\000]])

expect_of_script(flood_is_stopped "${print_debug_lines}; touch not_stopped"
  "^${flood}\nline 1: expected '4', got 'debug'$")
expect_of_script(flood_with_crlf "echo 4; ${print_crlfs}" "^${flood}$")
expect_of_script(flood_of_zero_bytes "${print_zero_bytes}" "^${flood}\nline 1: ")
expect_of_script(crash_after_a_flood "(${print_debug_lines}); exit 3" "^${failed} 3\n${flood}$")
expect_of_script(sigpipe_without_a_flood [[echo 4; kill -PIPE $$]] "^${failed} SIGPIPE$")

expect_of_script(long_line "seq 70000 | tr -d '\\n'"
  "^line 1: expected '4', got '123456789[0-9]+${mark}[0-9]+6999970000'$")
expect_of_script(long_korean_line "yes 토마토 | head -n 30000 | tr -d '\\n'"
  "got '(토|마)+${mark}(토|마)+'$")
expect_of_script(long_run_of_blanks "printf '4%900000s' 5" "got '4 +${mark} +5'$")
expect_of_script(zero_byte_before [[printf '\0004\n']] [[^line 1: expected '4', got '\\x004'$]])
expect_of_script(zero_byte_after [[printf '4\n\0']] [[^line 2: expected no line, got '\\x00'$]])
expect_of_script(colour [[printf '\033[1m4\n']] [[got '\\x1B.1m4'$]])
expect_of_script(pasted_spaces [[printf '4\302\240토\343\200\2005\n']]
  [[^line 1: expected '4', got '4\\xC2\\xA0토\\xE3\\x80\\x805'$]])
expect_of_script(marks_without_width [[printf '\357\273\2774\342\200\213\n']]
  [[^line 1: expected '4', got '\\xEF\\xBB\\xBF4\\xE2\\x80\\x8B'$]])
expect_of_script(tab [[printf '4\t5\n']] "^line 1: expected '4', got '4    5'$")
expect_of_script(text_after_empty_lines [[printf '4\n\n \nday 1\nday 2\n']]
  "^line 2: expected no line, got an empty line [(]the next text is 'day 1'[)]$")
expect_of_script(empty_line_first [[printf '\n4\n']]
  "^line 1: expected '4', got an empty line [(]the next text is '4'[)]$")

# ---- stderr --------------------------------------------------------------------------------------

# This is past the limit on files even on macOS, where that limit is 32 MiB.
set(print_40_mb "yes debug | head -c 40000000")
expect_of_script(right_with_long_stderr "${print_40_mb} >&2; echo 4" "")
expect_of_script(wrong_with_stderr "echo 'day  1;' >&2; echo 5"
  "^line 1: expected '4', got '5'\nstderr:\nday  1;$")
expect_of_script(long_stderr "echo 5; seq 5000 >&2; exit 3"
  "^${failed} 3\nstderr:\n1\n2\n[0-9\n]*\n30\n${mark}\n4886\n[0-9\n]*\n5000$")
expect_of_script(long_stderr_line "{ seq 50000 | tr -d '\\n'; echo cause; } >&2; exit 3"
  "^${failed} 3\nstderr:\n123456789[0-9]+${mark}[0-9]+50000cause$")
expect_of_script(zero_byte_in_stderr [[printf 'a\0b\n' >&2; exit 3]] [[a\\x00b$]])
expect_of_script(stderr_flood "${print_40_mb} >&2 && touch not_limited; exit 3"
  "^${failed} 3\nIt also printed too much output to stderr[^\n]* the true end is missing")

# It has 128 lines of 64 bytes, like a sanitizer's report of 8 KB.
set(print_report [[printf '%063d\n' $(seq 128) >&2]])
expect_of_script(whole_report "${print_report}; exit 1" "^${failed} 1\nstderr:\n0+1\n[0-9\n]+0128$")
expect_of_script(longest_log "printf '%0200d\\n' $(seq 99) >&2; ${print_report}; printf %01000d 5"
  "^line 1: .*${mark}.*0128$")

# ---- Files and processes -------------------------------------------------------------------------

# As on BOJ, a program can map its input into memory. That works with a file, and not with a pipe.
expect(mapped_input "${MAPS_ITS_INPUT}" "4\n" "4\n" "")

# A program that writes to its standard input must not change the sample, or the file behind a link.
# Some systems refuse that write, and some drives cannot hold a link. There the link becomes a copy.
file(WRITE "${SCRATCH}/writes_to_stdin.sh" "cat; (echo lost >/dev/stdin); exit 0")
file(WRITE "${SCRATCH}/plain.in" "4\n")
file(CREATE_LINK "${SCRATCH}/plain.in" "${SCRATCH}/linked.in" SYMBOLIC COPY_ON_ERROR)
foreach(sample IN ITEMS plain linked)
  expect(${sample} "sh;${SCRATCH}/writes_to_stdin.sh" "no file" "4\n" "")
  file(READ "${SCRATCH}/${sample}.in" input_afterwards)
  if(NOT input_afterwards STREQUAL "4\n")
    message(SEND_ERROR "${sample}: the program changed the sample to '${input_afterwards}'")
  endif()
endforeach()

set(kept data)
expect_of_script(file_of_3_mb "head -c 3000000 /dev/zero >data && echo 4" "")
file(WRITE "${SCRATCH}/current/data" "4\n")
expect_of_script(log_goes_on "echo >>data && cat data" "")
set(kept "")

# While its own test runs, this program runs the same test again. Each keeps its own stderr.
set(inner [[test -z "$IS_INNER" || { echo inner >&2; exec echo 4; }; export IS_INNER=1]])
set(run_again [["$CMAKE" "-DPROGRAM=sh;$0" "-DSOURCE=$0" "-DSAMPLE=${0%.sh}" -P "$RUNNER"]])
expect_of_script(two_at_once "${inner}; echo outer >&2; ${run_again} && echo 5"
  "^line 1: expected '4', got '5'\nstderr:\nouter$")

# Only a program that writes files takes turns. The files that keep the turns show whether it did.
function(expect_of_source name code)
  file(WRITE "${SCRATCH}/${name}.cpp" "#include <fstream>\n${code}")
  expect_of_script(${name} "echo 4" "" "-DSOURCE=${SCRATCH}/${name}.cpp")
endfunction()
expect_of_source(only_reads [[std::ifstream in("a"); freopen("a", "r", stdin);]])
expect_of_source(writes_in_a_comment [[// freopen("a", "w", stdout);]])
set(kept "turn.lock;turn.stamp")
expect_of_source(writes_with_a_stream [[std::ofstream out("a");]])
expect_of_source(writes_with_fopen [[FILE* out = fopen("a", "w");]])
expect_of_source(appends [[FILE* log = fopen("a", "a");]])

# The outer test keeps its turn, so the inner one must wait, but not for ever.
expect_of_script(turn_of_an_endless_loop "${inner} # ofstream
  start=$(date +%s); ${run_again} && test $(($(date +%s) - start)) -ge 5 && echo 4" ""
  "-DSOURCE=${SCRATCH}/turn_of_an_endless_loop.sh" -DTIMEOUT=100)

# Only the folder that Ctrl-C left long ago goes. A new one may belong to a test that is running.
set(left_by_ctrl_c running_sample.0123456789aZ)
set(in_use running_sample.0123456789bZ)
set(users_file running_sample.0123456789cZ)
# These ids are too long, hold a character that no id has, and are too short.
set(users_folders running_sample.0123456789dZ2 running_sample.my_own_notes running_sample.old)
execute_process(
  COMMAND mkdir ${left_by_ctrl_c} ${in_use} ${users_folders} WORKING_DIRECTORY "${SCRATCH}/current")
execute_process(COMMAND touch -t 202001010000 ${left_by_ctrl_c} ${users_file} ${users_folders}
  WORKING_DIRECTORY "${SCRATCH}/current")
set(kept ${in_use} ${users_file} ${users_folders})
expect_of_script(old_folder "echo 4" "")
set(kept "")

# The program holds a named pipe open, so the reader of that pipe sees when it ends. Some drives,
# such as an exFAT one, cannot hold a named pipe.
execute_process(COMMAND mkfifo "${SCRATCH}/alive" RESULT_VARIABLE has_no_pipe ERROR_QUIET)
if(has_no_pipe)
  message(STATUS "timeout_ends_the_program is skipped, since mkfifo failed")
else()
  file(WRITE "${SCRATCH}/watch.sh" [[
    "$@" 9>"$SCRATCH/alive" &
    cat "$SCRATCH/alive"
    wait $!]])
  set(before sh "${SCRATCH}/watch.sh")
  expect_of_script(timeout_ends_the_program
    [[for second in $(seq 30); do sleep 1; done; touch "$SCRATCH/current/not_ended"]]
    "^${failed} [^\n]*timeout$" -DTIMEOUT=2)
  set(before "")
endif()

# ---- Windows has no limits, but the runner still says what is wrong ------------------------------

file(WRITE "${SCRATCH}/windows.cmake" "set(CMAKE_HOST_UNIX OFF)\ninclude([[${runner}]])")
function(expect_as_on_windows)
  set(runner "${SCRATCH}/windows.cmake")
  # No solution runs here, since nothing would stop one that has a mistake.
  expect(windows_right "${MAPS_ITS_INPUT}" "4\n" "4\n" "")
  expect_of_script(windows_status "echo why >&2; exit 1" "^${failed} 1\nstderr:\nwhy$"
    ${with_judge})
  expect(windows_flood "${printer}" "" "#1 1 1\n" "^${flood}\nline 2: ")
  # Windows cannot remove a file that a program holds open, so the runner must make none.
  expect_of_script(windows_has_no_file "ls -A; echo 4" "")
endfunction()
expect_as_on_windows()

# ---- Memory and core dumps -----------------------------------------------------------------------

expect_of_script(fast_solution_out_of_memory "echo tomato: out of memory >&2; exit 1"
  "^too much memory")

if(NOT CMAKE_HOST_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

# The arrays need room under the user's own limit, if there is one.
execute_process(COMMAND sh -c "ulimit -v 1400000 && size \"$0\"" "${LARGE_ARRAYS}"
  RESULT_VARIABLE has_no_room OUTPUT_QUIET ERROR_QUIET)
if(NOT has_no_room)
  expect(large_arrays "${LARGE_ARRAYS}" "" "4\n" "")
endif()

# qemu-user and WSL 1 accept ulimit -v, but ignore it. Then dd gets its buffer of 100 MB.
execute_process(COMMAND sh -c "ulimit -v 524288 && ulimit -v 50000 && ! dd bs=100000000 count=1"
  INPUT_FILE /dev/null RESULT_VARIABLE limit_does_not_hold ERROR_QUIET)
if(NOT limit_does_not_hold)
  expect(memory "${HOG}" "" "" "^too much memory: a sample's program may use 512 MiB at most")
  # size cannot read "sh", so nothing is added to the limit that the message gives.
  expect_of_script(memory_limit [[test "$(ulimit -v)" = 524288 && echo 4]] "")
endif()

# A core limit of one byte needs prlimit, and a hard limit that allows it.
execute_process(COMMAND prlimit --core=1 true RESULT_VARIABLE cannot_be_set ERROR_QUIET)
if(NOT cannot_be_set)
  expect_of_script(core_limit "grep -q 'core file size  *1 ' /proc/self/limits && echo 4" "")
endif()

# A limit that cannot be set is no failure. These hard limits are lower than ours.
set(before sh -c "ulimit -v 400000\nulimit -f 1000\nulimit -c 0\nexec \"$@\"" sh)
expect_of_script(lower_limits "echo 4" "")
