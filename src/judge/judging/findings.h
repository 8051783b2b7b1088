// Weighs what the sanitizers find in a C or C++ file. Many right programs have a finding too, such
// as &box[100] for the end of an array, so a finding alone is no cause.
#pragma once

#include "languages/fault.h"

// What one build with the sanitizers found.
struct SanitizerRuns {
  bool checks_containers = false;
  std::vector<Finding> on_failure;
  std::vector<std::vector<Finding>> on_passing = {};  // On inputs that passed, the latest last.
};

// One finding for each line, with the causes first. `segfaults` says whether the real program gets
// a segmentation fault. Only then does a stack overflow count.
std::vector<Finding> weighed_findings(const std::vector<SanitizerRuns>& builds, bool segfaults);
