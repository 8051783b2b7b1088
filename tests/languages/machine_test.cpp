// The same verdict under any load, settings and toolchain. tests/languages.sh installs the
// toolchains, as folders in $TOOLCHAINS.
#include "languages/fixture.h"

namespace {

using Machines = Languages;

const std::string kJavaFour =
    "class Main { public static void main(String[] a) { System.out.println(4); } }";

std::string with_toolchain(const std::string& name) {
  return "test -d \"$TOOLCHAINS/" + name + "/bin\" && PATH=\"$TOOLCHAINS/" + name + "/bin:$PATH\"";
}

TEST_F(Machines, WaitingForAProcessorIsNoFault) {
  write_file(scratch_ / "a.cpp", R"(#include <ctime>
    #include <thread>
    int main() { std::thread([] { while (std::clock() < CLOCKS_PER_SEC / 8); }).join(); })");
  // Each loop has a session of its own, since Linux may share a core out by session. The launcher
  // ends the loops with this test. They also end by themselves, in case the launcher is killed.
  sh(R"(g++ a.cpp -pthread; core=$(taskset -pc $$ | sed 's/.*[ ,-]//')
        for i in $(seq 24); do
          setsid taskset -c $core bash -c 'while ((SECONDS < 60)); do :; done' &
        done
        taskset -c $core judge check maze --time 0.2 --cases 0 --samples . \
          -- sh -c 'test -e ran || { ./a.out; touch ran; }; maze')");
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
}

TEST_F(Machines, AFailureThatComesOnlyNowAndThenCountsWithAnyNumberOfJobs) {
  // It counts its runs as folders in HOME. It fails in the second, the first beside another run.
  const std::string counts_its_runs =
      R"(s/^int main.*/#include <stdlib.h>\n#include <sys\/stat.h>\n#include <unistd.h>\n&\n)"
      R"(int run = 0; char name[9]; chdir(getenv("HOME"));)"
      R"( do sprintf(name, "run%d", ++run); while (mkdir(name, 0700) != 0);/;)";
  const std::pair<std::string, std::string> kFailures[] = {
      {R"(printf("9"))", "\nwrong answer\n"}, {"raise(11)", "\nruntime error: signal 11"}};
  for (const auto& [mistake, verdict] : kFailures) {
    const std::string fails_once = "s/^  printf/if (run == 2) " + mistake + ";&/";
    copy("tomato.c", "a.c", counts_its_runs + fails_once);
    for (const std::string jobs : {"1", "2"}) {
      sh("rm -rf run* *.in; HOME=$PWD judge check tomato a.c --time 60 --cases 0 --jobs " + jobs);
      EXPECT_TRUE(gave(1,
                       {verdict,
                        "\n\nThe program is not deterministic: on the same input, a second run "
                        "gave accepted.\nsaved as "},
                       {"note:"}));
    }
  }
}

TEST_F(Machines, TheShellsSettingsDoNotReachAFile) {
  check_text("a.js", "require('fs'); console.log(4)",
             R"(echo '{"type": "module"}' > package.json; TMPDIR=$PWD FORCE_COLOR=1)");
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
  check_text("a.java", kJavaFour,
             "JAVA_TOOL_OPTIONS=-XX:+UseG1GC _JAVA_OPTIONS=-Xmx1k JDK_JAVA_OPTIONS=-x");
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
}

TEST_F(Machines, PythonSeesOnlyItsStandardLibrary) {
  // Three modules are installed: as usual, and in the two ways of "pip install -e".
  write_file(scratch_ / "install", R"sh(set -e; unset PYTHONUSERBASE
      packages=$($1 -m site --user-site)
      mkdir -p "$packages" on_path elsewhere
      touch "$packages/numpy.py" on_path/by_path.py elsewhere/by_finder.py
      echo "$PWD/on_path" > "$packages/path.pth"
      echo "import finder, sys; sys.meta_path.append(finder.Finder)" > "$packages/finder.pth"
      echo "from importlib.machinery import PathFinder
class Finder:
    def find_spec(name, *rest): return PathFinder.find_spec(name, ['$PWD/elsewhere'])
" > "$packages/finder.py"
      $1 -c 'import numpy, by_path, by_finder')sh");
  const std::string here = "HOME=$PWD PATH=/usr/bin:$PATH";
  const std::string install_for = here + " sh install ";
  for (const std::string tool : {"python3", "pypy3"}) {
    sh(install_for + tool);
    ASSERT_TRUE(gave(0, {}));
    const std::string options = tool == "pypy3" ? "--pypy" : "";
    for (const std::string module : {"numpy", "by_path", "by_finder"}) {
      check_text("a.py", "import " + module + "\nprint(4)", here, options);
      EXPECT_TRUE(gave(1, {"\na.py:1: ModuleNotFoundError: No module named '" + module + "'\n"}));
    }
    check_text("a.py", "import collections, ctypes, decimal, heapq\nprint(4)\nexit()\nprint(5)",
               here, options);
    EXPECT_TRUE(gave(0, {"\naccepted\n"}));
  }
}

TEST_F(Machines, EachVersionOfCppThatBojHas) {
  check_text(
      "A.CPP",
      "#include <bits/stdc++.h>\nint main() { std::cout << 4 + std::set<int>().contains(1); }");
  EXPECT_TRUE(gave(0, {"pick C++20 on BOJ"}));
  check_text(
      "a.cpp",
      "#include <iostream>\nusing namespace std; int data = 4; int main() { cout << data; }");
  EXPECT_TRUE(gave(0, {"pick C++14 on BOJ"}));
  check_text("a.cpp",
             "#include <set>\nbool b = std::set<int>().contains(1);\nint main() { typo; }");
  EXPECT_TRUE(gave(1, {"\ncompile error\n", "a.cpp:3:"}, {"contains"}));
}

TEST_F(Machines, CodeThatIsNewerThanJava11IsToldWhatJava15Has) {
  const std::string text_block = replaced(kJavaFour, "4", "\"\"\"\n4\"\"\"");
  const std::string record = kJavaFour + " record Cell(int z, int y, int x) {}";
  const std::string pattern =
      replaced(kJavaFour, "System", "Object o = 4; if (o instanceof Integer i) System");
  for (const std::string& text : {text_block, record, pattern}) {
    check_text("a.java", text, with_toolchain("jdk-25"));
    EXPECT_TRUE(gave(0, {"\nnote: Java 11 cannot compile this file. BOJ's Java 15 has text blocks "
                         "and switch expressions, but nothing from Java 16 on, such as records or "
                         "Stream.toList()\n"}));
  }
}

TEST_F(Machines, AJvmsOwnWarningsAreNotPartOfTheAnswer) {
  // On any machine, a JVM warns if its young generation is to be larger than its whole heap.
  const std::string warns =
      with_script("java", R"(exec '"$TOOLCHAINS"'/jdk-25/bin/java -XX:+UseSerialGC -Xmn1g "$@")");
  copy("usual_tomato.java", "boj.java");
  copy("Solution.java", "swea.java");
  for (const char* arguments : {"7569 boj.java", "1861 swea.java"}) {
    sh(warns + " judge check " + arguments + " --time 60 --cases 0 --samples .");
    EXPECT_TRUE(gave(0, {"\naccepted\n"})) << arguments;
  }
  // A command keeps its own flags, so there the warning shows.
  check_text("Main.java", kJavaFour, warns, "-- java");
  EXPECT_TRUE(gave(1, {"\nwrong answer\n", "[warning]"}));
}

TEST_F(Machines, PythonLeavesNothingInACentralCacheAsOnAMac) {
  // Apple's Python stores bytecode in one folder, under the whole path of each source file.
  sh(R"(set -e; /usr/bin/python3 -m venv --without-pip venv
        packages=$(echo venv/lib/*/site-packages)
        echo "import sys; sys.pycache_prefix = '$PWD/cache'" > "$packages/cache.pth"
        touch mine.py; env -i venv/bin/python3 -c 'import mine'
        find cache -name 'mine.*'; rm -r cache)");
  ASSERT_TRUE(gave(0, {".pyc\n"}));
  check_text("a.py", "import sys\nprint(4 if sys.pycache_prefix else 0)",
             "PATH=$PWD/venv/bin:$PATH");
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
  EXPECT_FALSE(exists(scratch_ / "cache"));
}

TEST_F(Machines, ClangWithLibcxxAndNoStaticLinkingAsOnAMac) {
  const std::string mac = with_script("g++", R"(case "$*" in *-static*) exit 1;; esac
      exec clang++ -nostdinc++ -isystem /usr/include/c++/v1 -stdlib=libc++ "$@")");
  check_text("a.cpp",
             "#include <bits/stdc++.h>\nint main() { std::cout << std::queue<int>().size() + 4; }",
             mac);
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
  check_text("a.cpp", "int main() { return nothing; }", mac);
  EXPECT_TRUE(gave(1, {"\ncompile error\n", "a.cpp:1:"}));
}

TEST_F(Machines, OldCUnderANewGccOrClang) {
  const std::string old =
      "int a[1]; void f() { return 0; } int g() { return; }\n"
      "main() { long* p = a; int i = p; memset(a, 0, 4); f(); puts(\"4\"); }";
  check_text("a.c", "int h(x);" + old, with_recent_gcc());
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
  check_text("a.c", old, with_script("gcc", R"(exec clang "$@")"));
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
}

TEST_F(Machines, ASanitizerThatHangsAtItsStartIsNotWaitedFor) {
  write_file(scratch_ / "hang",
             "#!/bin/sh\nsleep 18; touch '" + (scratch_ / "waited").string() + "'");
  check_text(
      "a.c", "int main() { return getchar(); }",
      "chmod +x hang;" +
          with_script(
              "gcc",
              R"(case "$*" in *-fsanitize*) exec cp "'"$PWD"'/hang" Sanitized;; esac; exec gcc "$@")"));
  EXPECT_TRUE(gave(1, {"\nruntime error", "saved as"}));
  EXPECT_FALSE(exists(scratch_ / "waited"));
}

TEST_F(Machines, ASanitizedRunThatHasStartedMayTakeLonger) {
  check_text("a.c", R"(#include <stdlib.h>
    int box[5];
    int main() { if (getenv("ASAN_OPTIONS")) sleep(4); return 1 + box[getchar() - '0']; })");
  EXPECT_TRUE(gave(1, {"\na.c:3: the sanitizers found an index out of range"}));
}

TEST_F(Machines, TheSanitizersKeepTheCoreLimitOfOneByte) {
  // Each run adds a line: its limit, and whether it has the sanitizers.
  check_text("a.c", R"(#include <stdio.h>
    #include <stdlib.h>
    #include <sys/resource.h>
    int main() { struct rlimit core; getrlimit(RLIMIT_CORE, &core); getchar();
      fprintf(fopen(")" +
                        (scratch_ / "limits").string() +
                        R"(", "a"), "%d %d\n", (int)core.rlim_cur, !!getenv("ASAN_OPTIONS")); })");
  sh("sort -u limits");
  EXPECT_EQ(last_.out, "1 0\n1 1\n");
}

TEST_F(Machines, MissingSanitizersSayNothing) {
  check_text("a.c", "int a[1]; int main() { return a[getchar() << 24]; }",
             with_script("gcc", R"(case "$*" in *-fsanitize*) exit 1;; esac; exec gcc "$@")"));
  EXPECT_TRUE(gave(1, {"\nruntime error: signal", "saved as"}, {"sanitize"}));
}

TEST_F(Machines, ANewJdkStartsAMainThatTheJudgeCannot) {
  check_text("a.java", "class Main { void main() { System.out.println(4); } }",
             with_toolchain("jdk-25"));
  EXPECT_TRUE(gave(0, {"note: BOJ starts only public static void main(String[] args)"}));
}

TEST_F(Machines, AnOldJdkIsNotTheUsersFault) {
  check_text("a.java", kJavaFour, with_toolchain("jdk-8"));
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
  check_text("a.java", replaced(kJavaFour, "System", "var b = a; System"), with_toolchain("jdk-8"));
  EXPECT_TRUE(gave(2, {"JDK may be older than the code needs"}, {"compile error"}));
  check_text("a.java", replaced(kJavaFour, ";", ""), with_toolchain("jdk-8"));
  EXPECT_TRUE(gave(1, {"\ncompile error\n"}));
}

TEST_F(Machines, APreviewFeatureIsNewCodeUnlessABraceIsMisplaced) {
  // The second is what JDK 21 says of a method outside its class.
  for (const std::string feature : {"patterns in switch statements", "unnamed classes"}) {
    check_text("a.java", "// new",
               with_script("javac", "grep -q new *.java || exec javac \"$@\"; echo error: " +
                                        feature + " are a preview feature >&2; exit 1"));
    EXPECT_TRUE(feature == "unnamed classes" ? gave(1, {"\ncompile error\n"})
                                             : gave(2, {"JDK may be older"}));
  }
}

TEST_F(Machines, NorIsAToolThatDoesNotWork) {
  for (const char* tool : {"javac", "java"}) {
    check_text(
        "a.java", kJavaFour,
        "rm -rf bin;" + with_script(tool, "echo Unable to locate a Java Runtime. >&2; exit 1"));
    EXPECT_TRUE(gave(2, {"not work here", "Unable to locate"}, {"compile error", "runtime error"}));
  }
  sh("touch a.py;" + with_script("pypy3", "exit 127") + " judge check 1861 a.py");
  EXPECT_TRUE(gave(1, {"Python on SWEA", "install pypy3"}));
}

TEST_F(Machines, AFileThatIsNotUtf8IsToldSo) {
  const std::pair<std::string, std::string> kFiles[] = {
      {"a.py", "'\xC5\xE4\xB8\xB6\xC5\xE4'"},
      {"a.java", replaced(kJavaFour, "4", "\"\xC5\xE4\xB8\xB6\xC5\xE4\"")},
      {"a.cpp", {'\xFF', '\xFE', 'i', '\0', 'n', '\0'}}};
  for (const auto& [file, text] : kFiles) {
    check_text(file, text);
    EXPECT_TRUE(gave(1, {"save it as UTF-8", "\ncompile error\n"}));
  }
}

}  // namespace
