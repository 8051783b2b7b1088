// The parts of a report.
#pragma once

#include "judging/verdict.h"
#include "languages/fault.h"
#include "problems/problem.h"

std::string headline(const Trial& failure, const Limits& limits);  // It begins with the verdict.
std::string outputs(const Trial& failure);                         // The program's own.
std::string evidence(const Trial& failure);  // The input, the expected output, and those.
std::string drawing(const Problem& problem, const Trial& failure);  // Of the first wrong answer.

// Of a user's own input: the time, the memory, and both outputs.
std::string comparison(const std::string& name, const Trial& trial);

// What became of one solution: a row of the table.
struct Summary {
  std::string file;
  std::optional<Verdict> verdict;  // None if it could not be checked.
  std::int64_t slowest_ms = 0;
  std::int64_t peak_kib = 0;
  std::string saved;  // Without .in or .out.
  std::string error;
  std::vector<std::string> remarks;
};

std::string in_brief(const Fault& fault);  // "IndexError, line 12"
std::string table(const std::vector<Summary>& summaries);
