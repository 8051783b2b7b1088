// judge check: runs solutions as their judge would, and shrinks the first input that each fails.
#include <algorithm>
#include <deque>
#include <iostream>
#include <sstream>

#include "base/text.h"
#include "commands/commands.h"
#include "judging/advice.h"
#include "judging/excerpt.h"
#include "judging/report.h"
#include "judging/shrink.h"
#include "judging/stored.h"
#include "system/shipped.h"
#include "system/terminal.h"

namespace fs = std::filesystem;

namespace {

// The inputs that are kept in files.
struct Stored {
  std::vector<fs::path> counterexamples;
  std::vector<fs::path> samples;
};

class Checker {
 public:
  Checker(const Problem& problem, const CheckOptions& options, Solution& solution,
          std::ostream& out)
      : problem_(problem), options_(options), solution_(solution), out_(out) {}

  Summary check(const Stored& stored) {
    show_progress("compiling");
    const std::optional<std::string> complaint = solution_.compile();
    if (const std::optional<Compiler>& compiler = solution_.compiler()) {
      for (const std::string& note : compiler->source().notes) remark("note: " + printable(note));
    }
    if (complaint) {
      summary_.verdict = Verdict::kCompileError;
      say(name_of(summary_.verdict));
      const std::string errors = compiler_excerpt(*complaint);
      remark(errors.substr(0, errors.size() - 1));
    } else if (passes_files("saved counterexample", stored.counterexamples) &&
               passes_files("sample", stored.samples) && passes_small_cases() &&
               passes_shapes("designed cases", problem_.designed_cases) &&
               passes_shapes("full-size shapes", problem_.check_shapes)) {
      say("slowest run: " + seconds(summary_.slowest_ms) + " of CPU time, on " + slowest_ +
          "; peak memory: " + mebibytes(summary_.peak_kib));
      say(name_of(summary_.verdict));
    } else {
      reject();
    }
    return summary_;
  }

 private:
  // ---- The inputs, from small to large ----

  bool passes(const std::string& name, const std::string& input) {
    show_progress(name);
    name_ = name;
    trial_ = solution_.attempt(input);
    if (runs_++ == 0 || trial_.run.cpu_ms > summary_.slowest_ms) slowest_ = name;
    summary_.slowest_ms = std::max(summary_.slowest_ms, trial_.run.cpu_ms);
    summary_.peak_kib = std::max(summary_.peak_kib, trial_.run.peak_kib);
    summary_.verdict = trial_.verdict;
    if (trial_.verdict == Verdict::kAccepted) last_answer_ = trial_.expected;
    return trial_.verdict == Verdict::kAccepted;
  }

  // A .out file is not used: an answer copied from a forum may itself be wrong.
  bool passes_files(const std::string& kind, const std::vector<fs::path>& paths) {
    int passed = 0;
    for (const fs::path& path : paths) {
      const std::string name = kind + ' ' + printable(path.stem().string());
      std::optional<std::string> input;
      try {
        const std::string text = read_file(path);
        input = problem_.as_the_judge_gives(text, text);
        if (!input) say("skipped " + name + ": the statement does not allow it");
      } catch (const BadInput& error) {
        say("skipped " + name + ": " + error.what());
      }
      const bool is_shipped = kind == "sample" && !options_.samples;
      if (input && !passes(is_shipped ? name + origin_of(problem_, path) : name, *input))
        return false;
      passed += input ? 1 : 0;
    }
    if (!paths.empty()) say(kind + "s: " + std::to_string(passed) + " passed");
    return true;
  }

  bool passes_small_cases() {
    Random random(options_.seed);
    const int count = options_.small_cases.value_or(
        problem_.small_cases / (solution_.language().family == Family::kC ? 1 : 4));
    for (int i = 0; i < count; ++i) {
      const auto max_side = static_cast<int>(2 + std::int64_t{12} * i / count);
      if (!passes("small case " + std::to_string(i + 1) + " of " + std::to_string(count),
                  problem_.small_case(random, max_side))) {
        return false;
      }
    }
    say("small cases: " + std::to_string(count) + " passed");
    return true;
  }

  bool passes_shapes(const std::string& kind, const std::vector<Shape>& shapes) {
    for (const Shape& shape : shapes) {
      if (!passes("shape '" + shape.name + "'", shape.text(options_.seed))) return false;
    }
    if (!shapes.empty()) say(kind + ": " + std::to_string(shapes.size()) + " passed");
    return true;
  }

