#include "check/check.h"

#include <iostream>

#include "check/report.h"
#include "system/files.h"

namespace {

class Checker {
 public:
  Checker(const Problem& problem, const CheckOptions& options)
      : problem_(problem), options_(options) {}

  // The samples, then the small cases, then the shapes.
  bool passes_all() { return passes_samples() && passes_small_cases() && passes_shapes(); }

  Trial shrunk_failure() {
    deadline_ = std::chrono::steady_clock::now() + options_.shrink_time;
    cut_down();
    // Cutting can get stuck where a quite different, smaller input fails too.
    Random random(options_.seed);
    for (int i = 0; i < problem_.tiny_cases && may_shrink(); ++i) {
      const std::string input = problem_.small_case(random, 2 + i / 100);
      if (input.size() < failure_.input.size() && still_fails(input)) cut_down();
    }
    show_progress("");
    if (std::chrono::steady_clock::now() >= deadline_) {
      std::cout << "shrinking ran out of time; see --shrink-time\n";
    }
    return failure_;
  }

 private:
  Trial attempt(const std::string& input) const {
    write_file(scratch_ / "input", input);
    const Limits& limits = options_.limits;
    Trial trial{input, problem_.answer(input), run(options_.command, scratch_ / "input", limits),
                Verdict::kAccepted};
    const Run& ran = trial.run;
    if (ran.peak_kib > limits.memory_kib) {
      trial.verdict = Verdict::kMemoryLimit;
    } else if (ran.out_of_time || ran.cpu_ms > limits.cpu_ms) {
      trial.verdict = Verdict::kTimeLimit;
    } else if (ran.wait_status != 0 && !ran.flooded) {
      trial.verdict = Verdict::kRuntimeError;
    } else if (ran.flooded || !same_output(ran.out, trial.expected)) {
      trial.verdict = Verdict::kWrongAnswer;
    }
    return trial;
  }

  bool passes(const std::string& name, const std::string& input) {
    show_progress(name);
    failure_ = attempt(input);
    if (failure_.verdict != Verdict::kAccepted) say("failed on " + name);
    return failure_.verdict == Verdict::kAccepted;
  }

  static void say(const std::string& line) {
    show_progress("");
    std::cout << line << std::endl;
  }

  // A sample's .out is not used: an answer copied from a forum may itself be wrong.
  bool passes_samples() {
    int passed = 0;
    for (const std::filesystem::path& path : sample_inputs(options_.samples, problem_.name)) {
      const std::string name = "sample " + path.stem().string();
      std::optional<std::string> input;
      try {
        input = problem_.allowed_form(Tokens(read_file(path)));
        if (!input) say("skipped " + name + ": the statement does not allow it");
      } catch (const BadInput& error) {
        say("skipped " + name + ": " + error.what());
      }
      if (input && !passes(name, *input)) return false;
      passed += input ? 1 : 0;
    }
    say("samples: " + std::to_string(passed) + " passed");
    return true;
  }

  bool passes_small_cases() {
    Random random(options_.seed);
    const std::string total = std::to_string(options_.small_cases);
    for (int i = 0; i < options_.small_cases; ++i) {
      const auto max_side = static_cast<int>(2 + std::int64_t{12} * i / options_.small_cases);
      if (!passes("small case " + std::to_string(i + 1) + " of " + total,
                  problem_.small_case(random, max_side))) {
        return false;
      }
    }
    say("small cases: " + total + " passed");
    return true;
  }

  bool passes_shapes() {
    for (const Shape& shape : problem_.check_shapes) {
      Random random(options_.seed);
      if (!passes("shape '" + shape.name + "'", shape.make(random))) return false;
    }
    const std::size_t count = problem_.check_shapes.size();
    if (count > 0) say("full-size shapes: " + std::to_string(count) + " passed");
    return true;
  }

  // A time-out gets three steps. Each costs the whole limit, and more would end at an input that
  // fails only on a slow day.
  bool may_shrink() const {
    return std::chrono::steady_clock::now() < deadline_ &&
           (failure_.verdict != Verdict::kTimeLimit || steps_ < 3);
  }

  bool still_fails(const std::string& input) {
    if (!problem_.allowed_form(Tokens(input))) return false;
    show_progress("shrinking: " + std::to_string(failure_.input.size()) + " bytes");
    Trial trial = attempt(input);
    if (trial.verdict != failure_.verdict) return false;
    failure_ = std::move(trial);
    ++steps_;
    return true;
  }

  // Goes round the candidates until none of them fails.
  void cut_down() {
    Candidates candidates = problem_.simpler(Tokens(failure_.input));
    for (std::size_t next = 0, misses = 0; misses < candidates.size() && may_shrink();) {
      next %= candidates.size();
      if (still_fails(candidates[next]())) {
        candidates = problem_.simpler(Tokens(failure_.input));
        misses = 0;
      } else {
        ++next;
        ++misses;
      }
    }
  }

  const Problem& problem_;
  const CheckOptions& options_;
  ScratchFolder scratch_;
  Trial failure_{};
  std::chrono::steady_clock::time_point deadline_;
  int steps_ = 0;
};

}  // namespace

bool check(const Problem& problem, const CheckOptions& options) {
  Checker checker(problem, options);
  if (checker.passes_all()) {
    std::cout << "accepted\n";
    return true;
  }
  report(problem, options, checker.shrunk_failure());
  return false;
}
