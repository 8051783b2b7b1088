#include "judging/advice.h"

#include <algorithm>

#include "base/text.h"

namespace {

// With each number made alike: "#2 -13" gives "#0 0".
std::string form_of(const std::string& line) {
  std::string form;
  for (const char c : line) {
    const bool is_in_number = c == '-' || ('0' <= c && c <= '9');
    if (!is_in_number || !ends_with(form, "0")) form += is_in_number ? '0' : c;
  }
  return form;
}

// "a.py:3: IndexError: ...", and below it that line of the file.
std::string pointed_out(const Compiler& compiler, const Fault& fault) {
  return printable(compiler.file_name() + ':' + std::to_string(fault.line) + ": " + fault.message,
                   2000) +
         "\n    " + printable(compiler.line(fault.line), 240);
}

// A missing file raises an error, except in C and C++. Of a command, we cannot see the source.
bool seems_to_read_a_file(const Solution& solution, const Run& ran, const Fault& fault) {
  for (const char* sign : {"FileNotFound", "NoSuchFile", "ENOENT"}) {
    if (contains(ran.err, sign)) return true;
  }
  if (solution.compiler()) return solution.compiler()->source().opens_file;
  return fault.name.empty() && ran.ending == Ending::kExited;
}

std::string pypy_remark(const Problem& problem, const Solution& solution, const Trial& failure) {
  const std::string exists = "BOJ also has PyPy, which is often faster";
  if (!solution.compiler()) return exists + '.';
  SolutionOptions options = solution.options();
  options.wants_pypy = true;
  try {
    const Trial trial = Solution(problem, options).attempt(failure.input);
    return "BOJ also has PyPy. With --pypy, this input " +
           (trial.passed() ? "passes in " + seconds(trial.run.cpu_ms)
                           : "gives " + name_of(trial.verdict)) +
           '.';
  } catch (const std::runtime_error&) {
    return exists + ": install pypy3, and add --pypy.";
  }
}

// An exception is named only with its place, since a program may print any word.
Fault uncaught(const Solution& solution, const Trial& failure) {
  Fault fault =
      exception_in(failure.run.err, solution.compiler() ? solution.compiler()->file_name() : "");
  if (fault.name.empty()) fault.message = "it ended here";
  const bool crashed = failure.verdict == Verdict::kRuntimeError;
  return crashed || (!fault.name.empty() && fault.line > 0) ? fault : Fault{};
}

// It is for C and C++, and changes no verdict.
Fault sanitized(const Solution& solution, const Trial& failure, bool overflowed) {
  const bool is_wrong =
      failure.verdict == Verdict::kWrongAnswer || failure.verdict == Verdict::kRuntimeError;
  if (!is_wrong && !overflowed) return {};
  Fault found = sanitizer_finding(solution.sanitizer_output(failure, overflowed),
                                  solution.compiler()->file_name());
  if (found.line == 0 || (found.name == kStackOverflow && !overflowed)) return {};
  found.message.insert(0, "the sanitizers found ");
  return found;
}

}  // namespace

Cause find_cause(const Problem& problem, const Solution& solution, const Trial& failure,
                 bool has_read_input) {
  const bool overflowed =
      names_stack_overflow(failure.run.err) || solution.fills_its_stack(failure);
  const bool is_c_file = solution.compiler() && solution.language().family == Family::kC;
  Cause cause = {is_c_file ? sanitized(solution, failure, overflowed) : uncaught(solution, failure),
                 {}};
  const auto say = [&](const std::string& remark) { cause.remarks.push_back(remark); };
  if (cause.fault.line > 0) say(pointed_out(*solution.compiler(), cause.fault));
  // A wild index can also depend on the stack, so another finding speaks against an overflow.
  const bool is_other_fault =
      is_c_file && cause.fault.line > 0 && cause.fault.name != kStackOverflow;
  if (overflowed && !is_other_fault) {
    say("The stack of " + mebibytes(solution.limits().stack_kib) +
        " overflowed (--stack changes it).");
    if (cause.fault.has_large_frames)
      say("Large local arrays belong outside the function: make them global or static.");
  } else if (!has_read_input && seems_to_read_a_file(solution, failure.run, cause.fault)) {
    say("It failed without reading standard input. Look for a wrong file name, or for input\n"
        "from a file: freopen, sys.stdin = open(...), System.setIn.");
  }
  const Extra extra = extra_lines(failure);
  if (extra == Extra::kDebugging)
    say("The right answer is there among extra lines, which look like debugging output.");
  if (extra == Extra::kAnswers) say("It prints more answers than the input asks for.");
  if (failure.verdict == Verdict::kTimeLimit && failure.run.ending != Ending::kWaiting &&
      solution.language().name == "Python" && problem.site == Site::kBoj) {
    say(pypy_remark(problem, solution, failure));
  }
  return cause;
}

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

std::string real_data_remark(const Problem& problem, const Solution& solution, const Trial& first,
                             const Trial& failure, std::uint64_t seed) {
  if (!problem.real_data) return "";
  const auto accepts = [&](const std::string& input) { return solution.attempt(input).passed(); };
  const std::string judge = name_of(problem.site);
  const std::string tidy = replaced(failure.input, " \n", "\n");
  if (tidy != failure.input && accepts(tidy)) {
    return "The spacing is the cause: it passes without the blank at the end of each row, but\n" +
           judge + "'s input has those blanks.";
  }
  const RealData& data = *problem.real_data;
  const std::string excess = data.excess(Tokens(failure.input));
  if (excess.empty() || data.excess(Tokens(first.input)).empty() ||
      !accepts(data.lookalike.text(seed))) {
    return "";
  }
  return "It would probably pass " + judge + "'s downloadable cases. But the statement " +
         "allows this input:\n" + excess + '.';
}
