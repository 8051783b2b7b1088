cmake_minimum_required(VERSION 3.20)
project(judge_solutions LANGUAGES CXX)

include(src/list_files.cmake)

set(problems tomato maze square_room)

option(BUILD_TESTING "Build the tests" ON)
option(FORCE_PORTABLE "Use the portable twin of every builtin and intrinsic" OFF)
option(STRICT_WARNINGS "Compile with strict warnings as errors (GCC or Clang)" OFF)
option(SANITIZE "Build with AddressSanitizer and UBSan (GCC or Clang)" OFF)
option(FUZZ "Build the libFuzzer targets; implies SANITIZE (Clang)" OFF)
set(EXTRA_SAMPLES "" CACHE PATH "A second folder of samples, laid out like samples/")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
# BOJ and `judge check` keep assertions, so every kind of build does. The flag is taken out because
# Visual Studio warns when a later flag overrides it.
foreach(kind IN ITEMS RELEASE RELWITHDEBINFO MINSIZEREL)
  string(REGEX REPLACE "[-/]DNDEBUG" "" CMAKE_CXX_FLAGS_${kind} "${CMAKE_CXX_FLAGS_${kind}}")
endforeach()
set(CMAKE_CXX_STANDARD 14)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(warnings INTERFACE)
if(STRICT_WARNINGS)
  target_compile_options(warnings INTERFACE -Wall -Wextra -Wshadow -Wconversion -Wpedantic -Werror)
endif()

add_library(sanitizers INTERFACE)
if(SANITIZE OR FUZZ)
  target_compile_options(sanitizers INTERFACE
    -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(sanitizers INTERFACE -fsanitize=address,undefined)
endif()

# Loading the shared C++ library takes longer than solving most inputs, so link as BOJ does.
add_library(static_link INTERFACE)
if(NOT MSVC AND NOT "${CMAKE_CXX_FLAGS}" MATCHES "sanitize")
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static CAN_LINK_STATICALLY)
  if(CAN_LINK_STATICALLY)
    target_link_options(static_link INTERFACE -static)
  endif()
endif()

add_library(program INTERFACE)
target_link_libraries(program INTERFACE warnings
  $<IF:$<OR:$<BOOL:${SANITIZE}>,$<BOOL:${FUZZ}>>,sanitizers,static_link>)

# Compiles a target's files as one, since most of the time goes into the headers. A further argument
# is the most optimisation that the target is worth. -DCMAKE_UNITY_BUILD=OFF compiles each alone.
function(compile_together target)
  # The joined file names its parts by their whole paths, in UTF-8. Visual Studio would misread
  # those in a folder with a Korean name.
  if(NOT WIN32 AND NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
      UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  endif()
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:${ARGN}>)
  endif()
endfunction()

foreach(problem IN LISTS problems)
  add_executable(${problem} src/${problem}.cpp)
  add_executable(textbook_${problem} src/textbook/${problem}.cpp)
  target_link_libraries(${problem} PRIVATE program)
  target_link_libraries(textbook_${problem} PRIVATE program)
  if(FORCE_PORTABLE)
    target_compile_definitions(${problem} PRIVATE FORCE_PORTABLE)
  endif()
  install(TARGETS ${problem} textbook_${problem})
endforeach()

add_subdirectory(src/judge)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME judge-solutions-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
