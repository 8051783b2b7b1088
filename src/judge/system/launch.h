// What the judge and its launcher tell each other. The launcher is called as
//   launcher FOLDER LIMIT... COMMAND...
// with the limits in the order of kLauncherLimits, and writes one Measures to kMeasuresFd.
#pragma once

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>

inline constexpr int kMeasuresFd = 3;
inline constexpr int kStopSignal = SIGUSR1;  // Tells the launcher to kill the command.

inline constexpr std::array kInterrupts = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};  // Ctrl-C and such.
inline bool is_interrupt(int signal) {
  return std::count(kInterrupts.begin(), kInterrupts.end(), signal) > 0;
}

struct Limits {  // 0 means none.
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kib = 0;
  std::int64_t stack_kib = 0;
  std::size_t output_bytes = 0;   // The judge watches this one itself.
  std::int64_t reserved_kib = 0;  // The address space, used or not. Only Linux has this limit.
  // For each file. A write past it fails, and the command goes on. `run` sets it from the Place.
  std::int64_t file_kib = 0;
  // This signal is sent once, when the command has worked or waited for `signal_ms`.
  std::int64_t signal = 0;
  std::int64_t signal_ms = 0;
};
inline constexpr std::array kLauncherLimits = {
    &Limits::cpu_ms,   &Limits::memory_kib, &Limits::stack_kib, &Limits::reserved_kib,
    &Limits::file_kib, &Limits::signal,     &Limits::signal_ms};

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
  bool got_signal = false;     // Whether the signal of the Limits was sent.
};
