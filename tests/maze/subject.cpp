#include "common/subject.h"

#include <algorithm>

#include "problems/maze/model.h"

const Subject& subject() {
  static const Subject subject = {
      find_problem("maze"),
      "boj_7",
      repeated("1 1 1 1 1\n", 7) + "1 ",
      " 1 1 1\n" + repeated("1 1 1 1 1\n", 17),
      "plate 2, row 3, column 2",
      "",
      "12\n",
      {repeated("1 ", 124) + "2", repeated("1 ", 124) + "-1"},
      [](Tokens input) {
        const std::vector<int> cells = maze::read(input).cells;
        return static_cast<int>(std::count(cells.begin(), cells.end(), maze::kOpen));
      },
      // A route of n moves needs n + 1 open cells. The generators open about 50.
      {
          {"no_reordering", {kWrongAnswer}, 30},
          {"no_turning", {kWrongAnswer}, 30},
          {"flipped", {kWrongAnswer}, 35},
          {"blocked_entrance", {kWrongAnswer}, 30},
          {"never_back", {kWrongAnswer}, 35},
          {"first_route", {kWrongAnswer}, 35},
          {"small_infinity", {kWrongAnswer}},
      }};
  return subject;
}
