// The inputs of a check, in the groups that a report names.
#pragma once

#include <filesystem>

#include "problems/problem.h"

struct Input {
  std::string name;  // As a report calls it.
  std::function<std::string()> make;
  std::string command = {};  // It prints the input, unless that comes from a file.
  Purpose purpose = {};
};

struct Group {
  std::string title;
  int count;
  std::function<Input(int index)> at;
};

Group listed(const std::string& title, const std::vector<Input>& inputs);
Group shapes(const std::string& title, const Problem& problem, const std::vector<Shape>& all,
             std::uint64_t seed);

// They grow from the first to the last. Each has a seed of its own, so any can be made by itself.
Group small_cases(const Problem& problem, int count, std::uint64_t seed);

// The file, tidied. Throws BadInput, with the rule, unless the statement allows it. With `warns`,
// it says so if tidying has moved or dropped any number.
Input from_file(const std::string& name, const Problem& problem, const std::filesystem::path& file,
                bool warns);

// Warns of a broken rule, a misfit line or more input. Call it after the last number is read.
void warn_of_doubts(Tokens& input, const std::string& prefix);
