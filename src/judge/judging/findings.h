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

// One finding for each line, with the causes first. `was_signalled` says whether a signal ended the
// real program. `segfaults` says whether it gets a segmentation fault, if only with a smaller
// stack. Only then does a stack overflow count.
std::vector<Finding> weighed_findings(const std::vector<SanitizerRuns>& builds, bool was_signalled,
                                      bool segfaults);
