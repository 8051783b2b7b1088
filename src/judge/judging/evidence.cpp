#include "judging/evidence.h"

#include "base/text.h"

namespace {

constexpr std::int64_t kSanitizerMs = 10'000;  // The sanitizers make a program much slower.

// The sanitizers' stack frames are mostly larger than those of -O2, so they get an ample stack. If
// the real stack was full, they get that, or less where their frames turn out to be smaller.
std::vector<Finding> findings_on_failure(const Evidence& evidence, const Solution& solution) {
  // A program that was waiting may really sleep, so it gets no more time than in the check.
  const Limits limits = {evidence.was_waiting() ? evidence.limits.cpu_ms : kSanitizerMs};
  const auto findings_with = [&](std::int64_t stack_kib) {
    const Run ran = solution.run_sanitized(evidence.failure, stack_kib, limits);
    return findings_in(ran.err, evidence.file);
  };
  if (!evidence.fills_its_stack) return findings_with(kAmpleStack);
  std::vector<Finding> found;
  for (const int divisor : {1, 2, 8}) {
    found = findings_with(evidence.limits.stack_kib / divisor);
    if (!found.empty() && found.back().does_harm) break;
  }
  return found;
}

// A container's assertion ends the run, even at a harmless &v[n]. A second build has none.
void run_sanitizers(Evidence& evidence, const Solution& solution) {
  for (const bool checks_containers : {true, false}) {
    if (!solution.compiler()->sanitize(checks_containers)) return;
    SanitizerRuns runs{checks_containers, findings_on_failure(evidence, solution)};
    if (runs.on_failure.empty()) return;
    for (const TestCase& test : evidence.passing) {
      const Run passed = solution.run_sanitized(test, kAmpleStack, {kSanitizerMs});
      const std::vector<Finding> usual = findings_in(passed.err, evidence.file);
      if (passed.succeeded() || !usual.empty()) runs.on_passing.push_back(usual);
    }
    evidence.sanitized.push_back(runs);
    if (!runs.on_failure.back().is_abort) return;
  }
}

// A write past an array's end can damage a lock in the C library, and the program then waits for
// ever. A program that ran out of CPU time would be slower still under the sanitizers.
bool sanitizers_may_help(const Evidence& evidence) {
  if (evidence.failure.verdict == Verdict::kTimeLimit) return evidence.was_waiting();
  return evidence.failure.verdict != Verdict::kMemoryLimit || evidence.fills_its_stack;
}

void try_pypy(Evidence& evidence, const Solution& solution) {
  SolutionOptions options = solution.options();
  options.wants_pypy = true;
  try {
    const Solution pypy(solution.problem(), options);
    const Trial& trial = evidence.under_pypy.emplace(attempt(pypy, evidence.failure.input));
    if (trial.passed() && pypy.reserves_too_much(trial))
      evidence.pypy_reserves_over_kib = pypy.limits().memory_kib;
  } catch (const std::runtime_error&) {
    evidence.under_pypy.reset();  // PyPy is missing, or does not work.
  }
}

void try_real_data(Evidence& evidence, const Solution& solution, const Trial& first,
                   std::uint64_t seed) {
  const auto passes = [&](const std::string& input) { return attempt(solution, input).passed(); };
  const std::string& input = evidence.failure.input;
  const std::string tidy = replaced(input, " \n", "\n");
  evidence.passes_without_trailing_blanks = tidy != input && passes(tidy);
  if (evidence.passes_without_trailing_blanks) return;
  const RealData& data = *solution.problem().real_data;
  const Excess excess = data.excess(Tokens(input));
  if (excess.how.empty() || data.excess(Tokens(first.input)).how.empty()) return;
  // If that case passes alone, the cause lies in another case, or in what one leaves behind. If it
  // is the input's only case, it has already failed alone.
  if (excess.alone != input && passes(excess.alone)) return;
  if (passes(data.lookalike.text(seed))) evidence.beyond_real_data = excess.how;
}

// A maze has 125 numbers, so it never counts as tiny.
bool is_tiny(const std::string& input) { return words_in(input.substr(0, 1000)).size() <= 100; }

}  // namespace

// With less than a tenth of the judge's time, even the start of a runtime can take too long.
bool Evidence::seems_endless() const {
  const std::int64_t judges_ms = language->on(problem->site).seconds.of(problem->seconds) * 1000;
  if (failure.run.ending != Ending::kCpuTime || limits.cpu_ms < judges_ms / 10) return false;
  return is_tiny(failure.input);
}

// With less than the judge's memory, a right program can run out of it too.
bool Evidence::seems_to_waste_memory() const {
  const std::int64_t judges_kib =
      language->on(problem->site).mebibytes.of(problem->mebibytes) * 1024;
  if (failure.verdict != Verdict::kMemoryLimit || limits.memory_kib < judges_kib) return false;
  return is_tiny(failure.input);
}

bool Evidence::seems_slow() const {
  return failure.verdict == Verdict::kTimeLimit && !was_waiting() && !seems_endless();
}

Evidence first_evidence(const Solution& solution, const Trial& failure,
                        const std::vector<TestCase>& passing) {
  Evidence evidence;
  evidence.problem = &solution.problem();
  evidence.language = &solution.language();
  evidence.limits = solution.limits();
  evidence.failure = failure;
  evidence.passing = passing;
  const std::optional<Compiler>& compiler = solution.compiler();
  if (compiler) {
    evidence.file = compiler->file_name();
    evidence.lines = lines_of(compiler->source().text);
    evidence.warnings = compiler->warnings();
  }
  // A program that does not read prints the same every time.
  if (!passing.empty() && !same_output(passing.back().expected, failure.run.out)) return evidence;
  const std::optional<Run> unread = solution.run_unless_it_reads(failure);
  if (!unread) return evidence;
  evidence.file_use = solution.file_use(failure);
  // A program that uses mmap takes nothing from a pipe either, but it ends differently there.
  evidence.has_read_input =
      evidence.file_use != FileUse::kOpens && !unread->ended_like(failure.run);
  return evidence;
}

void investigate(Evidence& evidence, const Solution& solution, const Trial& first,
                 std::uint64_t seed) {
  const Trial& failure = evidence.failure;
  const bool has_source = solution.compiler().has_value();
  // If a program crashes only now and then, its crashes under other limits prove nothing.
  const bool crashes_by_chance = evidence.other_run && failure.verdict == Verdict::kRuntimeError;
  if (crashes_by_chance) evidence.reserves_too_much = false;
  evidence.fills_its_stack = names_stack_overflow(failure.run.err) ||
                             (!crashes_by_chance && solution.fills_its_stack(failure, failure.run));
  if (failure.verdict == Verdict::kTimeLimit) {
    evidence.stopped_at = solution.lines_when_time_ends(failure);
    if (has_source && evidence.seems_slow() && evidence.could_use_pypy())
      try_pypy(evidence, solution);
  }
  if (has_source && solution.language().family == Family::kC && sanitizers_may_help(evidence)) {
    run_sanitizers(evidence, solution);
  }
  if (solution.problem().real_data && evidence.has_read_input && !evidence.other_run) {
    try_real_data(evidence, solution, first, seed);
  }
}
