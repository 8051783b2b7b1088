// Runs several inputs at once, with the result that one after another would give.
#pragma once

#include <map>

#include "judging/verdict.h"

class Scheduler {
 public:
  using Prepare = std::function<TestCase(int index)>;  // Several threads call it at once.

  // Runs are apart if they share no files, as when each has a folder of its own.
  Scheduler(Runner runner, Limits limits, int jobs, bool runs_are_apart)
      : runner_(std::move(runner)), limits_(limits), jobs_(jobs), runs_are_apart_(runs_are_apart) {}

  // Returns the trials from 0 on, up to the first that fails. Only that one keeps its input.
  std::vector<Trial> try_all(int count, const Prepare& prepare);

 private:
  void add(Trial trial, std::vector<Trial>& trials);
  void add_together(const Prepare& prepare, std::vector<Trial>& trials);
  void confirm_alone(std::vector<Trial>& trials);
  void keep_if_certain(int index, const Trial& trial);
  // Parallel runs are a little slower, and could cross the limit only to be run again.
  bool is_near_the_limit(const Run& ran) const { return ran.cpu_ms > limits_.cpu_ms * 4 / 5; }

  Runner runner_;
  Limits limits_;
  int jobs_;
  bool runs_are_apart_;
  bool has_run_ = false;
  int end_ = 0;                           // The inputs from this index on need no further run.
  std::optional<Trial> certain_failure_;  // It is the input at end_, and counts as it was seen.
  std::map<int, Verdict> failures_;       // Each failure that was seen, by the index of its input.
};
