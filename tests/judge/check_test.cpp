// judge check, from the outside.
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "common/shell.h"

namespace {

using Check = Shell;

TEST_F(Check, SkipsSamplesThatTheStatementForbids) {
  sh("mkdir tomato; echo 1 1 1 1 > tomato/thin.in; echo 2 2 1 -1 -1 -1 -1 > tomato/bare.in; echo x "
     "> tomato/bad.in; "
     "judge check tomato --samples . -- false");
  EXPECT_TRUE(
      gave(1, {"skipped sample bad", "skipped sample bare: the box has no tomato",
               "skipped sample thin: M is 1; the statement wants 2 to 100", "\nruntime error"}));
}

TEST_F(Check, TheSeedDecidesTheResult) {
  sh("go() { rm -f *.in; judge check 1861 --samples . --shrink-time 100 --seed $1 -- "
     "wrong square_room tie; }; "
     "go 5 > a; go 5 > b; cmp a b && for s in 1 2 3 4; do go $s | cmp -s - a || echo differs; "
     "done");
  EXPECT_TRUE(gave(0, {"differs"}));
}

// ---- Programs that misbehave --------------------------------------------------------------------

const std::string kQuick = "judge check maze --shrink-time 0 ";

TEST_F(Check, StopsAProgramThatFloods) {
  sh(kQuick + "-- yes");
  EXPECT_TRUE(gave(1, {"wrong answer: stopped for flooding"}));
  EXPECT_LT(last_.out.size(), 3000U);
}

TEST_F(Check, ALongAnswerIsNoFlood) {
  sh("{ echo 200000; yes 1 | head -n 400000; } > many.in;"
     "judge check 1861 --time 30 --input many.in -- square_room");
  EXPECT_TRUE(gave(0, {"inputs: 1 passed"}));
}

TEST_F(Check, NoOutputIsLostWhenTheProgramEndsBeforeItIsRead) {
  // `run` asks this between two reads, so it reads on only when the launcher has ended.
  const IsUnwanted wait_for_the_end = [] {
    siginfo_t ended{};
    waitid(P_ALL, 0, &ended, WEXITED | WNOWAIT);
    return false;
  };
  const std::string print = "yes | head -c 60000";  // This fits in a pipe.
  const ::Run ran = run({"sh", "-c", print + ';' + print + " >&2"}, "/dev/null", {20'000, 0, 0}, {},
                        wait_for_the_end);
  EXPECT_EQ(ran.out.size(), 60000U);
  EXPECT_EQ(ran.err.size(), 60000U);
}

TEST_F(Check, StopsAProgramThatHogsMemory) {
  // Outside Linux nothing stops awk, so all that it asks for must fit in the memory of a test.
  sh(kQuick + "--time 30 --memory 20 -- awk 'BEGIN { for (i = 0; i < 1e6; i++) all[i] = i }'");
  EXPECT_TRUE(gave(1, {"memory limit: more than 20 MiB"}));
#ifdef __linux__  // It is stopped there and then, not judged when it ends.
  const ::Run hog = run({"awk", "BEGIN { for (i = 0; i < 1e7; i++) all[i] = i; print i }"},
                        "/dev/null", {0, 20 << 10, 0});
  EXPECT_EQ(hog.ending, Ending::kMemory);
  EXPECT_EQ(hog.out, "");
#endif
}

#ifdef __linux__
TEST_F(Check, TheCoreLimitIsOneByteWhichAlsoStopsAPipedDump) {
  rlimit allowed{};
  getrlimit(RLIMIT_CORE, &allowed);
  if (allowed.rlim_max == 0) GTEST_SKIP() << "this system allows no core limit but 0";
  const ::Run ran = run({"grep", "core file", "/proc/self/limits"}, "/dev/null");
  EXPECT_EQ(words_in(ran.out).at(4), "1") << ran.out;
}
#endif

TEST_F(Check, PassesArgumentsAsTheyAreToAProgramThatNeverReads) {
  sh(kQuick + "-- printf '<%s>' 'a b' '$HOME;*' '' --help");
  EXPECT_TRUE(gave(1, {"wrong answer", "<a b><$HOME;*><><--help>"}));
}

// The scripts look for the child themselves, since it would go when their own launcher ends.
const std::string kChildIsGone = R"(; test -s child && for try in $(seq 3000); do
    kill -0 $(cat child) || { echo gone; break; }; sleep 0.01
  done)";

TEST_F(Check, CleansUpChildren) {
  sh(kQuick + "-- sh -c 'sleep 1000 & echo $! > child'" + kChildIsGone);
  EXPECT_TRUE(gave(0, {"wrong answer", "gone"}));
#ifdef __linux__
  write_file(scratch_ / "escape", R"(rm child; setsid sh -c 'echo $$ > child; exec sleep 100' &
                                     until test -s child; do sleep 0.01; done)");
  sh(kQuick + "--time 30 -- sh escape" + kChildIsGone);
  EXPECT_TRUE(gave(0, {"wrong answer", "gone"}));
#endif
}

TEST_F(Check, CleansUpOnCtrlC) {
  std::signal(SIGINT, SIG_DFL);  // A background job starts with it ignored.
  write_file(scratch_ / "interrupt", "sleep 1000 & echo $! > child; kill -INT $(cat judge); wait");
  write_file(scratch_ / "start",
             "echo $$ > judge; TMPDIR=tmp exec judge check maze --time 100 -- sh interrupt");
  sh("mkdir tmp; sh start; echo status $?; rmdir tmp && echo tidy" + kChildIsGone);
  EXPECT_TRUE(gave(0, {"status 130", "tidy", "gone"}));
}

#ifdef __linux__
TEST_F(Check, NothingOutlivesACheckThatIsKilled) {
  // The launcher's pipe would send SIGIO by default, which a program can ignore.
  write_file(scratch_ / "program", R"(trap '' IO; (sleep 30; echo its child lived on >&4) &
      touch started; sleep 30; echo the program lived on >&4)");
  write_file(scratch_ / "start_and_kill", R"(rm -f started
      TMPDIR=. setsid judge check maze --time 100 -- sh program > /dev/null &
      until test -e started; do sleep 0.01; done
      case $1 in group) kill -s KILL -- "-$!";; alone) kill -s KILL "$!";; esac && echo killed)");
  // The launcher is in judge's process group. So it is killed in the first round, and not in the
  // second.
  for (const std::string victim : {"group", "alone"}) {
    // Each process inherits descriptor 4, so cat ends only when they all have.
    sh("sh start_and_kill " + victim + " 4>&1 | cat");
    EXPECT_EQ(last_.out, "killed\n") << victim;
  }
}
#endif

