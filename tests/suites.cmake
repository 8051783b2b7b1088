# The GoogleTest suites, and the programs that they run.
include(googletest.cmake)
if(NOT TARGET GTest::gtest_main)
  add_test(NAME GoogleTest_is_missing
    COMMAND "${CMAKE_COMMAND}" -E echo "skipped: the other tests need GoogleTest")
  set_tests_properties(GoogleTest_is_missing PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: ")
  return()
endif()
include(GoogleTest)

function(discover_tests target prefix)
  gtest_discover_tests(${target} TEST_PREFIX ${prefix}. NO_PRETTY_VALUES
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT ${time_limit} PROPERTIES TIMEOUT ${time_limit})
endfunction()

# judge runs every sample in the checkout, and a user may add any. So the suites run a copy of it,
# which has a folder of samples with only ours.
set(as_shipped "${CMAKE_CURRENT_BINARY_DIR}/as_shipped")
set(its_files "${as_shipped}/libexec/judge-solutions")

add_library(suite INTERFACE)
target_compile_definitions(suite INTERFACE "PROJECT=\"${PROJECT_SOURCE_DIR}\""
  "SAMPLES=\"${its_files}/samples\""
  "BINARIES=\"${as_shipped}:$<TARGET_FILE_DIR:tomato>:${CMAKE_CURRENT_BINARY_DIR}\"")
target_link_libraries(suite INTERFACE test_code sanitizers GTest::gtest_main)

add_library(common_tests OBJECT
  common/drawn.cpp common/input_test.cpp common/pages_test.cpp common/picture_test.cpp
  common/source_test.cpp)
target_link_libraries(common_tests PUBLIC suite)
compile_together(common_tests -O0)

if(UNIX)
  file(REMOVE_RECURSE "${its_files}/samples")
  file(WRITE "${its_files}/checkout.txt" "${PROJECT_SOURCE_DIR}")
  foreach(sample IN LISTS shipped_samples)
    if(EXISTS "${PROJECT_SOURCE_DIR}/samples/${sample}")  # A missing one must not stop the build.
      configure_file("../samples/${sample}" "${its_files}/samples/${sample}" COPYONLY)
    endif()
  endforeach()
  add_custom_target(judge_as_shipped ALL
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:judge> "${as_shipped}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:launcher> "${its_files}"
    VERBATIM)
  add_dependencies(judge_as_shipped judge)

  target_link_libraries(suite INTERFACE judge_parts)
  target_sources(common_tests PRIVATE
    common/memory_guard.cpp common/mistakes_test.cpp common/stream_test.cpp)

  list_files(sources "${CMAKE_CURRENT_SOURCE_DIR}" judge/*_test.cpp)
  add_executable(judge_tests ${sources})
  target_link_libraries(judge_tests PRIVATE suite)
  compile_together(judge_tests -O0)
  discover_tests(judge_tests judge)

  # Not for ctest: it needs the languages.
  list_files(sources "${CMAKE_CURRENT_SOURCE_DIR}" languages/*_test.cpp)
  add_executable(language_tests EXCLUDE_FROM_ALL ${sources} languages/mistakes.cpp)
  target_link_libraries(language_tests PRIVATE suite)
  compile_together(language_tests -O0)
  add_dependencies(language_tests judge_as_shipped wrong ${problems})

  list_files(sources "${CMAKE_CURRENT_SOURCE_DIR}" */wrong.cpp)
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

  list_files(sources "${CMAKE_CURRENT_SOURCE_DIR}" ${problem}/*_test.cpp)
  if(NOT UNIX)
    list(FILTER sources EXCLUDE REGEX "/process_test.cpp$")
  endif()
  add_executable(${problem}_tests ${sources} ${problem}/subject.cpp)
  target_link_libraries(${problem}_tests PRIVATE common_tests ${problem}_builds)
  compile_together(${problem}_tests -O0)
  discover_tests(${problem}_tests ${problem})

  if(FUZZ)
    add_executable(fuzz_${problem} common/fuzz.cpp ${problem}/subject.cpp)
    target_link_libraries(fuzz_${problem} PRIVATE ${problem}_builds)
    target_link_options(fuzz_${problem} PRIVATE -fsanitize=fuzzer)
    compile_together(fuzz_${problem})
  endif()
endforeach()
