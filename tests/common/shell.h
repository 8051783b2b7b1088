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
  void sh(const std::string& script, std::int64_t memory_kib = kMostTestMemoryKib) {
    constexpr std::size_t kMostOutputBytes = 64 << 20;
    const std::string setup = R"(cd "$1" || exit; PATH="$2:$PATH"; PROJECT="$3"; )";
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

  ScratchFolder scratch_;
  ::Run last_{};
};
