#include "languages/solution.h"

#include <algorithm>

#include "base/text.h"
#include "languages/source.h"

namespace {

constexpr std::int64_t kMiB = 1024;  // In KiB.

// What a runtime needs beside the limit that it keeps itself.
constexpr std::int64_t kJvmBesideItsHeap = 128 * kMiB;
constexpr std::int64_t kNodeBesideItsStack = kMiB;
constexpr std::int64_t kMostJvmStack = 1024 * kMiB;

// SWEA's Python is PyPy.
const Language& choose_language(const SolutionOptions& options, Site site) {
  const Language& language = language_of_file(options.file);
  const bool pypy = options.wants_pypy || (site == Site::kSwea && is_on_path("pypy3"));
  return language.family == Family::kPython && pypy ? language_called("PyPy") : language;
}

}  // namespace

Solution::Solution(const Problem& problem, const SolutionOptions& options)
    : problem_(problem), command_(options.command) {
  const bool is_file = command_.empty();
  language_ =
      is_file ? &choose_language(options, problem.site) : language_of_runtime(command_.front());
  label_ = language_ != nullptr ? language_->name : "A command, taken as C or C++,";
  if (language_ == nullptr) language_ = &language_called("C++");
  set_limits(options.overrides);
  if (is_file) stage(options.file);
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

void Solution::set_limits(const Limits& overrides) {
  const Recipe& recipe = language_->on(problem_.site);
  const auto apply = [](Allowance a, std::int64_t base) { return a.times * base + a.plus; };
  const auto either = [](std::int64_t a, std::int64_t b) { return a > 0 ? a : b; };
  const std::int64_t memory_mib = apply(recipe.mebibytes, problem_.mebibytes);
  limits_ = {either(overrides.cpu_ms, apply(recipe.seconds, problem_.seconds) * 1000),
             either(overrides.memory_kib, memory_mib * kMiB),
             either(overrides.stack_kib, either(recipe.stack_mib, memory_mib) * kMiB)};
  std::int64_t most = most_stack_kib();
  if (language_->family == Family::kJava) most = kMostJvmStack;  // Its threads get their own.
  if (language_->family == Family::kJavaScript)
    most = std::max(most - kNodeBesideItsStack, most / 2);
  stack_is_cut_ = limits_.stack_kib > most;
  limits_.stack_kib = std::min(limits_.stack_kib, most);
}

void Solution::stage(const std::filesystem::path& file) {
  const Recipe& recipe = language_->on(problem_.site);
  const Source source = inspect(read_file(file), *language_, problem_.site);
  const Values values = {{"source", source.name},
                         {"class", source.main_class},
                         {"memory", std::to_string(limits_.memory_kib)}};
  compile_ = expand(recipe.compile, values);
  command_ = expand(recipe.run, values);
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

std::optional<std::string> Solution::compile() {
  if (compile_.empty()) return std::nullopt;
  const auto build = [this](const Command& command) {
    return run(command, "/dev/null", {60'000, 4096 * kMiB, 0}, folder_);
  };
  Run built = build(compile_);
  const auto release = std::find(compile_.begin(), compile_.end(), "--release");
  if (!built.succeeded() && release != compile_.end()) {
    // javac's status is 1 for an error in the code, and 2 if it is too old for that release.
    const bool was_the_code = built.code == 1;
    built = build({compile_.begin(), release});
    if (was_the_code && built.succeeded()) {
      notes_.push_back(name_of(problem_.site) + " has Java " + release[1] +
                       ", which cannot compile this");
    }
  }
  if (built.succeeded()) return std::nullopt;
  return built.ending == Ending::kExited ? built.err + built.out : "error: it took over a minute";
}

// A run may go a quarter over its time, which tells a borderline one from a hopeless one.
Limits Solution::enforced() const {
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

Trial Solution::attempt(const std::string& input) const {
  write_file(scratch_ / ".stdin", input);
  const auto runner = [this](const Trial& trial) {
    Limits limits = enforced();
    limits.output_bytes += 2 * trial.expected.size();
    return run(command_, scratch_ / ".stdin", limits, folder_);
  };
  return decide({input, problem_.answer(input)}, runner, limits_);
}

// A program that maps its input takes nothing from a pipe either, but it ends differently there.
bool Solution::ignores_input(const Trial& failure) const {
  const std::optional<Run> ran = run_unless_it_reads(command_, failure.input, enforced(), folder_);
  return ran && ran->ended_like(failure.run);
}

std::string Solution::heading() const {
  return label_ + " on " + name_of(problem_.site) + ": " + seconds(limits_.cpu_ms) + ", " +
         mebibytes(limits_.memory_kib) + " of memory, " + mebibytes(limits_.stack_kib) +
         " of stack" + (stack_is_cut_ ? " (this system allows no more)" : "");
}
