#include "judging/excerpt.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "languages/fault.h"

std::string excerpt(const std::string& title, const std::vector<std::string>& lines,
                    std::size_t most, std::size_t focus) {
  constexpr std::size_t kMostBytes = 240;  // In a line.
  if (lines.empty()) return title + ": nothing\n";
  const std::size_t end = std::min(lines.size(), std::max(most, focus + most - most / 4));
  const std::size_t first = end - std::min(end, most);
  std::string text = title + (first > 0 ? ":\n    ...\n" : ":\n");
  for (std::size_t i = first; i < end; ++i) text += "    " + printable(lines[i], kMostBytes) + '\n';
  return end < lines.size() ? text + "    ...\n" : text;
}

std::string error_excerpt(const std::string& errors) {
  std::vector<std::string> lines;
  std::set<std::string> seen = {""};
  for (const std::string& line : lines_of(errors)) {
    if (seen.insert(line).second) lines.push_back(line);
  }
  // Node puts the place three lines above the name.
  const std::string message = exception_in(errors).message;
  std::size_t at = 0;
  while (at < lines.size() && !starts_with(message, lines[at])) ++at;
  return excerpt(at < lines.size() ? "stderr" : "end of stderr", lines, 8, at > 0 ? at - 1 : 0);
}

std::string compiler_excerpt(const std::string& complaint) {
  std::vector<std::string> lines = lines_of(complaint);
  const auto is_about_our_flag = [](const std::string& line) { return contains(line, "-Wno-"); };
  lines.erase(std::remove_if(lines.begin(), lines.end(), is_about_our_flag), lines.end());
  std::size_t first = 0;
  while (first < lines.size() && !contains(lines[first], "error:")) ++first;
  return excerpt("the compiler says", lines, 16, first < lines.size() ? first : 0);
}
