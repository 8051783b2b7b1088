// The fast solution, compiled into the test program so that a run costs microseconds.
#pragma once

#include <string>

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  bool operator==(const Outcome& other) const {
    return status == other.status && out == other.out && err == other.err;
  }
};

// Runs the main function on this input.
using Build = Outcome(const std::string& input);

Build as_submitted;
Build tiny_buffer;  // Refills every few bytes.
Build portable;     // The same, on the portable twins.
