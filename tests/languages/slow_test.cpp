// After a time limit, a report says where the program was. These programs would need minutes.
#include "languages/fixture.h"

namespace {

using Slowness = Languages;

const std::string kWasAt = ": in one more run, it was at this line when its time ran out\n    ";
const std::string kEndless = "The input has only a few cells";

// Each has its endless loop on line 3, inside a function that is called on line 4.
const std::pair<std::string, std::string> kEndlessLoops[] = {
    {"a.c",
     "#include <stdio.h>\nvoid spin(volatile int n) {\n  while (n > 0) n |= 1; }\n"
     "int main() { spin(getchar()); }"},
    {"a.cpp",
     "#include <bits/stdc++.h>\nvoid spin(std::deque<int> q) {\n"
     "  while (!q.empty()) q.push_back(q.front()), q.pop_front(); }\n"
     "int main() { spin({std::cin.get()}); }"},
    {"토마토.java",
     "public class Main {\n  static void spin(int n) {\n  while (n > 0) n |= 1; }\n"
     "  public static void main(String[] a) throws Exception { spin(System.in.read()); } }"},
    {"a.py", "\ndef spin(n):\n    while n > 0: n |= 1\nspin(len(input()))"},
    {"a.js",
     "\n\nfunction spin(n) { while (n > 0) n |= 1; }\n"
     "spin(require('fs').readFileSync(0).length)"},
};

TEST_F(Slowness, AnEndlessLoopInEachLanguage) {
  for (const auto& [file, text] : kEndlessLoops) {
    // A job in the background starts with these signals ignored.
    check_text(file, text, "trap '' INT QUIT;", "--time 1");
    EXPECT_TRUE(gave(1,
                     {"\ntime limit: more than 1 s of CPU time\n",
                      '\n' + file + ":3: in one more run, it was ", kEndless},
                     {"--time", "--pypy"}));
  }
}

TEST_F(Slowness, UnderPyPyTheLineIsNotExactAndATableGivesTheLine) {
  write_file(scratch_ / "b.c", kEndlessLoops[0].second);
  check_text("a.py", kEndlessLoops[3].second, "", "--time 1 --pypy b.c");
  EXPECT_TRUE(
      gave(1, {"\nb.c   time limit  -  ", ".in  stopped, line 3\na.py ", ".in  stopped, line 3\n\n",
               "a.py:3: in one more run, it was at or near this line"}));
}

TEST_F(Slowness, ASleepingProgramGetsTheSignalToo) {
  check_text("a.c", "int main() { getchar();\nsleep(1000); }", "", "--time 0.3");
  EXPECT_TRUE(gave(1, {"\ntime limit: stopped while waiting", "\na.c:2" + kWasAt}, {kEndless}));
}

TEST_F(Slowness, ASleepingProgramGetsNoMoreTimeUnderTheSanitizers) {
  // With 10 s of CPU time, a run could sleep for 21 s.
  check_text("a.c", R"(#include <stdlib.h>
    int main() { getchar(); sleep(18); chdir(getenv("HOME")); mkdir("woke", 0700); })",
             "HOME=$PWD", "--time 0.3");
  EXPECT_TRUE(gave(1, {"\ntime limit: stopped while waiting", "\na.c:2" + kWasAt}, {"sanitizers"}));
  EXPECT_FALSE(exists(scratch_ / "woke"));
}

TEST_F(Slowness, AnArrayThatIsTooShortCanLookLikeSleep) {
  // A static program waits for ever if its queue overruns the lock of stdin. Where that lock lies
  // depends on the linker, so this program overruns its queue, and then waits if it is static.
  check_text("a.c", R"(#include <stdio.h>
    #include <sys/auxv.h>
    int queue[5], tail;
    int main() { for (int cell; scanf("%d", &cell) == 1 && tail < 6;) queue[tail++] = cell;
      const int is_static = getauxval(AT_BASE) == 0;
      if (is_static) pause(); })",
             "", "--time 1");
  EXPECT_TRUE(gave(1,
                   {"\ntime limit: stopped while waiting",
                    "\n\na.c:4: the sanitizers found an index out of range (index 5 "},
                   {"one more run", "may not be"}));
}