  // ---- What a failure means ----

  void reject() {
    // A program that does not read prints the same every time.
    const bool may_ignore_input = last_answer_.empty() || same_output(last_answer_, trial_.run.out);
    const bool reads = !may_ignore_input || !solution_.ignores_input(trial_);
    if (!reads && solution_.compiler()) solution_.compiler()->require_working_tools();
    say(headline(trial_, solution_.limits()));
    if (!reads) {
      out_ << "failed before it read any input, so there is no counterexample\n\n"
           << outputs(trial_) << '\n';
    } else if (runs_ == 1 && extra_lines(trial_) == Extra::kDebugging) {
      out_ << "failed on " << name_ << "\n\n" << evidence(trial_) << '\n';
    } else {
      return show_counterexample();
    }
    show_cause(trial_, reads);
  }

  void show_cause(const Trial& failure, bool has_read_input) {
    show_progress("looking for the cause");
    const Cause cause = find_cause(problem_, solution_, failure, has_read_input);
    show_progress("");
    for (const std::string& text : cause.remarks) remark(text);
  }

  void show_counterexample() {
    const auto attempt = [this](const std::string& input) { return solution_.attempt(input); };
    const auto [failure, out_of_time, other_run] =
        shrink(problem_, attempt, trial_, options_.seed, options_.shrink_time);
    out_ << "failed on " << name_ << (failure.input == trial_.input ? "\n" : ", shrunk here\n");
    if (out_of_time) out_ << "shrinking ran out of time; see --shrink-time\n";
    out_ << '\n' << evidence(failure) << '\n';
    if (failure.verdict == Verdict::kWrongAnswer) out_ << drawing(problem_, failure) << '\n';
    show_cause(failure, true);
    if (other_run) {
      const bool is_alike = other_run->verdict == failure.verdict;
      remark("The program is not deterministic: on the same input, a second run gave " +
             (is_alike ? "other output" : name_of(other_run->verdict)) + '.');
    } else {
      remark(real_data_remark(problem_, solution_, trial_, failure, options_.seed));
    }
    try {
      summary_.saved = printable(save(problem_, options_.save_in, failure));
      out_ << "saved as " << summary_.saved << ".in and .out, ready for samples/" << problem_.name
           << '\n';
    } catch (const std::runtime_error& error) {
      remark("not saved: " + printable(error.what()) + " (--save picks another folder)");
    }
  }

  void say(const std::string& line) {
    show_progress("");
    out_ << line << std::endl;
  }

  // Said in a table too.
  void remark(const std::string& text) {
    if (text.empty()) return;
    say(text);
    summary_.remarks.push_back(text);
  }

  const Problem& problem_;
  const CheckOptions& options_;
  Solution& solution_;
  std::ostream& out_;
  Summary summary_;
  int runs_ = 0;
  std::string slowest_;
  std::string last_answer_;  // That it got right.
  Trial trial_{};            // The latest,
  std::string name_;         // and its input's name.
};

}  // namespace

Status check(const Problem& problem, const CheckOptions& options) {
  std::deque<Solution> solutions;
  for (const SolutionOptions& each : options.solutions) solutions.emplace_back(problem, each);
  const Stored stored = {
      saved_inputs(problem, options.save_in),
      sample_inputs(options.samples ? *options.samples : shipped("samples"), problem.name)};
  std::vector<std::string> headings;
  for (const Solution& solution : solutions) {
    if (std::count(headings.begin(), headings.end(), solution.heading()) > 0) continue;
    std::cout << headings.emplace_back(solution.heading()) << std::endl;
  }
  std::vector<Summary> summaries;
  for (Solution& solution : solutions) {
    std::ostringstream unseen;
    std::ostream& out = solutions.size() == 1 ? std::cout : unseen;
    summaries.push_back(Checker(problem, options, solution, out).check(stored));
  }
  show_progress("");
  if (solutions.size() > 1) std::cout << '\n' << table(options.solutions, summaries);
  const bool all_pass = std::all_of(summaries.begin(), summaries.end(), [](const Summary& summary) {
    return summary.verdict == Verdict::kAccepted;
  });
  return all_pass ? Status::kDone : Status::kRejected;
}
