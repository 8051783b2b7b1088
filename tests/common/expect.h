// What the suites share.
#pragma once

#include <gtest/gtest.h>

#include "common/embedded.h"

// Whether every build prints `expected`, with status 0 and nothing on stderr.
inline testing::AssertionResult answers(std::string_view problem, const std::string& input,
                                        const std::string& expected) {
  for (std::size_t i = 0; i < kBuilds.size(); ++i) {
    const Outcome outcome = kBuilds[i](problem, input);
    if (outcome == Outcome{0, expected, ""}) continue;
    return testing::AssertionFailure()
           << "build " << i << " gave status " << outcome.status << " and\n"
           << outcome.out.substr(0, 200) << outcome.err << "instead of\n"
           << expected.substr(0, 200) << "on\n"
           << input.substr(0, 2000);
  }
  return testing::AssertionSuccess();
}

inline testing::AssertionResult answers(std::string_view problem, const std::string& input,
                                        int expected) {
  return answers(problem, input, std::to_string(expected) + '\n');
}
