// No file that a source file's compiler or program writes may pass 512 MiB. Most of these tests
// write little: they seek to the limit, or lower it with ulimit, which counts in blocks of 512
// bytes. The test with an array of 400 MB writes about 0.8 GB.
#include "languages/fixture.h"

namespace {

using Disk = Languages;

const std::string kEightMiB = "ulimit -f 16384;";

// An array of so many ints with a first value, in a program that prints 4.
std::string with_array(const std::string& size) {
  return "#include <cstdio>\nint day[" + size +
         "] = {-1};\nint main() { std::printf(\"%d\", ++day[std::getchar()] + 3); }\n";
}

std::string too_large(const std::string& limit) {
  return "\nnote: a file may have at most " + limit +
         " here, and an array with a first value other than 0 is stored whole in the program's "
         "file\ncompile error\n";
}

TEST_F(Disk, EachRunMayWriteUpToTheLimitAndGoesOnAfterThat) {
  // Each run adds a line: what the two writes gave, and whether it has the sanitizers.
  check_text("a.c", R"(#include <stdio.h>
    #include <stdlib.h>
    #include <unistd.h>
    int main() {
      const int file = fileno(fopen("sparse", "w"));
      const int last = pwrite(file, "x", 1, (512 << 20) - 1);
      const int past = pwrite(file, "x", 1, 512 << 20);
      fprintf(fopen(")" +
                        (scratch_ / "writes").string() +
                        R"(", "a"), "%d %d %d\n", last, past, !!getenv("ASAN_OPTIONS")); })");
  EXPECT_TRUE(gave(1, {"\nwrong answer"}));
  sh("sort -u writes");
  EXPECT_EQ(last_.out, "1 -1 0\n1 -1 1\n");
}

TEST_F(Disk, EachCallOfTheCompilerHasTheLimit) {
  check_text("a.c", "#include <stdio.h>\nint main() { freopen(\"in\", \"r\", stdin); }",
             with_script("gcc", R"(echo $(ulimit -f) "$@" >> "'"$PWD"'/calls"; exec gcc "$@")"));
  sh("cut -d ' ' -f 1 calls | sort -u");
  EXPECT_EQ(last_.out, "1048576\n");
  sh("cat calls");
  EXPECT_TRUE(gave(0, {"-o Main", "-o Stubbed", "-o Sanitized"}));
}

TEST_F(Disk, AnEndlessLogLeavesTheTimeLimitAndItsLine) {
  check_text("a.cpp", R"(#include <bits/stdc++.h>
    int main() { std::queue<int> q; q.push(std::cin.get()); FILE* log = fopen("log.txt", "a");
      while (!q.empty()) fprintf(log, "the front is %d\n", q.front()); })",
             kEightMiB, "--time 1");
  EXPECT_TRUE(gave(1, {"\ntime limit: ", "\na.cpp:3: in one more run"}, {"note:"}));
}

TEST_F(Disk, PythonRaisesItsErrorAtTheLineThatWrites) {
  check_text("a.py", "input()\nlog = open('log.txt', 'a')\nwhile True: log.write('debug' * 99)",
             kEightMiB);
  EXPECT_TRUE(gave(1, {"\nruntime error", "\na.py:3: OSError: [Errno 27] File too large\n"}));
}

TEST_F(Disk, AnArrayThatIsTooLargeToStoreIsNamed) {
  check_text("a.cpp", with_array("150'000'000"));
  EXPECT_TRUE(gave(1, {too_large("512 MiB")}));
  const std::string clang = with_script("g++", R"(exec clang++ "$@")");
  for (const std::string& compiler : {with_recent_gcc(), clang}) {
    check_text("a.cpp", with_array("3'000'000"), kEightMiB + compiler);
    EXPECT_TRUE(gave(1, {too_large("8 MiB")}));
  }
}

TEST_F(Disk, AlsoWhenOnlyTheLinkerComesToTheLimit) {
  check_text("a.cpp", with_array("2'090'000"), kEightMiB);
  EXPECT_TRUE(gave(1, {too_large("8 MiB"), "final link failed"}));
}

TEST_F(Disk, AnErrorInAnotherVersionOfCppDoesNotHideTheArray) {
  // The first needs C++17 or later, and the second needs C++20.
  for (const std::string line : {"#include <optional>\nstd::optional<int> none;",
                                 "#include <set>\nbool has = std::set<int>().contains(1);"}) {
    check_text("a.cpp", with_array("3'000'000") + line, kEightMiB);
    EXPECT_TRUE(gave(1, {too_large("8 MiB")}, {"a.cpp:"}));
  }
}

TEST_F(Disk, AnotherErrorGetsNoNote) {
  check_text("a.cpp", with_array("150'000'000") + "int error = \"error: File too large\";");
  EXPECT_TRUE(gave(1, {"\ncompile error\n", "a.cpp:4:"}, {"note: a file"}));
}

TEST_F(Disk, OnlyTheProgramMustFitAndNotItsAssembly) {
  // The array takes 2 MB. Its assembly has a line for each byte, and so takes about 18 MB.
  check_text("a.cpp", R"(#include <cstdio>
    struct Cell { char is_unripe = 1, day = 3; } cells[1'000'000];
    int main() { std::printf("%d", ++cells[std::getchar()].day); })",
             kEightMiB);
  EXPECT_TRUE(gave(0, {"\naccepted\n"}, {"note:"}));
}

TEST_F(Disk, AnArrayOf400MegabytesStillCompiles) {
  check_text("a.cpp", with_array("100'000'000"));
  EXPECT_TRUE(gave(0, {"\nnote: it reserves more than 256 MiB", "\naccepted\n"}, {"note: a file"}));
}

}  // namespace
