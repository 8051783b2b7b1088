// What judge check says about the cause of a failure. Each remark rests on evidence, most often one
// more run. Without any, nothing is said.
#pragma once

#include "judging/verdict.h"

struct Cause {
  Fault fault;  // The error and its line, for the table.
  std::vector<std::string> remarks = {};

  void say(const std::string& remark) { remarks.push_back(remark); }
};

// `passing` is an input that the solution has passed, if there is one.
Cause find_cause(const Solution& solution, const Trial& failure,
                 const std::optional<TestCase>& passing, bool has_read_input);

// What to say when Solution::reserves_too_much.
std::string memory_note(const Solution& solution);

// What the further lines look like, in an output that has all the expected lines in their order.
enum class Extra { kNone, kAnswers, kDebugging };
Extra extra_lines(const Trial& failure);

// Says how the judge's own test data would treat this failure, or gives "". `first` is the failure
// before it was shrunk.
std::string real_data_remark(const Solution& solution, const Trial& first, const Trial& failure,
                             std::uint64_t seed);
