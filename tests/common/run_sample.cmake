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

execute_process(
  COMMAND "${CMAKE_COMMAND}" -E cat "${SAMPLE}.in"
  COMMAND ${PROGRAM}
  OUTPUT_VARIABLE actual ERROR_VARIABLE errors RESULT_VARIABLE status TIMEOUT ${TIMEOUT})
if(NOT status STREQUAL "0")
  message(FATAL_ERROR "the program failed with status: ${status}\n${errors}")
endif()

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
