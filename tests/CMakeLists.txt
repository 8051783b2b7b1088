set(CMAKE_CXX_STANDARD 17)

# The tests find the launcher from their own folder, so it must not depend on the configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")

# Seconds for one test. It only ends a hang, so it is many times what the slowest test needs.
set(time_limit 120)
if(SANITIZE OR FUZZ OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
  set(time_limit 600)
endif()

add_library(test_code INTERFACE)
target_include_directories(test_code INTERFACE .)
target_link_libraries(test_code INTERFACE problems)

# ---- Samples: one test for each NAME.in and solution ---------------------------------------------

file(STRINGS ../samples/shipped.txt shipped_samples)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../samples/shipped.txt)

add_executable(beyond_statement sample_runner/beyond_statement.cpp)
target_link_libraries(beyond_statement PRIVATE test_code)
compile_together(beyond_statement -O0)

# It builds the solutions and runs the sample diffs, and does nothing else.
add_custom_target(sample_diffs
  COMMAND "${CMAKE_CTEST_COMMAND}" -C $<CONFIG> -L sample_diff -j 4 --output-on-failure
  USES_TERMINAL VERBATIM)

function(add_sample name problem program sample)
  # A user's target may also list headers, and may give a file by its whole path.
  get_target_property(sources ${program} SOURCES)
  list(FILTER sources INCLUDE REGEX "[.][cC][^./]*$")  # Such as .cpp, .cc or .CPP.
  list(POP_FRONT sources source)
  get_filename_component(source "${source}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
  add_test(NAME "${name}"
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${program}>" "-DSAMPLE=${sample}" ${ARGN}
            -DPROBLEM=${problem} "-DSOURCE=${source}" "-DBUILD=${PROJECT_BINARY_DIR}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/sample_runner/run_sample.cmake")
  set_tests_properties("${name}" PROPERTIES LABELS sample_diff)
  add_dependencies(sample_diffs ${program})
endfunction()

function(add_samples label folder)
  set(has_samples FALSE)
  foreach(problem IN LISTS problems)
    list_files(inputs "${folder}/${problem}" *.in)
    foreach(input IN LISTS inputs)
      set(has_samples TRUE)
      get_filename_component(name "${input}" NAME_WLE)
      set(sample "${folder}/${problem}/${name}")
      set(test "${label}.textbook_${problem}.${name}")
      add_sample("${label}.${problem}.${name}" ${problem} ${problem} "${sample}")
      # Only a user's own sample may be skipped.
      if(label STREQUAL "sample" AND "${problem}/${name}.in" IN_LIST shipped_samples)
        add_sample("${test}" ${problem} textbook_${problem} "${sample}")
      else()
        add_sample("${test}" ${problem} textbook_${problem} "${sample}"
          "-DBEYOND=$<TARGET_FILE:beyond_statement>")
        set_tests_properties("${test}" PROPERTIES SKIP_REGULAR_EXPRESSION "^-- skipped: ")
        add_dependencies(sample_diffs beyond_statement)
      endif()
    endforeach()
  endforeach()
  if(NOT has_samples)
    list(JOIN problems ", " names)
    # The first blank of each line keeps CMake from wrapping it.
    message(WARNING " No test was added for ${folder}, since no sample was found there.\n"
      " Save each sample in that folder as <problem>/NAME.in and <problem>/NAME.out,\n"
      " where <problem> is one of: ${names}.")
  endif()
endfunction()

add_samples(sample "${PROJECT_SOURCE_DIR}/samples")
if(EXTRA_SAMPLES)
  get_filename_component(extra "${EXTRA_SAMPLES}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
  if(NOT IS_DIRECTORY "${extra}")
    message(FATAL_ERROR "EXTRA_SAMPLES is not a folder: ${extra}")
  endif()
  add_samples(extra "${extra}")
endif()

if(UNIX)
  foreach(stand_in IN ITEMS hog large_arrays maps_its_input)
    add_executable(${stand_in} sample_runner/${stand_in}.cpp)
    target_link_libraries(${stand_in} PRIVATE program)
  endforeach()
endif()

add_test(NAME sample_runner
  COMMAND "${CMAKE_COMMAND}" "-DSOLUTION=$<TARGET_FILE:square_room>"
          "-DTOMATO=$<TARGET_FILE:tomato>" "-DHOG=${CMAKE_CURRENT_BINARY_DIR}/hog"
          "-DLARGE_ARRAYS=${CMAKE_CURRENT_BINARY_DIR}/large_arrays"
          "-DMAPS_ITS_INPUT=${CMAKE_CURRENT_BINARY_DIR}/maps_its_input"
          "-DBEYOND=$<TARGET_FILE:beyond_statement>"
          "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/sample_runner/run_sample_test.cmake")
# It is slow, and much of its time is waiting. ctest starts the test with the highest cost first.
set_tests_properties(sample_runner PROPERTIES COST 1000)

# The README's wrong solution. The target puts it under the warnings and clang-tidy.
add_library(wrong_example OBJECT EXCLUDE_FROM_ALL ../samples/tomato/wrong.cpp)
target_link_libraries(wrong_example PRIVATE warnings)

include(suites.cmake)

# ---- What holds for every source file and every test ---------------------------------------------

# The files come from the targets, so a user's own file beside them is not read.
set(compiled "")
foreach(folder IN ITEMS .. ../src/judge .)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    foreach(source IN LISTS sources)
      get_filename_component(source "${source}" ABSOLUTE
        BASE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
      file(RELATIVE_PATH source "${PROJECT_SOURCE_DIR}" "${source}")
      list(APPEND compiled "${source}")
    endforeach()
  endforeach()
endforeach()
# Visual Studio does not compile these.
list(FILTER compiled EXCLUDE REGEX "^(samples|tests/judge|tests/languages)/")
add_test(NAME ascii_sources
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${compiled}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/common/ascii_sources.cmake")

get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT ${time_limit})
