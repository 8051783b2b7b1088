// Runs a program on an input file, through the launcher.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "system/launch.h"

using Command = std::vector<std::string>;

struct Limits {  // 0 means none.
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kib = 0;
  std::int64_t stack_kib = 0;
};

struct Run : Report {
  std::string out;
  std::string err;       // Only its end.
  bool flooded = false;  // It was stopped for printing more than any answer needs.
};

// Throws std::runtime_error if the command cannot start.
Run run(const Command& command, const std::filesystem::path& input, Limits limits = {});

// After catch_interrupts, Ctrl-C and the like make `run` clean up and throw Interrupted.
struct Interrupted {
  int signal;
};
void catch_interrupts();
void throw_if_interrupted();
