// Each counterexample on a problem's page catches its mistake, in a solution as people write it.
#include "common/pages.h"
#include "languages/fixture.h"

namespace {

struct Row {
  std::string counterexample;  // As the page gives it.
  std::string file;            // A right solution, as `copy` finds it.
  std::string mistake;         // For sed. Without a file, it is the name of one that `wrong` makes.
  std::string verdict = "wrong answer";
};

class Counterexamples : public Languages {
 protected:
  void expect_all_caught(const std::string& problem, const std::vector<Row>& rows) {
    std::set<std::string> tried;
    for (const Row& row : rows) {
      SCOPED_TRACE(row.counterexample + " for " + row.mistake);
      tried.insert(row.counterexample);
      const std::string print =
          starts_with(row.counterexample, "build/")
              ? replaced(row.counterexample, "build/", "")
              : "cat \"$PROJECT/samples/" + problem + '/' + row.counterexample + ".in\"";
      sh(print + " > input");
      std::string solution = "-- wrong " + problem + ' ' + row.mistake;
      if (!row.file.empty()) {
        solution = "a" + std::filesystem::path(row.file).extension().string();
        copy(row.file, solution, row.mistake);
      }
      const std::string time = row.verdict == "time limit" ? " --time 3 " : " --time 60 ";
      sh(("judge check " + problem + " --input input --shrink-time 0").append(time + solution));
      EXPECT_TRUE(gave(1, {'\n' + row.verdict}));
    }
    EXPECT_EQ(tried, counterexamples_on(project_file("samples/" + problem + "/README.md")));
  }
};

TEST_F(Counterexamples, TheUsualSolutionsAreRightWithoutAMistake) {
  copy("usual_tomato.py", "a.py");
  copy("usual_tomato.cpp", "a.cpp");
  check("tomato a.py a.cpp");
  EXPECT_TRUE(gave(0, {}));
  copy("usual_square_room.cpp", "a.cpp");
  check("square_room a.cpp --stack 200");
  EXPECT_TRUE(gave(0, {}));
}

TEST_F(Counterexamples, OfTomato) {
  const std::string python = "usual_tomato.py";
  const std::string cpp = "usual_tomato.cpp";
  const std::string gen = "build/judge gen tomato ";
  expect_all_caught(
      "tomato", {{"two_ripe", python, "s/^spread(box, ripe)/for one in ripe: spread(box, [one])/"},
                 {"layers_apart", "../../../samples/tomato/wrong.cpp", ""},
                 {"width_and_depth", cpp, R"(s/&width, &depth/\&depth, \&width/)"},
                 {"all_ripe", cpp, "s/unripe > 0 ?/unripe > 0 || days == 0 ?/"},
                 {"none_ripe", cpp, "s/unripe > 0 ?/unripe > 0 \\&\\& days > 0 ?/"},
                 {"boj_2", cpp, "s/i < today/i < queue.size()/"},
                 {"corridor", python, "s/0 <= //g"},
                 {gen + "'50% ripe'", python, "s/deque(/list(/; s/popleft()/pop(0)/", "time limit"},
                 {gen + "snake", "", "rescan_daily", "time limit"},
                 {gen + "'10% ripe'", "", "marked_on_leaving", "runtime error"}});
}

TEST_F(Counterexamples, OfMaze) {
  const std::string cpp = "../../../src/textbook/maze.cpp";
  const auto leaving_out = [&](const std::string& turn, const std::string& degrees) {
    return Row{"build/judge gen maze 'best stack turned by " + degrees + "'", cpp,
               "s/std::memcpy(cube/if (level == 0 \\&\\& turn == " + turn + ") continue; &/"};
  };
  expect_all_caught(
      "maze", {{"no_reordering", cpp, "s/if (used.plate.)/if (plate != level)/"},
               {"no_turning", cpp, "s/turn = 0; turn < 4/turn = 0; turn < 1/"},
               {"boj_7", cpp, "s/4 - y]/y]/"},
               {"flipped", "", "flipped"},
               {"no_turning", cpp,
                "s/^void rotate.*/& std::memcpy(to, from, 100);/; s/= from.y..x./= to[y][x]/"},
               {"blocked_entrance", cpp, "s/if (cube.0..0..0. == 1)//"},
               {"never_back", cpp, "s/{0, 0, -1}, //"},
               {"boj_3", cpp, "s/cube.4..4..4. == 1/& \\&\\& best == kNoRoute/"},
               {"first_route", "", "first_route"},
               {"long_52", cpp, "s/kNoRoute = 1000/kNoRoute = 50/"},
               leaving_out("0", "0"),
               leaving_out("1", "90"),
               leaving_out("2", "180"),
               leaving_out("3", "270")});
}

TEST_F(Counterexamples, OfSquareRoom) {
  const std::string cpp = "usual_square_room.cpp";
  const std::string gen = "build/judge gen 1861 ";
  expect_all_caught(
      "square_room",
      {{"tie", cpp, "s/count > best_count ||.*))/count > best_count)/"},
       {"swea_1", cpp, "s/count > best_count ||.*))/count >= best_count)/"},
       {"no_move", cpp, "s/int best_count = 0/int best_count = 1/"},
       {"left_over", cpp, "/memset(counts/d"},
       {"left_over", cpp, "s/int best_.* = 0/static &/"},
       {"row_ends", "", "rows_wrap"},
       {"swea_1", "../../../src/textbook/square_room.cpp", "s/] = -1;/] = 0;/"},
       {gen + "'a small case after a larger one'", cpp, "/memset(rooms/d"},
       {gen + "'two cases of N = 700'", cpp, "s/sizeof counts/1002 * 1002/"},
       {gen + "'N = 1000, snake'", cpp, "", "runtime error"},
       {"swea_1", cpp,
        R"(s/int cases = 0;/& int mine[1000][1000]; std::sscanf("1", "%d", mine[0]);/)",
        "runtime error"}});
}

}  // namespace
