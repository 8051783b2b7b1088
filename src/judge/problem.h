// The three problems behind one face, with inputs and outputs as text.
#pragma once

#include <optional>

#include "base/cases.h"
#include "check/shrink.h"
#include "system/process.h"

struct Problem {
  std::string name;
  Limits limits;  // The judge's. BOJ lets the stack grow to the memory limit.
  int small_cases;

  // These take valid input, and throw BadInput on any other.
  std::string (*answer)(Tokens input);
  std::optional<std::string> (*allowed_form)(Tokens input);  // Tidied, if the statement allows it.
  Candidates (*simpler)(Tokens input);
  std::string (*explain)(Tokens& input, bool colour);

  std::string (*small_case)(Random& random, int max_side);
  std::vector<Shape> check_shapes;
  std::vector<Shape> bench_shapes;
};

const Problem& find_problem(const std::string& name);
const std::vector<Problem>& problems();

// Whether two outputs differ in no more than line ends and trailing blanks.
bool same_output(const std::string& a, const std::string& b);
