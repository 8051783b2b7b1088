// The parts of a report, and the counterexamples that are saved with it.
#pragma once

#include "languages/solution.h"

// What became of one solution.
struct Result {
  Verdict verdict = Verdict::kAccepted;
  std::int64_t slowest_ms = 0;
  std::int64_t peak_kib = 0;
  std::string saved;  // Without .in or .out.
  std::vector<std::string> remarks;
};

std::string headline(const Trial& failure, const Limits& limits);  // It begins with the verdict.
std::string outputs(const Trial& failure);                         // The program's own.
std::string evidence(const Trial& failure);  // The input, the expected output, and those.
std::string drawing(const Problem& problem, const Trial& failure);  // Of the first wrong answer.
std::string table(const std::vector<Solution>& solutions, const std::vector<Result>& results);

// Whether the expected lines are all there, in order, among others.
bool looks_like_debugging(const Trial& failure);

// Returns the pair's path without .in or .out. Throws std::runtime_error if it cannot be written.
std::string save(const Problem& problem, const std::filesystem::path& folder, const Trial& failure);

// Those that `save` has put in the folder, smallest first.
std::vector<std::filesystem::path> saved_inputs(const Problem& problem,
                                                const std::filesystem::path& folder);
