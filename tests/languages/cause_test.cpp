// The line that is wrong, and advice only where it fits.
#include "languages/fixture.h"

namespace {

using Causes = Languages;

TEST_F(Causes, JavaNamesTheUsersFile) {
  check_text("토마토.java", R"(public class Main {
    static int at(int[] box, int i) {
      return box[i];  // 여기
    }
    public static void main(String[] a) { at(new int[5], new java.util.Scanner(System.in).nextInt()); } })");
  EXPECT_TRUE(gave(
      1, {"\n토마토.java:3: ", "Index 5 out of bounds for length 5\n    return box[i];  // 여기\n"},
      {"Main.java"}));
}

TEST_F(Causes, AJavaThreadThatDies) {
  check_text("a.java", R"(public class Main { public static void main(String[] a) {
    new Thread(() -> Integer.parseInt("x")).start(); } })");
  EXPECT_TRUE(gave(1,
                   {"\nwrong answer: a thread ended with NumberFormatException\n", "\na.java:2: "},
                   {"freopen"}));
}

TEST_F(Causes, PythonAndNode) {
  for (const char* options : {"", "--pypy"}) {
    check_text("a.py", "def f():\n    next(iter([]))\ninput()\nf()\n", "", options);
    EXPECT_TRUE(gave(1, {"\na.py:2: StopIteration\n    next(iter([]))\n"}, {"Main.py"}));
  }
  check_text("a.js", "\nrequire('fs').readFileSync('input.txt')");
  EXPECT_TRUE(gave(
      1,
      {"\na.js:2: Error: ENOENT: no such file or directory, open 'input.txt'\n", "without reading"},
      {"Main.js"}));
}

TEST_F(Causes, ARowGivesTheErrorAndItsLine) {
  write_file(scratch_ / "a.py", "input()\n[][0]");
  check_text("b.c", "int a[5], n;\nint main() { scanf(\"%d\", &n); return 1 + a[n]; }", "", "a.py");
  EXPECT_TRUE(gave(1, {"  IndexError, line 2\n", "  an index out of range, line 2\n"}));
}

TEST_F(Causes, ARowWithNoKnownCauseGivesTheStatusOrTheSignal) {
  write_file(scratch_ / "a.c", "int main() { getchar(); puts(\"4\"); return -1; }");
  write_file(scratch_ / "b.py", "import os\ninput()\nos.kill(os.getpid(), 15)");
  check_text("c.py", "input()\nprint(5)", "", "a.c b.py");
  EXPECT_TRUE(gave(1, {"  status 255\nb.py ", "  signal 15\nc.py  wrong answer", ".in  -\n"}));
}

TEST_F(Causes, AnotherErrorBeforeReadingIsNotBlamedOnAFile) {
  check_text("a.py", "import absent\nopen(0)");
  EXPECT_TRUE(gave(1, {"\na.py:1: ModuleNotFoundError: "}, {"freopen"}));
  check_text(
      "a.java",
      "class Main { public static void main(String[] a) { long[] b = new long[1 << 30]; } }");
  EXPECT_TRUE(gave(1, {"\nmemory limit", "\na.java:1: "}, {"freopen"}));
  check_text("a.c", "#ifndef ONLINE_JUDGE\nfreopen\n#endif\nint main() {}");
  EXPECT_TRUE(gave(1, {"before it read any input"}, {"System.setIn"}));
  check_text("a.c", "int main() { return 0; } // freopen");
  EXPECT_TRUE(gave(1, {"before it read any input"}, {"System.setIn"}));
  // It ends in another way each time, as when it uses variables that it could not read.
  check_text("a.c", R"(#include <stdio.h>
    #include <stdlib.h>
    int main() { freopen("in", "r", stdin); chdir(getenv("HOME")); return 2 + mkdir("d", 0700); })",
             "HOME=$PWD");
  EXPECT_TRUE(gave(1, {"without reading standard input"}));
}

