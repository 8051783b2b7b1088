// judge check: runs solutions as their judge would, and shrinks the first input that each fails.
#include <algorithm>
#include <deque>
#include <iostream>
#include <sstream>

#include "base/text.h"
#include "commands/commands.h"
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
    for (const std::string& note : solution_.notes()) remark("note: " + printable(note));
    if (complaint) {
      summary_.verdict = Verdict::kCompileError;
      say(name_of(summary_.verdict));
      const std::string errors = compiler_excerpt(*complaint);
      remark(errors.substr(0, errors.size() - 1));
    } else if (passes_files("saved counterexample", stored.counterexamples) &&
               passes_files("sample", stored.samples) && passes_small_cases() && passes_shapes()) {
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
    return trial_.verdict == Verdict::kAccepted;
  }

  // A .out file is not used: an answer copied from a forum may itself be wrong.
  bool passes_files(const std::string& kind, const std::vector<fs::path>& paths) {
    int passed = 0;
    file_kind_ = kind;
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
      if (input && !passes(name, *input)) return false;
      passed += input ? 1 : 0;
    }
    file_kind_.clear();
    if (!paths.empty()) say(kind + "s: " + std::to_string(passed) + " passed");
    return true;
  }

  bool passes_small_cases() {
    Random random(options_.seed);
    const int count =
        options_.small_cases.value_or(problem_.small_cases / (solution_.starts_slowly() ? 4 : 1));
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

  std::string make(const Shape& shape) const {
    Random random(options_.seed);
    return shape.make(random);
  }

  bool passes_shapes() {
    for (const Shape& shape : problem_.check_shapes) {
      if (!passes("shape '" + shape.name + "'", make(shape))) return false;
    }
    const std::size_t count = problem_.check_shapes.size();
    if (count > 0) say("full-size shapes: " + std::to_string(count) + " passed");
    return true;
  }

  // ---- What a failure means ----

  void reject() {
    say(headline(trial_, solution_.limits()));
    const bool prints_extra = looks_like_debugging(trial_);
    if (solution_.ignores_input(trial_)) {
      out_ << '\n' << outputs(trial_) << '\n';
      remark(
          "It failed without reading standard input. Look for a wrong file or class name, or for\n"
          "input from a file: freopen, sys.stdin = open(...), System.setIn.");
    } else if (prints_extra && runs_ == 1) {
      out_ << "failed on " << name_ << "\n\n" << evidence(trial_) << '\n';
    } else {
      return show_counterexample();
    }
    if (prints_extra) remark(kDebugging);
  }

  void show_counterexample() {
    const auto attempt = [this](const std::string& input) { return solution_.attempt(input); };
    const auto [failure, out_of_time] =
        shrink(problem_, attempt, trial_, options_.seed, options_.shrink_time);
    if (failure.input == trial_.input) {
      out_ << "failed on " << name_ << '\n';
    } else {
      out_ << "failed on " << (file_kind_.empty() ? name_ : "a " + file_kind_) << ", shrunk here\n";
    }
    if (out_of_time) out_ << "shrinking ran out of time; see --shrink-time\n";
    out_ << '\n' << evidence(failure) << '\n';
    if (failure.verdict == Verdict::kWrongAnswer) out_ << drawing(problem_, failure) << '\n';
    if (looks_like_debugging(failure)) remark(kDebugging);

    const Trial again = solution_.attempt(failure.input);
    if (again.verdict != failure.verdict ||
        (again.verdict == Verdict::kWrongAnswer && again.run.out != failure.run.out)) {
      remark("The program is not deterministic: on the same input, a second run gave " +
             (again.verdict == failure.verdict ? "other output" : name_of(again.verdict)) + '.');
    } else if (problem_.real_data) {
      compare_with_real_data(*problem_.real_data, failure);
    }
    try {
      summary_.saved = printable(save(problem_, options_.save_in, failure));
      out_ << "saved as " << summary_.saved << ".in and .out, ready for samples/" << problem_.name
           << '\n';
    } catch (const std::runtime_error& error) {
      remark("not saved: " + printable(error.what()) + " (--save picks another folder)");
    }
  }

  void compare_with_real_data(const RealData& data, const Trial& failure) {
    const auto accepts = [&](const std::string& input) {
      return solution_.attempt(input).verdict == Verdict::kAccepted;
    };
    const std::string judge = name_of(problem_.site);
    const std::string tidy = problem_.allowed_form(Tokens(failure.input)).value();
    const std::string excess = data.excess(Tokens(failure.input));
    if (tidy != failure.input && accepts(tidy)) {
      remark("The spacing is the cause: it passes without the blank at the end of each row, but\n" +
             judge + "'s input has those blanks.");
    } else if (!excess.empty() && !data.excess(Tokens(trial_.input)).empty() &&
               accepts(make(data.lookalike))) {
      remark("It would probably pass " + judge + "'s downloadable cases, though the statement " +
             "allows this input:\n" + excess + '.');
    }
  }

  void say(const std::string& line) {
    show_progress("");
    out_ << line << std::endl;
  }

  // Said in a table too.
  void remark(const std::string& text) {
    say(text);
    summary_.remarks.push_back(text);
  }

  static constexpr const char* kDebugging =
      "The right answer is there among extra lines, which look like debugging output.";

  const Problem& problem_;
  const CheckOptions& options_;
  Solution& solution_;
  std::ostream& out_;
  Summary summary_;
  int runs_ = 0;
  std::string slowest_;
  Trial trial_{};          // The latest,
  std::string name_;       // its input's name,
  std::string file_kind_;  // and "sample" or the like if that came from a file.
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
