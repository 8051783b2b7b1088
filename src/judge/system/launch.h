// What the judge and its launcher tell each other. The launcher is called as
//   launcher CPU_MS MEMORY_KIB STACK_KIB FOLDER COMMAND...
// where 0 means no limit, and writes one Measures to kMeasuresFd.
#pragma once

#include <csignal>
#include <cstdint>

inline constexpr int kMeasuresFd = 3;
inline constexpr int kStopSignal = SIGUSR1;  // Tells the launcher to kill the command.

// How a run ended.
enum class Ending {
  kExited,      // By itself. The code is its status.
  kSignalled,   // The code is the signal.
  kNotStarted,  // The code is the errno.
  // It was stopped for using too much of something:
  kCpuTime,
  kWaiting,
  kMemory,
  kOutput,
};

struct Measures {
  Ending ending;
  int code;
  std::int64_t clock_ns;
  std::int64_t cpu_ms;
  std::int64_t peak_kib;
  std::int64_t waited_ms = 0;  // Asleep or blocked.
};
