#include "judging/excerpt.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "base/text.h"

namespace {

// A stack frame or a quoted line of code is indented; the line that names the error is not.
std::string error_name_in(const std::string& line) {
  if (line.empty() || line[0] == ' ') return "";
  std::string word;
  for (const char c : line + ' ') {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
      word += c;
      continue;
    }
    for (const std::string_view ending : {"Error", "Exception"}) {
      if (word != ending && word.size() < 60 && ends_with(word, ending)) return word;
    }
    word.clear();
  }
  return "";
}

// The last line that names an error, or the number of lines.
std::size_t find_error(const std::vector<std::string>& lines) {
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (!error_name_in(lines[i]).empty()) return i;
  }
  return lines.size();
}

}  // namespace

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

std::string error_name(const std::string& errors) {
  const std::vector<std::string> lines = lines_of(errors);
  const std::size_t at = find_error(lines);
  return at < lines.size() ? error_name_in(lines[at]) : "";
}

std::string error_excerpt(const std::string& errors) {
  std::vector<std::string> lines;
  std::set<std::string> seen = {""};
  for (const std::string& line : lines_of(errors)) {
    if (seen.insert(line).second) lines.push_back(line);
  }
  // Node puts the place three lines above the name.
  const std::size_t at = find_error(lines);
  return excerpt(at < lines.size() ? "stderr" : "end of stderr", lines, 8,
                 at - std::min<std::size_t>(at, 1));
}

std::string compiler_excerpt(const std::string& complaint) {
  const std::vector<std::string> lines = lines_of(complaint);
  const auto first = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
    return line.find("error:") != std::string::npos;
  });
  return excerpt("the compiler says", lines, 16,
                 first == lines.end() ? 0 : static_cast<std::size_t>(first - lines.begin()));
}
