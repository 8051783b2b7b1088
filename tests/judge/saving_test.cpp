// How judge check saves a counterexample, and finds it again.
#include <sys/resource.h>

#include <csignal>

#include "common/shell.h"
#include "judging/stored.h"

namespace {

class Saving : public Shell {
 protected:
  // Saves a tomato case, and gives the name of its pair.
  std::string name_after_saving(const TestCase& test) const {
    return std::filesystem::path(save(find_problem("tomato"), scratch_.path(), test)).filename();
  }
};

const TestCase kReadmeCase = {"2 2 2\n0 0\n1 0\n0 0\n0 0\n", "3\n"};  // Its hash is d93faf80.

TEST_F(Saving, ASavedCounterexampleIsKnownByItsName) {
  for (const char* name :
       {"tomato_d93faf80", "tomato_551ce1", "tomato_1", "tomato_7569", "tomato_my_notes"}) {
    write_file(scratch_ / name += ".in",
               contains(name, "d93") ? "2 2 1 1 0 0 0" : "2 2 1\n1 0\n0 0\n");
  }
  EXPECT_EQ(saved_inputs(find_problem("tomato"), scratch_.path()),
            (std::vector{scratch_ / "tomato_d93faf80.in", scratch_ / "tomato_551ce1.in"}));
}

TEST_F(Saving, OneWithAShortHashIsKnownByItsContent) {
  write_file(scratch_ / "tomato_1f545.in",
             replaced("5 2 1\n0 0 -1 -1 -1\n0 0 1 1 -1\n", "\n", "\r\n"));
  EXPECT_EQ(saved_inputs(find_problem("tomato"), scratch_.path()).size(), 1U);
}

TEST_F(Saving, ACounterexampleIsSavedWholeOrNotAtAll) {
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small = {100, usual.rlim_max};
  const std::string large(200, '1');
  for (const TestCase& test : {TestCase{large, "1"}, TestCase{"1", large}}) {
    setrlimit(RLIMIT_FSIZE, &small);
    EXPECT_THROW(save(find_problem("maze"), scratch_.path(), test), std::runtime_error);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_TRUE(std::filesystem::is_empty(scratch_.path()));
  }
}

TEST_F(Saving, ACheckKeepsAnEditedPairAndAFurtherOneSavesNothingNew) {
  write_file(scratch_ / "tomato_d93faf80.in", "2 2 1\n1 1\n1 1\n");
  write_file(scratch_ / "tomato_d93faf80.out", "0\n");
  for (int round = 0; round < 2; ++round) {
    sh("judge check tomato --time 30 --shrink-time 100 -- wrong tomato tall_grid");
    EXPECT_TRUE(gave(1, {"\nsaved as tomato_d93faf81.in and .out, ready for samples/tomato\n"}));
    sh("cat *");
    EXPECT_EQ(last_.out, "2 2 1\n1 1\n1 1\n0\n" + kReadmeCase.input + kReadmeCase.expected);
  }
}

TEST_F(Saving, EitherFileOfAPairKeepsItsNameTaken) {
  write_file(scratch_ / "tomato_d93faf80.in", kReadmeCase.input);
  write_file(scratch_ / "tomato_d93faf80.out", "3, but why not 2?\n");
  write_file(scratch_ / "tomato_d93faf81.in", "my input\n");
  write_file(scratch_ / "tomato_d93faf82.out", "my output\n");
  std::filesystem::create_directory(scratch_ / "tomato_d93faf83.in");
  EXPECT_EQ(name_after_saving(kReadmeCase), "tomato_d93faf84");
  sh("cat *0.out *1.in *2.out");
  EXPECT_EQ(last_.out, "3, but why not 2?\nmy input\nmy output\n");
}

TEST_F(Saving, OtherLineEndsAreNoEdit) {
  write_file(scratch_ / "tomato_d93faf80.in", replaced(kReadmeCase.input, "\n", "\r\n"));
  write_file(scratch_ / "tomato_d93faf80.out", "3\r\n");
  EXPECT_EQ(name_after_saving(kReadmeCase), "tomato_d93faf80");
}

TEST_F(Saving, TheNameAfterAShortHashIsFoundAgain) {
  const TestCase test = {"5 2 1\n0 0 -1 -1 -1\n0 0 1 1 -1\n", "3\n"};
  ASSERT_EQ(name_after_saving(test), "tomato_1f545");
  write_file(scratch_ / "tomato_1f545.in", "my input\n");
  const std::string name = name_after_saving(test);
  EXPECT_EQ(saved_inputs(find_problem("tomato"), scratch_.path()),
            std::vector{scratch_ / (name + ".in")});
}

}  // namespace
