// The parts of a report.
#pragma once

#include "languages/solution.h"

// What became of one solution.
struct Summary {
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
std::string table(const std::vector<SolutionOptions>& solutions,
                  const std::vector<Summary>& results);
