# Pipes NAME.in into a program and compares its output with NAME.out.
#   cmake -DPROGRAM=build/maze -DSAMPLE=samples/maze/NAME [-DTIMEOUT=seconds] -P run_sample.cmake
# With -DBEYOND=build/tests/beyond_statement -DPROBLEM=maze, it skips an input beyond the statement.
cmake_minimum_required(VERSION 3.20)

if(NOT DEFINED TIMEOUT)
  set(TIMEOUT 20)
endif()
if(NOT EXISTS "${SAMPLE}.in")
  message(FATAL_ERROR "missing file: ${SAMPLE}.in\n"
    "If you deleted this sample, run `cmake -B build`, and ctest will forget it.")
endif()
if(NOT EXISTS "${SAMPLE}.out")
  message(FATAL_ERROR "missing file: ${SAMPLE}.out")
endif()

if(DEFINED BEYOND)
  execute_process(COMMAND "${BEYOND}" ${PROBLEM} INPUT_FILE "${SAMPLE}.in" OUTPUT_VARIABLE reason
    COMMAND_ERROR_IS_FATAL ANY)
  if(reason)
    message(STATUS "skipped: ${reason}")
    return()
  endif()
endif()

# ---- The run -------------------------------------------------------------------------------------

# Gives the first 30 lines of a text, and at most 4,000 bytes. They are indented, so that CMake
# prints them as they are.
function(start_of text result)
  string(SUBSTRING "${text}" 0 4000 start)
  string(REPEAT "[^\n]*\n" 30 first_lines)
  if(start MATCHES "^${first_lines}")
    set(start "${CMAKE_MATCH_0}")
  endif()
  if(NOT start STREQUAL text)
    string(APPEND start "...")
  endif()
  string(REPLACE "\n" "\n " start " ${start}")
  set(${result} "${start}" PARENT_SCOPE)
endfunction()

set(memory_mib 512)
file(SIZE "${SAMPLE}.out" answer_bytes)
# Twice the answer leaves room for other line ends and for trailing blanks.
math(EXPR too_many_bytes "(1 << 20) + 2 * ${answer_bytes}")

if(CMAKE_HOST_UNIX)
  set(cat cat)  # It starts much faster than CMake's own.
  # When head has enough, it closes the pipe, and that ends the program.
  set(commands
    COMMAND sh "${CMAKE_CURRENT_LIST_DIR}/limited.sh" ${memory_mib} ${too_many_bytes} ${PROGRAM}
    COMMAND head -c ${too_many_bytes})
else()
  set(cat "${CMAKE_COMMAND}" -E cat)
  set(commands COMMAND ${PROGRAM})
endif()

# CMake would keep a whole stream in memory, so both go to files in the current folder. If Ctrl-C
# leaves them behind, the next run of this test uses the same names, and removes them.
string(MD5 test_id "${PROGRAM} ${SAMPLE}")
set(output_file "${CMAKE_CURRENT_BINARY_DIR}/${test_id}.stdout")
set(error_file "${CMAKE_CURRENT_BINARY_DIR}/${test_id}.stderr")
execute_process(COMMAND ${cat} "${SAMPLE}.in" ${commands}
  OUTPUT_FILE "${output_file}" ERROR_FILE "${error_file}"
  RESULTS_VARIABLE statuses TIMEOUT ${TIMEOUT})
file(SIZE "${output_file}" output_bytes)
file(SIZE "${error_file}" error_bytes)
if(output_bytes LESS too_many_bytes)
  # With file(READ), a zero byte would hide all that follows it from the comparison.
  execute_process(COMMAND ${cat} "${output_file}" OUTPUT_VARIABLE actual)
endif()
file(READ "${error_file}" errors LIMIT ${too_many_bytes})
file(REMOVE "${output_file}" "${error_file}")

# Each command has a status, and the program's is the second. After a timeout there is only one.
list(POP_FRONT statuses status)
if(NOT statuses STREQUAL "")
  list(POP_FRONT statuses status)
endif()

set(failure "")
if(output_bytes GREATER_EQUAL too_many_bytes)
  set(failure "too much output: the program prints far more than the answer")
elseif(NOT status STREQUAL "0")
  set(failure "the program failed with status: ${status}")
  # These are the words of the C++ library, of our fast solutions, and of the sanitizers.
  if(errors MATCHES "bad_alloc|out of memory|hard rss limit")
    set(failure "too much memory: a sample's program may use ${memory_mib} MiB at most")
  elseif(error_bytes GREATER_EQUAL too_many_bytes)
    string(APPEND failure "\nIt also printed too much output to stderr.")
  endif()
endif()
if(failure)
  start_of("${errors}" shown)
  message(FATAL_ERROR "${failure}\n${shown}")
endif()

# ---- The comparison ------------------------------------------------------------------------------

file(READ "${SAMPLE}.out" expected)
string(ASCII 239 187 191 byte_order_mark)
string(REGEX REPLACE "^${byte_order_mark}" "" expected "${expected}")

# Ends every line with one LF, and drops the blanks that trail a line or the whole text.
function(normalise name)
  string(REGEX REPLACE "\r\n?" "\n" text "${${name}}")
  string(REGEX REPLACE "[ \t]+\n" "\n" text "${text}\n")
  string(REGEX REPLACE "\n+$" "\n" text "${text}")
  if(text STREQUAL "\n")
    set(text "")
  endif()
  set(${name} "${text}" PARENT_SCOPE)
endfunction()

# Moves the first line of a text, in quotes, to NAME_line. CMake's lists would trip over ; and [.
function(take_line name)
  string(FIND "${${name}}" "\n" length)
  if(length EQUAL -1)
    set(${name}_line "no line" PARENT_SCOPE)
    return()
  endif()
  string(SUBSTRING "${${name}}" 0 ${length} line)
  math(EXPR length "${length} + 1")
  string(SUBSTRING "${${name}}" ${length} -1 rest)
  set(${name}_line "'${line}'" PARENT_SCOPE)
  set(${name} "${rest}" PARENT_SCOPE)
endfunction()

normalise(expected)
normalise(actual)
set(number 0)
while(NOT "${expected}" STREQUAL "${actual}")
  math(EXPR number "${number} + 1")
  take_line(expected)
  take_line(actual)
  if(NOT "${expected_line}" STREQUAL "${actual_line}")
    message(FATAL_ERROR "line ${number}: expected ${expected_line}, got ${actual_line}")
  endif()
endwhile()
