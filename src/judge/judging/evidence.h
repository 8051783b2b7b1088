// What is known of a failure. It is all gathered here, with whatever runs that takes, before
// judging/advice chooses what to say.
#pragma once

#include "judging/findings.h"
#include "judging/verdict.h"

struct Evidence {
  const Problem* problem = nullptr;
  const Language* language = nullptr;
  Limits limits;
  std::string file;                // The name of the source file. A command has none.
  std::vector<std::string> lines;  // Its text.
  std::vector<Fault> warnings;

  Trial failure;
  std::vector<TestCase> passing;   // A few inputs that the solution passed, with the latest last.
  Purpose purpose;                 // That of the input that failed first.
  std::optional<Trial> other_run;  // On the same input, if it went differently.

  bool has_read_input = true;
  FileUse file_use = FileUse::kNone;  // This is looked at only if it has read no input.
  bool fills_its_stack = false;
  bool reserves_too_much = false;
  std::vector<SanitizerRuns> sanitized;

  // After a time limit.
  std::set<int> stopped_at;  // The lines that its threads were at.
  std::optional<Trial> under_pypy;
  std::optional<std::int64_t> pypy_reserves_over_kib;  // PyPy's memory limit, if it reserves more.

  // Where the judge's own test data is known.
  bool passes_without_trailing_blanks = false;
  std::string beyond_real_data;  // How a case that fails alone exceeds it, if our lookalike passes.

  bool was_waiting() const { return failure.run.ending == Ending::kWaiting; }
  // CPU time ran out, on an input that any usual method solves at once.
  bool seems_endless() const;
  // CPU time ran out on any other input.
  bool seems_slow() const;
  // Memory ran out, on an input for which any usual method needs very little.
  bool seems_to_waste_memory() const;
  bool could_use_pypy() const { return language->name == "Python" && problem->site == Site::kBoj; }
};

// What must be known before the input is shrunk: above all, whether the program reads it.
Evidence first_evidence(const Solution& solution, const Trial& failure,
                        const std::vector<TestCase>& passing);

// Adds the rest. `first` is the failure as it was before shrinking.
void investigate(Evidence& evidence, const Solution& solution, const Trial& first,
                 std::uint64_t seed);
