// After a time limit, a report says where the program was. These programs would need minutes.
#include "languages/fixture.h"

namespace {

using Slowness = Languages;

const std::string kWasAt = ": in one more run, it was at this line when its time ran out\n    ";
const std::string kEndless = "a loop probably does not end";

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

TEST_F(Slowness, UnderPyPyOnlyTheLoopIsKnownAndATableGivesTheLine) {
  write_file(scratch_ / "b.c", kEndlessLoops[0].second);
  check_text("a.py", kEndlessLoops[3].second, "", "--time 1 --pypy b.c");
  EXPECT_TRUE(gave(1, {".in  stopped, line 3\na.py ", ".in  stopped, line 3\n\n",
                       "a.py:3: in one more run, it was somewhere in the loop at this line"}));
}

TEST_F(Slowness, AListAsAQueue) {
  copy("usual_tomato.py", "a.py", "s/deque(/list(/; s/popleft()/pop(0)/");
  sh("judge check tomato a.py --cases 0 --shrink-time 0");
  EXPECT_TRUE(
      gave(1, {"(--time changes it)", "\nshape 'all ripe' is made to find ", kWasAt}, {kEndless}));
  // It is nearly always at line 10, which has the pop, but it may be anywhere in that loop.
  const int line = std::stoi(last_.out.substr(last_.out.find("\na.py:") + 6));
  EXPECT_TRUE(9 <= line && line <= 15) << last_.out;
}

// Each of these mistakes is put on one line, in a loop that takes nearly all the time.
TEST_F(Slowness, ASearchFromEachRipeTomato) {
  copy("usual_tomato.cpp", "a.cpp",
       "s/^  int days = 0;/  static int day[102 * 102 * 102];\\n"
       "  for (auto ripe = queue; unripe > 0 \\&\\& !ripe.empty(); ripe.pop()) { "
       "for (int\\& d : day) d = 0; std::queue<int> q; for (q.push(ripe.front()); !q.empty(); "
       "q.pop()) "
       "for (int s : steps) if (box[q.front() + s] == 1 \\&\\& !day[q.front() + s]++) "
       "q.push(q.front() + s); }\\n&/");
  sh("judge check tomato a.cpp --time 2 --cases 0 --shrink-time 0");
  EXPECT_TRUE(gave(1, {"\nshape '10% ripe' is made to find a search from each ripe tomato",
                       "\na.cpp:21" + kWasAt + "for (auto ripe"}));
}

TEST_F(Slowness, AScanOfTheBoxEachDay) {
  copy("usual_tomato.cpp", "a.cpp",
       "s/^    const std::size_t today/    for (volatile int\\& cell : box) if (cell > 2) return "
       "1;\\n&/");
  sh("judge check tomato a.cpp --time 4 --cases 0 --shrink-time 0");
  EXPECT_TRUE(gave(1, {"\nshape 'snake' is made to find a scan of the whole box each day\n",
                       "\na.cpp:22" + kWasAt + "for (volatile"}));
}

TEST_F(Slowness, WithoutALineNothingIsSaidAndNothingIsLeftRunning) {
  check_text("a.py",
             "import os, signal\nsignal.signal(signal.SIGINT, lambda *a: None)\ninput()\n"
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
  // With this option, nearly all the time would go into recording the calls of each allocation.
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
