// judge check says what is wrong, and no more than it knows.
#include <algorithm>

#include "common/shell.h"
#include "judging/stored.h"

namespace {

using Reports = Shell;

const std::string kTomato = "judge check tomato --time 30 --cases 0 ";

TEST_F(Reports, TheFirstLineGivesTheTrueStack) {
  sh("ulimit -s 8192; judge check 7569 -- sh -c 'ulimit -s'");
  EXPECT_EQ(last_.out.substr(0, last_.out.find('\n')),
            "A command, taken as C or C++, on BOJ: 1 s, 256 MiB of memory, 8 MiB of stack (this "
            "system allows no more)");
  sh("judge check 7569 --stack 2 -- sh -c 'ulimit -s'");
  EXPECT_TRUE(gave(1, {" 2 MiB of stack\n", "    2048\n"}));
}

TEST_F(Reports, APlainRuntimeGetsItsLanguagesLimits) {
  sh("ln -s /bin/echo java; ln -s /bin/echo pypy3; judge check 16985 -- ./pypy3;"
     "judge check 1861 --stack 3 -- ./java Solution");
  EXPECT_TRUE(gave(1, {"PyPy on BOJ: 8 s, 1152 MiB", "Java on SWEA: 2 s, 256 MiB",
                       "    -Xmx262144k -Xss3072k Solution\n"}));
}

TEST_F(Reports, ALanguageThatStartsSlowlyGetsAQuarterOfTheSmallCases) {
  // This fails on the first small case, whose name has their number.
  write_file(scratch_ / "other", "#!/bin/sh\nread line; exit 1");
  sh("chmod +x other; ln -s other python3; ln -s other java; for p in python3 java other; do "
     "judge check maze --samples . --shrink-time 0 --save $p.saved -- ./$p | grep -o ' 1 of "
     "[0-9]*$'; done");
  EXPECT_EQ(last_.out, " 1 of 25\n 1 of 25\n 1 of 100\n");
}

TEST_F(Reports, AUsersOwnHeapIsLeftAlone) {
  sh("ln -s /bin/echo java; judge check 1861 -- ./java -Xms1024m Solution");
  EXPECT_TRUE(gave(1, {"    -Xss1024k -Xms1024m Solution\n"}));
}

TEST_F(Reports, SetUpIsNotACounterexample) {
  // The second passes the first sample by luck.
  for (const char* command : {"sh no_such_script", "echo -1"}) {
    sh(kTomato + "-- " + command);
    EXPECT_TRUE(gave(1, {"without reading standard input"}, {"expected:"}));
    EXPECT_EQ(saved_inputs(find_problem("tomato"), scratch_ / ".").size(), 0U);
  }
  for (const char* command : {"head -n 1", "head -n 1 /dev/stdin"}) {
    sh(kTomato + "-- " + command);
    EXPECT_TRUE(gave(1, {"saved as"}));
  }
}

TEST_F(Reports, APipeShowsWhetherAProgramReads) {
  const auto reads = [](const Command& command) {
    return !run_unless_it_reads("1 2", [&](const auto& pipe) { return run(command, pipe); });
  };
  EXPECT_TRUE(reads({"head", "-c", "1"}));
  EXPECT_FALSE(reads({"true"}));
}

TEST_F(Reports, DebuggingOutputIsNamed) {
  sh(kTomato + "-- sh -c 'echo 큐 확인; tomato'");
  EXPECT_TRUE(
      gave(1, {"\nwrong answer\n", "    큐 확인\n", "look like debugging output"}, {"saved as"}));
  sh(kTomato + "-- wrong tomato all_ripe");
  EXPECT_TRUE(gave(1, {"\nwrong answer\n", "saved as"}, {"debugging"}));
}

TEST_F(Reports, ASecondAnswerIsNotDebuggingOutput) {
  sh(kTomato + "-- sh -c 'echo -1; tomato'");
  EXPECT_TRUE(gave(1, {"more answers than the input asks for", "saved as"}, {"debugging"}));
}

TEST_F(Reports, ASignalAloneEarnsNoAdvice) {
  sh(kTomato + "-- sh -c 'kill -SEGV $$'");
  EXPECT_TRUE(gave(1, {"\nruntime error: signal 11", "before it read any input"},
                   {"freopen", "overflowed"}));
}

TEST_F(Reports, TheMemoryOptionMovesAStackThatIsAsMemory) {
  sh("judge check 7569 --memory 5 -- sh -c 'ulimit -s'; judge check 1861 --memory 7 -- true");
  EXPECT_TRUE(gave(1, {"5 MiB of memory, 5 MiB of stack", "7 MiB of memory, 1 MiB of stack"}));
}

TEST_F(Reports, SomethingAlwaysRuns) {
  for (const Problem& problem : problems()) {
    sh("judge check " + problem.name + " --cases 0 --samples . -- ./absent");
    EXPECT_TRUE(gave(2, {"cannot start ./absent"}, {"accepted"}));
  }
}

TEST_F(Reports, ATimeLimitSaysWhatKind) {
  sh("judge check maze --time 0.05 -- sleep 1000");
  EXPECT_TRUE(gave(1, {"\ntime limit: stopped while waiting"}));
  sh("judge check maze --time 0.05 -- sh -c 'while :; do echo debug >&2; done'");
  EXPECT_TRUE(gave(1, {"\ntime limit: more than 0.05 s of CPU time (", "end of stderr"}));
}

TEST_F(Reports, ARunThatWasStoppedHasNoTime) {
  // This is the signal that stops a program at its time limit.
  sh(R"(judge check tomato --time 0.1 --shrink-time 0 --input "$PROJECT/samples/tomato/boj_1.in" \
        -- sh -c 'read line; kill -PROF $$')");
  EXPECT_TRUE(gave(1,
                   {"boj_1.in: stopped at a limit, ", "\ntime limit: more than 0.1 s of CPU time\n",
                    "\nThe input has only a few cells"},
                   {"note:"}));
}

TEST_F(Reports, ACounterexampleIsConfirmed) {
  sh(kTomato + "--shrink-time 0 -- sh -c 'read line; echo 1$$'");
  EXPECT_TRUE(gave(1, {"not deterministic", "gave other output"}));
  sh(kTomato + "-- wrong tomato all_ripe");
  EXPECT_TRUE(gave(1, {"\nwrong answer\n", "saved as"}, {"deterministic"}));
}

TEST_F(Reports, ASampleIsNamedWithItsOrigin) {
  sh(kTomato + "--save a --shrink-time 0 -- wrong tomato sides_swapped");
  const std::string ours = "failed on sample corridor (not official: see samples/tomato/README.md)";
  EXPECT_TRUE(gave(1, {ours + '\n', "\nAnswer "}));
  sh(kTomato + "--save b --shrink-time 100 -- wrong tomato sides_swapped");
  EXPECT_TRUE(gave(1, {ours + ", shrunk here\n"}));
  sh("judge check maze -- sh -c 'read line; echo -1'");
  EXPECT_TRUE(gave(1, {"failed on sample boj_1 (official)"}));
}

TEST_F(Reports, TheCaseThatIsWrongIsDrawn) {
  sh("echo 3 1 1 2 1 2 3 4 1 1 > a.in;"
     "judge check 1861 --samples . --shrink-time 0 -- sh -c 'square_room | sed 2s/2$/9/'");
  EXPECT_TRUE(gave(1, {"\n#2 1 2: from room 1"}, {"\n#1 1 1: ", "\n#3 1 1: "}));
}

TEST_F(Reports, ATabInPlaceOfABlankIsTheDifference) {
  write_file(scratch_ / "a", "3\n1\n1\n2\n1 2\n3 4\n1\n1\n");
  write_file(scratch_ / "program", "square_room | sed '2s/ 2/\t2/'; echo done");
  sh("judge check 1861 --time 30 --input a --shrink-time 0 -- sh program");
  EXPECT_TRUE(gave(1, {"actual:\n    #1 1 1\n    #2 1    2\n", "\n#2 1 2: from room 1"},
                   {"The right answer is there"}));
}

TEST_F(Reports, ACrashIsNotDrawn) {
  sh(kTomato + "-- sh -c 'read line; seq 5000 >&2; exit 3'");
  EXPECT_TRUE(gave(1, {"\nruntime error: status 3 ", "    5000\n", "saved as"}, {"Answer"}));
}

TEST_F(Reports, OfficialExamplesRunFirstThenOurSamplesThenSavedOnesBySize) {
  for (const char* input :
       {"8 2 1\n1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1\n", "7 2 1\n1 1 1 1 1 1 1\n1 1 1 1 1 1 1\n"}) {
    save(find_problem("tomato"), scratch_.path(), {input, "0\n"});
  }
  // It fails on the first shape, so that the large ones do not run.
  sh(kTomato +
     "--jobs 1 --shrink-time 0 -- sh -c 'cat > in; head -n 1 in >> fed; "
     "! grep -q ^100 in && tomato < in'");
  EXPECT_TRUE(gave(1, {"\nsamples: 11 passed\nsaved counterexamples: 2 passed\n"}));
  const std::vector<std::string> fed = lines_of(read_file(scratch_ / "fed"));
  EXPECT_EQ(fed.at(0) + ", " + fed.at(1) + ", " + fed.at(2), "5 3 1, 5 3 2, 4 3 2");
  EXPECT_EQ(fed.at(11) + ", " + fed.at(12), "7 2 1, 8 2 1");
}

TEST_F(Reports, AFolderGetsThePatternToUse) {
  sh(R"(mkdir mine "Kim's code"; judge check maze mine/; judge check maze K*)");
  EXPECT_TRUE(
      gave(2, {"mine/ is a folder: give its files, as in mine/*.cpp, mine/*.java or mine/*.py\n",
               R"(as in 'Kim'\''s code/'*.cpp)"}));
}

TEST_F(Reports, TheSpacingIsKeptAndNamed) {
  write_file(scratch_ / "strict", "cat > seen; ! grep -q ' $' seen && square_room < seen");
  sh("judge check 1861 --time 30 --cases 0 --shrink-time 100 -- sh strict");
  EXPECT_TRUE(gave(1, {"The spacing is the cause"}));
  EXPECT_EQ(read_file(sample_inputs(scratch_ / ".", "none").at(0)), "1\n1\n1 \n");
}

TEST_F(Reports, NoLenienceForAFaultThatTheRealDataWouldShow) {
  sh("echo 1 1 1 > lone.in; judge check 1861 --samples . -- sh -c 'read line; echo no'");
  EXPECT_TRUE(gave(1, {"failed on sample lone"}, {"probably pass"}));
}

TEST_F(Reports, LenienceNeedsACaseThatFailsAlone) {
  // Each program is wrong only on inputs of a few lines, so it passes the 27 similar cases.
  const auto check_one_that_fails_if = [&](const std::string& condition) {
    write_file(scratch_ / "program", "cat > in; test $(wc -l < in) -lt 20 && " + condition +
                                         " && exit; square_room < in");
    sh("judge check 1861 --time 30 --shrink-time 0 --input input -- sh program");
  };
  write_file(scratch_ / "input", "2\n2\n1 2\n4 3\n3\n1 6 2\n8 4 9\n3 7 5\n");
  check_one_that_fails_if("test $(head -n 1 in) -gt 1");
  EXPECT_TRUE(gave(1, {"\nwrong answer\n"}, {"probably pass"}));
  check_one_that_fails_if("grep -q '8 4 9' in");
  EXPECT_TRUE(gave(1, {"probably pass", "\nno move is possible"}));
}

TEST_F(Reports, AReportFitsTwoScreens) {
  sh("judge check 1861 --time 30 --cases 0 --samples . --shrink-time 0 -- sh -c 'cat > in; test "
     "$(wc -l < in) -lt 99 && exec square_room < in; cat in; seq 99 >&2'");
  EXPECT_TRUE(gave(1, {"27 cases", "saved as"}));
  EXPECT_LE(std::count(last_.out.begin(), last_.out.end(), '\n'), 80);
}

TEST_F(Reports, AFlatFolderOfSamples) {
  sh("mkdir test; judge check maze --cases 0 --samples test -- maze");
  EXPECT_TRUE(gave(0, {"warning: found no NAME.in in test"}));
  sh(R"(cp "$PROJECT/samples/maze/boj_1.in" test/sample-1.in
        judge check maze --cases 0 --samples test -- maze)");
  EXPECT_TRUE(gave(0, {"samples: 1 passed"}));
}

TEST_F(Reports, AFileWhoseNameBeginsWithADotIsNoSample) {
  sh("mkdir .saved; cd .saved; touch a.in ._a.in .b.in");
  EXPECT_EQ(sample_inputs(scratch_ / ".saved", "maze"), std::vector{scratch_ / ".saved/a.in"});
}

TEST_F(Reports, WhatIsMissingIsNamed) {
  sh("TMPDIR=nowhere judge check maze -- maze");
  EXPECT_TRUE(gave(2, {"in nowhere", "TMPDIR"}));
  sh("judge check maze Mian.java");
  EXPECT_TRUE(gave(2, {"cannot read Mian.java"}));
  sh("touch Main.java; J=$(command -v judge); PATH=. \"$J\" check maze Main.java");
  EXPECT_TRUE(gave(2, {"needs javac", "default-jdk"}));
}

TEST_F(Reports, TheReadmeShowsARealOne) {
  if (!is_on_path("g++")) GTEST_SKIP() << "needs g++";
  sh(R"(judge check 7569 "$PROJECT/samples/tomato/wrong.cpp" --shrink-time 1000)");
  const std::string command = "$ build/judge check 7569 samples/tomato/wrong.cpp\n";
  const std::string heading = "C++ on BOJ: 1 s, 256 MiB of memory, ";
  ASSERT_TRUE(gave(1, {heading}));
  // The stack is the one thing that a system may change.
  const std::string report = heading + "256 MiB of stack" + last_.out.substr(last_.out.find('\n'));
  EXPECT_TRUE(contains(read_file(PROJECT "/README.md"), command + report + "```\n")) << report;
}

TEST_F(Reports, SourceFilesGiveAReportOrATable) {
  if (!is_on_path("g++")) GTEST_SKIP() << "needs g++";
  write_file(scratch_ / "$(x) 영희.cpp", "int main() {\n  return nothing;\n}\n");
  sh("judge check maze *.cpp");
  EXPECT_TRUE(gave(1, {"C++ on BOJ: 2 s", "\ncompile error\n", "$(x) 영희.cpp:2:", "nothing"}));
  sh(R"(cp "$PROJECT/src/maze.cpp" ok.cc; judge check maze ok.cc --cases 1 *.cpp)");
  EXPECT_TRUE(gave(
      1, {"\nfile           verdict        slowest  memory ", "\nok.cc          accepted       0",
          "\n$(x) 영희.cpp  compile error  -", "  line 2\n"}));
  sh("touch Main.kt; judge check maze Main.kt *.cpp");
  EXPECT_TRUE(gave(2, {"\nMain.kt        not checked  ", "  Main.kt ends in none of",
                       "영희.cpp  compile error"}));
}

}  // namespace
