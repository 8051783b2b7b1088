// Ends a test program that takes too much memory. The suites call a fast solution as a function, so
// a mistake in it could fill the machine's memory. A limit on the address space will not do, since
// child processes inherit it, and one with a sanitizer cannot start under it.
#include "common/memory_guard.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

namespace {

std::int64_t own_peak_kib() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;  // It counts bytes there.
#endif
  return usage.ru_maxrss;
}

void watch_memory(std::int64_t limit_kib) {
  while (own_peak_kib() <= limit_kib) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  const std::string reason =
      "too much memory: this test took more than " + std::to_string(limit_kib / 1024) + " MiB\n";
  std::fputs(reason.c_str(), stderr);
  std::_Exit(EXIT_FAILURE);
}

class MemoryGuard : public testing::Environment {
  // On Linux, the peak begins at that of the program that started this one, such as an IDE.
  void SetUp() override {
    std::thread(watch_memory, std::max(kMostTestMemoryKib, own_peak_kib())).detach();
  }
};

[[maybe_unused]] const testing::Environment* const kMemoryGuard =
    testing::AddGlobalTestEnvironment(new MemoryGuard);

}  // namespace
