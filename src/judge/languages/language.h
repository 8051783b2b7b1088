// The languages, and how each judge builds and runs them.
#pragma once

#include "problems/problem.h"
#include "system/process.h"

// A language's limit is the statement's limit, multiplied by `times`, with `plus` added.
struct Allowance {
  std::int64_t times = 1;
  std::int64_t plus = 0;

  std::int64_t of(std::int64_t stated) const { return times * stated + plus; }
};

// A version of a language: the compiler's flags for it, and the note on a file that needs it.
struct Version {
  std::string flags;
  std::string note = {};
};

// How one judge builds and runs a language. A command is a list of words between blanks, in which
// {tool} stands for the compiler or interpreter, {version} for a Version's flags, {source} for the
// file, {class} for its main class, and {memory} and {stack} for the limits in KiB.
struct Recipe {
  std::string source;  // The name that the file gets.
  std::string compile;
  std::string run;
  Allowance seconds;
  Allowance mebibytes;
  std::int64_t stack_mib = 0;              // 0 for as much as the memory.
  std::vector<Version> versions = {{""}};  // They are tried in this order.
  std::string optional_flag;               // It is left out where the tool does not have it.

  std::string compile_with(const std::string& version_flags, bool has_optional_flag) const;
};

// How a running program is made to print a stack trace, in the same form as after a crash.
struct Interruption {
  int signal = 0;
  std::string marker;     // These words stand next to the stack trace.
  bool is_exact = false;  // Code from a just-in-time compiler looks at signals only now and then.
  // One more argument for the runtime, which goes just before the file's name. For Node it is an
  // option. For CPython it is -c with a short Python program, which sets up the signal and then
  // runs the file.
  std::string flag = {};
};

enum class Family { kC, kJava, kPython, kJavaScript };

struct Language {
  std::string name;
  Family family{};
  std::vector<std::string> extensions;
  std::vector<std::string> tools;  // The names that its compiler or interpreter may have.
  std::string empty_program;       // If this fails too, the tool is at fault.
  std::string package;             // Debian's package, if it is not called like the first tool.
  std::string limit_flags;         // For a runtime that keeps its own limits.
  Interruption interruption;
  Recipe boj;
  Recipe swea;

  const Recipe& on(Site site) const { return site == Site::kBoj ? boj : swea; }
};

const Language& language_called(std::string_view name);

// Throws std::runtime_error for a folder, or for an extension that we do not know.
const Language& language_of_file(const std::filesystem::path& file);

// The language whose runtime this is, as "python3.11" is Python's. Null for any other program.
const Language* language_of_runtime(const std::filesystem::path& program);

// The words of a command in Recipe, with each name such as {tool} replaced by its value.
using Values = std::vector<std::pair<std::string, std::string>>;
Command expand(const std::string& command, const Values& values);