TEST_F(Check, AHangUpUnderNohupStopsNothing) {
  // The trap does what nohup does. On macOS, nohup itself refuses to start in some terminals.
  sh("trap '' HUP; judge check maze --time 30 --cases 0 --samples . -- "
     "sh -c 'kill -HUP $PPID; sleep 0.05; maze'");
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
}

TEST_F(Check, OnlyACommandKeepsTheShellsSettings) {
  sh("MINE=kept judge check maze -- sh -c 'echo $MINE'");
  EXPECT_TRUE(gave(1, {"    kept\n"}));
  // A compiler that leaves a file behind, and makes a program that shows its settings.
  write_file(scratch_ / "gcc",
             "#!/bin/sh\ntouch \"${TMPDIR:?}/left\"; "
             "echo '#!/bin/sh\necho $MINE $PYPY_GC_NURSERY' > Main; chmod +x Main");
  sh("chmod +x gcc; mkdir tmp; touch a.c; MINE=kept TMPDIR=tmp PATH=$PWD:$PATH judge check maze "
     "a.c; rmdir tmp");
  EXPECT_TRUE(gave(0, {"\n    4M\n"}));
}

TEST_F(Check, ACommandMayWriteFilesOfAnySize) {
  sh("ulimit -f > ours; judge check maze -- sh -c 'ulimit -f > its'; cmp ours its");
  EXPECT_TRUE(gave(0, {"wrong answer"}));
}

TEST_F(Check, TimeInSuspensionDoesNotCount) {
  // The program has the launcher suspended, for longer than the clock allows, and then waits to be
  // seen at work. Ctrl-Z sends TSTP.
  write_file(scratch_ / "program", R"(test -e launcher && exec maze; echo $PPID > launcher
      kill -$1 $PPID; until test -e woken; do sleep 0.1; done; sleep 0.05; touch lived; maze)");
  for (const std::string signal : {"TSTP", "STOP"}) {
    sh("rm -f launcher woken lived; judge check maze --time 0.3 --samples . --cases 0 -- sh "
       "program " +
       signal + R"( & until test -s launcher; do sleep 0.01; done
       sleep 2; touch woken; kill -CONT $(cat launcher); wait $! && test -e lived)");
    EXPECT_TRUE(gave(0, {"\naccepted\n"})) << signal;
  }
}

TEST_F(Check, AnotherSignalStopsNothing) {
  sh("judge check maze --time 30 --cases 1 --samples . -- sh -c 'kill -CHLD $PPID; sleep 0.05; "
     "maze'");
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
}

TEST_F(Check, CtrlZStopsTheProgram) {
  if (!is_on_path("ps")) GTEST_SKIP() << "needs ps";
  write_file(scratch_ / "program", R"(test -e woken || { echo $PPID > launcher; echo $$ > child; }
                                      until test -e woken; do :; done; maze)");
  sh(R"(judge check maze --time 60 --samples . --cases 1 -- sh program &
        until test -s child; do sleep 0.01; done; kill -TSTP $(cat launcher)
        for try in $(seq 3000); do
          ps -o stat= -p $(cat child) | grep -q T && { echo stopped; break; }; sleep 0.01
        done
        touch woken; kill -CONT $(cat launcher); wait $!)");
  EXPECT_TRUE(gave(0, {"stopped\n", "\naccepted\n"}));
}

