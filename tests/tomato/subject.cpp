#include "common/subject.h"

#include "problems/tomato/model.h"

const Subject& subject() {
  static const Subject subject = {
      find_problem("tomato"),
      "boj_2",
      "5 4 6\n" + repeated("0 0 0 0 0\n", 6) + "0 ",
      " 0 0 0\n" + repeated("0 0 0 -1 0\n", 17),
      "layer 2, row 3, column 2",
      "",
      "9\n",
      {"1 2 1 1 0", "2 1 1 1 0", "2 2 0", "101 2 1" + repeated(" 1", 202),
       "2 101 1" + repeated(" 1", 202), "2 2 101" + repeated(" 1", 404), "2 2 1 1 1 1 2"},
      [](Tokens input) { return tomato::read(input).size(); },
      {
          {"one_search_each", {kWrongAnswer}, 12},
          {"tall_grid", {kWrongAnswer}, 12},
          {"sides_swapped", {kWrongAnswer}, 12},
          {"all_ripe", {kWrongAnswer}, 4},
          {"none_ripe", {kWrongAnswer}, 4},
          {"rescan_daily", {kTimeLimit, "failed on shape 'snake'"}},
          {"marked_on_leaving", {"\nruntime error", "failed on shape '10% ripe'"}},
          {"short_days", {kWrongAnswer}},
          {"last_layer_lost", {kWrongAnswer}},
      }};
  return subject;
}
