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
  std::size_t output_bytes = 0;
};

struct Run : Report {
  std::string out;
  std::string err;       // Of a long one, the beginning and the end.
  bool flooded = false;  // It was stopped for printing too much.
};

// Throws std::runtime_error if the command cannot start.
Run run(const Command& command, const std::filesystem::path& input, Limits limits = {},
        const std::filesystem::path& folder = ".");

// Runs a command on a pipe that holds the beginning of this input. Returns whether it took any.
bool reads_from_pipe(const Command& command, const std::string& input, Limits limits,
                     const std::filesystem::path& folder);

int exit_status(const Run& ran);  // -1 if a signal ended it.
bool is_on_path(const std::string& program);
std::int64_t most_stack_kib();  // That the system allows.

// After catch_interrupts, Ctrl-C and the like make `run` clean up and throw Interrupted.
struct Interrupted {
  int signal;
};
void catch_interrupts();
void throw_if_interrupted();
