# Shows that run_sample.cmake fails when it should, and only then.
# tests/CMakeLists.txt gives it the programs, and a scratch folder.
cmake_minimum_required(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/../../src/list_files.cmake")

if(NOT IS_ABSOLUTE "${SCRATCH}")
  message(FATAL_ERROR "SCRATCH must be the whole path of a folder")
endif()
string(RANDOM LENGTH 12 id)  # A second ctest may run this test at the same time.
string(APPEND SCRATCH "/${id}")
set(runner "${CMAKE_CURRENT_LIST_DIR}/run_sample.cmake")
set(before "")  # A command that starts the runner.
unset(ENV{CLICOLOR_FORCE})  # It would put colour codes into the runner's messages.

# An empty `complaint` means that the runner must pass. It must say little, and leave no file but
# the `kept` one. The complaint is matched without CMake's heading and without any indent.
set(kept "")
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
  string(REGEX REPLACE "[^\n]" "" line_ends "${errors}")
  string(LENGTH "${line_ends}" lines)
  string(REGEX REPLACE "\n +" "\n" errors "${errors}")
  string(REGEX REPLACE "CMake Error[^\n]*\n|Call Stack.*" "" errors "${errors}")
  string(STRIP "${errors}" errors)
  list_files(left "${SCRATCH}/current" *)
  file(REMOVE_RECURSE "${SCRATCH}/current")
  file(MAKE_DIRECTORY "${SCRATCH}/current")
  if(NOT "${left}" STREQUAL "${kept}")
    message(SEND_ERROR "${name}: it left '${left}', and not '${kept}'")
  elseif(length GREATER 15000 OR lines GREATER 155)
    message(SEND_ERROR "${name}: it said ${length} bytes in ${lines} lines")
  elseif(complaint STREQUAL "" AND NOT status EQUAL 0)
    message(SEND_ERROR "${name}: should pass, but: ${errors}")
  elseif(complaint STREQUAL "" AND errors MATCHES "judge check")
    message(SEND_ERROR "${name}: should pass without advice, but: ${errors}")
  elseif(NOT complaint STREQUAL "" AND (status EQUAL 0 OR NOT errors MATCHES "${complaint}"))
    message(SEND_ERROR "${name}: should fail with '${complaint}', but gave ${status}: ${errors}")
  endif()
endfunction()

file(MAKE_DIRECTORY "${SCRATCH}/current")
set(input "2\n1\n1\n1\n1\n")
string(ASCII 239 187 191 byte_order_mark)
expect("the same" "${SOLUTION}" "${input}" "#1 1 1\n#2 1 1\n" "")
expect(crlf "${SOLUTION}" "${input}" "${byte_order_mark}#1 1 1 \r\n#2 1 1\t\r\n\r\n" "")
expect(cr "${SOLUTION}" "${input}" "#1 1 1\r#2 1 1" "")
expect(different "${SOLUTION}" "${input}" "#1 1 1\n#2 [;\n" "line 2: expected '#2 ..', got '#2 1 1'")
expect(inner_blank "${SOLUTION}" "${input}" "#1  1 1\n#2 1 1\n"
  "^line 1: expected '#1  1 1', got '#1 1 1'$")
expect(leading_blank "${SOLUTION}" "${input}" "#1 1 1\n #2 1 1\n"
  "^line 2: expected ' #2 1 1', got '#2 1 1'$")
expect(last_line_of_blanks "${SOLUTION}" "${input}" "#1 1 1\n#2 1 1\n \t\n" "")
expect(first_line_of_blanks "${SOLUTION}" "${input}" " \n#1 1 1\n#2 1 1\n"
  "^line 1: expected an empty line [(]the next text is '#1 1 1'[)], got '#1 1 1'$")
expect(blank_line "${SOLUTION}" "${input}" "#1 1 1\n\n#2 1 1\n"
  "^line 2: expected an empty line [(]the next text is '#2 1 1'[)], got '#2 1 1'$")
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
expect(cut_short "${refuser}" "2 2 1 1 1" "0" "^the program failed" ${may_skip})
expect(beyond "${refuser}" "1 1 1 1" "0" "" ${may_skip})
expect(not_ascii "${refuser}" "${byte_order_mark}2 2 1 1 1 1 1" "0" "" ${may_skip})

# ---- The limits. Each program here ends by itself, so a broken limit does no harm. ---------------

# The fast solutions can make room for the largest input, and so come as far as its first cell.
expect(largest_box "${TOMATO}" "1000 1000 100" "" "status: 1.*row 1, column 1")
expect(largest_grid "${SOLUTION}" "1 5000" "" "status: 1.*row 1, column 1")

string(REPEAT "#1 1 1\n" 300000 long)
file(WRITE "${SCRATCH}/long.txt" "${long}")
set(printer "${CMAKE_COMMAND};-E;cat;${SCRATCH}/long.txt")
set(flood "too much output: the program prints far more than the answer")
expect(long_answer "${printer}" "" "${long}" "")
expect(late_difference "${printer}" "" "${long}#2\n" "^line 300001: expected '#2', got no line$")
expect(flood "${printer}" "" "#1 1 1\n" "^${flood}\nline 2: expected no line, got '#1 1 1'$")

# This is over 1 MiB more than the answer, even without its CRs.
string(REPEAT "#1 1 1     \r\n" 300000 untidy)
file(WRITE "${SCRATCH}/untidy.txt" "${untidy}")
expect(long_untidy_answer "${CMAKE_COMMAND};-E;cat;${SCRATCH}/untidy.txt" "" "${long}" "")

if(CMAKE_HOST_UNIX)
  include("${CMAKE_CURRENT_LIST_DIR}/run_sample_unix_test.cmake")
endif()
file(REMOVE_RECURSE "${SCRATCH}")
