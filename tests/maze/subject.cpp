#include "common/subject.h"

#include <algorithm>

#include "problems/maze/model.h"

Subject make_subject() {
  Subject subject;
  subject.problem = maze::problem();
  subject.builds = {as_submitted, portable};
  subject.sample = "boj_7";
  subject.head = repeated("1 1 1 1 1\n", 7) + "1 ";
  subject.tail = " 1 1 1\n" + repeated("1 1 1 1 1\n", 17);
  subject.place = "plate 2, row 3, column 2";
  subject.answer = "12\n";
  subject.past_the_statement = {repeated("1 ", 124) + "2", repeated("1 ", 124) + "-1"};
  subject.size_of = [](Tokens input) {
    const std::vector<int> cells = maze::read(input).cells;
    return static_cast<int>(std::count(cells.begin(), cells.end(), maze::kOpen));
  };
  // A route of n moves needs n + 1 open cells. The generators open about 50.
  subject.mistakes = {
      {"no_reordering", {kSaysWrong}, 30},
      {"no_turning", {kSaysWrong}, 30},
      {"flipped", {kSaysWrong}, 35},
      {"blocked_entrance", {kSaysWrong}, 30},
      {"never_back", {kSaysWrong}, 35},
      {"first_route", {kSaysWrong}, 35},
      {"level_4_lacks_turn_3", {kSaysWrong}, 60, kByDesign},
      {"small_infinity", {kSaysWrong}},
  };
  subject.purposes = {{"a turn that is left out on one level",
                       {"level_0_lacks_turn_0", "level_0_lacks_turn_1", "level_0_lacks_turn_2",
                        "level_0_lacks_turn_3"}}};
  return subject;
}
