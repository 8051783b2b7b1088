// Weighs what the sanitizers find in a C or C++ file. Many right programs have a finding too, such
// as &box[100] for the end of an array, so a finding alone is no cause.
#pragma once

#include "judging/verdict.h"

// At most five findings, one for each line, with the causes first. `passing` is an input that the
// solution passes, and `overflowed` says that other runs have shown a full stack.
std::vector<Finding> weighed_findings(const Solution& solution, const Trial& failure,
                                      const std::optional<TestCase>& passing, bool overflowed);