const std::string kReadsN =
    "#include <cstdio>\n#include <queue>\nint box[5], n;\n"
    "int dive(int i) { volatile int f[9] = {i}; return i ? dive(i - 1) + f[0] : 0; }\n"
    "int main() { scanf(\"%d\", &n);\n";

TEST_F(Causes, TheSanitizersPointAtTheLine) {
  const std::pair<std::string, std::string> kFaults[] = {
      {"printf(\"%d\", box[n]);", "an index out of range (index 5 "},
      {"printf(\"%d\", std::vector<int>(3)[n]);", "an index out of range\n"},
      {"printf(\"%d\", n * 1000000000);", "signed integer overflow: 5 * 1000000000"},
      {"printf(\"%d\", std::queue<int>().front());", "a use of an empty container"},
      {"int* p = box; p[n * 100000000L] = 1;", ""}};
  for (const auto& [code, finding] : kFaults) {
    check_text("a.cpp", kReadsN + code + "\n}");
    EXPECT_TRUE(gave(1, {"\na.cpp:6: ", "the sanitizers found " + finding, "\n    " + code + '\n'},
                     {"overflowed"}));
  }
}

TEST_F(Causes, AFullStackIsToldFromADeepOne) {
  check_text("a.cpp", kReadsN + "printf(\"%d\", dive(n * 3000) > 0); }", "", "--stack 1");
  EXPECT_TRUE(gave(1, {"\nwrong answer\n"}, {"sanitizers", "overflowed"}));
  check_text("a.cpp", kReadsN + "printf(\"%d\", dive(-1)); }", "", "--stack 1");
  EXPECT_TRUE(gave(1, {"\na.cpp:4: the sanitizers found a stack overflow", "The stack of 1 MiB"},
                   {"local arrays"}));
  check_text("a.cpp", kReadsN + "printf(\"%d\", dive(-1)); }", "", "--memory 32");
  EXPECT_TRUE(gave(1, {"\na.cpp:4: the sanitizers found a stack overflow", "The stack of 32 MiB"}));
  check_text("a.cpp", kReadsN + "volatile int a[9]; a[n * -100000] = 1; }", "", "--stack 1");
  EXPECT_TRUE(gave(1, {"signal 11", "an index out of range"}, {"overflowed"}));
  check_text("a.c", "#include <stdio.h>\nint main() { int a[1002][1002]; scanf(\"%d\", a[0]); }",
             "", "--stack 1");
  EXPECT_TRUE(gave(1, {"local arrays belong outside the function"}, {"freopen"}));
}

TEST_F(Causes, ATimeLimitUnderCPythonTriesPyPyAndWarnsOfItsMemory) {
  const std::string text =
      "import sys\ninput()\nwhile sys.implementation.name != 'pypy': pass\nprint(12)\n";
  const std::string check_it = R"( judge check maze a.py --input "$PROJECT/samples/maze/boj_1.in")"
                               " --shrink-time 0 --time 0.8";
  write_file(scratch_ / "a.py", text);
  sh(check_it);
  EXPECT_TRUE(gave(1, {"\ntime limit", "With --pypy, this input passes in 0"}, {"reserves"}));
  write_file(scratch_ / "a.py", text + "sys.setrecursionlimit(10**6)");
  sh(check_it);
  EXPECT_TRUE(gave(1, {" s, but it reserves more than 1152 MiB", "sys.setrecursionlimit."}));
  sh("ln -s /bin/false pypy3; PATH=$PWD:$PATH" + check_it);
  EXPECT_TRUE(gave(1, {"\ntime limit", "install pypy3, and add --pypy"}));
}

TEST_F(Causes, AFullStackIsFoundWhereItCannotBeRaised) {
  check_text("a.cpp", kReadsN + "printf(\"%d\", dive(-1)); }", "ulimit -s 8192; ulimit -Hs 65520;");
  EXPECT_TRUE(
      gave(1, {"\na.cpp:4: the sanitizers found a stack overflow", " overflowed (--stack"}));
}

