// judge explain, from the outside.
#include "common/shell.h"

namespace {

using ExplainCommand = Shell;

TEST_F(ExplainCommand, ReadsStandardInputAndNamesAFault) {
  sh("echo 1 2 1 2 3 4 | judge explain square_room");
  EXPECT_TRUE(gave(0, {" [1] [2]\n  3   4\n"}));
  sh("echo 2 2 1 0 1 7 0 | judge explain tomato");
  EXPECT_TRUE(gave(1, {"layer 1, row 2, column 1: expected", "found \"7\""}));
  sh("judge explain maze");
  EXPECT_TRUE(gave(1, {"plate 1, row 1, column 1", "the end of the input"}));
}

}  // namespace
