// What judge check says about the cause of a failure. Each remark rests on evidence, most often one
// more run. Without any, nothing is said.
#pragma once

#include "languages/fault.h"
#include "languages/solution.h"

struct Cause {
  Fault fault;
  std::vector<std::string> remarks;
};

// The error with its line, and what else explains the failure.
Cause find_cause(const Problem& problem, const Solution& solution, const Trial& failure,
                 bool has_read_input);

// How an output goes wrong that has all the expected lines, in order, among others.
enum class Extra { kNone, kAnswers, kDebugging };
Extra extra_lines(const Trial& failure);

// What the judge's own data would make of a failure, which was shrunk from `first`. Or "".
std::string real_data_remark(const Problem& problem, const Solution& solution, const Trial& first,
                             const Trial& failure, std::uint64_t seed);
