// A test whose own set-up fails must change nothing outside its scratch folder.
#include "languages/fixture.h"

namespace {

class FailingTests : public Languages {
 protected:
  // Runs a command in a folder that holds a user's files.
  void run_in_users_folder(const std::string& command) {
    std::filesystem::create_directories(scratch_ / "user/cache");
    write_file(scratch_ / "user/Main.cc", "mine\n");
    sh("unset GTEST_TOTAL_SHARDS GTEST_SHARD_INDEX; cd user && " + command);
  }

  void expect_no_change() {
    sh("LC_ALL=C ls -A user; cat user/Main.cc");
    EXPECT_EQ(last_.out, "Main.cc\ncache\nmine\n");
  }
};

TEST_F(FailingTests, WithAPythonThatCannotStart) {
  run_in_users_folder(
      "PYTHONHOME=/nonexistent language_tests --gtest_filter=Machines.PythonLeavesNothing*");
  EXPECT_TRUE(gave(1, {"1 FAILED TEST"}));
  expect_no_change();
}

TEST_F(FailingTests, WithAUsersOwnFolderForPythonPackages) {
  run_in_users_folder(
      "PYTHONUSERBASE=$PWD language_tests --gtest_filter=Machines.PythonSeesOnlyItsStandard*");
  EXPECT_TRUE(gave(0, {"] 1 test."}));
  expect_no_change();
}

TEST_F(FailingTests, WithNoRoomForAToolchainsFolder) {
  // The script's first folder is made, and the one for the compiler is not.
  sh(with_script("mktemp", R"(test $# = 1 && exec mktemp "$@"; echo no room >&2; exit 1)"));
  run_in_users_folder(
      R"sh(JUDGE=$(command -v judge) PATH=$OLDPWD/bin:$PATH "$PROJECT/tests/toolchains.sh" linux)sh");
  EXPECT_TRUE(gave(1, {"no room"}));
  expect_no_change();
}

}  // namespace
