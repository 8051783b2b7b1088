// Inputs as people save them.
#pragma once

#include <string>

#include "base/random.h"

// The same numbers, with every space and line end replaced.
inline std::string respaced(const std::string& input, const std::string& space,
                            const std::string& line_end) {
  std::string result;
  for (const char c : input) {
    if (c == ' ' || c == '\n') {
      result += c == ' ' ? space : line_end;
    } else {
      result += c;
    }
  }
  return result;
}

// The same numbers, with about one gap in `one_in` replaced by a run of blanks of any kind.
inline std::string untidy(Random& random, const std::string& input, int one_in) {
  std::string result;
  for (const char c : input) {
    if ((c != ' ' && c != '\n') || random.between(1, one_in) > 1) {
      result += c;
      continue;
    }
    do {
      result += random.one_of(
          {" ", "\n", "\r\n", "\r", "\t", "\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF"});
    } while (random.chance(0.5));
  }
  return result;
}
