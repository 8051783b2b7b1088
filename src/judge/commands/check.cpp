// judge check: runs solutions as their judge would, and shrinks the first input that each fails.
#include <algorithm>
#include <iostream>
#include <sstream>

#include "base/text.h"
#include "commands/commands.h"
#include "judging/advice.h"
#include "judging/excerpt.h"
#include "judging/extra_lines.h"
#include "judging/report.h"
#include "judging/scheduler.h"
#include "judging/shrink.h"
#include "judging/stored.h"
#include "system/terminal.h"

namespace {

constexpr std::size_t kMostSampleBytes = 64 << 10;  // A larger file does not belong in git.

// The sanitizers' findings are compared with so many inputs that passed. One is too few: it may
// never come to the line of a finding, as when a box with no ripe tomato runs no search.
constexpr std::size_t kMostPassingInputs = 3;

class Checker {
 public:
  Checker(const CheckOptions& options, Solution& solution, std::ostream& out)
      : problem_(solution.problem()), options_(options), solution_(solution), out_(out) {}

  Summary check(const Files& files) {
    if (!compiles()) return summary_;
    for (const std::string& line : files.skipped) say(line);
    Scheduler scheduler(solution_.runner(), solution_.limits(), jobs(),
                        solution_.compiler().has_value());
    for (const Group& group : all_groups(files)) {
      if (trial_.passed()) try_group(group, scheduler);
    }
    summary_.verdict = trial_.verdict;
    remark(near_limit_note(summary_, solution_.limits()));
    const bool reserves_too_much = heaviest_ && solution_.reserves_too_much(test_case(*heaviest_));
    if (!trial_.passed()) {
      reject(reserves_too_much);
      return summary_;
    }
    if (reserves_too_much) remark(memory_note(solution_.language(), solution_.limits()));
    if (!slowest_.command.empty()) say("to get the slowest input: " + slowest_.command);
    say("slowest run: " + seconds(summary_.slowest_ms.value_or(0)) + " of CPU time, on " +
        slowest_.name + "; peak memory: " + mebibytes(summary_.peak_kib));
    say(name_of(Verdict::kAccepted));
    return summary_;
  }

 private:
  bool shows_each() const { return !options_.inputs.empty(); }

  // A user's own inputs run alone, since their times are shown. So do the inputs of a source file
  // that may write outside its folder, where the runs could disturb each other.
  int jobs() const {
    const std::optional<Compiler>& compiler = solution_.compiler();
    const bool may_share_files = compiler && compiler->source().names_a_shared_folder;
    return shows_each() || may_share_files ? 1 : options_.jobs;
  }

  bool compiles() {
    show_progress("compiling");
    const std::optional<std::string> complaint = solution_.compile();
    const std::optional<Compiler>& compiler = solution_.compiler();
    if (!compiler) return true;
    for (const std::string& note : compiler->source().notes) remark("note: " + printable(note));
    if (!complaint) return true;
    summary_.verdict = Verdict::kCompileError;
    summary_.error = in_brief(compile_error_in(*complaint, compiler->file_name()));
    say(name_of(Verdict::kCompileError));
    const std::string errors = compiler_excerpt(*complaint);
    remark(errors.substr(0, errors.size() - 1));
    return false;
  }

  // ---- The inputs, from small to large ----

  std::vector<Group> all_groups(const Files& files) const {
    std::vector<Group> groups = files.groups;
    if (shows_each()) return groups;
    const int share = solution_.language().family == Family::kC ? 1 : 4;  // Others start slowly.
    groups.push_back(small_cases(
        problem_, options_.small_cases.value_or(problem_.small_cases / share), options_.seed));
    for (const Group& group :
         {shapes("designed cases", problem_, problem_.designed_cases, options_.seed),
          shapes("full-size shapes", problem_, problem_.check_shapes, options_.seed)}) {
      if (group.count > 0) groups.push_back(group);
    }
    return groups;
  }

  TestCase test_case(const Input& input) const { return problem_.with_answer(input.make()); }

  void try_group(const Group& group, Scheduler& scheduler) {
    const auto prepare = [&](int index) {
      const Input input = group.at(index);
      show_progress(input.name);
      return test_case(input);
    };
    int index = 0;
    for (Trial& trial : scheduler.try_all(group.count, prepare)) {
      input_ = group.at(index++);
      trial_ = std::move(trial);
      record_latest();
    }
    if (trial_.passed()) say(group.title + ": " + std::to_string(group.count) + " passed");
  }

  void record_latest() {
    const Run& ran = trial_.run;
    if (shows_each()) say(comparison(input_.name, trial_));
    if (trial_.earlier_failure && trial_.earlier_failure != trial_.verdict) {
      remark("note: " + name_of(*trial_.earlier_failure) + " on " + input_.name +
             ", but that did not come again when it ran alone" +
             (input_.command.empty() ? "" : "\nto get that input: " + input_.command));
    }
    if (ran.cpu_ms >= summary_.slowest_ms) slowest_ = input_;
    if (ran.peak_kib >= summary_.peak_kib && ran.succeeded()) heaviest_ = input_;
    if (trial_.passed()) {
      if (passed_.size() == kMostPassingInputs) passed_.pop_back();
      passed_.push_back(input_);
    }
    summary_.slowest_ms = std::max(summary_.slowest_ms.value_or(0), ran.cpu_ms);
    if (ran.was_stopped()) summary_.slowest_ms.reset();
    summary_.peak_kib = std::max(summary_.peak_kib, ran.peak_kib);
  }

