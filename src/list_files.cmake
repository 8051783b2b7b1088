# Lists the files in a folder that match the patterns, with their paths relative to that folder.
#   list_files(sources "${CMAKE_CURRENT_SOURCE_DIR}" base/*.cpp problems/*/model.cpp)
function(list_files result folder)
  # file(GLOB) would read a folder's name, such as "[BOJ] study", as a pattern too. In brackets of
  # its own, each special character matches only itself.
  string(REGEX REPLACE "[][*?]" "[\\0]" escaped_folder "${folder}")
  list(TRANSFORM ARGN PREPEND "${escaped_folder}/" OUTPUT_VARIABLE patterns)

  # A build looks for new files each time. A script cannot ask for that.
  set(look_again CONFIGURE_DEPENDS)
  if(CMAKE_SCRIPT_MODE_FILE)
    set(look_again "")
  endif()
  file(GLOB files RELATIVE "${folder}" ${look_again} ${patterns})

  # Names that begin with a dot are left out. On some drives, macOS writes ._NAME beside each file.
  list(FILTER files EXCLUDE REGEX "(^|/)[.]")
  set(${result} "${files}" PARENT_SCOPE)
endfunction()
