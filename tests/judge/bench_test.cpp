// judge bench, with scripts in place of the compiled programs.
#include "common/shell.h"
#include "judging/timings.h"

namespace {

class Bench : public Shell {
 protected:
  // Its "compiler" writes a script for each source: these, for the fast and the textbook solution.
  void bench(const std::string& fast, const std::string& textbook, const std::string& options) {
    write_file(scratch_ / "fast", fast);
    write_file(scratch_ / "textbook", textbook);
    write_file(scratch_ / "compiler", R"(#!/bin/sh
        echo "$*" >> calls
        case "$*" in *floor.cpp*) body=/dev/null;; *src/textbook/*) body=textbook;; *) body=fast;; esac
        while test "$1" != -o; do shift; done
        { echo '#!/bin/sh'; cat $body; } > "$2"; chmod +x "$2")");
    sh("chmod +x compiler; judge bench maze --runs 1 --compiler ./compiler " + options);
  }
};

TEST_F(Bench, ChecksEachAnswer) {
  bench("echo 12", "maze", "");
  EXPECT_TRUE(gave(2, {"judge: maze is wrong on 'boj_2'"}));
  bench("maze", "echo 12", "");
  EXPECT_TRUE(gave(2, {"judge: textbook_maze is wrong on 'boj_2'"}));
}

TEST_F(Bench, AFlagMayBeginWithTwoDashes) {
  bench("echo 12", "maze", "--flag --std=c++17");
  EXPECT_TRUE(contains(read_file(scratch_ / "calls"), " --std=c++17\n"));
}

TEST_F(Bench, ShowsOnlyAnExcerptOfStderr) {
  bench("yes why | head -n 9000 >&2", "maze", "");
  EXPECT_TRUE(gave(2, {}));
  EXPECT_EQ(last_.out + last_.err,
            "end of stderr:\n    why  [this line 9000 times]\njudge: maze is wrong on 'boj_1'\n");
}

// The program ends by itself, so a missing limit does no harm.
TEST_F(Bench, StopsAProgramThatFloods) {
  bench("echo why >&2; yes | head -c 20000000", "maze", "");
  EXPECT_TRUE(gave(2, {}));
  EXPECT_EQ(last_.out + last_.err,
            "end of stderr:\n    why\n"
            "judge: maze was stopped on 'boj_1': it prints far more than the answer\n");
}

TEST_F(Bench, TakesASampleAsWindowsSavesIt) {
  sh(R"({ printf '\357\273\277'; sed 's/$/\r/' "$PROJECT/samples/maze/boj_1.in"; } > mine.in)");
  // Like the textbook solution, the second program refuses a byte-order mark.
  bench("maze", R"(LC_ALL=C tr '\357' x | maze)", "--samples .");
  EXPECT_TRUE(gave(0, {"\n| maze | mine | "}));
}

TEST(BenchTable, GivesMediansAndTheirRatios) {
  const auto taking = [](std::int64_t ms) {
    return Series{"", "", "", {ms * 9'000'000, ms * 1'000'000, 1}, 1536};
  };
  const Timing small = {"tomato", {"small", {}}, taking(1), taking(2), taking(3), taking(10)};
  const Timing large = {"tomato", {"large", {}, {}, "small"}, taking(4), taking(24), taking(24),
                        {}};
  EXPECT_EQ(lines_of(timing_table({small, large})),
            (std::vector<std::string>{
                "| problem | shape | floor ms | ms | x floor | speed-up | CRLF | peak MiB |",
                "|---|---|--:|--:|--:|--:|--:|--:|",
                "| tomato | small | 1.00 | 2.00 | 2.0 | 5.0 | 1.50 | 1.50 |",
                "| tomato | large (12.0 x the time) | 4.00 | 24.00 | 6.0 |  | 1.00 | 1.50 |"}));
}

}  // namespace
