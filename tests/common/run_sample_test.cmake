# Shows that run_sample.cmake fails when it should, and only then.
#   cmake -DSOLUTION=build/square_room -DBEYOND=build/tests/beyond_statement -DSCRATCH=folder
#         -P run_sample_test.cmake
cmake_minimum_required(VERSION 3.20)

# An empty `complaint` means that the runner must pass.
function(expect name program input output complaint)
  set(sample "${SCRATCH}/${name}")
  if(NOT input STREQUAL "no file")
    file(WRITE "${sample}.in" "${input}")
  endif()
  if(NOT output STREQUAL "no file")
    file(WRITE "${sample}.out" "${output}")
  endif()
  execute_process(
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=${program}" "-DSAMPLE=${sample}" ${ARGN}
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run_sample.cmake"
    RESULT_VARIABLE status ERROR_VARIABLE errors)
  if(complaint STREQUAL "" AND NOT status EQUAL 0)
    message(SEND_ERROR "${name}: should pass, but: ${errors}")
  elseif(NOT complaint STREQUAL "" AND (status EQUAL 0 OR NOT errors MATCHES "${complaint}"))
    message(SEND_ERROR "${name}: should fail with '${complaint}', but gave ${status}: ${errors}")
  endif()
endfunction()

file(REMOVE_RECURSE "${SCRATCH}")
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
