// The languages, and how each judge builds and runs them.
#pragma once

#include "problems/problem.h"
#include "system/process.h"

// A limit, in terms of the statement's.
struct Allowance {
  std::int64_t times;
  std::int64_t plus;
};

// The commands are words between blanks. {source} and {class} stand for those of the solution,
// {memory} and {stack} for its limits in KiB.
struct Recipe {
  std::string source;  // The name that the file gets.
  std::string compile;
  std::string run;
  Allowance seconds;
  Allowance mebibytes;
  std::int64_t stack_mib;  // 0 for as much as the memory.
};

enum class Family { kC, kJava, kPython, kJavaScript };

struct Language {
  std::string name;
  Family family;
  std::vector<std::string> extensions;
  std::string package;      // Debian's name for what must be installed.
  std::string limit_flags;  // For a runtime that keeps its own limits.
  Recipe boj;
  Recipe swea;

  const Recipe& on(Site site) const { return site == Site::kBoj ? boj : swea; }
};

const Language& language_called(std::string_view name);

// Throws std::runtime_error if the extension is none that we know.
const Language& language_of_file(const std::filesystem::path& file);

// The language whose runtime this is, as "python3.11" is Python's. Null for any other program.
const Language* language_of_runtime(const std::filesystem::path& program);

// The words of a command in Recipe, with each {name} replaced by its value.
using Values = std::vector<std::pair<std::string, std::string>>;
Command expand(const std::string& command, const Values& values);
