// What a source file finds where it runs: a new folder each time, with what BOJ has there.
#include "languages/fixture.h"

namespace {

class Folders : public Languages {
 protected:
  // Checks a tomato solution on two inputs, whose answer is 4. Nothing may stay in TMPDIR.
  void check_twice(const std::string& file, const std::string& text) {
    check_text(file, text, "mkdir -p tmp; TMPDIR=tmp",
               R"(--input "$PROJECT/samples/tomato/boj_2.in")");
    EXPECT_TRUE(std::filesystem::is_empty(scratch_ / "tmp"));
  }
};

TEST_F(Folders, NoRunSeesTheFilesOfAnother) {
  for (const std::string path :
       {"'log'", "'../log'", "__dirname + '/log'", "require('os').tmpdir() + '/log'"}) {
    check_twice("a.js",
                "const fs = require('fs'), path = " + path +
                    "; fs.appendFileSync(path, '4'); console.log(fs.readFileSync(path) + '')");
    EXPECT_TRUE(gave(0, {"inputs: 2 passed"})) << path;
  }
}

TEST_F(Folders, JavasTemporaryFilesAreThereToo) {
  // The package has the name of the folder that holds dev/stdin.
  check_twice("a.java", R"(package dev; import java.io.File;
    class Main { public static void main(String[] a) throws Exception {
      File made = File.createTempFile("log", null);
      System.out.println(new File(made.getName()).exists() ? 4 : 0); } })");
  EXPECT_TRUE(gave(0, {"inputs: 2 passed"}));
}

TEST_F(Folders, ARunsFilesGoWhenItEnds) {
  // The first run leaves the path of its file, and the second looks for that file.
  check_twice("a.py", "import os\nmark = '" + (scratch_ / "mark").string() + R"('
is_left = os.path.exists(mark) and os.path.exists(open(mark).read())
open('log', 'w').close()
print(os.path.abspath('log'), end='', file=open(mark, 'w'))
print(0 if is_left else 4))");
  EXPECT_TRUE(gave(0, {"inputs: 2 passed"}));
  EXPECT_TRUE(ends_with(read_file(scratch_ / "mark"), "/log"));
}

TEST_F(Folders, AProgramMayWriteAFixedFileInASharedFolder) {
  // If two runs overlap, one of them reads the input of the other. judge looks for "/tmp" anywhere
  // in the source, so the file can lie in this test's own folder.
  copy("tomato.py", "a.py",
       R"(s/^import sys/&, time; open(FIXED, "w").write(sys.stdin.read()); time.sleep(0.1))"
       R"(; sys.stdin = open(FIXED)/)");
  sh(R"(mkdir tmp; sed -i "s|FIXED|'$PWD/tmp/fixed'|g" a.py
        judge check tomato a.py --time 60 --cases 0 --jobs 2)");
  EXPECT_TRUE(gave(0, {"\naccepted\n"}, {"note:"}));
}

TEST_F(Folders, ASystemMayRefuseHardLinks) {
  write_file(scratch_ / "refuse.c", R"(#include <errno.h>
    int link() { errno = EPERM; return -1; }
    int linkat() { return link(); })");
  const std::string refusing = "LD_PRELOAD=$PWD/refuse.so";
  sh("gcc -shared -fPIC refuse.c -o refuse.so && LC_ALL=C " + refusing + " ln refuse.c linked");
  ASSERT_TRUE(gave(1, {"Operation not permitted"}));
  const std::pair<std::string, std::string> kFiles[] = {
      {"a.c", "int main() { puts(\"4\"); }"},
      {"a.java",
       "package a.b; class Main { public static void main(String[] a) { System.out.print(4); } }"},
      {"a.py", "print(4)"},
      {"a.js", "console.log(4)"}};
  for (const auto& [file, text] : kFiles) {
    check_text(file, text, refusing);
    EXPECT_TRUE(gave(0, {"\naccepted\n"})) << file;
  }
}

TEST_F(Folders, NoRunGetsACopyOfALargeProgram) {
  // Each run lists its folder. To find the line, judge also builds an object file and ./Sanitized.
  check_text("a.c", R"(#include <stdlib.h>
    int day[1000000] = {-1};
    int main() { system("find . -type l -print -o -size +1000k -printf 'a copy' >> ${HOME:?}/seen");
      volatile int* cell = day + getchar(); while (1) *cell = 0; })",
             "HOME=$PWD", "--time 1");
  EXPECT_TRUE(gave(1, {"\ntime limit: ", "\na.c:4: in one more run"}));
  sh("cat seen");
  EXPECT_TRUE(gave(0, {"./Main\n", "./Sanitized\n"}, {"a copy"}));
}

TEST_F(Folders, AScriptIsCopiedEvenWhereEveryFileIsExecutable) {
  // A Windows drive under WSL is such a place. The syntax check comes first, and sets the mode.
  check_text("a.js", "console.log(__dirname == process.cwd() ? 4 : 0)",
             with_script("node", R"(chmod +x Main.js; exec node "$@")"));
  EXPECT_TRUE(gave(0, {"\naccepted\n"}));
}

TEST_F(Folders, NoReportShowsTheFolder) {
  const std::pair<std::string, std::string> kFiles[] = {
      {"a.py", "[][0]"},
      {"a.js", "null.x"},
      {"b.py", "import traceback\ninput()\nprint(traceback.format_stack()[0])"}};
  for (const auto& [file, text] : kFiles) {
    check_twice(file, text);
    EXPECT_TRUE(gave(1, {file == "b.py" ? "\"Main.py\", line 3" : '\n' + file + ":1: "},
                     {"/tmp/judge-", "deterministic"}));
  }
}

TEST_F(Folders, DevStdinWorksAsInBojsRootFolder) {
  for (const std::string path : {"dev/stdin", "./dev/stdin", "../dev/stdin", "../../dev/stdin"}) {
    check_twice("a.js", "console.log(require('fs').readFileSync('" + path + "', 'utf8')[0] - 1)");
    EXPECT_TRUE(gave(0, {"inputs: 2 passed"})) << path;
  }
}

TEST_F(Folders, AWrongProgramThatReadsDevStdinGetsItsCounterexample) {
  check_twice("a.js", "console.log(require('fs').readFileSync('dev/stdin').length)");
  EXPECT_TRUE(gave(1, {"\nwrong answer\n", "saved as"}, {"without reading"}));
}

TEST_F(Folders, NothingElseOfDevIsThere) {
  check_twice("a.py", "import os\nprint(4 if os.listdir('dev') == ['stdin'] else 0)");
  EXPECT_TRUE(gave(0, {"inputs: 2 passed"}));
}

}  // namespace