TEST_F(Slowness, AFrameWithoutALineIsNotTakenForItsCaller) {
  // The first look, which runs under runpy, gets what CPython prints now and then.
  // It then removes the file, so that the next look is a real one.
  const std::string trace = scratch_ / "trace";
  for (const std::string frame : {"File \"Main.py\", line ??? in spin", "<invalid frame>"}) {
    write_file(trace, "Thread 0x1 (most recent call first):\n  " + frame +
                          "\n  File \"Main.py\", line 7 in <module>\n");
    check_text("a.py",
               "import os, signal, sys; trace = '" + trace +
                   "'\ndef show(*a): text = open(trace).read(); os.remove(trace); sys.exit(text)\n"
                   "if 'runpy' in sys.modules and os.path.exists(trace):\n"
                   "    signal.signal(signal.SIGUSR1, show)\n"
                   "def spin(n):\n    while n > 0: n |= 1\nspin(len(input()))",
               "", "--time 0.5");
    EXPECT_TRUE(gave(1, {"\na.py:6" + kWasAt})) << frame;
    EXPECT_FALSE(exists(scratch_ / "trace"));
  }
}

TEST_F(Slowness, TheScratchFolderMayHaveKoreanLetters) {
  check_text("a.py", kEndlessLoops[3].second, "mkdir 임시; TMPDIR=임시", "--time 0.5");
  EXPECT_TRUE(gave(1, {"\na.py:3" + kWasAt}));
}

TEST_F(Slowness, APythonFileSeesItsUsualNameAndArguments) {
  check_text("a.py",
             "import sys\nif __name__ == '__main__' and sys.argv == ['Main.py'] and __file__:\n"
             "    for n in iter(input().__len__, 0): n |= 1",
             "", "--time 0.5");
  EXPECT_TRUE(gave(1, {"\na.py:3" + kWasAt}));
}

TEST_F(Slowness, WithoutALineNothingIsSaidAndNothingIsLeftRunning) {
  check_text("a.py",
             "import os, signal\nsignal.signal(signal.SIGUSR1, lambda *a: None)\ninput()\n"
             "open('" +
                 (scratch_ / "runs").string() +
                 "', 'a').write(f'{os.getpid()}\\n')\nwhile True: pass",
             "", "--time 1");
  EXPECT_TRUE(gave(1, {"\ntime limit", kEndless}, {"a.py:"}));
  // Two runs give the verdict, one shows that it reads its input, and one looks for the line.
  sh("wc -l < runs; for id in $(cat runs); do kill -0 $id 2> /dev/null && echo left; done");
  EXPECT_EQ(last_.out, "4\n");
  check_text("a.c", kEndlessLoops[0].second,
             with_script("gcc", R"(case "$*" in *-fsanitize*) exit 1;; esac; exec gcc "$@")"),
             "--time 0.5");
  EXPECT_TRUE(gave(1, {"\ntime limit", kEndless}, {"a.c:"}));
}

TEST_F(Slowness, TheSignalMayComeDuringAnAllocation) {
  // With this option, nearly all the time would go into recording each allocation's stack trace.
  check_text("a.cpp", R"(#include <bits/stdc++.h>
    extern "C" const char* __asan_default_options() { return "fast_unwind_on_malloc=0"; }
    int main() { for (std::list<int> q = {std::cin.get()};; q.pop_front()) q.push_back(q.back()); })",
             "", "--time 0.5");
  EXPECT_TRUE(gave(1, {"\na.cpp:3" + kWasAt}));
}

TEST_F(Slowness, ClangGivesTheLineToo) {
  check_text("a.cpp", kEndlessLoops[1].second, with_script("g++", R"(exec clang++ "$@")"),
             "--time 1");
  EXPECT_TRUE(gave(1, {"\na.cpp:3" + kWasAt}));
}

}  // namespace
