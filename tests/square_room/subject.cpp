#include "common/subject.h"

#include "problems/square_room/model.h"

Subject make_subject() {
  Subject subject;
  subject.problem = square_room::problem();
  subject.builds = {as_submitted, tiny_buffer, portable};
  subject.sample = "swea_1";
  subject.head = "2\n2\n1 2\n3 4\n4\n16 15 14 13\n9 10 11 12\n8 ";
  subject.tail = " 6 5\n7 2 3 4\n";
  subject.place = "case 2, row 3, column 2";
  subject.earlier = "#1 1 2\n";
  subject.answer = "#1 1 2\n#2 7 10\n";
  subject.past_the_statement = {"0", "1 0", square_room::text({square_room::snake(1001)}),
                                "1 2 1 2 3 5", "1 2 1 2 3 3"};
  subject.size_of = [](Tokens input) {
    int count = 0;
    for (const Grid& rooms : square_room::read(input)) count += rooms.size();
    return count;
  };
  subject.mistakes = {
      {"tie", {kSaysWrong}, 9},
      {"no_move", {kSaysWrong, "probably pass", "no move is possible, and"}, 9},
      {"left_over", {kSaysWrong}, 8},
      {"rows_wrap", {kSaysWrong}, 9},
      {"recursion",
       {"\nruntime error: signal 11", "probably pass", "a path has ",
        "The stack of 1 MiB overflowed"},
       0,
       kByDesign},
      {"every_start", {kSaysSlow, ", snake'"}, 0, kByDesign},
      {"array_of_200", {"probably pass", "cases stop at 200"}, 0, kByDesign},
      {"old_border_below", {kSaysWrong, "after a larger one'"}, 13, kByDesign},
      {"old_border_right", {kSaysWrong, "after a larger one'"}, 13, kByDesign},
      {"partly_cleared", {kSaysWrong, "'two cases of N = 700'"}, 0, kByDesign},
  };
  subject.purposes = {
      {"a border that is not written again", {"old_border_below"}},
      {"an array that is too small", {"array_of_100"}},
      {"recursion that goes too deep", {"recursion"}},
      {"an array that is only partly cleared between cases", {"partly_cleared"}},
  };
  return subject;
}
