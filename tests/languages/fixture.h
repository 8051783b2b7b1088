// For the tests that need Java, Python, PyPy or Node.
#pragma once

#include "common/shell.h"

// The script stands in for a tool. It finds the real one in the system's folders.
inline std::string with_script(const std::string& tool, const std::string& script) {
  return "mkdir -p bin; printf '#!/bin/sh\\nPATH=/usr/bin:/bin\\n%s' '" + script + "' > bin/" +
         tool + "; chmod +x bin/*; PATH=$PWD/bin:$PATH";
}

// tests/languages.sh installs it. Since g++ 15, -O0 checks containers by itself.
inline std::string with_recent_gcc() {
  const std::string tools = R"(exec '"$TOOLCHAINS"'/gcc-16/bin/x86_64-conda-linux-gnu-)";
  return with_script("gcc", tools + R"(gcc "$@")") + ';' +
         with_script("g++", tools + R"(g++ "$@")");
}

class Languages : public Shell {
 protected:
  // Copies a right solution, as `sed` edits it.
  void copy(const std::string& from, const std::string& to, const std::string& edit = "") {
    sh("sed '" + edit + "' \"$PROJECT/tests/languages/solutions/" + from + "\" > '" + to + "'");
    ASSERT_TRUE(gave(0, {}));
  }

  // The clock must not decide, so a time limit is tested only as the first line gives it.
  void check(const std::string& arguments) {
    sh("judge check " + arguments + " --time 60 --cases 8");
  }

  // Checks a file on one input, whose answer is 4, after these commands or settings.
  void check_text(const std::string& file, const std::string& text, const std::string& before = "",
                  const std::string& options = "") {
    write_file(scratch_ / file, text);
    sh(before + R"( judge check tomato --input "$PROJECT/samples/tomato/boj_2.in" --time 60 )" +
       "--shrink-time 0 " + options + " " + file);
  }
};
