// The commands, each in the file of its name. They throw std::runtime_error for what gives status
// 2: a file or a program that is missing or does not work.
#pragma once

#include <chrono>

#include "languages/solution.h"

enum class Status { kDone = 0, kRejected = 1, kNotDone = 2 };

struct CheckOptions {
  std::vector<SolutionOptions> solutions;
  std::vector<std::filesystem::path> inputs;  // If there are any, nothing else is run.
  int jobs = 1;
  std::optional<int> small_cases;
  std::uint64_t seed = 1;
  std::chrono::milliseconds shrink_time{8000};
  std::optional<std::filesystem::path> samples;
  std::filesystem::path save_in = ".";
};
Status check(const Problem& problem, const CheckOptions& options);

Status gen(const Problem& problem, const std::optional<std::string>& name, std::uint64_t seed);

struct ExplainOptions {
  std::optional<std::filesystem::path> file;  // Or else standard input.
  std::optional<std::filesystem::path> picture;
  bool steps = false;
};
Status explain(const Problem& problem, const ExplainOptions& options);

struct BenchOptions {
  std::string compiler = std::filesystem::exists(COMPILER) ? COMPILER : "g++";
  Command flags;  // After BOJ's, for both solutions.
  int runs = 21;
  std::optional<std::filesystem::path> samples;  // A further row for each of these.
};
Status bench(const std::vector<Problem>& chosen, const BenchOptions& options);
