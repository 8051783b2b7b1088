// A user's solution, made ready to run under its judge's limits.
#pragma once

#include "judging/verdict.h"
#include "languages/compiler.h"
#include "system/files.h"

// A source file, or else a command.
struct SolutionOptions {
  std::filesystem::path file;
  Command command;
  bool wants_pypy = false;
  Limits overrides;
};

class Solution {
 public:
  // These two throw std::runtime_error if the file or a working tool for it is missing.
  Solution(const Problem& problem, const SolutionOptions& options);
  std::optional<std::string> compile();  // Returns the compiler's complaint, if it has one.

  Runner runner() const;
  Trial attempt(const std::string& input) const;

  // Further runs on a failure's input, to find its cause.
  bool ignores_input(const Trial& failure) const;
  bool fills_its_stack(const Trial& failure) const;
  std::string sanitizer_output(const Trial& failure, bool on_own_stack) const;

  std::string heading() const;  // The language and the limits, in one line.
  const SolutionOptions& options() const { return options_; }
  const Language& language() const { return *language_; }
  const Limits& limits() const { return limits_; }
  const std::optional<Compiler>& compiler() const { return compiler_; }  // A command has none.

 private:
  void set_limits();
  Limits enforced() const;
  Run run_on(const Trial& trial, const Command& command, Limits limits,
             const IsUnwanted& is_unwanted = {}) const;

  const Problem& problem_;
  SolutionOptions options_;
  const Language* language_ = nullptr;
  std::string label_;
  Limits limits_;
  bool stack_is_cut_ = false;
  ScratchFolder scratch_;
  Place place_;
  std::optional<Compiler> compiler_;
  Command command_;
};
