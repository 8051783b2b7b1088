// Runs several inputs at once, with the result that one after another would give.
#pragma once

#include <map>

#include "judging/verdict.h"

class Scheduler {
 public:
  using Prepare = std::function<TestCase(int index)>;  // Several threads call it at once.

  Scheduler(Runner runner, Limits limits, int jobs)
      : runner_(std::move(runner)), limits_(limits), jobs_(jobs) {}

  // Returns the trials from 0 on, up to the first that fails. Only that one keeps its input.
  std::vector<Trial> try_all(int count, const Prepare& prepare);

 private:
  void add(Trial trial, std::vector<Trial>& trials);
  void add_together(int count, const Prepare& prepare, std::vector<Trial>& trials);
  void confirm_alone(std::vector<Trial>& trials);
  // Parallel runs are a little slower, and could cross the limit only to be run again.
  bool is_near_the_limit(const Run& ran) const { return ran.cpu_ms > limits_.cpu_ms * 4 / 5; }

  Runner runner_;
  Limits limits_;
  int jobs_;
  bool has_run_ = false;
  std::map<int, Verdict> failures_;  // Each failure that was seen, by the index of its input.
};
