// Looks for a smaller input on which a solution fails in the same way.
#pragma once

#include <chrono>

#include "judging/verdict.h"
#include "problems/problem.h"

struct Shrunk {
  Trial failure;
  bool out_of_time;
};

using Attempt = std::function<Trial(const std::string& input)>;

// `time` is for the solution's runs, all together.
Shrunk shrink(const Problem& problem, const Attempt& attempt, Trial failure, std::uint64_t seed,
              std::chrono::nanoseconds time);
