#include "judging/advice.h"

#include <algorithm>

#include "base/text.h"
#include "judging/findings.h"

namespace {

constexpr std::size_t kMostFindings = 5;
constexpr std::size_t kMostWarnings = 3;

// The line with a 0 in place of each number: "#2 -13" gives "#0 0".
std::string form_of(const std::string& line) {
  std::string form;
  for (const char c : line) {
    const bool is_in_number = c == '-' || ('0' <= c && c <= '9');
    if (!is_in_number || !ends_with(form, "0")) form += is_in_number ? '0' : c;
  }
  return form;
}

// Adds the remark "a.py:3: IndexError: ...", with that line of the file below it.
void point_out(const Solution& solution, const std::string& lead, const Fault& fault,
               Cause& cause) {
  if (fault.line == 0) return;
  const Compiler& compiler = *solution.compiler();
  const std::string place = compiler.file_name() + ':' + std::to_string(fault.line) + ": ";
  cause.remarks.push_back(printable(place + lead + fault.message, 2000) + "\n    " +
                          printable(compiler.line(fault.line), 240));
}

// A missing file raises an error, except in C and C++. There, and for a command whose source we
// cannot see, a file is suspected only if no other cause is known.
bool seems_to_read_a_file(const Solution& solution, const Trial& failure, const Fault& known) {
  if (has_any(failure.run.err, {"FileNotFound", "NoSuchFile", "ENOENT"})) return true;
  if (!known.name.empty() || failure.verdict == Verdict::kMemoryLimit) return false;
  if (solution.compiler()) return solution.compiler()->opens_a_file();
  return failure.run.ending == Ending::kExited;
}

std::string pypy_remark(const Problem& problem, const Solution& solution, const Trial& failure) {
  const std::string exists = "BOJ also has PyPy, which is often faster: ";
  if (!solution.compiler()) return exists + "check the source file with --pypy.";
  SolutionOptions options = solution.options();
  options.wants_pypy = true;
  try {
    const Solution pypy(problem, options);
    const Trial trial = attempt(pypy, {failure.input, failure.expected});
    const std::string lead = "BOJ also has PyPy. With --pypy, this input ";
    if (!trial.passed()) return lead + "gives " + name_of(trial.verdict) + '.';
    const std::string passes = lead + "passes in " + seconds(trial.run.cpu_ms);
    return passes + (pypy.reserves_too_much(failure) ? ", but " + reserved_memory_note(pypy) : "") +
           '.';
  } catch (const std::runtime_error&) {
    return exists + "install pypy3, and add --pypy.";
  }
}

// Unless the program crashed, an exception counts only with its line: a program may print any word.
void add_exception(const Solution& solution, const Trial& failure, Cause& cause) {
  Fault fault =
      exception_in(failure.run.err, solution.compiler() ? solution.compiler()->file_name() : "");
  if (fault.name.empty()) fault.message = "it ended here";
  const bool crashed = failure.verdict == Verdict::kRuntimeError;
  if (crashed || (!fault.name.empty() && fault.line > 0)) cause.fault = fault;
  point_out(solution, "", cause.fault, cause);
}

// Points out the sanitizers' findings. Returns the finding of a full stack, if there is one.
std::optional<Finding> add_findings(const Solution& solution, std::vector<Suspect> all,
                                    Cause& cause) {
  all.resize(std::min(all.size(), kMostFindings));
  if (!all.empty() && all.front().is_cause) cause.fault = all.front();
  std::optional<Finding> overflow;
  for (const Suspect& each : all) {
    const std::string doubt = each.is_cause ? "" : "this may not be the cause, but ";
    point_out(solution, doubt + "the sanitizers found ", each, cause);
    if (each.name == kStackOverflow) overflow = each;
  }
  return overflow;
}

void add_slowness(const Problem& problem, const Solution& solution, const Trial& failure,
                  Cause& cause) {
  const std::string& language = solution.language().name;
  if (const int line = solution.line_when_time_ends(failure)) {
    // PyPy's compiled loops look at signals only now and then.
    const std::string where = language == "PyPy" ? "in the loop around this line" : "at this line";
    cause.fault = {"stopped", "it was " + where + " when its time ran out", line};
    point_out(solution, "in one more run, ", cause.fault, cause);
  }
  if (solution.seems_endless(failure, failure.run)) {
    cause.remarks.emplace_back("The input has only a few cells, so a loop probably does not end.");
  } else if (failure.run.ending != Ending::kWaiting && language == "Python" &&
             problem.site == Site::kBoj) {
    cause.remarks.push_back(pypy_remark(problem, solution, failure));
  }
}

void add_warnings(const Solution& solution, Cause& cause) {
  const Compiler& compiler = *solution.compiler();
  std::vector<Fault> warnings = serious_warnings_in(compiler.warnings(), compiler.file_name());
  warnings.resize(std::min(warnings.size(), kMostWarnings));
  for (const Fault& each : warnings) point_out(solution, "the compiler warns: ", each, cause);
}

}  // namespace

Cause find_cause(const Problem& problem, const Solution& solution, const Trial& failure,
                 const std::optional<TestCase>& passing, bool has_read_input) {
  Cause cause;
  const auto say = [&](const std::string& remark) { cause.remarks.push_back(remark); };
  bool overflowed =
      names_stack_overflow(failure.run.err) || solution.fills_its_stack(failure, failure.run);
  const bool is_c_file = solution.compiler() && solution.language().family == Family::kC;
  const bool is_wrong =
      failure.verdict == Verdict::kWrongAnswer || failure.verdict == Verdict::kRuntimeError;
  std::optional<Finding> overflow;
  if (!is_c_file) {
    add_exception(solution, failure, cause);
  } else if (is_wrong || overflowed) {
    overflow = add_findings(solution, suspects(solution, failure, passing, overflowed), cause);
    // A wild index can also depend on the stack, so another cause speaks against an overflow.
    overflowed = overflow || (overflowed && cause.fault.line == 0);
  }
  if (overflowed) {
    say("The stack of " + mebibytes(solution.limits().stack_kib) +
        " overflowed (--stack changes it).");
    if (overflow && overflow->has_large_frames)
      say("Large local arrays belong outside the function: make them global or static.");
  } else if (!has_read_input && seems_to_read_a_file(solution, failure, cause.fault)) {
    say("It failed without reading standard input. Look for a wrong file name, or for input\n"
        "from a file: freopen, sys.stdin = open(...), System.setIn.");
  }
  if (is_c_file) add_warnings(solution, cause);
  const Extra extra = extra_lines(failure);
  if (extra == Extra::kDebugging)
    say("The right answer is there among extra lines, which look like debugging output.");
  if (extra == Extra::kAnswers) say("It prints more answers than the input asks for.");
  if (failure.verdict == Verdict::kTimeLimit) add_slowness(problem, solution, failure, cause);
  return cause;
}

std::string reserved_memory_note(const Solution& solution) {
  const bool is_c = solution.language().family == Family::kC;
  return "it reserves more than " + mebibytes(solution.limits().memory_kib) +
         ". BOJ seems to count reserved memory even if it is not used, so it may give a memory "
         "limit. Look for a very large " +
         (is_c ? "array" : "sys.setrecursionlimit");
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
  const auto accepts = [&](const std::string& input) {
    return attempt(solution, problem.with_answer(input)).passed();
  };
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
