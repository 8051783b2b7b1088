# For run_sample.cmake. All tests run in one folder, so the programs that write files take turns.
# Otherwise one could overwrite the file of another. A turn lasts until its test ends.
function(take_turns_if_it_writes_files source)
  file(READ "${source}" code)
  string(REGEX REPLACE "//[^\n]*" "" code "${code}")
  # This finds an ofstream or an fstream, and fopen or freopen with the mode "w" or "a".
  if(NOT code MATCHES "[^i]fstream[^>]|open[^\n]*, *\"[wa]")
    return()
  endif()

  # A turn of more than a few seconds is probably an endless loop, so the others stop waiting.
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/turn.stamp")
  set(pauses_in_this_turn 0)
  while(pauses_in_this_turn LESS 100)
    file(LOCK "${CMAKE_CURRENT_BINARY_DIR}/turn.lock" TIMEOUT 0 RESULT_VARIABLE must_wait)
    if(NOT must_wait)
      file(TOUCH "${stamp}")
      return()
    endif()
    execute_process(COMMAND "${CMAKE_COMMAND}" -E sleep 0.05)
    math(EXPR pauses_in_this_turn "${pauses_in_this_turn} + 1")
    file(TIMESTAMP "${stamp}" turn_began)
    if(NOT turn_began STREQUAL "${last_turn_began}")
      set(last_turn_began "${turn_began}")
      set(pauses_in_this_turn 0)
    endif()
  endwhile()
endfunction()
