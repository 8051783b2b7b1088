// What judge check reads from an error message or a stack trace.
#include "languages/fault.h"

#include <gtest/gtest.h>

namespace {

using LineNumbers = std::set<int>;

TEST(Faults, ThePlaceIsTheInnermostInTheUsersFile) {
  const Fault java =
      exception_in(R"(Exception in thread "main" java.lang.ExceptionInInitializerError
Caused by: java.lang.NumberFormatException: For input string: ""
	at java.base/java.lang.Integer.parseInt(Integer.java:678)
	at A.next(토마토 1.java:23)
	at A.main(토마토 1.java:40))",
                   "토마토 1.java");
  EXPECT_EQ(java.name, "NumberFormatException");
  EXPECT_EQ(java.line, 23);
  const Fault python = exception_in(R"(Traceback (most recent call last):
  File "queue.py", line 9, in <module>
  File "queue.py", line 4, in bfs
  File "/usr/lib/python3/queue.py", line 168, in get
_queue.Empty: first
second)",
                                    "queue.py");
  EXPECT_EQ(python.name, "_queue.Empty");
  EXPECT_EQ(python.message, "_queue.Empty: first second");
  EXPECT_EQ(python.line, 4);
}

TEST(Faults, TheLastFullHeapCountsAndAnErrorThatFollowsItDoesNot) {
  const Fault fault = exception_in(R"(java.lang.OutOfMemoryError: Java heap space
	at A.caught(A.java:3)
Exception in thread "t" java.lang.OutOfMemoryError: Java heap space
	at A.search(A.java:6)
Exception in thread "main" java.lang.NullPointerException
	at A.main(A.java:9))",
                                   "A.java");
  EXPECT_EQ(fault.name, "OutOfMemoryError");
  EXPECT_EQ(fault.line, 6);
}

TEST(Faults, AnErrorIsFoundAfterAnUnfinishedLineOfDebuggingOutput) {
  const std::string message = "Exception in thread \"main\" java.lang.NullPointerException";
  const std::string in_java = message + "\n\tat A.main(A.java:9)\n";
  const std::string in_python =
      "Traceback (most recent call last):\n  File \"a.py\", line 4, in bfs\nStopIteration\n";
  for (const std::string debugging : {"  1  0", "\t1\t0", "101100011", "1 0 ", "1\n  0"}) {
    SCOPED_TRACE(debugging);
    const Fault java = exception_in(debugging + in_java, "A.java");
    EXPECT_EQ(java.name, "NullPointerException");
    EXPECT_EQ(java.message, message);
    EXPECT_EQ(java.line, 9);
    const Fault python = exception_in(debugging + in_python, "a.py");
    EXPECT_EQ(python.name, "StopIteration");
    EXPECT_EQ(python.line, 4);
  }
}

TEST(Faults, EachReportOfAddressSanitizerGetsAWholeName) {
  const std::string bad_free = "a bad free or delete";
  const std::pair<std::string, std::string> kNames[] = {
      {"attempting free on address which was not malloc()-ed: 0x60 in thread T0", bad_free},
      {"attempting double-free on 0x60 in thread T0:", bad_free},
      {"bad parameters to __sanitizer_annotate_contiguous_container:",
       "bad parameters to __sanitizer_annotate_contiguous_container"},
      {"negative-size-param: (size=-4)", "negative-size-param"},
      {"alloc-dealloc-mismatch (malloc vs operator delete) on 0x60", "alloc-dealloc-mismatch"},
      {"heap-use-after-free on address 0x60 at pc 0x55", "heap-use-after-free"}};
  for (const auto& [first_line, name] : kNames) {
    const std::vector<Finding> found = findings_in(
        "==1==ERROR: AddressSanitizer: " + first_line + "\n    #0 0x1 in main a.cpp:7\n", "a.cpp");
    ASSERT_EQ(found.size(), 1U) << first_line;
    EXPECT_EQ(found.front().name, name);
    if (name == bad_free) continue;  // Only its message says more than its name.
    EXPECT_EQ(found.front().message, name);
  }
}

TEST(LinesAfter, EachPythonThreadGivesItsInnermostLineInTheUsersFile) {
  const std::string threads = R"(  File "a.py", line 1 in printed_by_the_program
Thread 0x3 (most recent call first):
  File "/usr/lib/python3/a.py", line 168 in get
  File "a.py", line 4 in bfs
  File "a.py", line 7 in solve

Thread 0x2 (most recent call first):
  File "/usr/lib/python3/threading.py", line 320 in wait

Current thread 0x1 (most recent call first):
  File "a.py", line 12 in <module>)";
  EXPECT_EQ(lines_after("(most recent call first)", threads, "a.py"), (LineNumbers{4, 12}));
}

TEST(LinesAfter, ARunningJavaThreadDoesNotGetTheLineOfASleepingOne) {
  const std::string threads = R"("Reference Handler" #2 daemon
   java.lang.Thread.State: RUNNABLE
	at java.lang.ref.Reference.waitForReferencePendingList(Native Method)

"main" #1
   java.lang.Thread.State: TIMED_WAITING (sleeping)
	at Main.main(Main.java:9)

"Thread-0" #12
   java.lang.Thread.State: RUNNABLE
	at java.util.ArrayList.indexOf(ArrayList.java:286)
	at Main.bfs(Main.java:21)
	at Main.run(Main.java:30))";
  EXPECT_EQ(lines_after("Thread.State: RUNNABLE", threads, "Main.java"), LineNumbers{21});
}

TEST(LinesAfter, ALineNeedsBothTheMarkerAndTheUsersFile) {
  const std::string marker = "AddressSanitizer: ABRT";
  const std::string frame = "\n    #0 0x1 in main a.cpp:5:3\n";
  EXPECT_EQ(lines_after(marker, marker + frame, "a.cpp"), LineNumbers{5});
  EXPECT_EQ(lines_after(marker, marker + frame, "b.cpp"), LineNumbers{});
  EXPECT_EQ(lines_after(marker, "AddressSanitizer: SEGV" + frame, "a.cpp"), LineNumbers{});
}

}  // namespace
