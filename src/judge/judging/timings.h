// What the benchmark measures, and its table.
#pragma once

#include <filesystem>

#include "problems/problem.h"

// One program on one input.
struct Series {
  std::filesystem::path program;
  std::filesystem::path input;
  std::string expected;
  std::vector<std::int64_t> times_ns = {};
  std::int64_t peak_kib = 0;
};

struct Timing {
  std::string problem;
  Shape shape;
  Series floor = {};
  Series solution = {};
  Series crlf = {};  // The solution again, with a blank and CRLF at the end of each line.
  std::optional<Series> textbook = {};  // It takes only what the statement allows.
};

std::string timing_table(const std::vector<Timing>& rows);  // In Markdown.
