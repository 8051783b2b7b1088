// judge explain: draws why the answer to an input is what it is.
#pragma once

#include <filesystem>

#include "problems/problem.h"

struct ExplainOptions {
  std::optional<std::filesystem::path> file;  // Or else standard input.
  std::optional<std::filesystem::path> picture;
  bool steps = false;
};

// Returns false on bad input. Throws std::runtime_error if a file cannot be read or written.
bool explain(const Problem& problem, const ExplainOptions& options);
