#include "languages/solution.h"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "base/text.h"
#include "languages/run_folder.h"

namespace {

constexpr std::int64_t kMiB = 1024;  // In KiB.

// What a runtime needs on top of the heap or the stack that its flags allow.
constexpr std::int64_t kJvmBesideItsHeap = 128 * kMiB;
constexpr std::int64_t kNodeBesideItsStack = kMiB;
constexpr std::int64_t kMostJvmStack = 1024 * kMiB;

constexpr int kMostLooks = 3;  // Runs to find the line where the time runs out.

// SWEA's Python is PyPy.
const Language& choose_language(const SolutionOptions& options, Site site, const Place& place) {
  const Language& language = language_of_file(options.file);
  if (language.family != Family::kPython) return language;
  const Language& pypy = language_called("PyPy");
  return options.wants_pypy || (site == Site::kSwea && find_tool(pypy, place)) ? pypy : language;
}

}  // namespace

Solution::Solution(const Problem& problem, const SolutionOptions& options)
    : problem_(problem), options_(options), command_(options.command) {
  if (command_.empty()) {
    const Place place = clean_place(scratch_ / "build");
    std::filesystem::create_directory(place.folder);
    make_dev_folder(scratch_.path());
    language_ = &choose_language(options, problem.site, place);
    compiler_.emplace(options.file, *language_, problem.site, place);
  } else {
    language_ = language_of_runtime(command_.front());
  }
  label_ = language_ != nullptr ? language_->name : "A command, taken as C or C++,";
  if (language_ == nullptr) language_ = &language_called("C++");
  set_limits();
  if (compiler_) command_ = compiler_->command(limits_.memory_kib);
  // These come first, so that a user's own flags have the last word.
  Command flags = expand(language_->limit_flags, {{"{memory}", std::to_string(limits_.memory_kib)},
                                                  {"{stack}", std::to_string(limits_.stack_kib)}});
  // A JVM does not start if our -Xmx lies below their -Xms.
  const auto is_heap = [](const std::string& word) { return starts_with(word, "-Xm"); };
  if (std::any_of(options.command.begin(), options.command.end(), is_heap)) {
    flags.erase(std::remove_if(flags.begin(), flags.end(), is_heap), flags.end());
  }
  command_.insert(command_.begin() + 1, flags.begin(), flags.end());
}

void Solution::set_limits() {
  const Recipe& recipe = language_->on(problem_.site);
  limits_ = options_.overrides;
  if (limits_.cpu_ms == 0) limits_.cpu_ms = recipe.seconds.of(problem_.seconds) * 1000;
  if (limits_.memory_kib == 0) limits_.memory_kib = recipe.mebibytes.of(problem_.mebibytes) * kMiB;
  if (limits_.stack_kib == 0) limits_.stack_kib = recipe.stack_mib * kMiB;
  if (limits_.stack_kib == 0) limits_.stack_kib = limits_.memory_kib;
  std::int64_t most = most_stack_kib();
  if (language_->family == Family::kJava) most = kMostJvmStack;  // Its threads get their own.
  if (language_->family == Family::kJavaScript)
    most = std::max(most - kNodeBesideItsStack, most / 2);
  stack_is_cut_ = limits_.stack_kib > most;
  limits_.stack_kib = std::min(limits_.stack_kib, most);
}

// A run may go a quarter over its time, which tells a borderline one from a hopeless one.
Limits Solution::enforced() const {
  Limits limits = limits_;
  limits.cpu_ms += limits.cpu_ms / 4;
  limits.output_bytes = most_output_bytes("");  // run_on raises it to suit its answer.
  if (language_->family == Family::kJavaScript) limits.stack_kib += kNodeBesideItsStack;
  if (language_->family == Family::kJava) {
    limits.memory_kib += kJvmBesideItsHeap;
    limits.stack_kib = 0;
  }
  return limits;
}

// A command runs in the user's folder, and a source file in a new one each time.
Run Solution::run_on_file(const std::filesystem::path& input, const Command& command, Limits limits,
                          const IsUnwanted& is_unwanted) const {
  if (!compiler_) return run(command, input, limits, {}, is_unwanted);
  const RunFolder folder(scratch_.path(), compiler_->folder());
  Run ran = run(command, input, limits, clean_place(folder.path()), is_unwanted);
  ran.out = folder.without_path(ran.out);
  ran.err = compiler_->with_own_name(folder.without_path(ran.err));
  return ran;
}

// Gives nothing if the program reads from the pipe.
std::optional<Run> Solution::run_on_pipe(const TestCase& test, const Command& command,
                                         Limits limits) const {
  return ::run_unless_it_reads(test.input, [&](const std::filesystem::path& pipe) {
    return run_on_file(pipe, command, limits);
  });
}

Run Solution::run_on(const TestCase& test, const Command& command, Limits limits,
                     const IsUnwanted& is_unwanted) const {
  static std::atomic<std::uint64_t> runs = 0;
  const std::filesystem::path input = scratch_ / (".stdin" + std::to_string(runs++));
  write_file(input, test.input);
  limits.output_bytes = most_output_bytes(test.expected);
  Run ran = run_on_file(input, command, limits, is_unwanted);
  std::filesystem::remove(input);
  return ran;
}

Runner Solution::runner() const {
  return [this](const TestCase& test, const IsUnwanted& is_unwanted) {
    return run_on(test, command_, enforced(), is_unwanted);
  };
}

