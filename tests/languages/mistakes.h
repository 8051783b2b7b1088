// Wrong solutions as people write them, each with all that its report may say.
#pragma once

#include <string>
#include <vector>

// One piece of advice.
struct Piece {
  std::string beginning;
  std::vector<std::string> code = {};  // It points at a line that has one of these, or at no line.
  bool is_optional = false;
};

struct WrongSolution {
  std::string name;
  std::string file;            // A right solution in solutions/, or one of the project's own.
  std::string mistake;         // For sed.
  std::string verdict;         // How the verdict's line begins.
  std::vector<Piece> advice;   // In the report's order.
  std::string counterexample;  // As the problem's page gives it.
  std::string options;
  std::string problem = {};
};

std::vector<WrongSolution> wrong_solutions();
