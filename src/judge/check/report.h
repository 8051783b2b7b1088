// Tells the user about a counterexample, and saves it.
#pragma once

#include "check/check.h"

enum class Verdict { kAccepted, kWrongAnswer, kTimeLimit, kMemoryLimit, kRuntimeError };

struct Trial {
  std::string input;
  std::string expected;
  Run run;
  Verdict verdict;
};

void report(const Problem& problem, const CheckOptions& options, const Trial& failure);
