// All that the tool knows of a problem, with inputs and outputs as text. Each folder in problems/
// fills one of these in.
#pragma once

#include <cstdint>
#include <optional>

#include "base/cuts.h"
#include "base/random.h"
#include "base/tokens.h"
#include "drawing/figure.h"

enum class Site { kBoj, kSwea };
inline std::string name_of(Site site) { return site == Site::kBoj ? "BOJ" : "SWEA"; }

enum class Verdict {
  kAccepted,
  kWrongAnswer,
  kTimeLimit,
  kMemoryLimit,
  kRuntimeError,
  kCompileError
};

// A mistake that gets past the samples, and the verdicts that a shape can give it. The tests have a
// wrong solution for each verdict.
struct Purpose {
  std::string mistake;
  std::vector<Verdict> verdicts;
};

// An input that is made on purpose, named for what it stresses.
struct Shape {
  std::string name;
  std::function<std::string(Random&)> make;
  Purpose purpose = {};
  std::string ten_times = {};  // The name of the shape that this one is ten times the size of.

  std::string text(std::uint64_t seed) const {
    Random random(seed);
    return make(random);
  }
};

// An input's first case that goes beyond the judge's own test data.
struct Excess {
  std::string how;    // It is empty if there is no such case.
  std::string alone;  // An input that has only this case.
};

// What is known of the judge's own test data, where that is milder than the statement.
struct RealData {
  Shape lookalike;
  Excess (*excess)(Tokens input);
};

struct TestCase {
  std::string input;
  std::string expected;
};

struct Problem {
  std::string name;
  std::string title;  // As the judge calls the problem.
  Site site{};
  std::string number;
  std::int64_t seconds = 0;  // The statement's limits, which are for C and C++.
  std::int64_t mebibytes = 0;

  // These take valid input, and throw BadInput on any other.
  std::string (*solve)(Tokens& input) = nullptr;
  std::string (*tidy)(Tokens& input) = nullptr;  // Rewrites it with the judge's spacing.
  Candidates (*simpler)(Tokens input) = nullptr;
  // It shows one figure for each answer. With `steps`, it also shows the steps of the search.
  void (*explain)(Tokens& input, bool steps, const Show& show) = nullptr;

  // The inputs of a check, which the statement all allows. A small case has sides up to `max_side`.
  std::string (*small_case)(Random& random, int max_side) = nullptr;
  int small_cases = 0;
  int tiny_cases = 0;  // Tried in place of a counterexample that cannot be cut down further.
  std::vector<Shape> designed_cases;  // Small ones, for mistakes that chance seldom shows.
  std::vector<Shape> check_shapes;
  std::optional<RealData> real_data;
  std::vector<std::string> slow_mistakes;  // The usual causes of a time limit.

  std::vector<Shape> bench_shapes;         // These may go beyond the statement.
  std::vector<std::string> bench_samples;  // Samples whose names begin like this are timed too.

  std::string answer(const std::string& input) const;
  TestCase with_answer(const std::string& input) const { return {input, answer(input)}; }
  // The tidied input, or nothing if the statement does not allow it.
  std::optional<std::string> allowed_form(Tokens input) const;
};

const std::vector<Problem>& problems();

// Finds a problem by its name, number or title, in any letter case.
const Problem& find_problem(const std::string& name);
