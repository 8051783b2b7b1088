# Runs a program with NAME.in as standard input, and compares its output with NAME.out.
#   cmake -DPROGRAM=build/maze -DSAMPLE=samples/maze/NAME [-DTIMEOUT=seconds] -P run_sample.cmake
# With -DBEYOND=build/tests/beyond_statement -DPROBLEM=maze, it skips an input beyond the statement.
# With -DSOURCE=src/maze.cpp, it knows whether the program writes files.
# With PROBLEM, SOURCE and -DBUILD=build, a failure also gives the commands for `judge check`.
cmake_minimum_required(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/sample_text.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/take_turns.cmake")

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

# The > and >> of Windows PowerShell write UTF-16, and the comparison would not see past its first
# zero byte. Such text has the byte FF or 00, and UTF-8 text has neither. A regular expression in
# CMake always stops at a zero byte, so this one stops at both.
string(ASCII 255 byte_ff)
foreach(path IN ITEMS "${SAMPLE}.in" "${SAMPLE}.out")
  file(READ "${path}" text)
  string(REGEX MATCH "^[^${byte_ff}]+" usable_start "${text}")
  if(NOT usable_start STREQUAL text)
    # The first blank keeps CMake from wrapping the sentence.
    message(FATAL_ERROR " ${path} looks like UTF-16: save it as UTF-8")
  endif()
endforeach()

if(DEFINED SOURCE)
  take_turns_if_it_writes_files("${SOURCE}")
endif()

# ---- The run -------------------------------------------------------------------------------------

set(memory_mib 512)
set(file_mib 16)  # For stderr, and for each file that the program writes.
file(SIZE "${SAMPLE}.out" answer_bytes)
# Twice the answer's size leaves room for other line ends and for trailing blanks.
math(EXPR too_many_bytes "(1 << 20) + 2 * ${answer_bytes}")

set(stderr_was_cut FALSE)
if(CMAKE_HOST_UNIX)
  # Several tests run at once, so each has its own folder for stdin, stderr and the process id.
  set(id_length 12)
  string(RANDOM LENGTH ${id_length} id)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/running_sample.${id}")
  file(MAKE_DIRECTORY "${folder}")

  # A program can write to the file that is its standard input, as with freopen(NULL, "wb", stdin).
  # So it gets a copy. If the sample is a symbolic link, the file behind the link is copied.
  get_filename_component(real_input "${SAMPLE}.in" REALPATH)
  configure_file("${real_input}" "${folder}/stdin" COPYONLY)

  # CMake drops zero bytes, so they become DEL. It also drops the CR of each CRLF, so head must let
  # twice the limit through. When head has enough, it closes the pipe, and that ends the program.
  set(keep_zero_bytes env LC_ALL=C tr [[\000]] [[\177]])
  math(EXPR head_bytes "2 * ${too_many_bytes}")
  execute_process(
    COMMAND sh "${CMAKE_CURRENT_LIST_DIR}/limited.sh" "${folder}/pid" ${memory_mib} ${file_mib}
            ${PROGRAM}
    COMMAND head -c ${head_bytes}
    COMMAND ${keep_zero_bytes}
    INPUT_FILE "${folder}/stdin" OUTPUT_VARIABLE actual ERROR_FILE "${folder}/stderr"
    RESULTS_VARIABLE statuses TIMEOUT ${TIMEOUT})
  list(GET statuses 0 status)
  # Most versions of CMake from 3.28 to 4.1.2 leave the program running at the timeout.
  if(status MATCHES "timeout")
    execute_process(COMMAND sh -c [[kill -KILL "$(cat pid)"]]
      WORKING_DIRECTORY "${folder}" ERROR_QUIET)
  endif()

  set(errors "")
  file(SIZE "${folder}/stderr" error_bytes)
  math(EXPR file_bytes "${file_mib} << 20")
  if(error_bytes GREATER 0)
    execute_process(COMMAND head -c ${file_bytes} "${folder}/stderr" COMMAND ${keep_zero_bytes}
      OUTPUT_VARIABLE errors)
  endif()
  if(error_bytes GREATER_EQUAL file_bytes)
    set(stderr_was_cut TRUE)
  endif()

  file(REMOVE_RECURSE "${folder}")
  # Ctrl-C leaves a test's folder behind, so this removes those that are older than any test can be.
  string(REPEAT "[0-9A-Za-z]" ${id_length} any_id)
  execute_process(
    COMMAND find . -maxdepth 1 -type d -name "running_sample.${any_id}" -mmin +10 -exec rm -rf {} +
    ERROR_QUIET)
else()
  # No copy is needed on Windows: it has no /dev/stdin, and its freopen needs the name of a file.
  execute_process(COMMAND ${PROGRAM} INPUT_FILE "${SAMPLE}.in"
    OUTPUT_VARIABLE actual ERROR_VARIABLE errors RESULT_VARIABLE status TIMEOUT ${TIMEOUT})
endif()

# ---- The report ----------------------------------------------------------------------------------

string(LENGTH "${actual}" output_bytes)
set(flooded FALSE)
if(output_bytes GREATER_EQUAL too_many_bytes)
  set(flooded TRUE)
  string(SUBSTRING "${actual}" 0 ${too_many_bytes} actual)
endif()
# SIGPIPE after a flood comes from our own limit, and is no crash.
set(program_failed TRUE)
if(status STREQUAL "0" OR (flooded AND status STREQUAL "SIGPIPE"))
  set(program_failed FALSE)
endif()

set(report "")
if(program_failed)
  # These are the words of the C++ library, of our fast solutions, and of the sanitizers.
  if(errors MATCHES "bad_alloc|out of memory|hard rss limit")
    string(APPEND report "too much memory: a sample's program may use ${memory_mib} MiB at most, "
      "besides its global arrays\n")
  endif()
  string(APPEND report "the program failed with status: ${status}\n")
endif()
if(flooded)
  string(APPEND report "too much output: the program prints far more than the answer\n")
endif()
if(NOT program_failed)
  file(READ "${SAMPLE}.out" expected)
  string(ASCII 239 187 191 byte_order_mark)
  string(REGEX REPLACE "^${byte_order_mark}" "" expected "${expected}")
  find_difference()
  string(APPEND report "${difference}")
endif()
if(report STREQUAL "")
  return()
endif()

if(stderr_was_cut)
  string(APPEND report "It also printed too much output to stderr. "
    "Only the first ${file_mib} MiB were kept, so the true end is missing.\n")
endif()
if(CMAKE_HOST_UNIX AND DEFINED BUILD)
  shell_word(build "${BUILD}")
  shell_word(judge "${BUILD}/judge")
  shell_word(source "${SOURCE}")
  shell_word(input "${SAMPLE}.in")
  set(command "${judge} check ${PROBLEM} ${source}")
  if(NOT EXISTS "${BUILD}/judge")  # The target sample_diffs does not build it.
    string(PREPEND command "cmake --build ${build} -j 4 -t judge && ")
  endif()
  # The full check comes first. It has inputs that pass, so it can tell a cause from a harmless
  # finding of the sanitizers.
  string(APPEND report "For a fuller check of the program, run: ${command}\n"
    "To check only this input, and see its true answer, run: ${command} --input ${input}\n")
endif()
if(NOT errors STREQUAL "")
  # The cause of a crash is at the end, where a sanitizer's usual report must fit.
  shorten(errors 4000 8192)
  string(APPEND report "stderr:\n${errors}")
endif()
# CMake prints indented lines as they are. It would wrap any others, and merge their blanks.
string(REPLACE "\n" "\n " report " ${report}")
message(FATAL_ERROR "${report}")
