#include "languages/solution.h"

#include <algorithm>

#include "judging/excerpt.h"
#include "languages/source.h"

namespace {

constexpr std::int64_t kMiB = 1024;  // In KiB.

// What a runtime needs beside the limit that it keeps itself.
constexpr std::int64_t kJvmBesideItsHeap = 128 * kMiB;
constexpr std::int64_t kNodeBesideItsStack = kMiB;
constexpr std::int64_t kMostJvmStack = 1024 * kMiB;

// SWEA's Python is PyPy.
const Language& choose_language(const Solution& solution, Site site) {
  const Language& language = language_of_file(solution.file);
  const bool pypy = solution.wants_pypy || (site == Site::kSwea && is_on_path("pypy3"));
  return language.family == Family::kPython && pypy ? language_called("PyPy") : language;
}

}  // namespace

Program::Program(const Problem& problem, const Solution& solution)
    : problem_(problem), command_(solution.command) {
  const bool is_file = command_.empty();
  language_ =
      is_file ? &choose_language(solution, problem.site) : language_of_runtime(command_.front());
  label_ = language_ != nullptr ? language_->name : "A command, taken as C or C++,";
  if (language_ == nullptr) language_ = &language_called("C++");
  set_limits(solution.overrides);
  if (is_file) stage(solution.file);
  // These come first, so that a user's own flags have the last word.
  Command flags = expand(language_->limit_flags, {{"memory", std::to_string(limits_.memory_kib)},
                                                  {"stack", std::to_string(limits_.stack_kib)}});
  // A JVM does not start if our -Xmx lies below their -Xms.
  const auto is_heap = [](const std::string& word) { return word.rfind("-Xm", 0) == 0; };
  if (!is_file && std::any_of(command_.begin(), command_.end(), is_heap)) {
    flags.erase(std::remove_if(flags.begin(), flags.end(), is_heap), flags.end());
  }
  command_.insert(command_.begin() + 1, flags.begin(), flags.end());
}

void Program::set_limits(const Limits& overrides) {
  const Terms& terms = language_->on(problem_.site);
  const auto apply = [](Allowance a, std::int64_t base) { return a.times * base + a.plus; };
  const auto either = [](std::int64_t a, std::int64_t b) { return a > 0 ? a : b; };
  const std::int64_t memory_mib = apply(terms.mebibytes, problem_.mebibytes);
  limits_ = {either(overrides.cpu_ms, apply(terms.seconds, problem_.seconds) * 1000),
             either(overrides.memory_kib, memory_mib * kMiB),
             either(overrides.stack_kib, either(terms.stack_mib, memory_mib) * kMiB)};
  std::int64_t most = most_stack_kib();
  if (language_->family == Family::kJava) most = kMostJvmStack;  // Its threads get their own.
  if (language_->family == Family::kJavaScript)
    most = std::max(most - kNodeBesideItsStack, most / 2);
  stack_is_cut_ = limits_.stack_kib > most;
  limits_.stack_kib = std::min(limits_.stack_kib, most);
}

void Program::stage(const std::filesystem::path& file) {
  const Terms& terms = language_->on(problem_.site);
  const Source source = inspect(read_file(file), *language_, problem_.site);
  const Values values = {{"source", source.name},
                         {"class", source.main_class},
                         {"memory", std::to_string(limits_.memory_kib)}};
  compile_ = expand(terms.compile, values);
  command_ = expand(terms.run, values);
  if (!is_on_path(compile_.front())) {
    throw std::runtime_error(file.string() + " needs " + compile_.front() +
                             ": install it (on Debian or Ubuntu, apt install " +
                             language_->package + ')');
  }
  notes_ = source.notes;
  if (problem_.site == Site::kSwea && language_->name == "Python") {
    notes_.emplace_back("SWEA runs PyPy, which is faster: install pypy3 to have it used");
  }
  folder_ = scratch_ / ".";
  write_file(folder_ / source.name, source.text);
}

std::optional<std::string> Program::compile() {
  if (compile_.empty()) return std::nullopt;
  const auto build = [this](const Command& command) {
    return run(command, "/dev/null", {60'000, 4096 * kMiB, 0}, folder_);
  };
  Run built = build(compile_);
  const auto release = std::find(compile_.begin(), compile_.end(), "--release");
  if (built.wait_status != 0 && release != compile_.end()) {
    // javac's status is 1 for an error in the code, and 2 if it is too old for that release.
    const bool was_the_code = exit_status(built) == 1;
    built = build({compile_.begin(), release});
    if (was_the_code && built.wait_status == 0) {
      notes_.push_back(name_of(problem_.site) + " has Java " + release[1] +
                       ", which cannot compile this");
    }
  }
  if (built.wait_status == 0) return std::nullopt;
  return built.timeout == Timeout::kNone ? built.err + built.out : "error: it took over a minute";
}

// A run may go a quarter over its time, which tells a borderline one from a hopeless one.
Limits Program::enforced() const {
  Limits limits = limits_;
  limits.cpu_ms += limits.cpu_ms / 4;
  limits.output_bytes = 1 << 20;  // Beyond what the answer needs.
  if (language_->family == Family::kJavaScript) limits.stack_kib += kNodeBesideItsStack;
  if (language_->family == Family::kJava) {
    limits.memory_kib += kJvmBesideItsHeap;
    limits.stack_kib = 0;
  }
  return limits;
}

Verdict Program::verdict_of(const Run& ran, const std::string& expected) const {
  const bool crashed = ran.wait_status != 0 && !ran.flooded;
  if (ran.peak_kib > enforced().memory_kib) return Verdict::kMemoryLimit;
  if (ran.timeout != Timeout::kNone || ran.cpu_ms > limits_.cpu_ms) return Verdict::kTimeLimit;
  if (crashed && error_name(ran.err) == "OutOfMemoryError") return Verdict::kMemoryLimit;
  if (crashed) return Verdict::kRuntimeError;
  return ran.flooded || !same_output(ran.out, expected) ? Verdict::kWrongAnswer
                                                        : Verdict::kAccepted;
}

Trial Program::attempt(const std::string& input) const {
  write_file(scratch_ / ".stdin", input);
  mark_unread(scratch_ / ".stdin");
  Trial trial{input, problem_.answer(input), {}, {}};
  Limits limits = enforced();
  limits.output_bytes += 2 * trial.expected.size();
  // A borderline time counts only if it comes three times running.
  for (int tries = 0; tries < 3; ++tries) {
    trial.run = run(command_, scratch_ / ".stdin", limits, folder_);
    trial.verdict = verdict_of(trial.run, trial.expected);
    if (trial.verdict != Verdict::kTimeLimit || trial.run.timeout != Timeout::kNone) break;
  }
  return trial;
}

bool Program::reads(const std::string& input) const {
  return was_read(scratch_ / ".stdin") || reads_from_pipe(command_, input, enforced(), folder_);
}

std::string Program::terms() const {
  return label_ + " on " + name_of(problem_.site) + ": " + seconds(limits_.cpu_ms) + ", " +
         mebibytes(limits_.memory_kib) + " of memory, " + mebibytes(limits_.stack_kib) +
         " of stack" + (stack_is_cut_ ? " (this system allows no more)" : "");
}
