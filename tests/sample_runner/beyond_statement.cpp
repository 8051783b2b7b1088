// `beyond_statement PROBLEM < INPUT` prints why a textbook solution need not take that input, or
// nothing if it must.
#include <algorithm>
#include <iostream>

#include "problems/problem.h"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const std::string input(std::istreambuf_iterator<char>(std::cin), {});
  if (std::any_of(input.begin(), input.end(), [](unsigned char c) { return c > '~'; })) {
    std::cout << "it is not plain ASCII";
    return 0;
  }
  try {
    if (!find_problem(argv[1]).allowed_form(Tokens(input)))
      std::cout << "the statement does not allow it";
  } catch (const BadInput&) {
    return 0;  // A broken input is not skipped. The solution will say what is wrong with it.
  }
}
