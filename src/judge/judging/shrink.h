// Looks for a smaller input on which a solution fails in the same way.
#pragma once

#include <chrono>

#include "judging/verdict.h"

constexpr std::size_t kMostShownBytes = 1000;  // A report gives only the start of a larger input.

struct Shrunk {
  Trial failure;
  bool out_of_time = false;
  std::optional<Trial> other_run = {};  // On the same input, if it went differently.
};

using Attempt = std::function<Trial(const std::string& input)>;

// `time` is for the solution's runs, all together.
Shrunk shrink(const Problem& problem, const Attempt& attempt, const Trial& failure,
              std::uint64_t seed, std::chrono::nanoseconds time);
