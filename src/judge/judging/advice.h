// Chooses what judge check says about the cause of a failure. It starts no process.
//
// What was seen in the program comes first. A guess comes after that and says that it is one, and
// it is left out when the cause is sure.
#pragma once

#include "judging/evidence.h"

struct Advice {
  Fault fault;  // The error and its line, for the table.
  std::vector<std::string> remarks;
};
Advice advise(const Evidence& evidence);

bool more_time_may_help(const Evidence& evidence);

// What to say when Solution::reserves_too_much.
std::string memory_note(const Language& language, const Limits& limits);
