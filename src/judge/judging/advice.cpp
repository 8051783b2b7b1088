#include "judging/advice.h"

#include <algorithm>

#include "base/text.h"
#include "judging/extra_lines.h"

namespace {

const std::string kDoubt = "this may not be the cause, but ";
const std::string kFileAdvice =
    "It failed without reading standard input. Look for a wrong file name, or for input\n"
    "from a file: freopen, fopen, ifstream, sys.stdin = open(...), System.setIn.\n"
    "Use only standard input and output, and check again.";
const std::string kFloodAdvice =
    "It prints far more than the answer. Look for a loop that does not end, or for\n"
    "debugging output.";
const std::string kLongStderrAdvice =
    "This may not be the cause, but it prints a great deal to stderr, and that takes time.\n"
    "Check it again without that output.";

std::string too_much_reserved(const Language& language, std::int64_t limit_kib) {
  return "it reserves more than " + mebibytes(limit_kib) +
         ". BOJ seems to count reserved memory even if it is not used, so it may give a memory "
         "limit. Look for a very large " +
         (language.family == Family::kC ? "array" : "sys.setrecursionlimit");
}

class Adviser {
 public:
  explicit Adviser(const Evidence& evidence) : known_(evidence), failure_(evidence.failure) {}

  Advice advise() {
    say_exception();
    const bool blames_a_file = seems_to_read_a_file();
    // The missing input can itself cause a bad index or an endless loop, since the sizes are never
    // read. A full stack is said first: it can end the program before it comes to any file.
    if (blames_a_file && !known_.fills_its_stack) {
      say(kFileAdvice);
      return advice_;
    }
    say_last_places();
    say_findings(true);
    const bool is_sure = say_sure_causes();
    if (failure_.run.flooded()) say(kFloodAdvice);
    if (blames_a_file) say(kFileAdvice);
    if (known_.other_run) {
      const Verdict other = known_.other_run->verdict;
      say("The program is not deterministic: on the same input, a second run gave " +
          (other == failure_.verdict ? "other output" : name_of(other)) + '.');
    }
    // A doubtful finding would only distract from the line where a program was seen waiting.
    if (!is_sure && known_.stopped_at.empty()) say_findings(false);
    if (!is_sure && known_.has_read_input) say_guesses();
    if (!known_.beyond_real_data.empty()) {
      say("It would probably pass " + name_of(known_.problem->site) +
          "'s downloadable cases. But the statement allows this input:\n" +
          known_.beyond_real_data + '.');
    }
    if (known_.reserves_too_much) say(memory_note(*known_.language, known_.limits));
    return advice_;
  }

 private:
  void say(const std::string& remark) { advice_.remarks.push_back(remark); }

  // "a.py:3: IndexError: ...", with that line of the file below it.
  void point_at(int line, const std::string& text) {
    const std::string place = known_.file + ':' + std::to_string(line) + ": ";
    say(printable_line(place + text, 2000) + "\n    " + printable_line(code_at(line), 240));
  }

  std::string code_at(int line) const {
    const auto index = static_cast<std::size_t>(line - 1);
    std::string text = index < known_.lines.size() ? known_.lines[index] : "";
    return text.erase(0, text.find_first_not_of(" \t"));
  }

  // ---- What was seen in the program ----

  // Without a crash, an exception counts only with its line: a program may print any word.
  void say_exception() {
    const bool is_c_file = !known_.file.empty() && known_.language->family == Family::kC;
    if (is_c_file || failure_.verdict == Verdict::kTimeLimit) return;
    const Fault fault = exception_in(failure_.run.err, known_.file);
    const bool has_crashed = failure_.verdict == Verdict::kRuntimeError;
    if (!has_crashed && (fault.name.empty() || fault.line == 0)) return;
    advice_.fault = fault;
    if (fault.line > 0) point_at(fault.line, fault.name.empty() ? "it ended here" : fault.message);
  }

  // A missing file raises an error, except in C and C++, where the compiled code shows it. For a
  // command, whose source we cannot see, and for a guarded freopen, it is only a guess. We make
  // that guess if the program simply ends, and not after a crash or a time limit.
  bool seems_to_read_a_file() const {
    if (known_.has_read_input) return false;
    const Run& ran = failure_.run;
    const bool reports_missing_file = has_any(ran.err, {"FileNotFound", "NoSuchFile", "ENOENT"});
    const bool just_ends = ran.ending == Ending::kExited && advice_.fault.name.empty();
    const bool may_guess = known_.file.empty() || known_.file_use == FileUse::kGuardedFreopen;
    return known_.file_use == FileUse::kOpens || reports_missing_file || (may_guess && just_ends);
  }

  bool waits_for_a_thread(int line) const {
    const bool has_threads = known_.language->family != Family::kJavaScript;
    return has_threads && has_any(code_at(line), {".join()", "pthread_join"});
  }

