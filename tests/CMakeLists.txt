set(CMAKE_CXX_STANDARD 17)

# The tests find the launcher from their own folder, so it must not depend on the configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")

add_library(test_code INTERFACE)
target_include_directories(test_code INTERFACE .)
target_link_libraries(test_code INTERFACE problems)

# ---- Samples: one test for each NAME.in and solution ---------------------------------------------

add_executable(beyond_statement common/beyond_statement.cpp)
target_link_libraries(beyond_statement PRIVATE test_code)
compile_together(beyond_statement -O0)

# It builds the solutions and runs the sample diffs, and does nothing else.
add_custom_target(sample_diffs
  COMMAND "${CMAKE_CTEST_COMMAND}" -C $<CONFIG> -L sample_diff -j 4 --output-on-failure
  USES_TERMINAL VERBATIM)

function(add_sample name program sample)
  add_test(NAME "${name}"
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${program}>" "-DSAMPLE=${sample}" ${ARGN}
            -P "${CMAKE_CURRENT_SOURCE_DIR}/common/run_sample.cmake")
  set_tests_properties("${name}" PROPERTIES LABELS sample_diff)
  add_dependencies(sample_diffs ${program})
endfunction()

function(add_samples label folder)
  foreach(problem IN LISTS problems)
    file(READ "${PROJECT_SOURCE_DIR}/samples/${problem}/README.md" statement)
    file(GLOB inputs CONFIGURE_DEPENDS "${folder}/${problem}/*.in")
    foreach(input IN LISTS inputs)
      get_filename_component(name "${input}" NAME_WLE)
      set(sample "${folder}/${problem}/${name}")
      set(test "${label}.textbook_${problem}.${name}")
      add_sample("${label}.${problem}.${name}" ${problem} "${sample}")
      # The statement's page names every sample that we ship. Only a user's own may be skipped.
      string(FIND "${statement}" "`${name}`" place)
      if(label STREQUAL "sample" AND place GREATER -1)
        add_sample("${test}" textbook_${problem} "${sample}")
      else()
        add_sample("${test}" textbook_${problem} "${sample}"
          "-DBEYOND=$<TARGET_FILE:beyond_statement>" -DPROBLEM=${problem})
        set_tests_properties("${test}" PROPERTIES SKIP_REGULAR_EXPRESSION "^-- skipped: ")
        add_dependencies(sample_diffs beyond_statement)
      endif()
    endforeach()
  endforeach()
endfunction()

