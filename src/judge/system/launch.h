// What the judge and its launcher tell each other. The launcher is called as
//   launcher CPU_MS MEMORY_KIB STACK_KIB FOLDER COMMAND...
// where 0 means no limit, and writes one Report to kReportFd.
#pragma once

#include <cstdint>

inline constexpr int kReportFd = 3;

// A program that waits uses no CPU time, so it is stopped by the clock.
constexpr std::int64_t clock_limit_ms(std::int64_t cpu_ms) { return 2 * cpu_ms + 1000; }

enum class Timeout { kNone, kCpu, kClock };

struct Report {
  int start_error;  // The errno if the command could not start, or 0.
  int wait_status;
  Timeout timeout;
  std::int64_t clock_ns;
  std::int64_t cpu_ms;
  std::int64_t peak_kib;
};
