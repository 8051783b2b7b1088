// Wrong solutions, as tests of the tests: `wrong_PROBLEM MISTAKE` makes that one mistake.
#include <iostream>

#include "common/subject.h"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::ios::sync_with_stdio(false);
  Tokens input(*std::cin.rdbuf());
  std::cout << wrong_answer(input, argv[1]);
}
