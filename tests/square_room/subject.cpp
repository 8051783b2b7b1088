#include "common/subject.h"

#include "problems/square_room/model.h"

const Subject& subject() {
  static const Subject subject = {
      find_problem("square_room"),
      "swea_1",
      "2\n2\n1 2\n3 4\n4\n16 15 14 13\n9 10 11 12\n8 ",
      " 6 5\n7 2 3 4\n",
      "case 2, row 3, column 2",
      "#1 1 2\n",
      "#1 1 2\n#2 7 10\n",
      {"0", "1 0", square_room::text({square_room::snake(1001)}), "1 2 1 2 3 5", "1 2 1 2 3 3"},
      [](Tokens input) {
        int count = 0;
        for (const Grid& rooms : square_room::read(input)) count += rooms.size();
        return count;
      },
      {
          {"tie", {kWrongAnswer}, 9},
          {"no_move", {kWrongAnswer, "probably pass", "no move is possible, and"}, 9},
          {"left_over", {kWrongAnswer}, 8},
          {"rows_wrap", {kWrongAnswer}, 9},
          {"recursion", {"\nruntime error: signal 11", "probably pass", "a path has "}},
          {"every_start", {kTimeLimit, ", snake'"}},
          {"array_of_200", {"probably pass", "cases stop at 200"}},
      }};
  return subject;
}
