// Runs a program on an input file, through the launcher.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "system/launch.h"

using Command = std::vector<std::string>;

// This line stands in place of the middle of a long stderr. It is indented, so that it is not taken
// for the message of an error.
inline constexpr const char* kGapMark = "  [... left out ...]";

struct Run : Measures {
  std::string out;
  std::string err;  // If it is long, it has a gap: see kGapMark.

  bool succeeded() const { return ending == Ending::kExited && code == 0; }
  bool ran_out_of_time() const { return ending == Ending::kCpuTime || ending == Ending::kWaiting; }
  bool flooded() const { return ending == Ending::kOutput; }
  bool was_signalled() const { return ending == Ending::kSignalled; }
  bool was_stopped() const { return ending != Ending::kExited && !was_signalled(); }
  bool segfaulted() const { return was_signalled() && code == SIGSEGV; }
  bool ended_like(const Run& other) const { return ending == other.ending && code == other.code; }
};

// Where a command runs.
struct Place {
  std::filesystem::path folder = ".";
  std::vector<std::string> environment = {};  // As NAME=VALUE. If it is empty, our own is used.
  std::int64_t file_kib = 0;                  // Every run here gets this as its Limits::file_kib.
};

// A place in this folder, with none of the shell's settings but those that help to find the tools.
// No file written from there may be larger than 512 MiB, or than the user's own lower limit.
Place clean_place(const std::filesystem::path& folder);

// Asked now and then during a run, which is stopped if the answer is yes.
using IsUnwanted = std::function<bool()>;

// Throws std::runtime_error if the command cannot start. Several threads may call it at once.
Run run(const Command& command, const std::filesystem::path& input, Limits limits = {},
        const Place& place = {}, const IsUnwanted& is_unwanted = {});

// Gives `run_on` a pipe that holds the beginning of this input. Gives nothing if the run took any.
std::optional<Run> run_unless_it_reads(
    const std::string& input, const std::function<Run(const std::filesystem::path& pipe)>& run_on);

bool is_on_path(const std::string& program);
std::int64_t most_stack_kib();  // The largest stack that the system allows.

// After catch_interrupts, Ctrl-C and the like make `run` clean up and throw Interrupted.
struct Interrupted {
  int signal;
};
void catch_interrupts();
void throw_if_interrupted();
