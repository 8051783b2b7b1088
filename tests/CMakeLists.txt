set(CMAKE_CXX_STANDARD 17)

# ---- Samples: one test for each NAME.in and solution ---------------------------------------------

function(add_samples label folder)
  foreach(problem IN LISTS problems)
    file(GLOB inputs CONFIGURE_DEPENDS "${folder}/${problem}/*.in")
    foreach(input IN LISTS inputs)
      get_filename_component(name "${input}" NAME_WLE)
      foreach(program ${problem} textbook_${problem})
        add_test(NAME "${label}.${program}.${name}"
          COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${program}>"
                  "-DSAMPLE=${folder}/${problem}/${name}"
                  -P "${CMAKE_CURRENT_SOURCE_DIR}/common/run_sample.cmake")
      endforeach()
      # A user's sample may go beyond the statement, where only the fast solution follows.
      set_tests_properties("${label}.textbook_${problem}.${name}"
        PROPERTIES SKIP_REGULAR_EXPRESSION "bad input: ")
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

add_library(test_code INTERFACE)
target_include_directories(test_code INTERFACE .)
target_link_libraries(test_code INTERFACE model)

add_library(suite INTERFACE)
target_compile_definitions(suite INTERFACE "PROJECT=\"${PROJECT_SOURCE_DIR}\""
  "BINARIES=\"${PROJECT_BINARY_DIR}:${CMAKE_CURRENT_BINARY_DIR}\"")
target_link_libraries(suite INTERFACE test_code sanitizers GTest::gtest_main)

add_library(common_tests OBJECT
  common/drawn.cpp common/input_test.cpp common/picture_test.cpp common/source_test.cpp)
target_link_libraries(common_tests PUBLIC suite)

if(UNIX)
  target_link_libraries(suite INTERFACE judge_parts)
  target_sources(common_tests PRIVATE common/mistakes_test.cpp common/stream_test.cpp)

  file(GLOB sources CONFIGURE_DEPENDS judge/*_test.cpp)
  add_executable(judge_tests ${sources})
  target_link_libraries(judge_tests PRIVATE suite)
  gtest_discover_tests(judge_tests TEST_PREFIX judge. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

  add_executable(language_tests judge/languages.cpp)  # Not for ctest: it needs the languages.
  target_link_libraries(language_tests PRIVATE suite)
  add_executable(spin judge/spin.cpp)
  target_link_libraries(spin PRIVATE warnings)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(interrupted_launcher
      ../src/judge/system/launcher.cpp judge/interrupted_sigwait.cpp)
    target_link_libraries(interrupted_launcher PRIVATE model)
  endif()
endif()

# Compiles a fast solution as a function, for its tests and its fuzzer.
function(embed problem build)
  add_library(${problem}_${build} STATIC common/embedded.cpp)
  target_compile_definitions(${problem}_${build} PRIVATE
    BUILD=${build} "SOLUTION=\"${PROJECT_SOURCE_DIR}/src/${problem}.cpp\"" ${ARGN})
  target_link_libraries(${problem}_${build} PUBLIC test_code sanitizers)
  if(FUZZ)
    target_compile_options(${problem}_${build} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
  target_link_libraries(${problem}_subject PUBLIC ${problem}_${build})
endfunction()

foreach(problem IN LISTS problems)
  add_library(${problem}_subject OBJECT ${problem}/subject.cpp)
  embed(${problem} as_submitted $<$<BOOL:${FORCE_PORTABLE}>:FORCE_PORTABLE>)
  embed(${problem} tiny_buffer INPUT_BUFFER_SIZE=83)
  embed(${problem} portable INPUT_BUFFER_SIZE=29 FORCE_PORTABLE)

  file(GLOB sources CONFIGURE_DEPENDS ${problem}/*_test.cpp)
  if(UNIX)
    add_executable(wrong_${problem} common/wrong_main.cpp ${problem}/wrong.cpp)
    target_link_libraries(wrong_${problem} PRIVATE test_code static_link)
  else()
    list(FILTER sources EXCLUDE REGEX "/process_test.cpp$")
  endif()
  add_executable(${problem}_tests ${sources})
  target_link_libraries(${problem}_tests PRIVATE common_tests ${problem}_subject)
  gtest_discover_tests(${problem}_tests
    TEST_PREFIX ${problem}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

  if(FUZZ)
    add_executable(fuzz_${problem} common/fuzz.cpp)
    target_link_libraries(fuzz_${problem} PRIVATE ${problem}_subject)
    target_link_options(fuzz_${problem} PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()
