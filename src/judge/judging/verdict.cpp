#include "judging/verdict.h"

namespace {

std::string trimmed(const std::string& output) {
  std::string result;
  for (std::size_t i = 0; i < output.size(); ++i) {
    if (output[i] != '\r' && output[i] != '\n') {
      result += output[i];
    } else if (output.compare(i, 2, "\r\n") != 0) {
      result.erase(result.find_last_not_of(" \t") + 1);
      result += '\n';
    }
  }
  return result.erase(result.find_last_not_of(" \t\n") + 1);
}

Verdict verdict_of(const Run& ran, const std::string& expected, const Limits& limits) {
  if (ran.ending == Ending::kMemory) return Verdict::kMemoryLimit;
  if (ran.ran_out_of_time() || ran.cpu_ms > limits.cpu_ms) return Verdict::kTimeLimit;
  if (ran.flooded()) return Verdict::kWrongAnswer;
  if (ran.succeeded() && same_output(ran.out, expected)) return Verdict::kAccepted;
  // The status does not matter here: after an error in a started thread, a JVM ends with status 0.
  if (names_full_heap(ran.err)) return Verdict::kMemoryLimit;
  return ran.succeeded() ? Verdict::kWrongAnswer : Verdict::kRuntimeError;
}

// The time that a run takes varies, and so does the depth at which a JVM's stack is full. Such a
// failure counts only if it comes twice in a row, and a borderline time three times.
bool is_sure(const Trial& trial) {
  if (!comes_and_goes(trial)) return true;
  const bool is_borderline = trial.verdict == Verdict::kTimeLimit && !trial.run.ran_out_of_time();
  return trial.runs >= (is_borderline ? 3 : 2);
}

}  // namespace

std::string name_of(Verdict verdict) {
  constexpr const char* kNames[] = {"accepted",     "wrong answer",  "time limit",
                                    "memory limit", "runtime error", "compile error"};
  return kNames[static_cast<int>(verdict)];
}

bool comes_and_goes(const Trial& trial) {
  return trial.verdict == Verdict::kTimeLimit ||
         (!trial.passed() && names_stack_overflow(trial.run.err));
}

Trial run_once(Trial trial, const Runner& runner, const Limits& limits,
               const IsUnwanted& is_unwanted) {
  if (!trial.passed()) trial.earlier_failure = trial.verdict;
  trial.run = runner(trial, is_unwanted);
  trial.verdict = verdict_of(trial.run, trial.expected, limits);
  ++trial.runs;
  return trial;
}

Trial decide(Trial trial, const Runner& runner, const Limits& limits) {
  do {
    trial = run_once(std::move(trial), runner, limits);
  } while (!is_sure(trial));
  return trial;
}

Trial attempt(const Solution& solution, const std::string& input) {
  return decide(Trial(solution.problem().with_answer(input)), solution.runner(), solution.limits());
}

bool same_output(const std::string& a, const std::string& b) { return trimmed(a) == trimmed(b); }
