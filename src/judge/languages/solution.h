// A user's solution, made ready to run under its judge's limits.
#pragma once

#include "languages/language.h"
#include "system/files.h"

// In the order of kVerdicts.
enum class Verdict {
  kAccepted,
  kWrongAnswer,
  kTimeLimit,
  kMemoryLimit,
  kRuntimeError,
  kCompileError
};
inline constexpr const char* kVerdicts[] = {"accepted",     "wrong answer",  "time limit",
                                            "memory limit", "runtime error", "compile error"};
inline std::string name_of(Verdict verdict) { return kVerdicts[static_cast<int>(verdict)]; }

// One run on one input.
struct Trial {
  std::string input;
  std::string expected;
  Run run;
  Verdict verdict;
};

// A source file, or else a command.
struct Solution {
  std::filesystem::path file;
  Command command;
  bool wants_pypy = false;
  Limits overrides;
};

class Program {
 public:
  // Throws std::runtime_error if the file or a tool for it is missing.
  Program(const Problem& problem, const Solution& solution);

  // Returns the compiler's complaint, if it has one.
  std::optional<std::string> compile();

  Trial attempt(const std::string& input) const;
  bool reads(const std::string& input) const;  // That of the latest attempt.

  std::string terms() const;  // The language and the limits, in one line.
  const Limits& limits() const { return limits_; }
  const std::vector<std::string>& notes() const { return notes_; }
  bool starts_slowly() const { return language_->family != Family::kC; }

 private:
  void set_limits(const Limits& overrides);
  void stage(const std::filesystem::path& file);
  Limits enforced() const;
  Verdict verdict_of(const Run& ran, const std::string& expected) const;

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
