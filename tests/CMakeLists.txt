set(CMAKE_CXX_STANDARD 17)
set(J "${PROJECT_SOURCE_DIR}/src/judge")
include_directories("${J}")

# ---- Samples: one test for each NAME.in ----------------------------------------------------------

function(add_samples label folder)
  foreach(problem IN LISTS problems)
    file(GLOB inputs CONFIGURE_DEPENDS "${folder}/${problem}/*.in")
    foreach(input IN LISTS inputs)
      get_filename_component(name "${input}" NAME_WLE)
      add_test(NAME "${label}.${problem}.${name}"
        COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${problem}>"
                "-DSAMPLE=${folder}/${problem}/${name}"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/common/run_sample.cmake")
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
          "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/common/run_sample_test.cmake")

# ---- The reference solvers, the generators, and the solutions as functions -----------------------

add_library(model STATIC
  ${J}/base/tokens.cpp ${J}/base/grid.cpp ${J}/problems/tomato/model.cpp ${J}/problems/maze/model.cpp ${J}/problems/square_room/model.cpp
  ${J}/base/spacing.cpp ${J}/problems/tomato/cases.cpp ${J}/problems/maze/cases.cpp ${J}/problems/square_room/cases.cpp)
target_include_directories(model PUBLIC .)
target_link_libraries(model PUBLIC warnings)

add_library(embedded INTERFACE)
function(embed build)
  add_library(${build} STATIC common/embedded.cpp)
  target_include_directories(${build} PRIVATE . "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(${build} PRIVATE BUILD=${build} ${ARGN})
  target_link_libraries(${build} PUBLIC warnings sanitizers)
  if(FUZZ)
    target_compile_options(${build} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
  target_link_libraries(embedded INTERFACE ${build})
endfunction()
embed(as_submitted $<$<BOOL:${FORCE_PORTABLE}>:FORCE_PORTABLE>)
embed(tiny_buffer INPUT_BUFFER_SIZE=23)
embed(portable INPUT_BUFFER_SIZE=29 FORCE_PORTABLE)

# ---- The GoogleTest suites -----------------------------------------------------------------------

find_package(GTest QUIET)
if(NOT GTest_FOUND)
  include(FetchContent)
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git
    GIT_TAG f8d7d77c06936315286eb55f8de22cd23c188571)  # v1.14.0
  set(BUILD_GMOCK OFF CACHE BOOL "")
  set(INSTALL_GTEST OFF CACHE BOOL "")
  set(gtest_force_shared_crt ON CACHE BOOL "")
  FetchContent_MakeAvailable(googletest)
endif()
include(GoogleTest)

add_executable(solution_tests tomato/solution_test.cpp maze/solution_test.cpp
  square_room/solution_test.cpp common/input_test.cpp common/source_test.cpp)
target_compile_definitions(solution_tests PRIVATE "SOURCES=\"${PROJECT_SOURCE_DIR}/src\"")
target_link_libraries(solution_tests PRIVATE model embedded GTest::gtest_main)
gtest_discover_tests(solution_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# ---- The judge tool and its tests, which need POSIX ----------------------------------------------

if(UNIX)
  add_executable(launcher ${J}/system/launcher.cpp)
  target_include_directories(launcher PRIVATE .)
  target_link_libraries(launcher PRIVATE warnings static_link)

  add_library(judge_parts STATIC ${J}/bench/bench.cpp ${J}/check/check.cpp ${J}/explain.cpp ${J}/system/files.cpp
    ${J}/problem.cpp ${J}/system/process.cpp ${J}/check/report.cpp ${J}/check/shrink.cpp)
  target_compile_definitions(judge_parts PUBLIC
    "PROJECT=\"${PROJECT_SOURCE_DIR}\"" "SAMPLES=\"${PROJECT_SOURCE_DIR}/samples\""
    "COMPILER=\"${CMAKE_CXX_COMPILER}\"" "LAUNCHER=\"$<TARGET_FILE:launcher>\"")
  target_link_libraries(judge_parts PUBLIC model sanitizers)
  add_dependencies(judge_parts launcher)

  add_executable(judge ${J}/main.cpp)
  target_link_libraries(judge PRIVATE judge_parts)
  set_target_properties(judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

  # The benchmark compiles these itself. This target puts them under the warnings and clang-tidy.
  add_library(baselines OBJECT
    ${J}/bench/floor.cpp ../src/textbook/tomato.cpp ../src/textbook/maze.cpp ../src/textbook/square_room.cpp)
  target_link_libraries(baselines PRIVATE warnings)

  add_executable(wrong judge/wrong.cpp)
  target_link_libraries(wrong PRIVATE model static_link)

  add_executable(process_tests judge/check_test.cpp judge/explain_test.cpp common/stream_test.cpp)
  target_compile_definitions(process_tests PRIVATE
    "BINARIES=\"$<TARGET_FILE_DIR:judge>:$<TARGET_FILE_DIR:wrong>\"")
  target_link_libraries(process_tests PRIVATE judge_parts embedded GTest::gtest_main)
  add_dependencies(process_tests judge wrong ${problems})
  gtest_discover_tests(process_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endif()

# ---- Fuzzing -------------------------------------------------------------------------------------

if(FUZZ)
  foreach(problem IN LISTS problems)
    add_executable(fuzz_${problem} common/fuzz.cpp)
    target_compile_definitions(fuzz_${problem} PRIVATE "PROBLEM=\"${problem}\"")
    target_link_libraries(fuzz_${problem} PRIVATE model embedded)
    target_link_options(fuzz_${problem} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
