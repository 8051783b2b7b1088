#include "judging/advice.h"

#include <algorithm>

#include "base/text.h"
#include "judging/findings.h"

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

// "a.py:3: IndexError: ...", with that line of the file below it.
std::string pointed_out(const Solution& solution, const std::string& lead, const Fault& fault) {
  const Compiler& compiler = *solution.compiler();
  const std::string place = compiler.file_name() + ':' + std::to_string(fault.line) + ": ";
  return printable(place + lead + fault.message, 2000) + "\n    " +
         printable(compiler.line(fault.line), 240);
}

// A missing file raises an error, except in C and C++. There, and for a command whose source we
// cannot see, a file is suspected only if no other cause is known.
bool seems_to_read_a_file(const Solution& solution, const Trial& failure, const Fault& known) {
  if (has_any(failure.run.err, {"FileNotFound", "NoSuchFile", "ENOENT"})) return true;
  if (!known.name.empty() || failure.verdict == Verdict::kMemoryLimit) return false;
  if (solution.compiler()) return solution.compiler()->opens_a_file();
  return failure.run.ending == Ending::kExited;
}

std::string pypy_remark(const Solution& solution, const Trial& failure) {
  const std::string exists = "BOJ also has PyPy, which is often faster: ";
  if (!solution.compiler()) return exists + "check the source file with --pypy.";
  SolutionOptions options = solution.options();
  options.wants_pypy = true;
  try {
    const Solution pypy(solution.problem(), options);
    const Trial trial = attempt(pypy, failure.input);
    const std::string lead = "BOJ also has PyPy. With --pypy, this input ";
    if (!trial.passed()) return lead + "gives " + name_of(trial.verdict) + '.';
    const std::string but = pypy.reserves_too_much(failure) ? ", but " + memory_note(pypy) : "";
    return lead + "passes in " + seconds(trial.run.cpu_ms) + but + '.';
  } catch (const std::runtime_error&) {
    return exists + "install pypy3, and add --pypy.";
  }
}

Cause of_slowness(const Solution& solution, const Trial& failure) {
  Cause cause;
  const std::string& language = solution.language().name;
  if (const int line = solution.line_when_time_ends(failure)) {
    // Code that PyPy, Java or Node has compiled looks at signals only now and then.
    const bool is_exact = language == "Python" || solution.language().family == Family::kC;
    const std::string where = is_exact ? "at this line" : "somewhere in the loop at this line";
    cause.fault = {"stopped", "it was " + where + " when its time ran out", line};
    cause.say(pointed_out(solution, "in one more run, ", cause.fault));
  }
  const bool may_pick_pypy = language == "Python" && solution.problem().site == Site::kBoj;
  if (solution.seems_endless(failure, failure.run)) {
    cause.say("The input has only a few cells, so a loop probably does not end.");
  } else if (may_pick_pypy && failure.run.ending != Ending::kWaiting) {
    cause.say(pypy_remark(solution, failure));
  }
  return cause;
}

// Unless the program crashed, an exception counts only with its line: a program may print any word.
Cause of_exception(const Solution& solution, const Trial& failure) {
  Fault fault =
      exception_in(failure.run.err, solution.compiler() ? solution.compiler()->file_name() : "");
  if (failure.verdict != Verdict::kRuntimeError && (fault.name.empty() || fault.line == 0))
    return {};
  if (fault.line == 0) return {fault};
  if (fault.name.empty()) fault.message = "it ended here";
  return {fault, {pointed_out(solution, "", fault)}};
}

Cause of_findings(const Solution& solution, const std::vector<Finding>& findings) {
  Cause cause;
  if (!findings.empty() && findings.front().is_cause) cause.fault = findings.front();
  for (const Finding& each : findings) {
    const std::string doubt = each.is_cause ? "" : "this may not be the cause, but ";
    cause.say(pointed_out(solution, doubt + "the sanitizers found ", each));
    if (each.has_large_frames)
      cause.say("Large local arrays belong outside the function: make them global or static.");
  }
  return cause;
}

}  // namespace

Cause find_cause(const Solution& solution, const Trial& failure,
                 const std::optional<TestCase>& passing, bool has_read_input) {
  bool overflowed =
      names_stack_overflow(failure.run.err) || solution.fills_its_stack(failure, failure.run);
  const std::optional<Compiler>& compiler = solution.compiler();
  Cause cause;
  if (failure.verdict == Verdict::kTimeLimit) {
    cause = of_slowness(solution, failure);
  } else if (!compiler || solution.language().family != Family::kC) {
    cause = of_exception(solution, failure);
  } else if (failure.verdict != Verdict::kMemoryLimit || overflowed) {
    cause = of_findings(solution, weighed_findings(solution, failure, passing, overflowed));
    // A wild index can also depend on the stack, so another cause speaks against an overflow.
    if (cause.fault.line > 0) overflowed = cause.fault.name == kStackOverflow;
  }
  if (overflowed) {
    cause.say("The stack of " + mebibytes(solution.limits().stack_kib) +
              " overflowed (--stack changes it).");
  } else if (!has_read_input && seems_to_read_a_file(solution, failure, cause.fault)) {
    cause.say(
        "It failed without reading standard input. Look for a wrong file name, or for input\n"
        "from a file: freopen, sys.stdin = open(...), System.setIn.");
  }
  for (const Fault& warning : compiler ? compiler->warnings() : std::vector<Fault>()) {
    cause.say(pointed_out(solution, "the compiler warns: ", warning));
  }
  const Extra extra = extra_lines(failure);
  if (extra == Extra::kDebugging)
    cause.say("The right answer is there among extra lines, which look like debugging output.");
  if (extra == Extra::kAnswers) cause.say("It prints more answers than the input asks for.");
  return cause;
}

std::string memory_note(const Solution& solution) {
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

std::string real_data_remark(const Solution& solution, const Trial& first, const Trial& failure,
                             std::uint64_t seed) {
  const Problem& problem = solution.problem();
  if (!problem.real_data) return "";
  const auto accepts = [&](const std::string& input) { return attempt(solution, input).passed(); };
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
