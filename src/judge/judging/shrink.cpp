#include "judging/shrink.h"

#include <set>
#include <utility>

#include "judging/extra_lines.h"
#include "system/terminal.h"

namespace {

using Time = std::chrono::nanoseconds;

Time cost_of(const Trial& trial) { return Time(trial.runs * trial.run.clock_ns); }

// Whether shrinking may go from one trial to the other without losing the mistake.
bool keeps_the_mistake(const Trial& from, const Trial& to) {
  if (from.verdict != to.verdict) return false;
  // A flood may come from an endless loop, which an input with a whole output does not show. And a
  // flood does not show a wrong answer. So neither may take the place of the other.
  if (from.run.flooded() != to.run.flooded()) return false;
  // A program that prints debugging lines fails on every input. If its answer is wrong too,
  // shrinking must keep to inputs that show this.
  return extra_lines(from) == extra_lines(to) &&
         exception_in(from.run.err).name == exception_in(to.run.err).name &&
         (from.verdict != Verdict::kRuntimeError || from.run.ended_like(to.run));
}

// Runs the failure again, and returns a run that goes differently. One run could repeat it by
// chance, so a quick program gets several. A failure that comes and goes has been repeated already.
std::optional<Trial> differing_run(const Trial& failure, const Attempt& attempt, Time time) {
  constexpr int kMostRuns = 8;
  const Time most_time = time / 32;  // A quarter of a second, with the default time for shrinking.
  if (comes_and_goes(failure)) return std::nullopt;
  Time spent{};
  for (int runs = 0; runs < kMostRuns && spent <= most_time; ++runs) {
    Trial again = attempt(failure.input);
    const bool repeats =
        again.verdict == failure.verdict &&
        (again.verdict != Verdict::kWrongAnswer || again.run.out == failure.run.out);
    if (!repeats) return again;
    spent += cost_of(again);
  }
  return std::nullopt;
}

class Shrinker {
 public:
  Shrinker(const Problem& problem, const Attempt& attempt, Trial failure, Time time)
      : problem_(problem), attempt_(attempt), failure_(std::move(failure)), time_(time) {}

  Shrunk shrink(std::uint64_t seed) {
    cut_down();
    // Cutting can get stuck where a quite different, smaller input fails too.
    Random random(seed);
    for (int i = 0; i < problem_.tiny_cases && may_go_on(); ++i) {
      const std::string input = problem_.small_case(random, 2 + 2 * i / problem_.tiny_cases);
      if (input.size() < failure_.input.size() && still_fails(input)) cut_down();
    }
    show_progress("");
    // The smallest input that overflows a JVM's stack may not do so every time. If it is too large
    // to read anyway, the input from one step before is safer.
    const bool is_large = failure_.input.size() > kMostShownBytes;
    if (is_large && names_stack_overflow(failure_.run.err)) failure_ = before_;
    return {failure_, failure_.verdict != Verdict::kTimeLimit && spent_ >= time_};
  }

 private:
  bool may_go_on() const {
    // A time-out gets three steps at most. Each costs the whole limit, and more would end at an
    // input that fails only on a slow day.
    if (failure_.verdict == Verdict::kTimeLimit) {
      if (steps_ == 3 || spent_ + cost_of(failure_) > time_) return false;
    }
    // A slow program is not worth the finest cuts: eight misses in a row end the search, once they
    // have cost an eighth of the time.
    return spent_ < time_ && (misses_ < 8 || spent_ < spent_by_latest_step_ + time_ / 8);
  }

  bool still_fails(const std::string& candidate) {
    const std::optional<std::string> input = problem_.allowed_form(Tokens(candidate));
    if (!input || !tried_.insert(std::hash<std::string>()(*input)).second) return false;
    show_progress("shrinking: " + std::to_string(failure_.input.size()) + " bytes");
    Trial trial = attempt_(*input);
    spent_ += cost_of(trial);
    ++misses_;
    if (!keeps_the_mistake(failure_, trial)) return false;
    before_ = std::exchange(failure_, std::move(trial));
    ++steps_;
    misses_ = 0;
    spent_by_latest_step_ = spent_;
    return true;
  }

  // Goes round the candidates until none of them fails.
  void cut_down() {
    Candidates candidates = problem_.simpler(Tokens(failure_.input));
    for (std::size_t next = 0, passed = 0; passed < candidates.size() && may_go_on();) {
      next %= candidates.size();
      if (still_fails(candidates[next]())) {
        candidates = problem_.simpler(Tokens(failure_.input));
        passed = 0;
      } else {
        ++next;
        ++passed;
      }
    }
  }

  const Problem& problem_;
  const Attempt& attempt_;
  Trial failure_;
  Trial before_ = failure_;  // The failure as it was before the latest step.
  Time time_;
  Time spent_{};
  Time spent_by_latest_step_{};
  std::set<std::size_t> tried_ = {std::hash<std::string>()(failure_.input)};
  int steps_ = 0;
  int misses_ = 0;
};

}  // namespace

Shrunk shrink(const Problem& problem, const Attempt& attempt, const Trial& failure,
              std::uint64_t seed, std::chrono::nanoseconds time) {
  Shrunk shrunk = Shrinker(problem, attempt, failure, time).shrink(seed);
  shrunk.other_run = differing_run(shrunk.failure, attempt, time);
  // A larger input that fails every time is worth more.
  if (shrunk.other_run && shrunk.failure.input != failure.input &&
      !differing_run(failure, attempt, time)) {
    return {failure};
  }
  return shrunk;
}
