// Weighs what the sanitizers find in a C or C++ file. Many right programs have a finding too, such
// as &box[100] for the end of an array, so a finding alone is no cause.
#pragma once

#include "judging/verdict.h"
#include "languages/fault.h"

struct Suspect : Finding {
  bool is_cause = false;  // There is evidence that it explains the failure.
};

// One suspect for each line, with the causes first. `passing` is an input that the solution passes,
// and `overflowed` says that other runs have shown a full stack.
std::vector<Suspect> suspects(const Solution& solution, const Trial& failure,
                              const std::optional<TestCase>& passing, bool overflowed);
