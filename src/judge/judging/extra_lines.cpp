#include "judging/extra_lines.h"

#include <algorithm>

#include "base/text.h"

namespace {

// The line with a 0 in place of each number: "#2 -13" gives "#0 0".
std::string form_of(const std::string& line) {
  std::string form;
  for (const char c : line) {
    const bool is_in_number = c == '-' || ('0' <= c && c <= '9');
    if (!is_in_number || !ends_with(form, "0")) form += is_in_number ? '0' : c;
  }
  return form;
}

}  // namespace

Extra extra_lines(const Trial& failure) {
  if (failure.verdict != Verdict::kWrongAnswer || !failure.run.succeeded()) return Extra::kNone;
  const std::vector<std::string> expected = lines_of(failure.expected);
  std::size_t found = 0;
  Extra extra = Extra::kNone;
  for (const std::string& line : lines_of(failure.run.out)) {
    if (found < expected.size() && line == expected[found]) {
      ++found;
    } else if (!line.empty()) {
      const bool is_answer = form_of(line) == form_of(expected.front());
      extra = std::max(extra, is_answer ? Extra::kAnswers : Extra::kDebugging);
    }
  }
  return found == expected.size() ? extra : Extra::kNone;
}
