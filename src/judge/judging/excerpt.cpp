#include "judging/excerpt.h"

#include <algorithm>

#include "base/text.h"
#include "languages/fault.h"
#include "system/process.h"

namespace {

constexpr std::size_t kShortestRun = 3;  // So many equal lines in a row are shown as a count.

// How many times in a row a line was printed.
struct Count {
  std::size_t seen = 0;
  bool may_be_more = false;  // The run of lines may go on in the part that was left out.

  std::string text() const { return (may_be_more ? "at least " : "") + std::to_string(seen); }
};

struct CountedLine {
  std::string_view text;
  Count count = {1};
  Count blank_lines_before = {0};  // They are shown, but use none of an excerpt's room.
};

std::string blank_lines_text(Count count) {
  if (count.seen >= kShortestRun) return "    [" + count.text() + " blank lines]\n";
  std::string line_ends(count.seen, '\n');
  return line_ends;
}

std::string counted_excerpt(const std::string& title, const std::vector<CountedLine>& lines,
                            std::size_t most, std::size_t focus) {
  constexpr std::size_t kMostBytes = 240;  // In a line.
  if (lines.empty()) return title + ": nothing\n";
  const std::size_t end = std::min(lines.size(), std::max(most, focus + most - most / 4));
  const std::size_t first = end - std::min(end, most);
  std::string text = title + (first > 0 ? ":\n    ...\n" : ":\n");
  for (std::size_t i = first; i < end; ++i) {
    if (i > first) text += blank_lines_text(lines[i].blank_lines_before);
    text += "    " + printable_line(lines[i].text, kMostBytes);
    if (lines[i].count.seen > 1) text += "  [this line " + lines[i].count.text() + " times]";
    text += '\n';
  }
  return end < lines.size() ? text + "    ...\n" : text;
}

// Whether the gap in stderr comes right before line `first`, or right after line `last`. A long
// line that the gap cut in two may stand between, with dots where it was cut.
bool touches_the_gap(const std::vector<std::string>& lines, std::size_t first, std::size_t last) {
  if (first > 0 && starts_with(lines[first - 1], "...")) --first;
  if (last + 1 < lines.size() && ends_with(lines[last + 1], "...")) ++last;
  return (first > 0 && lines[first - 1] == kGapMark) ||
         (last + 1 < lines.size() && lines[last + 1] == kGapMark);
}

std::vector<CountedLine> with_runs_counted(const std::vector<std::string>& lines) {
  std::vector<CountedLine> counted;
  Count blank_lines;
  for (std::size_t i = 0; i < lines.size();) {
    std::size_t count = 1;
    while (i + count < lines.size() && lines[i + count] == lines[i]) ++count;
    const bool may_be_more = touches_the_gap(lines, i, i + count - 1);
    if (lines[i].empty()) {
      blank_lines = {count, may_be_more};
    } else {
      if (count < kShortestRun) count = 1;
      counted.push_back({lines[i], {count, may_be_more}, blank_lines});
      blank_lines = {};
    }
    i += count;
  }
  return counted;
}

}  // namespace

std::string excerpt(const std::string& title, const std::vector<std::string>& lines,
                    std::size_t most, std::size_t focus) {
  std::vector<CountedLine> each_once(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) each_once[i].text = lines[i];
  return counted_excerpt(title, each_once, most, focus);
}

std::string error_excerpt(const std::string& errors) {
  const std::vector<std::string> printed = without_repeated_frames(stderr_lines(errors));
  const std::vector<CountedLine> lines = with_runs_counted(printed);
  const std::string message = exception_in(errors).message;
  // An error may be caught and printed many times. The last one ended the program.
  std::size_t at = lines.size();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (starts_with(message, lines[i].text)) at = i;
  }
  // Node puts the place three lines above the name.
  return counted_excerpt(at < lines.size() ? "stderr" : "end of stderr", lines, 8,
                         at > 0 ? at - 1 : 0);
}

std::string compiler_excerpt(const std::string& complaint) {
  // When javac puts a ^ under a line of code, it counts a tab as one column.
  std::vector<std::string> lines = lines_of(replaced(complaint, "\t", " "));
  const auto is_about_our_flag = [](const std::string& line) { return contains(line, "-Wno-"); };
  lines.erase(std::remove_if(lines.begin(), lines.end(), is_about_our_flag), lines.end());
  std::size_t first = 0;
  while (first < lines.size() && !contains(lines[first], "error:")) ++first;
  return excerpt("the compiler says", lines, 16, first < lines.size() ? first : 0);
}