TEST_F(Check, MeasuresTheMemoryOfTheChildAlone) {
  const std::string ballast(100 << 20, 'x');
  const ::Run child = run({"true"}, "/dev/null");
  EXPECT_GT(child.peak_kib, 0);
  EXPECT_LT(child.peak_kib, static_cast<std::int64_t>(ballast.rfind('x') >> 10) / 10);
}

// ---- Several runs at once -----------------------------------------------------------------------

TEST_F(Check, TheReportDoesNotDependOnTheJobs) {
  sh("for jobs in 1 3; do rm -f *.in; judge check tomato --time 30 --samples . --shrink-time 100 "
     "--jobs $jobs -- wrong tomato tall_grid > $jobs; done; cmp 1 3 && cat 3");
  EXPECT_TRUE(gave(0, {"failed on small case", "saved as"}));
}

TEST_F(Check, AScriptMayWriteAFixedFile) {
  sh("judge check maze --time 30 --cases 4 --samples . --jobs 4 -- sh -c 'cat > in; sleep 0.02; "
     "maze < in'");
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
}

TEST_F(Check, AFailureThatDoesNotComeAgainIsSaid) {
  // It is wrong once, on the second input. That is the first one to run beside another.
  write_file(scratch_ / "program", R"sh(input=$(cat)
      test "$input" = "$(judge gen maze small case 2 of 4)" && mkdir once && exec echo 0
      echo "$input" | maze)sh");
  sh("judge check maze --time 30 --cases 4 --samples . --jobs 2 -- sh program");
  EXPECT_TRUE(
      gave(0, {"\nnote: wrong answer on small case 2 of 4, but that did not come again when "
               "it ran alone\nto get that input: judge gen maze 'small case 2 of 4'\n",
               "\naccepted\n"}));
  sh("judge check maze --time 30 --cases 4 --samples . --jobs 2 -- sh program");
  EXPECT_TRUE(gave(0, {"\naccepted\n"}, {"note:"}));
}

TEST_F(Check, CtrlCThatEndsOnlyAStartingLauncherIsNoError) {
  std::signal(SIGINT, SIG_DFL);
  sh(R"sh(its_files=libexec/judge-solutions; mkdir -p $its_files; cp "$(command -v judge)" .
        printf '#!/bin/sh\nkill -INT $$' > $its_files/launcher; chmod +x $its_files/launcher
        ./judge check maze --samples . -- maze; echo status $?)sh");
  EXPECT_TRUE(gave(0, {"status 130"}, {"launcher failed"}));
}

TEST_F(Check, CtrlCReachesEveryRun) {
  std::signal(SIGINT, SIG_DFL);
  // The first run must pass, and its answer is 12.
  write_file(scratch_ / "program", R"(mkdir first && exec echo 12; echo $$ >> children
      test $(wc -l < children) -ge 3 && kill -INT $(cat judge); exec sleep 1000)");
  sh(R"(sh -c 'echo $$ > judge; exec judge check maze --time 100 --jobs 3 -- sh program'
        echo status $?; for child in $(cat children); do kill -0 $child || printf gone; done)");
  EXPECT_TRUE(gave(0, {"status 130\ngonegonegone"}));
}

// ---- The command line ---------------------------------------------------------------------------

TEST_F(Check, AWrongCallHasStatusTwo) {
  for (const std::string call : {"",
                                 "run",
                                 "check",
                                 "check potato -- true",
                                 "check maze",
                                 "check maze --",
                                 "check maze true",
                                 "check maze none.cpp",
                                 "check maze a.c -- true",
                                 "check maze --time 0 -- true",
                                 "check maze --time 1s -- true",
                                 "check maze --seed -1 -- true",
                                 "check maze --samples none -- true",
                                 "check maze -- ./none",
                                 "check maze --jobs 0 -- true",
                                 "check maze --input none -- true",
                                 "gen",
                                 "gen maze --steps",
                                 "explain maze extra",
                                 "bench --runs 0",
                                 "bench maze --compiler false"}) {
    sh("judge " + call);
    EXPECT_TRUE(gave(2, {"judge: "})) << call;
  }
  sh("judge check --help");
  EXPECT_TRUE(gave(0, {"judge check tomato -- ./a.out"}));
}

TEST_F(Check, AnOptionIsNeverTakenForAValue) {
  const std::pair<std::string, std::string> kCalls[] = {
      {"explain 1861 --svg --steps", "--svg"},
      {"explain 1861 --svg", "--svg"},
      {"check maze --save --pypy -- head -n 1", "--save"},
      {"check maze --input -- true", "--input"},
      {"check maze --time --jobs 1 -- true", "--time"},
      {"gen maze small --seed --seed 2", "--seed"},
      {"bench maze --compiler false --flag --runs 1", "--flag"}};
  for (const auto& [call, option] : kCalls) {
    sh("echo 1 1 1 | judge " + call + "; echo $?; ls");
    EXPECT_EQ(last_.out + last_.err,
              "2\njudge: missing a value for " + option + " (see judge --help)\n");
  }
}

}  // namespace
