// A user's solution, made ready to run under its judge's limits.
#pragma once

#include "languages/compiler.h"
#include "system/files.h"

inline constexpr std::int64_t kAmpleStack = 1000 << 10;  // In KiB. The sanitizers refuse 1 GiB.

// A program that prints more than this floods. It leaves room for other line ends and for blanks.
inline std::size_t most_output_bytes(std::string_view answer) {
  return (1 << 20) + 2 * answer.size();
}

// A source file, or else a command.
struct SolutionOptions {
  std::filesystem::path file;
  Command command;
  bool wants_pypy = false;
  Limits overrides;
};

// Runs a solution once. The expected output only tells how much it may print.
using Runner = std::function<Run(const TestCase& test, const IsUnwanted& is_unwanted)>;

// What is known of the files that a program in C or C++ opens in place of standard input.
enum class FileUse {
  kNone,
  kGuardedFreopen,  // The run does not come to its freopen, as behind `if (fopen(...))`.
  kOpens,           // The run calls freopen, or the code opens a file in another way.
};

class Solution {
 public:
  // These two throw std::runtime_error if the file or a working tool for it is missing.
  Solution(const Problem& problem, const SolutionOptions& options);
  std::optional<std::string> compile() { return compiler_ ? compiler_->compile() : std::nullopt; }

  Runner runner() const;

  // Each of these runs the solution again, to learn more about it. `failed` is the earlier run.
  std::optional<Run> run_unless_it_reads(const TestCase& test) const;
  FileUse file_use(const TestCase& test) const;
  bool fills_its_stack(const TestCase& test, const Run& failed) const;
  bool reserves_too_much(const TestCase& test) const;
  Run run_sanitized(const TestCase& test, std::int64_t stack_kib, Limits limits) const;
  std::set<int> lines_when_time_ends(const TestCase& test) const;  // Of the threads that show one.

  std::string heading() const;  // The language and the limits, in one line.
  const Problem& problem() const { return problem_; }
  const SolutionOptions& options() const { return options_; }
  const Language& language() const { return *language_; }
  const Limits& limits() const { return limits_; }
  const std::optional<Compiler>& compiler() const { return compiler_; }  // A command has none.

 private:
  void set_limits();
  Limits enforced() const;
  Run run_on(const TestCase& test, const Command& command, Limits limits,
             const IsUnwanted& is_unwanted = {}) const;
  std::optional<Run> run_on_pipe(const TestCase& test, const Command& command, Limits limits) const;
  Run run_on_file(const std::filesystem::path& input, const Command& command, Limits limits,
                  const IsUnwanted& is_unwanted = {}) const;

  const Problem& problem_;
  SolutionOptions options_;
  const Language* language_ = nullptr;
  std::string label_;
  Limits limits_;
  bool stack_is_cut_ = false;
  ScratchFolder scratch_;  // It holds the inputs, the compiler's folder and each run's folder.
  std::optional<Compiler> compiler_;
  Command command_;
};
