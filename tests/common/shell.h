// For the tests that need real processes.
#pragma once

#include <gtest/gtest.h>

#include "base/text.h"
#include "common/memory_guard.h"
#include "system/files.h"
#include "system/process.h"

class Shell : public testing::Test {
 protected:
  // Runs a script in an empty folder, with the built programs first on the PATH and the project in
  // $PROJECT. The limits are a guard against a program that never ends, not a measure of speed.
  // The user's COLUMNS is unset, since it would change the width of judge's text.
  void sh(const std::string& script, std::int64_t memory_kib = kMostTestMemoryKib) {
    constexpr std::size_t kMostOutputBytes = 64 << 20;
    const std::string setup = R"(cd "$1" || exit; PATH="$2:$PATH"; PROJECT="$3"; unset COLUMNS; )";
    last_ = run({"sh", "-c", setup + script, "sh", scratch_ / ".", BINARIES, PROJECT}, "/dev/null",
                {300'000, memory_kib, 0, kMostOutputBytes});
  }

  // Whether the last script ended with this status, and printed all these parts and none of those,
  // on either stream.
  testing::AssertionResult gave(int status, const std::vector<std::string>& parts,
                                const std::vector<std::string>& absent = {}) const {
    const std::string text = last_.out + last_.err;
    bool matches = last_.ending == Ending::kExited && last_.code == status;
    for (const std::string& part : parts) matches = matches && contains(text, part);
    for (const std::string& part : absent) matches = matches && !contains(text, part);
    testing::AssertionResult result(matches);
    if (last_.ending == Ending::kMemory) result << "too much memory\n";
    if (last_.flooded()) return result << "too much output\n" << text.substr(0, 1000);
    return result << "status " << last_.code << '\n' << text;
  }

  // Whether `ulimit -v` holds at this size, and the script still succeeds under it. A build with a
  // sanitizer cannot start. WSL 1 and qemu-user ignore the limit, so dd gets its buffer of 100 MB.
  bool works_under_ulimit(std::int64_t memory_kib, const std::string& script) {
    sh("ulimit -v " + std::to_string(memory_kib) + " && ! dd bs=100000000 count=1 && " + script);
    return last_.succeeded();
  }

  ScratchFolder scratch_;
  ::Run last_{};
};