std::optional<Run> Solution::run_unless_it_reads(const TestCase& test) const {
  return run_on_pipe(test, command_, enforced());
}

// Many programs open their file only if it exists, and read standard input otherwise. This run has
// an ample stack, so that a large local array does not end it before it comes to either.
FileUse Solution::file_use(const TestCase& test) const {
  if (!compiler_ || language_->family != Family::kC) return FileUse::kNone;
  const std::string code = compiler_->assembly();
  if (!has_any(code, {"freopen", "fopen", "basic_ifstream", "basic_fstream"}))
    return FileUse::kNone;
  const bool has_stub = contains(code, "freopen") && compiler_->link_freopen_stub();
  Limits limits = enforced();
  limits.stack_kib = kAmpleStack;
  const std::optional<Run> unread =
      run_on_pipe(test, has_stub ? Command{"./Stubbed"} : command_, limits);
  if (!unread) return FileUse::kNone;
  const bool is_guarded = has_stub && !contains(unread->err, Compiler::kAtFreopen);
  return is_guarded ? FileUse::kGuardedFreopen : FileUse::kOpens;
}

// A bad index and a stack overflow both give SIGSEGV, but only one goes away with a larger stack.
// If the stack may be as large as the memory, the memory limit comes first. Then a smaller stack
// must give SIGSEGV.
bool Solution::fills_its_stack(const TestCase& test, const Run& failed) const {
  const auto crashes_with = [&](std::int64_t stack_kib) {
    Limits limits = enforced();
    limits.stack_kib = stack_kib;
    return run_on(test, command_, limits).segfaulted();
  };
  if (failed.segfaulted()) return !crashes_with(kAmpleStack) && crashes_with(enforced().stack_kib);
  return failed.ending == Ending::kMemory && enforced().stack_kib >= limits_.memory_kib &&
         crashes_with(limits_.memory_kib / 10 * 9);
}

// For C, C++ and PyPy, BOJ seems to count all the memory that is reserved, even if it is not used.
// The program has ended normally on this input, so a crash now comes from that limit.
bool Solution::reserves_too_much(const TestCase& test) const {
  const bool counts = language_->family == Family::kC || language_->name == "PyPy";
  if (!compiler_ || problem_.site != Site::kBoj || !counts) return false;
  Limits limits = enforced();
  limits.reserved_kib = limits_.memory_kib;
  const auto crashes_with = [&](std::int64_t stack_kib) {
    limits.stack_kib = stack_kib;
    const Run ran = run_on(test, command_, limits);
    return !ran.succeeded() && !ran.ran_out_of_time();
  };
  // Each thread reserves a whole stack, whose size is our choice and not the program's. So the
  // program must also crash with a much smaller stack.
  return crashes_with(limits_.stack_kib) && crashes_with(limits_.stack_kib / 16);
}

Run Solution::run_sanitized(const TestCase& test, std::int64_t stack_kib, Limits limits) const {
  limits.stack_kib = stack_kib;
  limits.memory_kib = 2048 * kMiB;
  // Allocations record no stack trace: a signal that came during that would print none. The last
  // two options prevent a crash dump: the program does not abort, and keeps our core limit.
  const std::string options =
      "ASAN_OPTIONS=malloc_context_size=0:halt_on_error=0:handle_abort=1:"
      "detect_leaks=0:detect_stack_use_after_return=0:abort_on_error=0:disable_coredump=0";
  // On some systems, AddressSanitizer hangs before the program starts.
  const std::filesystem::path not_started = scratch_ / "not_started";
  write_file(not_started, "");
  const Command command = {"env", options, "UBSAN_OPTIONS=print_stacktrace=1",
                           "NOT_STARTED=" + not_started.string(), "./Sanitized"};
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3);
  return run_on(test, command, limits,
                [&] { return std::chrono::steady_clock::now() > deadline && exists(not_started); });
}

std::set<int> Solution::lines_when_time_ends(const TestCase& test) const {
  const bool is_c = language_->family == Family::kC;
  if (!compiler_ || (is_c && !compiler_->link_sanitizer())) return {};
  const Interruption& how = language_->interruption;
  Limits limits = enforced();
  limits.signal = how.signal;
  limits.signal_ms = limits_.cpu_ms;
  limits.cpu_ms = limits_.cpu_ms + 2000;  // It needs time to print its stack trace.
  Command command = command_;
  if (!how.flag.empty()) command.insert(command.end() - 1, how.flag);
  for (int looks = 0; looks < kMostLooks; ++looks) {
    const Run ran =
        is_c ? run_sanitized(test, limits_.stack_kib, limits) : run_on(test, command, limits);
    if (!ran.got_signal) return {};
    // CPython has no line for some jumps, nor for a frame that is changing just then.
    if (has_any(ran.err, {", line ??? in ", "<invalid frame>"})) continue;
    const std::string& file = compiler_->file_name();
    if (language_->name != "PyPy")
      return lines_after(how.marker, compiler_->with_own_name(ran.out) + ran.err, file);
    const Fault raised = exception_in(ran.err, file);  // PyPy has the stack trace above the marker.
    if (raised.name != how.marker || raised.line == 0) return {};
    return {raised.line};
  }
  return {};
}

std::string Solution::heading() const {
  return label_ + " on " + name_of(problem_.site) + ": " + seconds(limits_.cpu_ms) + ", " +
         mebibytes(limits_.memory_kib) + " of memory, " + mebibytes(limits_.stack_kib) +
         " of stack" + (stack_is_cut_ ? " (this system allows no more)" : "");
}
