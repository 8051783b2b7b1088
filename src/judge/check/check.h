// judge check: runs a solution as the judge would, and shrinks the first input that it fails.
#pragma once

#include <chrono>

#include "problem.h"
#include "system/files.h"
#include "system/process.h"

struct CheckOptions {
  Command command;
  Limits limits;
  int small_cases = 0;
  std::uint64_t seed = 1;
  std::chrono::milliseconds shrink_time{8000};
  std::filesystem::path samples = shipped("samples");
  std::filesystem::path save_in = ".";
};

// Prints the verdict. Returns whether it is "accepted".
bool check(const Problem& problem, const CheckOptions& options);
