# Fails if one of these files, or a header of ours that it includes, has a byte beyond ASCII. Visual
# Studio on Korean Windows reads sources as CP949, where the last byte of a UTF-8 letter can swallow
# a quote or a line end. In a string, an escape such as u8"\uD1A0" is safe.
#   cmake "-DFILES=src/maze.cpp;src/tomato.cpp" -P ascii_sources.cmake
cmake_minimum_required(VERSION 3.20)

if(NOT FILES)
  message(FATAL_ERROR "FILES names no source file")
endif()
get_filename_component(project "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
string(ASCII 128 lowest)
string(ASCII 255 highest)

set(checked "")
while(FILES)
  list(POP_FRONT FILES file)
  if(file IN_LIST checked OR NOT EXISTS "${project}/${file}")
    continue()
  endif()
  list(APPEND checked "${file}")
  file(READ "${project}/${file}" text)

  # A header's name starts from one of these two folders.
  string(REGEX MATCHALL "#include \"[^\"]+" includes "${text}")
  foreach(folder IN ITEMS src/judge tests)
    string(REPLACE "#include \"" "${folder}/" headers "${includes}")
    list(APPEND FILES ${headers})
  endforeach()

  if(text MATCHES "[${lowest}-${highest}]")
    string(FIND "${text}" "${CMAKE_MATCH_0}" place)
    string(SUBSTRING "${text}" 0 ${place} before)
    string(REGEX MATCHALL "\n" line_starts "\n${before}")
    list(LENGTH line_starts line)
    # The first blank keeps CMake from wrapping the sentence.
    message(SEND_ERROR " ${file}:${line}: our sources hold only ASCII, with no Korean and no "
      "byte-order mark, because Visual Studio on Korean Windows can misread other text, even in a "
      "comment.")
  endif()
endwhile()
