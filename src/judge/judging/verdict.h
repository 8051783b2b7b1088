// The rules that turn runs into a verdict. A Runner makes the runs, so tests can make them up.
#pragma once

#include "languages/solution.h"

std::string name_of(Verdict verdict);

// One input, and how a solution did on it.
struct Trial : TestCase {
  explicit Trial(TestCase test = {}) : TestCase(std::move(test)) {}

  Run run{};  // The latest run.
  Verdict verdict = Verdict::kAccepted;
  int runs = 0;
  std::optional<Verdict> earlier_failure;  // How an earlier run on this input failed, if one did.

  bool passed() const { return verdict == Verdict::kAccepted; }
};

// Whether this failure may not repeat even in a deterministic program: time and stack depth vary.
bool comes_and_goes(const Trial& trial);

Trial run_once(Trial trial, const Runner& runner, const Limits& limits,
               const IsUnwanted& is_unwanted = {});

// Runs the trial as often as it takes to be sure of its verdict.
Trial decide(Trial trial, const Runner& runner, const Limits& limits);
Trial attempt(const Solution& solution, const std::string& input);

// Whether two outputs differ in no more than line ends and trailing blanks.
bool same_output(const std::string& a, const std::string& b);
