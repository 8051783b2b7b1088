// What the suites share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "common/subject.h"

// Whether every build prints `expected`, with status 0 and nothing on stderr.
inline testing::AssertionResult answers(const std::string& input, const std::string& expected) {
  for (std::size_t i = 0; i < subject().builds.size(); ++i) {
    const Outcome outcome = subject().builds[i](input);
    if (outcome == Outcome{0, expected, ""}) continue;
    return testing::AssertionFailure()
           << "build " << i << " gave status " << outcome.status << " and\n"
           << outcome.out.substr(0, 200) << outcome.err << "instead of\n"
           << expected.substr(0, 200) << "on\n"
           << input.substr(0, 2000);
  }
  return testing::AssertionSuccess();
}

inline testing::AssertionResult answers(const std::string& input, int expected) {
  return answers(input, std::to_string(expected) + '\n');
}

inline bool is_one_line(const std::string& text) {
  return !text.empty() && text.find('\n') == text.size() - 1;
}

// Whether every build gives this status and output, and one line on stderr with all these parts.
inline testing::AssertionResult complains(const std::string& input, int status,
                                          const std::string& out,
                                          const std::vector<std::string>& parts) {
  for (Build* const build : subject().builds) {
    const Outcome outcome = build(input);
    const auto is_said = [&](const std::string& part) {
      return outcome.err.find(part) != std::string::npos;
    };
    if (outcome.status != status || outcome.out != out || !is_one_line(outcome.err) ||
        !is_said(subject().problem.name + ": ") ||
        !std::all_of(parts.begin(), parts.end(), is_said)) {
      return testing::AssertionFailure() << "status " << outcome.status << '\n'
                                         << outcome.out << outcome.err << "on\n"
                                         << input.substr(0, 500);
    }
  }
  return testing::AssertionSuccess();
}