TEST_F(Causes, ACrashThatComesNowAndThenIsNotBlamedOnALimit) {
  // Run 0 passes the first input, and run 1 fails the second. Runs 2 and 3 may reserve less memory,
  // and run 4 repeats run 1. Run 5 would have a larger stack, and run 6 the usual one.
  check_text("a.c", R"(#include <stdlib.h>
    #include <string.h>
    int main() { getchar(); chdir(getenv("HOME"));
      char run[] = "0"; while (mkdir(run, 0700) != 0) ++run[0];
      if (strstr("1236", run)) raise(11);
      puts("4"); })",
             "HOME=$PWD", R"(--input "$PROJECT/samples/tomato/boj_2.in")");
  EXPECT_TRUE(
      gave(1, {"\nruntime error: signal 11", "not deterministic"}, {"overflow", "reserves"}));
}

TEST_F(Causes, AnEndlessLoopThatPrintsStaysInTheCounterexample) {
  const std::string maze = "../../../src/textbook/maze.cpp";
  const std::string never_marks = "s/ || distance.* != -1//;";
  copy(maze, "prints.cpp", never_marks + R"(s/^    queue.pop.*/& std::cout << "at\\n";/)");
  check("maze prints.cpp --shrink-time 100");
  ASSERT_TRUE(gave(1, {"flooding", "shrunk here"}));
  // Without its debugging output, the program must still fail on the saved input.
  copy(maze, "quiet.cpp", never_marks);
  sh("judge check maze quiet.cpp --time 1 --shrink-time 0 --input maze_*.in");
  EXPECT_TRUE(gave(1, {" limit: more than "}));
}

TEST_F(Causes, SeriousWarningsAreShownAfterAFailure) {
  const std::string text = R"(#include <algorithm>
    #include <cstdio>
    int twice(int n) { if (n < 9) return 2 * n; }
    int main() { int n, best, unused; unsigned size = 3; scanf("%d", &n);
      for (int i = 0; i < size; ++i) best = std::max(best, twice(n + i));
      printf("%d\n", n == 5 ? ANSWER : best); })";
  for (const std::string problem : {"7569", "1861"}) {
    write_file(scratch_ / "a.cpp", replaced(text, "ANSWER", "9"));
    sh("judge check " + problem + " --time 60 --shrink-time 0 a.cpp");
    EXPECT_TRUE(gave(
        1,
        {"\na.cpp:3: this may not be the cause, but the compiler warns: control", "uninitialized"},
        {"-Wunused", "-Wsign-compare"}));
  }
  check_text("a.cpp", replaced(text, "ANSWER", "4"));
  EXPECT_TRUE(gave(0, {}, {"warns"}));
}

TEST_F(Causes, ASyntaxErrorHasItsLineAsItWasWritten) {
  write_file(scratch_ / "a.py", "if 1:\nprint(1)\n");
  write_file(scratch_ / "b.py", "if 1:\n\tx = 1\n        y = 2\n");
  write_file(scratch_ / "c.py", "print(1 1)  # 출력\n");
  for (const char* options : {"a.py b.py c.py", "--pypy a.py b.py c.py"}) {
    check_text("d.py", "\xEF\xBB\xBF[][0]\n", "", options);
    EXPECT_TRUE(gave(1, {"  IndentationError, line 2\n", "  TabError, line 3\n", "1)  # 출력\n",
                         "\n    [][0]\n"}));
  }
}

TEST_F(Causes, CppInACFileIsToldSo) {
  check_text("a.c", "#include <queue>\nint main() {}");
  EXPECT_TRUE(gave(1, {"note: this file includes a C++ header", "\ncompile error\n"}, {"-Wno-"}));
  for (const char* text : {"#include <absent.h>", "int main() { return nothing; }"}) {
    check_text("a.c", text);
    EXPECT_TRUE(gave(1, {"\ncompile error\n"}, {"C++", "-Wno-"}));
  }
}

}  // namespace