  // We cannot tell which of several threads is working, so each is shown. One that only waits for
  // another is shown if no other is, as under PyPy and in C++, where we see just the main thread.
  void say_last_places() {
    std::vector<int> lines;
    for (const int line : known_.stopped_at) {
      if (!waits_for_a_thread(line)) lines.push_back(line);
    }
    std::string where = known_.language->interruption.is_exact ? "at" : "at or near";
    if (lines.empty()) {
      lines.assign(known_.stopped_at.begin(), known_.stopped_at.end());
      where = "only waiting for a thread at";
    }
    if (lines.size() == 1) advice_.fault = {"stopped", "", lines.front()};
    const std::string who = lines.size() == 1 ? "it" : "one of its threads";
    const std::string text =
        "in one more run, " + who + " was " + where + " this line when its time ran out";
    for (const int line : lines) point_at(line, text);
  }

  void say_findings(bool are_causes) {
    const bool was_signalled = failure_.run.was_signalled();
    const bool segfaults = known_.fills_its_stack || failure_.run.segfaulted();
    const std::string lead = (are_causes ? "" : kDoubt) + "the sanitizers found ";
    for (const Finding& found : weighed_findings(known_.sanitized, was_signalled, segfaults)) {
      if (found.is_cause != are_causes) continue;
      const std::string index = found.index.empty() ? "" : " (" + found.index + ')';
      point_at(found.line, (lead + found.message).append(index));
      if (found.is_cause && advice_.fault.line == 0) advice_.fault = found;
      if (found.has_large_frames)
        say("Large local arrays belong outside the function: make them global or static.");
    }
  }

  // Returns whether there is one. These leave nothing to guess at.
  bool say_sure_causes() {
    const std::size_t said_before = advice_.remarks.size();
    // A wild index can also depend on the stack, so another finding speaks against an overflow.
    const bool has_finding = !known_.sanitized.empty() && advice_.fault.line > 0;
    if (has_finding ? advice_.fault.name == kStackOverflow : known_.fills_its_stack)
      say("The stack of " + mebibytes(known_.limits.stack_kib) +
          " overflowed (--stack changes it).");
    const Extra extra = extra_lines(failure_);
    if (extra == Extra::kDebugging)
      say("The right answer is there among extra lines, which look like debugging output.");
    if (extra == Extra::kAnswers) say("It prints more answers than the input asks for.");
    if (known_.passes_without_trailing_blanks) {
      say("The spacing is the cause: it passes without the blank at the end of each row, but\n" +
          name_of(known_.problem->site) + "'s input has those blanks.");
    }
    return advice_.remarks.size() > said_before;
  }

  void say_pypy() {
    const std::string exists = "BOJ also has PyPy, which is often faster: ";
    if (known_.file.empty()) return say(exists + "check the source file with --pypy.");
    if (!known_.under_pypy) return say(exists + "install pypy3, and add --pypy.");
    const Trial& trial = *known_.under_pypy;
    const std::string lead = "BOJ also has PyPy. With --pypy, this input ";
    if (!trial.passed()) return say(lead + "gives " + name_of(trial.verdict) + '.');
    const std::optional<std::int64_t>& limit = known_.pypy_reserves_over_kib;
    const std::string but = limit ? ", but " + too_much_reserved(*known_.language, *limit) : "";
    say(lead + "passes in " + seconds(trial.run.cpu_ms) + but + '.');
  }

  // ---- Guesses ----

  void say_guesses() {
    const bool has_seen_nothing = advice_.remarks.empty() && advice_.fault.name.empty();
    if (known_.seems_endless()) {
      say("The input has only a few cells. So probably a search tries every path, or some loop\n"
          "does not end. Check the outer loops too.");
    } else if (known_.seems_slow()) {
      if (contains(failure_.run.err, kGapMark)) say(kLongStderrAdvice);
      if (known_.could_use_pypy()) say_pypy();
      // Which input runs out of time first depends on the machine, so it points to no one mistake.
      std::string list = "Usual causes of a time limit in this problem (yours may be another):";
      for (const std::string& mistake : known_.problem->slow_mistakes) list += "\n  - " + mistake;
      say(list);
    } else if (known_.seems_to_waste_memory()) {
      say("The input has only a few cells. So look for a queue, a list or a recursion that grows\n"
          "without end, as when cells are not marked, or for a very large array.");
    }
    for (const Fault& warning : known_.warnings)
      point_at(warning.line, kDoubt + "the compiler warns: " + warning.message);
    const auto& [mistake, verdicts] = known_.purpose;
    const bool fits = std::count(verdicts.begin(), verdicts.end(), failure_.verdict) > 0;
    if (fits && has_seen_nothing)
      say("This may not be the cause, but that shape is made to find " + mistake + '.');
  }

  const Evidence& known_;
  const Trial& failure_;
  Advice advice_;
};

}  // namespace

Advice advise(const Evidence& evidence) { return Adviser(evidence).advise(); }

bool more_time_may_help(const Evidence& evidence) {
  return evidence.file_use != FileUse::kOpens && !evidence.seems_endless();
}

std::string memory_note(const Language& language, const Limits& limits) {
  return "note: " + too_much_reserved(language, limits.memory_kib);
}
