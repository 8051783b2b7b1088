// judge check on a source file in each language. CI runs these; ctest does not, since they need
// Java, Python, PyPy and Node.
#include "languages/fixture.h"

namespace {

TEST_F(Languages, EachHasItsJudgesLimits) {
  sh("touch a.c a.cpp a.java a.py a.js; judge check 7569 a.*; judge check 7569 --pypy a.py;"
     "judge check 1861 a.*");
  EXPECT_TRUE(
      gave(1, {"C on BOJ: 1 s, 256 MiB of memory, 256 MiB of stack\n", "C++ on BOJ: 1 s, 256 MiB",
               "Java on BOJ: 3 s, 528 MiB of memory, 512 MiB", "Python on BOJ: 5 s, 544 MiB",
               "PyPy on BOJ: 5 s, 640 MiB", "JavaScript on BOJ: 5 s, 512 MiB of memory, 64 MiB",
               "C++ on SWEA: 1 s, 256 MiB of memory, 1 MiB of stack\n",
               "Java on SWEA: 2 s, 256 MiB of memory, 1 MiB", "PyPy on SWEA: 4 s, 256 MiB",
               "a.js: note: SWEA takes no JavaScript"}));
}

struct Pair {
  std::string name;
  std::string problem;
  std::string file;
  std::string mistake;  // For sed.
};

std::ostream& operator<<(std::ostream& out, const Pair& pair) { return out << pair.name; }

class Pairs : public Languages, public testing::WithParamInterface<Pair> {};

TEST_P(Pairs, ARightAWrongAndABrokenSolution) {
  const auto& [name, problem, file, mistake] = GetParam();
  const std::string ending = std::filesystem::path(file).extension();
  copy(file, "right" + ending);
  copy(file, "wrong" + ending, mistake);
  copy(file, "broken" + ending, "$s/$/)/");
  check(problem + " right.* wrong.* broken.*");
  EXPECT_TRUE(gave(1, {"right" + ending + "   accepted", "wrong" + ending + "   wrong answer",
                       "broken" + ending + "  compile error"}));
}

const Pair kPairs[] = {
    {"C", "tomato", "tomato.c", "s/d < 6/d < 5/"},
    {"Cpp", "tomato", "../../../src/textbook/tomato.cpp", "s/c.z < layers/c.z < 1/"},
    {"Java", "square_room", "Solution.java", "s/>= best/> best/"},
    {"Python", "tomato", "tomato.py", "s/day + 1/day + 2/"},
    {"PyPy", "square_room", "square_room.py", "s/>= best/> best/"},
    {"JavaScript", "tomato", "tomato.js", "s/place > 0/place > 1/"},
};
INSTANTIATE_TEST_SUITE_P(All, Pairs, testing::ValuesIn(kPairs), testing::PrintToStringParamName());

TEST_F(Languages, JavaAsAnIdeSavesIt) {
  copy("Solution.java", "-정사각형 방 (1).java",
       "1s/^/\xEF\xBB\xBFpackage 연습.swea; \\/\\/ \xC5\xE4\xB8\xB6\xC5\xE4/; s/int side =/var "
       "side =/;"
       "s/public class Solution/class Helper {} public class 풀이/");
  sh("LC_ALL=C judge check 1861 ./-* --time 60 --cases 0 --samples .");
  EXPECT_TRUE(
      gave(0, {"note: SWEA wants the class to be called Solution, not 풀이\n",
               "note: SWEA wants no package line", "note: SWEA has Java 8", "\naccepted\n"}));
}

TEST_F(Languages, GarbageIsNotHeldAgainstJavaButLiveDataIs) {
  const std::string litter =
      "s/int side = next();/& if (side > 900) for (int i = 0; i < 2000; i++) "
      "kept[i % KEPT] = new int[250000];/; s/static int next/"
      "static int[][] kept = new int[2000][]; static int KEPT = ";
  copy("Solution.java", "garbage.java", litter + "20; &/");
  copy("Solution.java", "live.java", litter + "2000; &/");
  check("1861 garbage.java live.java --shrink-time 0");
  EXPECT_TRUE(gave(1, {"garbage.java  accepted", "live.java     memory limit"}));
}

TEST_F(Languages, TheStackReachesTheJvmAndNode) {
  write_file(scratch_ / "Main.java", R"(public class Main {
    static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }
    public static void main(String[] a) { System.out.println(dive(200000)); } })");
  write_file(scratch_ / "a.js",
             "const dive = n => n && 1 + dive(n - 1); console.log(dive(200000))");
  for (const std::string solution : {"Main.java", "-- java Main.java", "a.js", "-- node a.js"}) {
    sh("judge check tomato --time 60 " + solution);
    EXPECT_TRUE(gave(1, {"    200000\n"}));
    sh("judge check tomato --time 60 --stack 1 " + solution);
    const bool is_java = solution.back() == 'a';
    EXPECT_TRUE(gave(
        1, {is_java ? "(StackOverflowError)" : "(RangeError)", "The stack of 1 MiB overflowed"}));
  }
}

