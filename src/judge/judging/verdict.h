// The rules that turn runs into a verdict. They start no process themselves.
#pragma once

#include <functional>

#include "system/process.h"

enum class Verdict {
  kAccepted,
  kWrongAnswer,
  kTimeLimit,
  kMemoryLimit,
  kRuntimeError,
  kCompileError
};
std::string name_of(Verdict verdict);

// One input, and how a solution did on it.
struct Trial {
  std::string input;
  std::string expected;
  Run run{};  // The last one.
  Verdict verdict = Verdict::kAccepted;
  int runs = 0;

  bool passed() const { return verdict == Verdict::kAccepted; }
};

// Whether this kind of failure has an edge, near which even a sound program varies from run to run.
bool comes_and_goes(const Trial& trial);

// Runs a solution once, on the trial's input.
using Runner = std::function<Run(const Trial& trial, const IsUnwanted& is_unwanted)>;

Trial run_once(Trial trial, const Runner& runner, const Limits& limits,
               const IsUnwanted& is_unwanted = {});

// Runs the trial as often as it takes to be sure of its verdict.
Trial decide(Trial trial, const Runner& runner, const Limits& limits);

// Whether two outputs differ in no more than line ends and trailing blanks.
bool same_output(const std::string& a, const std::string& b);
