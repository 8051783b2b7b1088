// A libFuzzer target for a solution's reader. On any bytes, every build of the solution must say
// the same, and the plain tokeniser with the reference solver must agree or refuse along with them.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "common/embedded.h"
#include "common/spacing.h"
#include "common/subject.h"

namespace {

void require(bool condition, const char* what, const Outcome& outcome) {
  if (condition) return;
  std::cerr << what << "; status " << outcome.status << '\n' << outcome.out << outcome.err;
  std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  const Outcome outcome = as_submitted(input);
  for (Build* const build : subject().builds) {
    require(build == as_submitted || build(input) == outcome, "the builds differ", outcome);
  }
  require(outcome.err.find('\n') + 1 == outcome.err.size(), "stderr is not one line", outcome);
  try {
    Tokens tokens(input);
    const std::string answer = subject().problem.solve(tokens);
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
  if (seed % 50 != 0) return LLVMFuzzerMutate(data, size, max_size);
  Random random(seed);
  const std::string valid = subject().problem.small_case(random, 12);
  const std::string input = untidy(random, valid, random.one_of({2, 30, 1000})).substr(0, max_size);
  std::copy(input.begin(), input.end(), data);
  return input.size();
}