  // ---- What a failure means ----

  void reject(bool reserves_too_much) {
    std::vector<TestCase> passing;
    passing.reserve(passed_.size());
    for (const Input& input : passed_) passing.push_back(test_case(input));
    Evidence evidence = first_evidence(solution_, trial_, passing);
    evidence.purpose = input_.purpose;
    evidence.reserves_too_much = reserves_too_much;
    const bool reads = evidence.has_read_input;
    if (!reads && solution_.compiler()) solution_.compiler()->require_working_tools();
    say(headline(trial_, solution_.limits(), more_time_may_help(evidence)));
    if (!reads) {
      out_ << "failed before it read any input, so there is no counterexample\n\n"
           << outputs(trial_) << '\n';
    } else if (passing.empty() && extra_lines(trial_) == Extra::kDebugging) {
      out_ << "failed on " << input_.name << "\n\n" << counterexample(trial_) << '\n';
    } else {
      return show_counterexample(evidence);
    }
    show_advice(evidence);
  }

  void show_advice(Evidence& evidence) {
    show_progress("looking for the cause");
    investigate(evidence, solution_, trial_, options_.seed);
    show_progress("");
    const Advice advice = advise(evidence);
    summary_.error = in_brief(advice.fault);
    if (summary_.error.empty() && trial_.verdict == Verdict::kRuntimeError)
      summary_.error = signal_or_status(trial_.run);
    for (const std::string& text : advice.remarks) remark(text);
  }

  void show_counterexample(Evidence& evidence) {
    const auto try_input = [this](const std::string& input) { return attempt(solution_, input); };
    const auto [failure, out_of_time, other_run] =
        shrink(problem_, try_input, trial_, options_.seed, options_.shrink_time);
    evidence.failure = failure;
    evidence.other_run = other_run;
    out_ << "failed on " << input_.name
         << (failure.input == trial_.input ? "\n" : ", shrunk here\n");
    if (!input_.command.empty()) out_ << "to get that input: " << input_.command << '\n';
    if (out_of_time) out_ << "shrinking ran out of time; see --shrink-time\n";
    out_ << '\n' << counterexample(failure) << '\n';
    if (failure.verdict == Verdict::kWrongAnswer) out_ << drawing(problem_, failure) << '\n';
    show_advice(evidence);
    try {
      summary_.saved = printable(save(problem_, options_.save_in, failure));
      const bool is_small = failure.input.size() <= kMostSampleBytes;
      say("saved as " + summary_.saved + ".in and .out" +
          (is_small ? ", ready for samples/" + problem_.name : ""));
    } catch (const std::runtime_error& error) {
      remark("not saved: " + printable(error.what()) + " (--save picks another folder)");
    }
  }

  void say(const std::string& line) {
    show_progress("");
    out_ << line << std::endl;
  }

  // Says a line, and also keeps it to be shown below a table.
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
  Input input_;  // The latest input that was tried.
  Trial trial_;  // How the solution did on it.
  Input slowest_;
  std::optional<Input> heaviest_;  // It took the most memory, and the program ended normally.
  std::vector<Input> passed_;      // The first inputs that passed, and then the latest.
};

// A file that cannot be checked gets a row that says why, and the others go on.
Status check_several(const Problem& problem, const CheckOptions& options, const Files& files) {
  std::vector<std::string> headings;
  std::vector<Summary> rows;
  Status status = Status::kDone;
  for (const SolutionOptions& each : options.solutions) {
    Summary row;
    try {
      Solution solution(problem, each);
      if (std::count(headings.begin(), headings.end(), solution.heading()) == 0) {
        show_progress("");
        std::cout << headings.emplace_back(solution.heading()) << std::endl;
      }
      std::ostringstream unseen;
      row = Checker(options, solution, unseen).check(files);
      if (row.verdict != Verdict::kAccepted) status = std::max(status, Status::kRejected);
    } catch (const std::runtime_error& error) {
      row.error = error.what();
      status = Status::kNotDone;
    }
    row.file = each.file;
    rows.push_back(row);
  }
  show_progress("");
  std::cout << '\n' << table(rows);
  return status;
}

}  // namespace

Status check(const Problem& problem, const CheckOptions& options) {
  const Files files = options.inputs.empty()
                          ? stored_files(problem, options.save_in, options.samples)
                          : own_files(problem, options.inputs);
  catch_interrupts();  // Not earlier: a user may be typing an input.
  if (options.solutions.size() > 1) return check_several(problem, options, files);
  Solution solution(problem, options.solutions.front());
  std::cout << solution.heading() << std::endl;
  const Summary summary = Checker(options, solution, std::cout).check(files);
  return summary.verdict == Verdict::kAccepted ? Status::kDone : Status::kRejected;
}
