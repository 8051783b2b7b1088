#include "common/subject.h"

#include "problems/tomato/model.h"

Subject make_subject() {
  Subject subject;
  subject.problem = tomato::problem();
  subject.builds = {as_submitted, tiny_buffer, portable};
  subject.sample = "boj_2";
  subject.head = "5 4 6\n" + repeated("0 0 0 0 0\n", 6) + "0 ";
  subject.tail = " 0 0 0\n" + repeated("0 0 0 -1 0\n", 17);
  subject.place = "layer 2, row 3, column 2";
  subject.answer = "9\n";
  subject.past_the_statement = {"1 2 1 1 0",
                                "2 1 1 1 0",
                                "2 2 0",
                                "101 2 1" + repeated(" 1", 202),
                                "2 101 1" + repeated(" 1", 202),
                                "2 2 101" + repeated(" 1", 404),
                                "2 2 1 1 1 1 2"};
  subject.size_of = [](Tokens input) { return tomato::read(input).size(); };
  subject.mistakes = {
      {"one_search_each", {kSaysWrong}, 12},
      {"tall_grid", {kSaysWrong}, 12},
      {"sides_swapped", {kSaysWrong}, 12},
      {"all_ripe", {kSaysWrong}, 4},
      {"none_ripe", {kSaysWrong}, 4},
      {"marked_on_leaving", {"\nruntime error", "failed on shape '10% ripe'"}, 0, kByDesign},
      {"short_days", {kSaysWrong}, 0, kByDesign},
      {"last_slices_lost", {kSaysWrong}, 0, kByDesign},
  };
  subject.purposes = {
      {"an array or a loop that stops short of 100", {"last_slices_lost", "array_of_99"}},
      {"a queue that overflows, since cells are marked too late", {"marked_on_leaving"}},
  };
  return subject;
}
