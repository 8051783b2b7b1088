// Reads the table of common mistakes on a problem's page.
#pragma once

#include <set>

#include "base/text.h"
#include "common/project.h"

// The names and commands in the table's last column. It is the page's only table of three columns.
inline std::set<std::string> counterexamples_on(const std::string& page) {
  std::set<std::string> found;
  bool is_in_table = false;
  for (const std::string& line : lines_of(page)) {
    if (is_in_table && !line.empty()) {
      const std::string cell = line.substr(line.rfind(" | ") + 3);
      for (const std::string& each : lines_of(replaced(replaced(cell, "`, `", "\n"), "` |", ""))) {
        found.insert(replaced(each, "`", ""));
      }
    }
    is_in_table = line == "|---|---|---|" || (is_in_table && !line.empty());
  }
  return found;
}
