// judge gen: prints an input that judge check makes, or the names of them all.
#include <cstdio>
#include <iostream>

#include "commands/commands.h"
#include "judging/inputs.h"

namespace {

std::vector<Shape> named_inputs(const Problem& problem) {
  std::vector<Shape> all = problem.designed_cases;
  all.insert(all.end(), problem.check_shapes.begin(), problem.check_shapes.end());
  return all;
}

std::string generated(const Problem& problem, const std::string& name, std::uint64_t seed) {
  int number = problem.small_cases / 3;  // For "small".
  int count = problem.small_cases;
  const bool is_numbered = std::sscanf(name.c_str(), "small case %9d of %9d", &number, &count) == 2;
  if ((is_numbered || name == "small") && 1 <= number && number <= count) {
    return small_cases(problem, count, seed).at(number - 1).make();
  }
  std::string names = "small";
  for (const Shape& shape : named_inputs(problem)) {
    if (shape.name == name) return shape.text(seed);
    names += ", '" + shape.name + "'";
  }
  throw std::runtime_error("no input is called '" + name + "': choose from " + names);
}

}  // namespace

Status gen(const Problem& problem, const std::optional<std::string>& name, std::uint64_t seed) {
  if (name) {
    std::cout << generated(problem, *name, seed);
  } else {
    std::cout << "small\n";
    for (const Shape& shape : named_inputs(problem)) std::cout << shape.name << '\n';
  }
  return Status::kDone;
}
