// The parts of a report.
#pragma once

#include "judging/verdict.h"

std::string signal_or_status(const Run& ran);  // "signal 6" or "status 255"

// The line that begins with the verdict. A time limit may name the option that changes it.
std::string headline(const Trial& failure, const Limits& limits, bool offers_more_time = true);

std::string outputs(const Trial& failure);         // What the program wrote to stdout and stderr.
std::string counterexample(const Trial& failure);  // The input, the expected output, and `outputs`.

// Draws the first case whose answer is wrong.
std::string drawing(const Problem& problem, const Trial& failure);

// The time, the memory and both outputs, as they are shown for a user's own input.
std::string comparison(const std::string& name, const Trial& trial);

// What became of one solution: a row of the table.
struct Summary {
  std::string file;
  std::optional<Verdict> verdict;          // None if it could not be checked.
  std::optional<std::int64_t> slowest_ms;  // None if a run was stopped: its time is not known.
  std::int64_t peak_kib = 0;
  std::string saved;  // The counterexample's path, without .in or .out.
  std::string error;
  std::vector<std::string> remarks;
};

// A note if time decides the verdict, and is within a fifth of the limit. Otherwise "".
std::string near_limit_note(const Summary& summary, const Limits& limits);

std::string in_brief(const Fault& fault);  // "IndexError, line 12"
std::string table(const std::vector<Summary>& summaries);
