# Shows that run_sample.cmake fails when it should, and only then.
# tests/CMakeLists.txt gives it the programs, and a scratch folder.
cmake_minimum_required(VERSION 3.20)

if(NOT IS_ABSOLUTE "${SCRATCH}")
  message(FATAL_ERROR "SCRATCH must be the whole path of a folder")
endif()
set(runner "${CMAKE_CURRENT_LIST_DIR}/run_sample.cmake")
set(before "")  # A command that starts the runner.

# An empty `complaint` means that the runner must pass. It must say little, and leave no file.
function(expect name program input output complaint)
  set(sample "${SCRATCH}/${name}")
  if(NOT input STREQUAL "no file")
    file(WRITE "${sample}.in" "${input}")
  endif()
  if(NOT output STREQUAL "no file")
    file(WRITE "${sample}.out" "${output}")
  endif()
  execute_process(
    COMMAND ${before} "${CMAKE_COMMAND}" "-DPROGRAM=${program}" "-DSAMPLE=${sample}" ${ARGN}
            -P "${runner}"
    WORKING_DIRECTORY "${SCRATCH}/current" RESULT_VARIABLE status ERROR_VARIABLE errors)
  string(LENGTH "${errors}" length)
  file(GLOB left "${SCRATCH}/current/*")
  if(left)
    message(FATAL_ERROR "${name}: it left ${left}")
  elseif(length GREATER 6000)
    message(SEND_ERROR "${name}: it said ${length} bytes")
  elseif(complaint STREQUAL "" AND NOT status EQUAL 0)
    message(SEND_ERROR "${name}: should pass, but: ${errors}")
  elseif(NOT complaint STREQUAL "" AND (status EQUAL 0 OR NOT errors MATCHES "${complaint}"))
    message(SEND_ERROR "${name}: should fail with '${complaint}', but gave ${status}: ${errors}")
  endif()
endfunction()

file(REMOVE_RECURSE "${SCRATCH}")
file(MAKE_DIRECTORY "${SCRATCH}/current")
set(input "2\n1\n1\n1\n1\n")
string(ASCII 239 187 191 byte_order_mark)
expect("the same" "${SOLUTION}" "${input}" "#1 1 1\n#2 1 1\n" "")
expect(crlf "${SOLUTION}" "${input}" "${byte_order_mark}#1 1 1 \r\n#2 1 1\t\r\n\r\n" "")
expect(cr "${SOLUTION}" "${input}" "#1 1 1\r#2 1 1" "")
expect(different "${SOLUTION}" "${input}" "#1 1 1\n#2 [;\n" "line 2: expected '#2 ..', got '#2 1 1'")
expect(inner_blank "${SOLUTION}" "${input}" "#1  1 1\n#2 1 1\n" "line 1: ")
expect(blank_line "${SOLUTION}" "${input}" "#1 1 1\n\n#2 1 1\n" "line 2: expected ''")
expect(missing "${SOLUTION}" "${input}" "#1 1 1\n#2 1 1\n#3\n" "line 3: expected '#3', got no line")
expect(extra "${SOLUTION}" "${input}" "#1 1 1\n" "line 2: expected no line")
expect(empty "${SOLUTION}" "${input}" "" "line 1: expected no line")
expect(status "${SOLUTION}" "2\n1\n1\n" "#1 1 1\n" "status: 1")
expect(no_out "${SOLUTION}" "${input}" "no file" "missing file:.*no_out.out\n*$")
expect(deleted "${SOLUTION}" "no file" "no file" "missing file:.*deleted.in.*`cmake -B build`")
expect(slow "${CMAKE_COMMAND};-E;sleep;30" "${input}" "" "timeout" -DTIMEOUT=0.3)

# A program that refuses everything is excused only by the input.
set(refuser "${CMAKE_COMMAND};-E;false")
set(may_skip "-DBEYOND=${BEYOND}" -DPROBLEM=tomato)
expect(refused "${refuser}" "2 2 1 1 1 1 1" "0" "status: 1" ${may_skip})
expect(cut_short "${refuser}" "2 2 1 1 1" "0" "^CMake Error[^\n]*\n *the program failed" ${may_skip})
expect(beyond "${refuser}" "1 1 1 1" "0" "" ${may_skip})
expect(not_ascii "${refuser}" "${byte_order_mark}2 2 1 1 1 1 1" "0" "" ${may_skip})

# ---- The limits. Each program here ends by itself, so a broken limit does no harm. ---------------

# The fast solutions can make room for the largest input, and so come as far as its first cell.
expect(largest_box "${TOMATO}" "1000 1000 100" "" "status: 1.*row 1, column 1")
expect(largest_grid "${SOLUTION}" "1 5000" "" "status: 1.*row 1, column 1")

string(REPEAT "#1 1 1\n" 300000 long)
file(WRITE "${SCRATCH}/long.txt" "${long}")
set(printer "${CMAKE_COMMAND};-E;cat;${SCRATCH}/long.txt")
expect(long_answer "${printer}" "" "${long}" "")
expect(flood "${printer}" "" "#1 1 1\n" "too much output")

if(NOT CMAKE_HOST_UNIX)
  return()
endif()

# Like `expect`, for a shell script as the program. The right output is 4.
function(expect_of_script name script complaint)
  file(WRITE "${SCRATCH}/${name}.sh" "${script}")
  expect(${name} "sh;${SCRATCH}/${name}.sh" "" "4\n" "${complaint}")
endfunction()

set(print_20_mb "yes debug | head -c 20000000")
expect_of_script(flood_is_stopped "${print_20_mb}; echo more; touch not_stopped" "too much output")
expect_of_script(flood_of_zero_bytes "head -c 20000000 /dev/zero" "too much output")
expect_of_script(after_a_zero_byte [[printf '4\n\0five\n']] "line 2: expected no line, got 'five'")
expect_of_script(right_with_long_stderr "seq 500000 >&2; echo 4" "")
expect_of_script(long_stderr "seq 5000 >&2; exit 3" "status: 3\n+ +1\n +2\n.* 30\n +[.][.][.]\n+$")
expect_of_script(long_stderr_line "seq 5000 | tr -d '\\n' >&2; exit 3" "status: 3\n+ +123456789")
expect_of_script(stderr_flood "${print_20_mb} >&2 && touch not_limited; exit 3"
  "status: 3\n+ +It also printed too much output to stderr")
expect_of_script(fast_solution_out_of_memory "echo tomato: out of memory >&2; exit 1"
  "too much memory")

# Windows has no limits, but the runner still says what is wrong.
file(WRITE "${SCRATCH}/windows.cmake" "set(CMAKE_HOST_UNIX OFF)\ninclude([[${runner}]])")
function(expect_as_on_windows)
  set(runner "${SCRATCH}/windows.cmake")
  expect(windows_right "${SOLUTION}" "${input}" "#1 1 1\n#2 1 1\n" "")
  expect(windows_status "${SOLUTION}" "2\n1\n1\n" "#1 1 1\n" "status: 1")
  expect(windows_flood "${printer}" "" "#1 1 1\n" "too much output")
endfunction()
expect_as_on_windows()

if(NOT CMAKE_HOST_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

expect(memory "${HOG}" "" "" "too much memory: a sample's program may use 512 MiB at most")

# The limit is the one that the message gives, unless the user's own is lower.
execute_process(COMMAND sh -c "ulimit -v 524288" RESULT_VARIABLE cannot_be_set ERROR_QUIET)
if(NOT cannot_be_set)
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
