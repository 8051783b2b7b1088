#include "judging/report.h"

#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <sstream>

#include "base/text.h"
#include "drawing/as_text.h"
#include "judging/excerpt.h"

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kMostInputBytes = 1000;
constexpr std::size_t kMostInputLines = 30;
constexpr std::size_t kMostOutputLines = 6;

std::size_t first_difference(const Trial& failure) {
  const std::vector<std::string> a = lines_of(failure.expected);
  const std::vector<std::string> b = lines_of(failure.run.out);
  return static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first -
                                  a.begin());
}

std::string why_out_of_time(const Run& ran, const Limits& limits) {
  if (ran.timeout == Timeout::kClock) {
    return "stopped while waiting, after " + seconds(ran.clock_ns / 100'000'000 * 100) + " with " +
           seconds(ran.cpu_ms) + " of it spent working";
  }
  std::string more = "more than " + seconds(limits.cpu_ms) + " of CPU time";
  if (ran.timeout == Timeout::kCpu) return more;
  return more + " in three runs, the last " + seconds(ran.cpu_ms);
}

// In a terminal, a Korean letter has three bytes and two columns.
std::size_t columns(const std::string& text) {
  std::size_t count = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    count += byte < 0x80 ? 1U : byte < 0xC0 ? 0U : byte < 0xE3 ? 1U : 2U;
  }
  return count;
}

}  // namespace

std::string headline(const Trial& failure, const Limits& limits) {
  const Run& ran = failure.run;
  const std::string verdict = name_of(failure.verdict);
  if (failure.verdict == Verdict::kWrongAnswer) {
    return ran.flooded ? verdict + ": stopped for flooding its output" : verdict;
  }
  if (failure.verdict == Verdict::kTimeLimit) {
    return verdict + ": " + why_out_of_time(ran, limits) + " (--time changes it)";
  }
  if (failure.verdict == Verdict::kMemoryLimit) {
    return verdict + ": more than " + mebibytes(limits.memory_kib) + " (--memory changes it)";
  }
  const std::string stack = ", with a stack of " + mebibytes(limits.stack_kib);
  if (WIFSIGNALED(ran.wait_status)) {
    const int signal = WTERMSIG(ran.wait_status);
    return verdict + ": signal " + std::to_string(signal) + " (" + strsignal(signal) + ')' +
           (signal == SIGSEGV ? stack : "");
  }
  const std::string name = error_name(ran.err);
  return verdict + ": status " + std::to_string(exit_status(ran)) +
         (name.empty() ? "" : " (" + name + ')') + (name == "StackOverflowError" ? stack : "");
}

std::string outputs(const Trial& failure) {
  const Run& ran = failure.run;
  return excerpt("actual", lines_of(ran.out), kMostOutputLines, first_difference(failure)) +
         (ran.err.empty() ? "" : error_excerpt(ran.err));
}

std::string evidence(const Trial& failure) {
  const std::string& input = failure.input;
  return (input.size() <= kMostInputBytes
              ? excerpt("input", lines_of(input), kMostInputLines)
              : excerpt("input, of " + std::to_string(input.size()) + " bytes",
                        lines_of(input.substr(0, 40) + " ..."), 4)) +
         excerpt("expected", lines_of(failure.expected), kMostOutputLines,
                 first_difference(failure)) +
         outputs(failure);
}

std::string drawing(const Problem& problem, const Trial& failure) {
  const std::size_t wanted =
      std::min(first_difference(failure), lines_of(failure.expected).size() - 1);
  Tokens input(failure.input);
  std::string text;
  std::size_t answers = 0;
  problem.explain(input, false, [&](const Figure& figure) {
    if (answers++ == wanted) text = as_text(figure, {terminal_columns(), 16, wants_colour()});
  });
  return text;
}

std::string table(const std::vector<Solution>& solutions, const std::vector<Result>& results) {
  using Row = std::array<std::string, 5>;
  std::vector<Row> rows = {{"file", "verdict", "slowest", "memory", "counterexample"}};
  std::string remarks;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Result& result = results[i];
    const std::string file = printable(solutions[i].file.string());
    const bool ran = result.verdict != Verdict::kCompileError;
    rows.push_back({file, name_of(result.verdict), ran ? seconds(result.slowest_ms) : "-",
                    ran ? mebibytes(result.peak_kib) : "-",
                    result.saved.empty() ? "-" : result.saved + ".in"});
    for (const std::string& remark : result.remarks)
      remarks.append(file + ": ").append(remark) += '\n';
  }
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0, width = 0; column < Row().size(); ++column) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      lines[i] += std::string(width - columns(lines[i]), ' ') + rows[i][column];
    }
    for (const std::string& line : lines) width = std::max(width, columns(line) + 2);
  }
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return remarks.empty() ? text : text + '\n' + remarks;
}

bool looks_like_debugging(const Trial& failure) {
  if (failure.verdict != Verdict::kWrongAnswer || failure.run.flooded) return false;
  const std::vector<std::string> expected = lines_of(failure.expected);
  std::size_t found = 0;
  for (const std::string& line : lines_of(failure.run.out)) {
    if (found < expected.size() && line == expected[found]) ++found;
  }
  return found == expected.size();
}

// Named by the input's FNV-1a hash, so that one counterexample does not overwrite another.
std::string save(const Problem& problem, const fs::path& folder, const Trial& failure) {
  std::uint32_t hash = 2166136261;
  for (const char c : failure.input) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  std::ostringstream name;
  name << problem.name << '_' << std::hex << hash;
  std::string stem = (folder / name.str()).lexically_normal();
  fs::create_directories(folder);
  write_file(stem + ".in", failure.input);
  write_file(stem + ".out", failure.expected);
  return stem;
}

std::vector<fs::path> saved_inputs(const Problem& problem, const fs::path& folder) {
  std::vector<fs::path> saved;
  const std::string prefix = problem.name + '_';
  for (const fs::path& path : inputs_in(folder)) {
    const std::string name = path.stem();
    if (name.rfind(prefix, 0) == 0 &&
        name.find_first_not_of("0123456789abcdef", prefix.size()) == std::string::npos) {
      saved.push_back(path);
    }
  }
  std::stable_sort(saved.begin(), saved.end(), [](const fs::path& a, const fs::path& b) {
    return fs::file_size(a) < fs::file_size(b);
  });
  return saved;
}
