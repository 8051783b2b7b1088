// judge check: runs solutions as their judge would, and shrinks the first input that each fails.
#pragma once

#include <chrono>

#include "languages/solution.h"

struct CheckOptions {
  std::vector<Solution> solutions;
  std::optional<int> small_cases;
  std::uint64_t seed = 1;
  std::chrono::milliseconds shrink_time{8000};
  std::optional<std::filesystem::path> samples;
  std::filesystem::path save_in = ".";
};

// Prints the report on one solution, or a table of several. Returns whether all are accepted.
bool check(const Problem& problem, const CheckOptions& options);