add_samples(sample "${PROJECT_SOURCE_DIR}/samples")
if(EXTRA_SAMPLES)
  get_filename_component(extra "${EXTRA_SAMPLES}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
  if(NOT IS_DIRECTORY "${extra}")
    message(FATAL_ERROR "EXTRA_SAMPLES is not a folder: ${extra}")
  endif()
  add_samples(extra "${extra}")
endif()

add_test(NAME sample_runner
  COMMAND "${CMAKE_COMMAND}" "-DSOLUTION=$<TARGET_FILE:square_room>"
          "-DBEYOND=$<TARGET_FILE:beyond_statement>"
          "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/common/run_sample_test.cmake")

add_test(NAME ascii_sources
  COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/common/ascii_sources.cmake")

# The README's wrong solution. The target puts it under the warnings and clang-tidy.
add_library(wrong_example OBJECT EXCLUDE_FROM_ALL ../samples/tomato/wrong.cpp)
target_link_libraries(wrong_example PRIVATE warnings)

# ---- The GoogleTest suites -----------------------------------------------------------------------

include(googletest.cmake)
if(NOT TARGET GTest::gtest_main)
  add_test(NAME GoogleTest_is_missing
    COMMAND "${CMAKE_COMMAND}" -E echo "skipped: the other tests need GoogleTest")
  set_tests_properties(GoogleTest_is_missing PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: ")
  return()
endif()
include(GoogleTest)

add_library(suite INTERFACE)
target_compile_definitions(suite INTERFACE "PROJECT=\"${PROJECT_SOURCE_DIR}\""
  "BINARIES=\"${PROJECT_BINARY_DIR}:$<TARGET_FILE_DIR:tomato>:${CMAKE_CURRENT_BINARY_DIR}\"")
target_link_libraries(suite INTERFACE test_code sanitizers GTest::gtest_main)

add_library(common_tests OBJECT
  common/drawn.cpp common/input_test.cpp common/pages_test.cpp common/picture_test.cpp
  common/source_test.cpp)
target_link_libraries(common_tests PUBLIC suite)
compile_together(common_tests -O0)

if(UNIX)
  target_link_libraries(suite INTERFACE judge_parts)
  target_sources(common_tests PRIVATE common/mistakes_test.cpp common/stream_test.cpp)

  file(GLOB sources CONFIGURE_DEPENDS judge/*_test.cpp)
  add_executable(judge_tests ${sources})
  target_link_libraries(judge_tests PRIVATE suite)
  compile_together(judge_tests -O0)
  gtest_discover_tests(judge_tests TEST_PREFIX judge. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

  # Not for ctest: it needs the languages.
  file(GLOB sources CONFIGURE_DEPENDS languages/*_test.cpp)
  add_executable(language_tests EXCLUDE_FROM_ALL ${sources} languages/mistakes.cpp)
  target_link_libraries(language_tests PRIVATE suite)
  compile_together(language_tests -O0)
  add_dependencies(language_tests judge wrong ${problems})

  file(GLOB sources CONFIGURE_DEPENDS */wrong.cpp)
  add_executable(wrong common/wrong_main.cpp ${sources})
  target_link_libraries(wrong PRIVATE test_code static_link)
  compile_together(wrong -O2)
endif()

# Compiles a fast solution as a function, for its tests and its fuzzer.
function(embed problem build)
  add_library(${problem}_${build} STATIC common/embedded.cpp)
  target_compile_definitions(${problem}_${build} PRIVATE
    BUILD=${build} "SOLUTION=\"../../src/${problem}.cpp\"" ${ARGN})
  target_link_libraries(${problem}_${build} PUBLIC test_code sanitizers)
  if(NOT "${problem} ${build}" STREQUAL "tomato portable")  # Once is enough for clang-tidy.
    set_property(TARGET ${problem}_${build} PROPERTY EXPORT_COMPILE_COMMANDS OFF)
  endif()
  if(FUZZ)
    target_compile_options(${problem}_${build} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
  target_link_libraries(${problem}_builds INTERFACE ${problem}_${build})
endfunction()

foreach(problem IN LISTS problems)
  add_library(${problem}_builds INTERFACE)
  embed(${problem} as_submitted $<$<BOOL:${FORCE_PORTABLE}>:FORCE_PORTABLE>)
  embed(${problem} portable INPUT_BUFFER_SIZE=29 FORCE_PORTABLE)
  if(NOT problem STREQUAL maze)  # It has no buffer.
    embed(${problem} tiny_buffer INPUT_BUFFER_SIZE=83)
  endif()

  file(GLOB sources CONFIGURE_DEPENDS ${problem}/*_test.cpp)
  if(NOT UNIX)
    list(FILTER sources EXCLUDE REGEX "/process_test.cpp$")
  endif()
  add_executable(${problem}_tests ${sources} ${problem}/subject.cpp)
  target_link_libraries(${problem}_tests PRIVATE common_tests ${problem}_builds)
  compile_together(${problem}_tests -O0)
  gtest_discover_tests(${problem}_tests
    TEST_PREFIX ${problem}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

  if(FUZZ)
    add_executable(fuzz_${problem} common/fuzz.cpp ${problem}/subject.cpp)
    target_link_libraries(fuzz_${problem} PRIVATE ${problem}_builds)
    target_link_options(fuzz_${problem} PRIVATE -fsanitize=fuzzer)
    compile_together(fuzz_${problem})
  endif()
endforeach()
