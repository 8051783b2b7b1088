#include "judging/scheduler.h"

#include <atomic>
#include <future>
#include <mutex>

namespace {

int count_of(const std::vector<Trial>& trials) { return static_cast<int>(trials.size()); }
bool all_passed(const std::vector<Trial>& trials) {
  return trials.empty() || trials.back().passed();
}

Trial lightened(Trial trial) {
  if (trial.passed()) std::string().swap(trial.input);  // This frees its memory.
  return trial;
}

}  // namespace

std::vector<Trial> Scheduler::try_all(int count, const Prepare& prepare) {
  std::vector<Trial> trials;
  failures_.clear();
  end_ = count;
  certain_failure_.reset();
  while (count_of(trials) < end_ && all_passed(trials)) {
    // The very first run is alone: a script may compile on its first call.
    if (jobs_ == 1 || !has_run_) {
      add(decide(Trial(prepare(count_of(trials))), runner_, limits_), trials);
    } else {
      add_together(prepare, trials);
      if (!all_passed(trials)) confirm_alone(trials);
    }
  }
  if (certain_failure_ && all_passed(trials)) add(*certain_failure_, trials);
  return trials;
}

// Runs that are apart share only the machine. A busy machine can make a run slow, or refuse it a
// thread or memory. But it does not make a right program print a wrong answer or use a bad address.
void Scheduler::keep_if_certain(int index, const Trial& trial) {
  const bool is_wrong = trial.verdict == Verdict::kWrongAnswer || trial.run.segfaulted();
  if (!runs_are_apart_ || !is_wrong || comes_and_goes(trial) || index >= end_) return;
  end_ = index;
  certain_failure_ = trial;
}

void Scheduler::add(Trial trial, std::vector<Trial>& trials) {
  has_run_ = true;
  if (is_near_the_limit(trial.run)) jobs_ = 1;
  const int index = count_of(trials);
  if (trial.earlier_failure) failures_.emplace(index, *trial.earlier_failure);
  if (failures_.count(index) > 0) trial.earlier_failure = failures_[index];
  trials.push_back(lightened(std::move(trial)));
}

void Scheduler::add_together(const Prepare& prepare, std::vector<Trial>& trials) {
  const int count = end_;  // A copy, since a worker may change end_ while another reads this.
  std::atomic<std::int64_t> next = count_of(trials);
  std::atomic<bool> goes_on = true;
  // Runs past a time limit would each take as long, so they are stopped. Any other may finish,
  // since a script that is killed can leave its files half written.
  std::atomic<int> last_wanted = count;
  std::mutex mutex;
  std::map<int, Trial> done;
  const auto work = [&] {
    for (std::int64_t taken = 0; goes_on && (taken = next++) < count;) {
      const auto index = static_cast<int>(taken);
      Trial trial =
          run_once(Trial(prepare(index)), runner_, limits_, [&] { return index > last_wanted; });
      const std::lock_guard lock(mutex);
      if (!trial.passed() || is_near_the_limit(trial.run)) goes_on = false;
      if (!trial.passed() && index <= last_wanted) failures_.emplace(index, trial.verdict);
      if (trial.verdict == Verdict::kTimeLimit && index < last_wanted) last_wanted = index;
      keep_if_certain(index, trial);
      done[index] = lightened(std::move(trial));
    }
  };
  std::vector<std::future<void>> workers(static_cast<std::size_t>(jobs_));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
  for (auto& [index, trial] : done) {
    if (index < end_ && all_passed(trials)) add(std::move(trial), trials);
  }
}

void Scheduler::confirm_alone(std::vector<Trial>& trials) {
  Trial beside = std::move(trials.back());
  trials.pop_back();
  const bool varies = comes_and_goes(beside);
  if (!varies) beside.runs = 0;  // Otherwise, that run counts as the first of those in a row.
  Trial alone = decide(beside, runner_, limits_);
  if (varies || (alone.verdict == beside.verdict && alone.run.out == beside.run.out)) {
    add(std::move(alone), trials);
  } else {  // The runs may disturb each other, as through a fixed file. So all are done again.
    keep_if_certain(count_of(trials), alone);
    jobs_ = 1;
    trials.clear();
  }
}
