# Provides the target GTest::gtest_main: from an installed GoogleTest, or else from its archive. If
# there is neither, it warns, and leaves the target undefined.
set(GOOGLETEST_URL https://github.com/google/googletest/archive/refs/tags/v1.14.0.tar.gz
  CACHE STRING "Where the archive of GoogleTest 1.14.0 is downloaded from")
set(GOOGLETEST_SHA256 8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7
  CACHE STRING "The hash that the archive must have")
mark_as_advanced(GOOGLETEST_URL GOOGLETEST_SHA256)

# A conda environment's GoogleTest is often incomplete, or built for another compiler. CMake would
# find it through PATH, or beside a cmake that comes from there. CMAKE_PREFIX_PATH can still name it.
function(find_installed_googletest)
  set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
  foreach(prefix IN LISTS CMAKE_SYSTEM_PREFIX_PATH)
    if(EXISTS "${prefix}/conda-meta")
      list(REMOVE_ITEM CMAKE_SYSTEM_PREFIX_PATH "${prefix}")
    endif()
  endforeach()
  find_package(GTest QUIET)
endfunction()

find_installed_googletest()
if(TARGET GTest::gtest_main)
  return()
endif()

set(googletest "${CMAKE_CURRENT_BINARY_DIR}/googletest-1.14.0")
if(FETCHCONTENT_SOURCE_DIR_GOOGLETEST)  # CMake's usual way to name sources that you have already.
  set(googletest "${FETCHCONTENT_SOURCE_DIR_GOOGLETEST}")
elseif(NOT EXISTS "${googletest}/CMakeLists.txt")
  # FetchContent and EXPECTED_HASH would both end the configuration if the download failed.
  set(archive "${googletest}.tar.gz")
  file(DOWNLOAD "${GOOGLETEST_URL}" "${archive}" STATUS status TIMEOUT 10 TLS_VERIFY ON)
  list(GET status 0 code)
  list(GET status 1 reason)
  if(code EQUAL 0)
    file(SHA256 "${archive}" hash)
    set(reason "the archive has the wrong hash")
  endif()
  if(NOT code EQUAL 0 OR NOT hash STREQUAL GOOGLETEST_SHA256)
    message(WARNING
      "GoogleTest is not installed, and the download failed: ${reason}. "
      "The programs and the sample diffs work without it, but ctest skips the other tests. "
      "To get them, connect to the internet or install GoogleTest "
      "(apt install libgtest-dev, brew install googletest), and run cmake again.")
    return()
  endif()
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}")
endif()

set(BUILD_GMOCK OFF CACHE BOOL "")
set(INSTALL_GTEST OFF CACHE BOOL "")
set(gtest_force_shared_crt ON CACHE BOOL "")
add_subdirectory("${googletest}" googletest)
