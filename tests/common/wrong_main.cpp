// `wrong PROBLEM MISTAKE` solves the problem with that one mistake.
#include <iostream>

#include "common/wrong.h"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string_view problem = argv[1];
  std::ios::sync_with_stdio(false);
  Tokens input(*std::cin.rdbuf());
  if (problem == "tomato") std::cout << tomato::wrong_answer(input, argv[2]);
  if (problem == "maze") std::cout << maze::wrong_answer(input, argv[2]);
  if (problem == "square_room") std::cout << square_room::wrong_answer(input, argv[2]);
}
