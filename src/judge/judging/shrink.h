// Looks for a smaller input on which a program fails in the same way.
#pragma once

#include <chrono>

#include "languages/solution.h"

struct Shrunk {
  Trial failure;
  bool out_of_time;
};

Shrunk shrink(const Problem& problem, const Program& program, Trial failure, std::uint64_t seed,
              std::chrono::milliseconds time);
