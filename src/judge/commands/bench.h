// judge bench: times whole processes against the floor and the textbook baseline.
#pragma once

#include <optional>

#include "problems/problem.h"
#include "system/process.h"

struct BenchOptions {
  std::string compiler = std::filesystem::exists(COMPILER) ? COMPILER : "g++";
  Command flags;  // After BOJ's, for the solution and the baseline.
  int runs = 21;
  std::optional<std::filesystem::path> samples;  // A further row for each of these.
};

// Prints one Markdown table. Throws std::runtime_error if a build fails or an answer is wrong.
void bench(const std::vector<Problem>& chosen, const BenchOptions& options);
