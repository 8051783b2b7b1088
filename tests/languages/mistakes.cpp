#include "languages/mistakes.h"

namespace {

using Code = std::vector<std::string>;
using Table = std::vector<WrongSolution>;

const std::string kWrong = "wrong answer\n";
const std::string kFlood = "wrong answer: stopped for flooding its output\n";
const std::string kCrash = "runtime error: ";
const std::string kSlow = "time limit: more than ";
const std::string kTooLarge = "memory limit: more than ";
const std::string kHedge = "this may not be the cause, but ";

// A solution that runs out of time would need ten times its limit or more.
const std::string kOneSecond = "--time 1";
// Here chance must not find another input first.
const std::string kShapesOnly = "--cases 0 --samples . ";

const Piece kFile = {
    "It failed without reading standard input. Look for a wrong file name, or for input\n"
    "from a file: freopen, fopen, ifstream, sys.stdin = open(...), System.setIn.\n"
    "Use only standard input and output, and check again."};
const Piece kFewCells = {
    "The input has only a few cells. So probably a search tries every path, or some loop\n"};
const Piece kGrowsWithoutEnd = {
    "The input has only a few cells. So look for a queue, a list or a recursion that grows\n"
    "without end, as when cells are not marked, or for a very large array."};
const Piece kUsualCauses = {"Usual causes of a time limit in this problem"};
const Piece kLongStderr = {
    "This may not be the cause, but it prints a great deal to stderr, and that takes time.\n"
    "Check it again without that output."};
const Piece kPyPy = {"BOJ also has PyPy. With --pypy, this input "};
const Piece kFullStack = {"The stack of 1 MiB overflowed"};
const Piece kDebugging = {"The right answer is there among extra lines"};
const Piece kLoopOrDebugging = {
    "It prints far more than the answer. Look for a loop that does not end, or for\n"
    "debugging output."};
const Piece kMildData = {
    "It would probably pass SWEA's downloadable cases. But the statement allows this input:\n"};

Piece perhaps(const Piece& piece) { return {piece.beginning, piece.code, true}; }
Piece was_at(const Code& code) { return {"in one more run, it was at this line", code}; }
Piece was_near(const Code& code) { return {"in one more run, it was at or near this line", code}; }
Piece found(const std::string& what, const Code& code) {
  return {"the sanitizers found " + what, code};
}
Piece found_with_doubt(const std::string& what, const Code& code) {
  return {kHedge + "the sanitizers found " + what, code};
}
Piece made_to_find(const std::string& mistake) {
  return {"This may not be the cause, but that shape is made to find " + mistake};
}

WrongSolution row(const std::string& name, const std::string& file, const std::string& mistake,
                  const std::string& verdict, const std::vector<Piece>& advice = {},
                  const std::string& counterexample = "", const std::string& options = "") {
  return {name, file, mistake, verdict, advice, counterexample, options};
}

Table tomato_in_cpp() {
  const std::string flat = "usual_tomato.cpp";
  const std::string box = "box_tomato.cpp";
  const std::string gen = "build/judge gen tomato ";
  const std::string reads_a_file = R"(s/^int main.*/& std::freopen("input.txt", "r", stdin);/;)";
  const std::string guarded_file =
      R"(s/^int main.*/& if (std::fopen("in.txt", "r")) std::freopen("in.txt", "r", stdin);/;)";
  const std::string reads_an_ifstream =
      R"(s/<algorithm>/<fstream>/; s/std::scanf.*/static std::ifstream in("in"); in >> number;/;)";
  const std::string overrun =
      R"(s/^  m = next/  for (volatile int z = 0; z < 1000; ++z) box[z][0][0] = 0;\n&/;)";
  const std::string harmless_index = R"(s/\(!is_inside(to)\) || \(.* != 0\)/\2 || \1/;)";
  const std::string bad_free =
      "a bad free or delete: the memory was already freed, did not come from malloc or new, or was "
      "damaged by a bad index\n";
  const Code search = {"while (!queue", "from", "step", "inside(", "box[z]", "unripe", "push"};
  return {
      row("TallGrid", "../../../samples/tomato/wrong.cpp", "", kWrong, {}, "layers_apart"),
      row("SidesSwapped", flat, R"(s/&width, &depth/\&depth, \&width/)", kWrong, {},
          "width_and_depth"),
      row("NeverUpward", "../../../src/textbook/tomato.cpp", "s/{0, 0, 1}/{0, 0, 0}/", kWrong, {},
          "six_steps"),
      // The latest input that passes is none_ripe, which runs no search.
      row("NeverUpwardAndAHarmlessIndex", "../../../src/textbook/tomato.cpp",
          harmless_index + "s/{0, 0, 1}/{0, 0, 0}/", kWrong,
          {found_with_doubt("an index out of range (index -1 ", {"!is_inside(to)"})}),
      // The same harmless index, beside a crash on the next input after none_ripe.
      row("FailedAssertionAndAHarmlessIndex", "../../../src/textbook/tomato.cpp",
          harmless_index + R"(s/<iostream>/&\n#include <cassert>/;)"
                           R"(s/^  return unripe > 0/  assert(layers < 3);\n&/)",
          kCrash + "signal 6",
          {found("a call that aborts", {"assert("}),
           found_with_doubt("an index out of range (index -1 ", {"!is_inside(to)"})}),
      row("AllRipe", flat, "s/unripe > 0 ?/unripe > 0 || days == 0 ?/", kWrong, {}, "all_ripe"),
      row("NoneRipe", flat, R"(s/unripe > 0 ?/unripe > 0 \&\& days > 0 ?/)", kWrong, {},
          "none_ripe"),
      row("SizeInTheLoop", flat, "s/i < today/i < queue.size()/", kWrong, {}, "boj_2"),
      row("ScanEachDay", flat,
          "s/^    const std::size_t today/    for (volatile int\\& c : box) if (c > 2) return "
          "1;\\n&/",
          kSlow + "3 s of CPU time (--time changes it)\nfailed on shape 'snake'",
          {was_at({"for (volatile"}), kUsualCauses}, gen + "snake", "--time 3 --cases 0"),
      row("SearchFromEach", flat,
          "s/^  int days = 0;/  static int day[102 * 102 * 102];\\n"
          "  for (auto ripe = queue; unripe > 0 \\&\\& !ripe.empty(); ripe.pop()) {"
          " for (int\\& d : day) d = 0; std::queue<int> q;"
          " for (q.push(ripe.front()); !q.empty(); q.pop()) for (int s : steps)"
          " if (box[q.front() + s] == 1 \\&\\& !day[q.front() + s]++) q.push(q.front() + s); "
          "}\\n&/",
          kSlow, {was_at({"for (auto ripe"}), kUsualCauses}, "", "--time 2 --cases 0"),
      row("RipeCellsMarkedOnLeaving", "tomato.c",
          "s/box.at. = 1, queue/box[at] = -2, queue/; s/^    day = box/"
          "    if (box[queue[head]] < 0) box[queue[head]] = 1;\\n&/; s/^      const int to = "
          ".*/&\\n"
          "      if (box[to] == -2 \\&\\& unripe) box[to] = 1, queue[tail++] = to;/",
          "",
          {found("an index out of range (index 1000000 ", {"queue[tail++]"}),
           perhaps(found("an index out of range", {"queue["}))},
          gen + "'10% ripe'"),
      row("MarkedLate", box,
          "s/int z, y, x;/int z, y, x, day = 0;/; /= days + 2/d; /--unripe/d;"
          "s/^    days = box.*/    days = from.day; int\\& cell = box[from.z][from.y][from.x];"
          " if (cell == 0) --unripe; cell = days + 1;/; s/push({z, y, x/&, days + 1/",
          kWrong, {}, "marked_late"),
      row("ReadBeforeTheBoundsCheck", box,
          "s/!inside(z, y, x) || box.z..y..x. != 0/box[z][y][x] != 0 || !inside(z, y, x)/", kCrash,
          {found("an index out of range (index -1 out of bounds for type 'int [100]",
                 {"!inside("})},
          "", "--cases 0"),
      row("ArrayOf99", box, "s/box.100..100..100./box[100][100][99]/", kWrong,
          {found("an index out of range (index 99 out of bounds for type 'int [99]')", {"next()"}),
           perhaps(found("an index out of range (index 99 ", {"!inside("})),
           perhaps(found("an index out of range (index 99 ", {"days + 2"})),
           perhaps(found("an index out of range (index 99 ", {"days = box"}))},
          "", "--cases 0"),
      // The official examples overrun these rows too, and pass by luck.
      row("RowsOfNCells", box,
          "/^int box/d; s/^  int unripe = 0;/& using Row = std::vector<int>;"
          " std::vector<std::vector<Row>> box(h, std::vector<Row>(n, Row(n)));/",
          kCrash + "signal 6",
          {found("an index out of range", {"= next()"}),
           found("an index out of range", {"!inside("}),
           found("an index out of range", {"days + 2"}),
           found("an index out of range", {"days = box"}), found(bad_free, {"}"})}),
      row("SecondDelete", box,
          R"(s/^  std::printf.*/& int* volatile row = new int[m]; delete[] row;\ndelete[] row; \/\/ Again./)",
          kCrash + "signal 6", {found(bad_free, {"Again"})}),
      row("LoopTo99", box, "s/x < m;/x < m \\&\\& x < 99;/", kWrong,
          {made_to_find("an array or a loop that stops short of 100")}, "", "--cases 0"),
      row("HarmlessFill", box,
          "s/^  int unripe = 0;/& std::fill(\\&box[0][0][0], \\&box[100][0][0], -1);/; s/, {0, 0, "
          "1}//",
          kWrong),
      row("ReturnsOne", box, "s/^  std::printf.*/& return 1;/",
          kCrash + "status 1 (a judge wants status 0)\n"),
      row("NoPop", box, "/queue.pop/d", kSlow, {was_at(search), kFewCells}, "", kOneSecond),
      row("NeverMarks", box, "/= days + 2/d", kTooLarge, {kGrowsWithoutEnd}),
      row("DebuggingOutput", box, R"(s/^    queue.pop.*/& std::printf("day %d\\n", days);/)",
          kWrong, {kDebugging}),
      row("DebuggingOutputOnStderr", "../../../src/textbook/tomato.cpp",
          "s/^      const Cell to = .*/& for (int n : {from.x, from.y, from.z, to.x, to.y, to.z}) "
          "std::cerr << n << std::endl;/",
          kSlow, {was_at({"std::cerr", "is_inside"}), kLongStderr, kUsualCauses}, "",
          kShapesOnly + kOneSecond),
      row("DebuggingOutputAndALayerTooMany", box,
          R"(s/^    queue.pop.*/& std::printf("at %d %d %d\\n", from.z, from.y, from.x);/;)"
          "s/z < h/z <= h/; s/--unripe/if (z < h) &/; s/days + 2/box[from.z][from.y][from.x] + 1/;"
          "s/days = box/if (from.z < h) &/",
          kWrong, {}, "", "--shrink-time 100"),
      row("FreopenAndGetchar", box,
          reads_a_file + "s/std::scanf.*/while ((number = std::getchar()) < 48) continue;/",
          "time limit: more than 1 s of CPU time\n", {kFile}, "", kOneSecond),
      row("FopenAndFscanf", box,
          R"(s/std::scanf(/static FILE* file = std::fopen("input.txt", "r"); std::fscanf(file, /)",
          kCrash, {kFile}),
      row("Ifstream", box, reads_an_ifstream, kWrong, {kFile}),
      row("IfstreamAndTheBadIndexThatFollows", box,
          reads_an_ifstream +
              R"(s/^  int unripe = 0;/& std::vector<int> day(m * n * h); std::printf("%d", day[0]);/)",
          kCrash, {kFile}),
      row("FreopenAndAWarning", box, reads_a_file + "s/int days = 0/int days/", kWrong, {kFile}),
      row("FreopenAndTheBadIndexThatFollows", box,
          reads_a_file + "s/^  int unripe = 0;/& std::vector<int>(h).at(0) = 0;/", kCrash, {kFile}),
      row("GuardedFreopenAndAnOverrun", box, guarded_file + overrun, kCrash,
          {found("an index out of range (index 100 ", {"volatile"})}),
      row("FopenOrStdinAndAnOverrun", box,
          overrun +
              R"(s/std::scanf(/static FILE* f = std::fopen("in", "r"); std::fscanf(f ? f : stdin, /)",
          kCrash, {kFile}),
      row("DebuggingFileAndAnOverrun", box,
          overrun + R"(s/^int main.*/& std::fputs("start", std::fopen("log.txt", "w"));/)", kCrash,
          {kFile}),
      row("FreopenOnlyAtHome", box,
          R"(s/^int main.*/&\n#ifdef LOCAL\nfreopen("in", "r", stdin);\n#endif/; /std::scanf/d)",
          kWrong),
  };
}

Table tomato_in_other_languages() {
  const std::string python = "usual_tomato.py";
  const std::string java = "usual_tomato.java";
  const Code search = {"queue", "STEPS", "c, b, a", "box[c]"};
  const Code java_search = {"for (", "from", "today", "z < 0"};
  const std::string never_empty = "s/popleft()/__getitem__(0)/;";
  const std::string a_thread_was_at = "in one more run, one of its threads was at this line";
  const std::string in_a_thread =
      "s/^spread(box, ripe)/import threading\\n"
      "t = threading.Thread(target=spread, args=(box, ripe))\\nt.start()\\nt.join()/";
  const std::string java_never_marks = "/box.z..y..x. = 1;/d; /unripe--/d;";
  const std::string java_in_a_thread =
      "s/^  public static void main/  static int[] result;\\n&(String[] a) throws Exception {\\n"
      "Thread t = new Thread(null, () -> { try { solve(a); } catch (IOException e) {} }, \"t\", "
      "1 << 26);\\nt.start(); t.join(); }\\nstatic void solve/;";
  const std::string java_prints_in_columns =
      R"(s/^ *if .box.z..y..x. == 0/System.err.printf("%3d", box[z][y][x]); &/;)";
  const std::string java_prints_digits =
      R"(s/^ *if .box.z..y..x. == 0/System.err.print(box[z][y][x]); &/;)";
  const std::string past_the_end = kCrash + "status 1 (ArrayIndexOutOfBoundsException)\n";
  const Piece bad_index = {"Exception in thread \"main\" java.lang.ArrayIndexOutOfBounds",
                           {"x > m"}};
  const Piece full_heap = {"Exception in thread \"t\" java.lang.OutOfMemoryError", {"queue.add"}};
  return {
      row("PythonOneSearchEach", python,
          "s/^spread(box, ripe)/for one in ripe: spread(box, [one])/", kWrong, {}, "two_ripe"),
      row("PythonNegativeIndex", python, "s/0 <= //g", kWrong, {}, "corridor"),
      row("PythonListAsQueue", python, "s/deque(/list(/; s/popleft()/pop(0)/", kSlow,
          {was_at(search), kPyPy, kUsualCauses}, "build/judge gen tomato '50% ripe'",
          "--time 3 --input input"),
      row("PythonScanEachDay", python,
          "s/^spread(box, ripe)/for day in range(M * N * H): "
          "[box[z][y][x] for z in range(H) for y in range(N) for x in range(M)]\\n&/",
          kSlow, {was_at({"for day"}), kPyPy, kUsualCauses}, "", "--time 0.5 --cases 0"),
      row("PythonMerelySlow", python, "", kSlow, {was_at({""}), kPyPy, kUsualCauses}, "",
          "--time 0.3 --cases 0"),
      row("PythonTriesEveryPath", python,
          "s/^spread(box, ripe)/def dfs(at, path):\\n"
          "    for to in [tuple(map(sum, zip(at, step))) for step in STEPS]:\\n"
          "        if to not in path and all(0 <= i < n for i, n in zip(to, (H, N, M))):\\n"
          "            dfs(to, path + [to])\\nif H > 1: dfs(ripe[0], ripe)\\n&/",
          kSlow, {was_at({"for to", "if to", "dfs(to", "def dfs"}), kFewCells}, "", kOneSecond),
      row("PythonNoPop", python, never_empty, kSlow, {was_at(search), kFewCells}, "", kOneSecond),
      row("PythonNoPopInAThread", python, never_empty + in_a_thread, kSlow,
          {was_at(search), kFewCells}, "", kOneSecond),
      row("PythonNoPopInAThreadThatIsNotJoined", python,
          never_empty + "s/^spread(box, ripe)/import threading\\n"
                        "threading.Thread(target=spread, args=(box, ripe)).start()/",
          kSlow, {was_at(search), kFewCells}, "", kOneSecond),
      row("PythonNoPopBesideASleepingThread", python,
          never_empty +
              "s/^spread(box, ripe)/import threading, time\\n"
              "threading.Thread(target=lambda: time.sleep(1000), daemon=True).start()\\n&/",
          kSlow, {{a_thread_was_at, search}, {a_thread_was_at, {"time.sleep"}}, kFewCells}, "",
          kOneSecond),
      row("PyPyNoPop", python, never_empty, kSlow, {was_near(search), kFewCells}, "",
          "--time 1 --pypy"),
      row("PyPyNoPopInAThread", python, never_empty + in_a_thread, kSlow,
          {{"in one more run, it was only waiting for a thread at", {"t.join()"}}, kFewCells}, "",
          "--time 1 --pypy"),
      row("PythonWaitsForAnEmptyQueue", python,
          "s/^    queue = deque.*/    from queue import Queue\\n    queue = Queue()/; "
          "s/popleft/get/",
          "time limit: stopped while waiting", {was_at({"queue.get()"})}, "", "--time 0.5"),
      row("PythonIndexPastTheEnd", python, "s/a < M/a <= M/", kCrash, {{"IndexError", {"a <= M"}}}),
      row("PythonOpensAFile", python, R"(s/^STEPS/import sys; sys.stdin = open("input.txt")\n&/)",
          kCrash, {{"FileNotFoundError", {"open("}}, kFile}),
      row("JavaSizeInTheLoop", java, "s/i < today/i < queue.size()/", kWrong, {}, "boj_2"),
      row("JavaSidesSwapped", java, "s/int m =/int k =/; s/int n =/int m =/; s/int k =/int n =/",
          kCrash,
          {{"Exception in thread \"main\" java.lang.NullPointerException", {"input.readLine()"}}},
          "width_and_depth"),
      row("JavaNoPop", java, "s/queue.poll/queue.peek/", kSlow, {was_near(java_search), kFewCells},
          "", "--time 2"),
      row("JavaNoPopBesideASleepingThread", java,
          "s/queue.poll/queue.peek/; s/^    BufferedReader/new Thread(() -> { "
          "while (true) java.util.concurrent.locks.LockSupport.park(); }).start();\\n&/",
          kSlow, {was_near(java_search), kFewCells}, "", "--time 2"),
      row("JavaNeverMarksInAThread", java, java_never_marks + java_in_a_thread, kTooLarge,
          {full_heap}, "", "--memory 64"),
      row("JavaNeverMarksInAThreadThatMainNeeds", java,
          java_never_marks + java_in_a_thread + "s/t.join();/&\\nresult[0] = 1;/;" +
              "s/System.out/result = new int[1]; &/",
          kTooLarge, {full_heap}, "", "--memory 64"),
      // A static queue keeps its memory, so the JVM may have none left for a stack trace.
      row("JavaNeverMarksWithAStaticQueue", java,
          java_never_marks + "/new ArrayDeque/d;" +
              "s/^public class.*/& static Queue<int[]> queue = new LinkedList<>();/",
          kTooLarge, {perhaps({"Exception", {"queue.add"}})}, "", "--memory 64"),
      row("JavaIndexAfterAnUnfinishedLine", java, java_prints_in_columns + "s/x >= m/x > m/",
          past_the_end, {bad_index}),
      row("JavaIndexAfterUnfinishedDigits", java, java_prints_digits + "s/x >= m/x > m/",
          past_the_end, {bad_index}),
      row("JavaNeverMarksAfterAnUnfinishedLine", java, java_prints_in_columns + java_never_marks,
          kTooLarge,
          {{"Exception in thread \"main\" java.lang.OutOfMemoryError", {"queue.add"}},
           kGrowsWithoutEnd}),
      row("JavaOpensAFile", java,
          R"(s/^    BufferedReader/System.setIn(new FileInputStream("in"));&/)", kCrash,
          {{"Exception in thread \"main\" java.io.FileNotFound", {"setIn"}}, kFile}),
      row("JavaScriptShift", "tomato.js",
          "s/^for (const from of queue) {/while (queue.length > 0) { const from = queue.shift();/",
          kSlow, {was_near({"from", "box[to]", "queue", "step"}), kUsualCauses}, "",
          "--time 3 --cases 0"),
  };
}

Table maze() {
  const std::string cpp = "../../../src/textbook/maze.cpp";
  const std::string python = "usual_maze.py";
  const std::string java = "usual_maze.java";
  const std::string prints_each_cell =
      R"(s/^    queue.pop.*/& std::cout << "at " << from.z << "\\n";/;)";
  Table table = {
      row("NoReordering", cpp, "s/if (used.plate.)/if (plate != level)/", kWrong, {},
          "no_reordering"),
      row("NoTurning", cpp, "s/turn = 0; turn < 4/turn = 0; turn < 1/", kWrong, {}, "no_turning"),
      row("Transposed", cpp, "s/4 - y]/y]/", kWrong, {}, "boj_7"),
      row("Flipped", cpp,
          "s/^      if (cube.0..0..0. == 1)/      if (level == 2 \\&\\& turn == 1) for (int i = 0; "
          "i < 25; ++i) cube[2][i \\/ 5][4 - i % 5] = plates[plate][0][i \\/ 5][i % 5];\\n&/",
          kWrong, {}, "flipped"),
      row("TurnedInPlace", cpp,
          "s/^void rotate.*/& std::memcpy(to, from, 100);/; s/= from.y..x./= to[y][x]/", kWrong, {},
          "no_turning"),
      row("BlockedEntrance", cpp, "s/if (cube.0..0..0. == 1)//", kWrong, {}, "blocked_entrance"),
      row("NeverBack", cpp, "s/{0, 0, -1}, //", kWrong, {}, "never_back"),
      row("FirstRoute", cpp, R"(s/cube.4..4..4. == 1/& \&\& best == kNoRoute/)", kWrong, {},
          "boj_3"),
      row("SmallInfinity", cpp, "s/kNoRoute = 1000/kNoRoute = 50/", kWrong, {}, "long_52"),
      // The first inputs give this index too, and pass. The arrays have room to spare, so it is the
      // only sign of the mistake.
      row("BoundOf5", cpp,
          "s/to.x > 4/to.x > 5/; s/int cube.5./int cube[6]/; s/int distance.5..5..5./int "
          "distance[6][6][6]/",
          kWrong, {found_with_doubt("an index out of range (index 5 ", {"if (cube[to.z]"})}),
      row("DebuggingOutputThatFloods", cpp, prints_each_cell + "s/ && best > kFewestMoves//",
          kFlood, {kLoopOrDebugging}, "", "--shrink-time 100"),
      row("EndlessLoopThatFloods", cpp, prints_each_cell + "s/ || distance.* != -1//", kFlood,
          {kLoopOrDebugging}, "", "--shrink-time 100"),
      row("NoReturn", cpp, "/^  return kNoRoute/d", "",
          {found("execution reached the end of a value-returning function", {"shortest_route"}),
           {kHedge + "the compiler warns: control reaches end", {"}"}}}),
      row("PythonFirstRoute", python,
          "s/best == 12/best < 1000/; s/product(.order)/(c[::-1] for c in product(*order[::-1]))/",
          kWrong, {}, "first_route"),
      row("PythonNoReordering", python, "s/permutations(plates)/[plates]/", kWrong, {},
          "no_reordering"),
      row("PythonNeverMarks", python, "s/ and to not in moves//", kSlow,
          {was_at({"queue", "STEPS", "c, b, a", "moves", "cube[c]"}), kPyPy, kUsualCauses}, "",
          "--time 0.5"),
      row("JavaTransposed", java, R"(s/4 - i \/ 5/i \/ 5/)", kWrong, {}, "boj_7"),
      row("JavaIndexPastTheEnd", java, "s/z > 4/z > 5/", kCrash,
          {{"Exception in thread \"main\" java.lang.ArrayIndexOutOfBounds",
            {"cube[z][y][x] == 0"}}}),
  };
  for (int turn = 0; turn < 4; ++turn) {
    const std::string degrees = std::to_string(90 * turn);
    const std::string left_out = "level == 0 \\&\\& turn == " + std::to_string(turn);
    table.push_back(
        row("NoTurnBy" + degrees, cpp, "s/std::memcpy(cube/if (" + left_out + ") continue; &/",
            kWrong, {made_to_find("a turn that is left out")},
            "build/judge gen maze 'best stack turned by " + degrees + "'", kShapesOnly));
  }
  return table;
}

Table square_room() {
  const std::string cpp = "usual_square_room.cpp";
  const std::string python = "usual_square_room.py";
  const std::string java = "Solution.java";
  const std::string gen = "build/judge gen 1861 ";
  const std::string deep = " --stack 200";  // So that the recursion is not what fails.
  const std::string array_in_main =
      R"(s/int cases = 0;/& int mine[1000][1000]; std::sscanf("1", "%d", mine[0]);/;)";
  const Piece in_main = found("a stack overflow", {"int main"});
  const Piece local_arrays = {"Large local arrays belong outside"};
  const std::string tie = "s/count > best_count ||.*))/count ";
  return {
      row("FirstOfATie", cpp, tie + "> best_count)/", kWrong, {}, "tie"),
      row("LastOfATie", cpp, tie + ">= best_count)/", kWrong, {}, "swea_1"),
      row("NoMove", cpp, "s/int best_count = 0/int best_count = 1/", kWrong, {kMildData},
          "no_move"),
      row("CountsLeftOver", cpp, "/memset(counts/d", kWrong, {}, "left_over"),
      row("BestLeftOver", cpp, "s/int best_.* = 0/static &/", kWrong, {}, "left_over"),
      row("CountsLeftOverAndAWarning", cpp, "/memset(counts/d; s/best_start = 0/best_start/",
          kWrong, {{kHedge + "the compiler warns: ", {"best_start"}}}),
      row("BorderOfZero", "../../../src/textbook/square_room.cpp", "s/] = -1;/] = 0;/", kWrong, {},
          "swea_1"),
      row("BreakForContinue", "../../../src/textbook/square_room.cpp",
          "/start - 1/s/continue/break/", kWrong, {}, "whole_row"),
      row("OldBorder", cpp, "/memset(rooms/d", kWrong,
          {made_to_find("a border that is not written")}, gen + "'a small case after a larger one'",
          kShapesOnly),
      // The case that goes wrong here has no move, but it passes when it is the only case.
      row("OldBorderAndNoMove", cpp, "/memset(rooms/d", kWrong, {}, "",
          "--cases 300 --seed 7 --shrink-time 100"),
      row("MemsetOfTheCount", cpp, "s/sizeof counts/1002 * 1002/", kWrong,
          {made_to_find("an array that is only partly cleared")}, gen + "'two cases of N = 700'",
          kShapesOnly + deep),
      row("Recursion", cpp, "", kCrash,
          {found("a stack overflow", {"+= dfs("}), kFullStack, kMildData},
          gen + "'N = 1000, snake'", "--cases 0"),
      row("RecursionWithVectors", "vector_square_room.cpp", "", kCrash,
          {found("a stack overflow", {"= dfs("}), kFullStack, kMildData}, "",
          "--cases 0 --shrink-time 100"),
      row("ArrayInMain", cpp, array_in_main, kCrash, {in_main, local_arrays, kFullStack}, "swea_1"),
      row("ArrayInMainAndAGuardedFreopen", cpp,
          array_in_main + R"(s/int side = 0;/& if (fopen("in", "r")) freopen("in", "r", stdin);/)",
          kCrash, {in_main, local_arrays, kFullStack}),
      row("ArrayInMainAndFreopen", cpp,
          array_in_main + R"(s/int side = 0;/& freopen("in", "r", stdin);/)", kCrash,
          {in_main, local_arrays, kFullStack, kFile}),
      row("WalkFromEveryRoom", "../../../src/textbook/square_room.cpp", "/start - 1/d", kSlow,
          {was_at({"step", "to", "while", "return", "count"}), kUsualCauses, kMildData},
          gen + "'N = 1000, snake'", "--time 2 --input input"),
      row("PythonRowsWrap", "square_room.py", "s/side + 1/side/g", kWrong, {}, "row_ends"),
      // How deep PyPy can go depends on what it has compiled by then.
      row("PythonRecursion", python, "", kCrash,
          {{"RecursionError", {"dfs", "counts", "rooms", "STEPS"}}, perhaps(kMildData)}, "",
          "--cases 0"),
      row("PythonSplitsAtOneBlank", python, R"(s/split()/split(" ")/)", kCrash,
          {{"ValueError", {"split("}},
           {"The spacing is the cause: it passes without the blank at the end of each row, but\n"}},
          "", "--cases 0 --shrink-time 100"),
      row("JavaLastOfATie", java, "s/>= best/> best/", kWrong, {}, "tie"),
      row("JavaRecursion", java,
          "s/static int next/static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); } &/;"
          "s/ + best)/ + dive(best * 3) \\/ 3)/",
          kCrash,
          {{"Exception in thread \"main\" java.lang.StackOverflowError", {"int dive"}},
           kFullStack,
           kMildData},
          "", kShapesOnly + "--shrink-time 100"),
  };
}

}  // namespace

std::vector<WrongSolution> wrong_solutions() {
  const std::pair<std::string, Table> tables[] = {{"tomato", tomato_in_cpp()},
                                                  {"tomato", tomato_in_other_languages()},
                                                  {"maze", maze()},
                                                  {"square_room", square_room()}};
  Table all;
  for (const auto& [problem, table] : tables) {
    for (const WrongSolution& each : table) all.emplace_back(each).problem = problem;
  }
  return all;
}
