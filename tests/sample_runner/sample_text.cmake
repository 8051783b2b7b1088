# For run_sample.cmake: compares what a program printed, and makes it fit to be shown. A text may
# have many megabytes, so a function that works on one takes the name of a variable.

# ---- Showing -------------------------------------------------------------------------------------

# Writes each character that cannot be seen as its bytes, \xNN. Tabs and line ends stay as they are.
# DEL stands for a zero byte.
function(escape_invisible name)
  string(ASCII 194 160 no_break_space)
  string(ASCII 227 128 128 wide_space)
  string(ASCII 226 128 139 zero_width_space)
  string(ASCII 239 187 191 byte_order_mark)
  set(invisible ${no_break_space} ${wide_space} ${zero_width_space} ${byte_order_mark})
  foreach(code RANGE 1 31)
    string(ASCII ${code} control)
    list(APPEND invisible "${control}")
  endforeach()

  set(text "${${name}}")
  foreach(character IN LISTS invisible)
    string(FIND "${text}" "${character}" place)
    if(place GREATER -1 AND NOT character MATCHES "[\t\n]")
      string(HEX "${character}" digits)
      string(TOUPPER "${digits}" digits)
      string(REGEX REPLACE ".." [[\\x\0]] escaped "${digits}")
      string(REPLACE "${character}" "${escaped}" text "${text}")
    endif()
  endforeach()
  string(ASCII 127 delete)
  string(REPLACE "${delete}" "\\x00" text "${text}")
  set(${name} "${text}" PARENT_SCOPE)
endfunction()

# Keeps the start and the end of a long text, with a mark between them. The start has at most 30
# lines, and the end at most 115.
function(shorten name start_bytes end_bytes)
  escape_invisible(${name})
  string(SUBSTRING "${${name}}" 0 ${start_bytes} start)
  string(REPEAT "[^\n]*\n" 30 first_lines)
  if(start MATCHES "^${first_lines}")
    set(start "${CMAKE_MATCH_0}")
  endif()
  string(LENGTH "${start}" start_length)

  string(LENGTH "${${name}}" length)
  math(EXPR end_place "${length} - ${end_bytes}")
  if(end_place LESS start_length)
    set(end_place ${start_length})
  endif()
  string(SUBSTRING "${${name}}" ${end_place} -1 end)
  # This goes back one line at a time. If the lines run out, the place is -1 and all of them stay.
  set(place -1)
  foreach(line RANGE 115)
    string(SUBSTRING "${end}" 0 ${place} earlier_lines)
    string(FIND "${earlier_lines}" "\n" place REVERSE)
    if(place EQUAL -1)
      break()
    endif()
  endforeach()
  if(place GREATER -1)
    string(SUBSTRING "${end}" ${place} -1 end)
  endif()

  if(NOT "${start}${end}" STREQUAL "${${name}}")
    # A Korean letter has three bytes in UTF-8, and no part of one may be left at a cut.
    string(ASCII 192 45 255 first_byte)
    string(ASCII 128 45 191 later_byte)
    string(REGEX REPLACE "[${first_byte}][${later_byte}]*$" "" start "${start}")
    string(REGEX REPLACE "^[${later_byte}]+" "" end "${end}")
    string(APPEND start "[... left out ...]")
  endif()
  set(${name} "${start}${end}" PARENT_SCOPE)
endfunction()

# Gives the text as one word of a shell command, in quotes if it needs them.
function(shell_word result text)
  if(text MATCHES "[^-+./0-9A-Z_a-z]")
    string(REPLACE "'" [['\'']] text "${text}")
    set(text "'${text}'")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# ---- Comparing -----------------------------------------------------------------------------------

# Ends every line with one LF, and drops the blanks that trail a line or the whole text.
function(normalise name)
  string(REPLACE "\r\n" "\n" text "${${name}}")
  string(REPLACE "\r" "\n" text "${text}")
  # A pattern that began with the blanks would be tried from each of them, which takes quadratic
  # time. So this one begins with the character before them, and each line gets a CR in front.
  string(REPLACE "\n" "\n\r" text "\r${text}\n")
  string(REGEX REPLACE "([^ \t])[ \t]+\n" "\\1\n" text "${text}")
  string(REPLACE "\r" "" text "${text}")
  if(text MATCHES "^.*[^\n]\n")
    set(${name} "${CMAKE_MATCH_0}" PARENT_SCOPE)
  else()
    set(${name} "" PARENT_SCOPE)
  endif()
endfunction()

# Gives the longest start that `expected` and `actual` have in common, by binary search.
function(common_start result)
  set(low 0)
  string(LENGTH "${expected}" high)
  while(low LESS high)
    math(EXPR middle "(${low} + ${high} + 1) / 2")
    string(SUBSTRING "${expected}" 0 ${middle} expected_start)
    string(SUBSTRING "${actual}" 0 ${middle} actual_start)
    if(expected_start STREQUAL actual_start)
      set(low ${middle})
    else()
      math(EXPR high "${middle} - 1")
    endif()
  endwhile()
  string(SUBSTRING "${expected}" 0 ${low} start)
  set(${result} "${start}" PARENT_SCOPE)
endfunction()

# Replaces a text with its line that begins at this place, in quotes. If that line is empty, the
# next line that has text is shown too.
function(keep_line name place)
  string(SUBSTRING "${${name}}" ${place} -1 rest)
  if(NOT rest MATCHES "^(\n*)([^\n]+)")
    set(${name} "no line" PARENT_SCOPE)
    return()
  endif()
  set(empty_lines "${CMAKE_MATCH_1}")
  set(line "${CMAKE_MATCH_2}")
  shorten(line 500 200)
  # A terminal may show a tab as narrow as one blank.
  string(REPLACE "\t" "    " line "${line}")
  if(empty_lines STREQUAL "")
    set(${name} "'${line}'" PARENT_SCOPE)
  else()
    set(${name} "an empty line (the next text is '${line}')" PARENT_SCOPE)
  endif()
endfunction()

# Sets `difference` to a line that says where `expected` and `actual` first differ, or to nothing.
function(find_difference)
  normalise(expected)
  normalise(actual)
  if(expected STREQUAL actual)
    set(difference "" PARENT_SCOPE)
    return()
  endif()
  common_start(same)
  string(REGEX REPLACE "[^\n]+" "" line_ends "${same}")
  string(LENGTH "${line_ends}" equal_lines)
  math(EXPR number "${equal_lines} + 1")
  string(FIND "\n${same}" "\n" line_start REVERSE)
  keep_line(expected ${line_start})
  keep_line(actual ${line_start})
  set(difference "line ${number}: expected ${expected}, got ${actual}\n" PARENT_SCOPE)
endfunction()
