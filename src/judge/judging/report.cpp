#include "judging/report.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/text.h"
#include "drawing/as_text.h"
#include "judging/excerpt.h"
#include "judging/shrink.h"
#include "system/terminal.h"

namespace {

constexpr std::size_t kMostInputLines = 30;
constexpr std::size_t kMostOutputLines = 6;

std::size_t first_difference(const Trial& failure) {
  const std::vector<std::string> a = lines_of(failure.expected);
  const std::vector<std::string> b = lines_of(failure.run.out);
  return static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first -
                                  a.begin());
}

std::string why_out_of_time(const Run& ran, const Limits& limits) {
  if (ran.ending == Ending::kWaiting) {
    return "stopped while waiting, after " + seconds(ran.waited_ms) + " asleep or blocked and " +
           seconds(ran.cpu_ms) + " of work";
  }
  std::string more = "more than " + seconds(limits.cpu_ms) + " of CPU time";
  if (ran.ending == Ending::kCpuTime) return more;
  return more + " in three runs, the last " + seconds(ran.cpu_ms);
}

}  // namespace

std::string signal_or_status(const Run& ran) {
  return (ran.was_signalled() ? "signal " : "status ") + std::to_string(ran.code);
}

std::string headline(const Trial& failure, const Limits& limits, bool offers_more_time) {
  const Run& ran = failure.run;
  const std::string verdict = name_of(failure.verdict);
  const std::string name = printable(exception_in(ran.err).name);
  if (failure.verdict == Verdict::kWrongAnswer) {
    if (ran.flooded()) return verdict + ": stopped for flooding its output";
    const bool thread_died = !name.empty() && contains(ran.err, "Exception in thread");
    return thread_died ? verdict + ": a thread ended with " + name : verdict;
  }
  if (failure.verdict == Verdict::kTimeLimit) {
    return verdict + ": " + why_out_of_time(ran, limits) +
           (offers_more_time ? " (--time changes it)" : "");
  }
  if (failure.verdict == Verdict::kMemoryLimit) {
    return verdict + ": more than " + mebibytes(limits.memory_kib) + " (--memory changes it)";
  }
  const std::string lead = verdict + ": " + signal_or_status(ran);
  if (ran.was_signalled()) return lead + " (" + strsignal(ran.code) + ')';
  return lead + " (" + (name.empty() ? "a judge wants status 0" : name) + ')';
}

std::string outputs(const Trial& failure) {
  const Run& ran = failure.run;
  return excerpt("actual", lines_of(ran.out), kMostOutputLines, first_difference(failure)) +
         (ran.err.empty() ? "" : error_excerpt(ran.err));
}

std::string counterexample(const Trial& failure) {
  const std::string& input = failure.input;
  return (input.size() <= kMostShownBytes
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
    if (answers++ == wanted) text = as_text(figure, terminal_page(16));
  });
  return text;
}

std::string comparison(const std::string& name, const Trial& trial) {
  const std::size_t focus = trial.passed() ? 0 : first_difference(trial);
  const Run& ran = trial.run;
  const std::string time =
      ran.was_stopped() ? "stopped at a limit" : seconds(ran.cpu_ms) + " of CPU time";
  return '\n' + name + ": " + time + ", " + mebibytes(ran.peak_kib) + " of memory\n" +
         excerpt("expected", lines_of(trial.expected), kMostInputLines, focus) +
         excerpt("actual", lines_of(ran.out), kMostInputLines, focus);
}

std::string near_limit_note(const Summary& summary, const Limits& limits) {
  const bool time_decides =
      summary.verdict == Verdict::kAccepted || summary.verdict == Verdict::kTimeLimit;
  if (!time_decides || !summary.slowest_ms) return "";
  const std::int64_t cpu_ms = *summary.slowest_ms;
  if (std::abs(cpu_ms - limits.cpu_ms) > limits.cpu_ms / 5) return "";
  return "note: a run took " + seconds(cpu_ms) + ", which is near the limit of " +
         seconds(limits.cpu_ms) +
         ". CPU time varies, so another run, or the real judge, may decide otherwise";
}

std::string in_brief(const Fault& fault) {
  if (fault.line == 0) return fault.name;
  return fault.name + (fault.name.empty() ? "line " : ", line ") + std::to_string(fault.line);
}

std::string table(const std::vector<Summary>& summaries) {
  using Row = std::array<std::string, 6>;
  std::vector<Row> rows = {{"file", "verdict", "slowest", "memory", "counterexample", "error"}};
  std::string remarks;
  for (const Summary& each : summaries) {
    const std::string file = printable(each.file);
    const bool ran = each.verdict && each.verdict != Verdict::kCompileError;
    rows.push_back({file, each.verdict ? name_of(*each.verdict) : "not checked",
                    each.slowest_ms ? seconds(*each.slowest_ms) : "-",
                    ran ? mebibytes(each.peak_kib) : "-",
                    each.saved.empty() ? "-" : each.saved + ".in",
                    each.error.empty() ? "-" : printable(each.error)});
    for (const std::string& remark : each.remarks) {
      // One that points at a line begins with the file's name already.
      if (!starts_with(remark, file + ':')) remarks += file + ": ";
      remarks.append(remark) += '\n';
    }
  }
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0, width = 0; column < Row().size(); ++column) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      lines[i] += std::string(width - width_of(lines[i]), ' ') + rows[i][column];
    }
    for (const std::string& line : lines) width = std::max(width, width_of(line) + 2);
  }
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return remarks.empty() ? text : text + '\n' + remarks;
}