TEST_F(Languages, SetUpIsToldFromACrash) {
  copy("tomato.py", "file.py", R"(s/^import sys/&; sys.stdin = open("input.txt")/)");
  sh("echo 2 2 1 1 1 1 1 > input.txt; judge check tomato file.py; ls");
  EXPECT_TRUE(
      gave(0, {"(FileNotFoundError)", "without reading", "\nfile.py\ninput.txt\n"}, {"tomato_"}));
  copy("tomato.js", "typo.js", "s/queue.push(i)/큐.push(i)/");
  check("tomato typo.js");
  EXPECT_TRUE(gave(1, {"ReferenceError: 큐 is not defined", "saved as"}));
}

TEST_F(Languages, MemoryThatIsReservedButNotUsedGetsANote) {
  const std::string note = "note: it reserves more than ";
  const std::string c =
      "#include <stdio.h>\nint box[101][1001][SIDE];\n"
      "int main() { scanf(\"%d\", box[9][9]); puts(\"4\"); }";
  check_text("a.c", replaced(c, "SIDE", "1001"));
  EXPECT_TRUE(gave(0, {note + "256 MiB", "very large array\n", "\naccepted\n"}));
  check_text("a.c", replaced(replaced(c, "SIDE", "1001"), "4", "5"));
  EXPECT_TRUE(gave(1, {note, "\nwrong answer\n"}));
  check_text("a.c", replaced(c, "SIDE", "501"));
  EXPECT_TRUE(gave(0, {}, {"note:"}));
  check_text(
      "a.cpp",
      "#include <cstdio>\n#include <thread>\nint main() { std::thread(puts, \"4\").join(); }");
  EXPECT_TRUE(gave(0, {}, {"note:"}));
  check_text("a.py", "import threading\nthreading.Thread(target=print, args=[4]).start()", "",
             "--pypy");
  EXPECT_TRUE(gave(0, {}, {"note:"}));
  const std::string python = "import sys\nsys.setrecursionlimit(10**6)\nprint(4)";
  check_text("a.py", python, "", "--pypy");
  EXPECT_TRUE(gave(0, {note + "640 MiB", "setrecursionlimit\n"}));
  check_text("a.py", replaced(python, "6", "5"), "", "--pypy");
  EXPECT_TRUE(gave(0, {}, {"note:"}));
  check_text("a.py", python);
  EXPECT_TRUE(gave(0, {}, {"note:"}));
}

TEST_F(Languages, ARunNearTheLimitGetsANote) {
  // The program watches its own CPU time, so the machine's speed does not matter.
  check_text(
      "a.c",
      "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC * 1.7); puts(\"4\"); }", "",
      "--time 2");
  EXPECT_TRUE(gave(0, {"\nnote: a run took 1.", "near the limit of 2 s", "\naccepted\n"}));
}

}  // namespace
