# Fails if a file that Visual Studio compiles has a byte beyond ASCII. On Korean Windows it reads
# sources as CP949, where the last byte of a UTF-8 letter can swallow a quote or a line end.
cmake_minimum_required(VERSION 3.20)

get_filename_component(project "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(GLOB_RECURSE files RELATIVE "${project}"
  "${project}/src/*.cpp" "${project}/src/*.h" "${project}/tests/*.cpp" "${project}/tests/*.h")
list(FILTER files EXCLUDE REGEX "^tests/(judge|languages)/")  # These are only for POSIX.
if(NOT files)
  message(FATAL_ERROR "found no source file in ${project}")
endif()

string(ASCII 128 lowest)
string(ASCII 255 highest)
foreach(file IN LISTS files)
  file(READ "${project}/${file}" text)
  if(text MATCHES "[^\n]*[${lowest}-${highest}][^\n]*")
    message(SEND_ERROR "${file} is not ASCII. Use escapes such as u8\"\\uD1A0\" in:\n${CMAKE_MATCH_0}")
  endif()
endforeach()
