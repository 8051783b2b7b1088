// A libFuzzer target for the reader of PROBLEM. On any bytes, every build of the solution must say
// the same, and the naive tokeniser with the reference solver must agree or refuse along with them.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>

#include "base/cases.h"
#include "common/embedded.h"
#include "problems/maze/model.h"
#include "problems/tomato/model.h"

namespace {

constexpr std::string_view kProblem = PROBLEM;

std::string reference_answer(Tokens& tokens) {
  if (kProblem == "tomato") return std::to_string(tomato::solve(tomato::read(tokens))) + '\n';
  if (kProblem == "square_room") return square_room::output(square_room::read(tokens));
  static std::map<std::string, int> known;  // Most mutations change only the blanks.
  const Grid plates = maze::read(tokens);
  if (known.size() > 10000) known.clear();
  const auto [entry, is_new] = known.try_emplace(rows_text(plates));
  if (is_new) entry->second = maze::solve(plates).moves();
  return std::to_string(entry->second) + '\n';
}

std::string valid_input(Random& random) {
  if (kProblem == "tomato") return tomato::text(tomato::varied_case(random, 8));
  if (kProblem == "square_room") return square_room::text(square_room::varied_case(random, 16));
  return rows_text(maze::varied_case(random));
}

void require(bool condition, const char* what, const Outcome& outcome) {
  if (condition) return;
  std::cerr << what << "; status " << outcome.status << '\n' << outcome.out << outcome.err;
  std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  const Outcome outcome = as_submitted(kProblem, input);
  require(tiny_buffer(kProblem, input) == outcome, "the tiny buffer differs", outcome);
  require(portable(kProblem, input) == outcome, "the portable twin differs", outcome);
  require(outcome.err.find('\n') + 1 == outcome.err.size(), "stderr is not one line", outcome);
  try {
    Tokens tokens(input);
    const std::string answer = reference_answer(tokens);
    require(outcome.status == 0 && outcome.out == answer, "the reference differs", outcome);
    require(outcome.err.empty() == tokens.at_end(), "the warning is wrong", outcome);
  } catch (const BadInput& error) {
    require(outcome.status == 1 && !outcome.err.empty(), error.what(), outcome);
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

// Blind mutation seldom makes a header and its cells agree, so now and then a generator steps in.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  if (seed % (kProblem == "maze" ? 500 : 20) != 0) return LLVMFuzzerMutate(data, size, max_size);
  Random random(seed);
  const std::string valid = valid_input(random);
  const std::string input = untidy(random, valid, random.one_of({2, 30, 1000})).substr(0, max_size);
  std::copy(input.begin(), input.end(), data);
  return input.size();
}
