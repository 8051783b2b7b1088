// A user's solution, made ready to run under its judge's limits.
#pragma once

#include "judging/verdict.h"
#include "languages/language.h"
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
  // Throws std::runtime_error if the file or a tool for it is missing.
  Solution(const Problem& problem, const SolutionOptions& options);

  // Returns the compiler's complaint, if it has one.
  std::optional<std::string> compile();

  Trial attempt(const std::string& input) const;
  bool ignores_input(const Trial& failure) const;

  std::string heading() const;  // The language and the limits, in one line.
  const Limits& limits() const { return limits_; }
  const std::vector<std::string>& notes() const { return notes_; }
  bool starts_slowly() const { return language_->family != Family::kC; }

 private:
  void set_limits(const Limits& overrides);
  void stage(const std::filesystem::path& file);
  Limits enforced() const;

  const Problem& problem_;
  const Language* language_ = nullptr;
  std::string label_;
  Limits limits_;
  bool stack_is_cut_ = false;
  ScratchFolder scratch_;
  std::filesystem::path folder_ = ".";
  Command compile_;
  Command command_;
  std::vector<std::string> notes_;
};
