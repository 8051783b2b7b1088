#include "languages/language.h"

#include <algorithm>
#include <sstream>

namespace {

// BOJ publishes its commands. SWEA gives only versions and limits, so its flags are our guess; it
// has no JavaScript, which gets BOJ's time there. In place of BOJ's -Xms1024m -Xmx1920m, a JVM's
// heap is the memory limit, so that garbage is collected before it can count.
std::vector<Language> table() {
  const std::string boj_flags = CAN_LINK_STATICALLY
                                    ? " {source} -o Main -O2 -Wall -lm -static -DONLINE_JUDGE -DBOJ"
                                    : " {source} -o Main -O2 -Wall -lm -DONLINE_JUDGE -DBOJ";
  const std::string swea_flags = " {source} -o Main -O2 -lm";
  const std::string javac = "javac -encoding UTF-8 -d . {source} --release ";
  const std::string java =
      "java -Xms{memory}k -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp . ";
  const std::string parse = " -W ignore -m py_compile {source}";
  const std::string script = " -W ignore {source}";
  // clang-format off
  return {
    // name, family, extensions, package, limit flags; then for BOJ and for SWEA:
    //   source, compile, run, seconds, MiB, stack
    {"C", Family::kC, {".c"}, "gcc", "",
      {"Main.c", "gcc -std=gnu11" + boj_flags, "./Main", {1, 0}, {1, 0}, 0},
      {"Main.c", "gcc -std=gnu11" + swea_flags, "./Main", {1, 0}, {1, 0}, 1}},
    {"C++", Family::kC, {".cpp", ".cc", ".cxx"}, "g++", "",
      {"Main.cc", "g++ -std=gnu++17" + boj_flags, "./Main", {1, 0}, {1, 0}, 0},
      {"Main.cc", "g++ -std=gnu++14" + swea_flags, "./Main", {1, 0}, {1, 0}, 1}},
    {"Java", Family::kJava, {".java"}, "default-jdk", "-Xmx{memory}k -Xss{stack}k",
      {"Main.java", javac + "11", java + "-DONLINE_JUDGE=1 -DBOJ=1 {class}", {2, 1}, {2, 16}, 512},
      {"Solution.java", javac + "8", java + "{class}", {2, 0}, {1, 0}, 1}},
    {"Python", Family::kPython, {".py"}, "python3", "",
      {"Main.py", "python3" + parse, "python3" + script, {3, 2}, {2, 32}, 0},
      {"Main.py", "python3" + parse, "python3" + script, {4, 0}, {1, 0}, 1}},
    {"PyPy", Family::kPython, {}, "pypy3", "",
      {"Main.py", "pypy3" + parse, "pypy3" + script, {3, 2}, {2, 128}, 0},
      {"Main.py", "pypy3" + parse, "pypy3" + script, {4, 0}, {1, 0}, 1}},
    {"JavaScript", Family::kJavaScript, {".js"}, "nodejs", "--stack-size={stack}",
      {"Main.js", "node --check {source}", "node {source}", {3, 2}, {2, 0}, 64},
      {"Main.js", "node --check {source}", "node {source}", {3, 2}, {1, 0}, 1}},
  };
  // clang-format on
}

const std::vector<Language>& languages() {
  static const std::vector<Language> all = table();
  return all;
}

std::string without_version(std::string program) {
  return program.erase(program.find_last_not_of("0123456789.") + 1);
}

}  // namespace

const Language& language_called(std::string_view name) {
  return *std::find_if(languages().begin(), languages().end(),
                       [&](const Language& language) { return language.name == name; });
}

const Language& language_of_file(const std::filesystem::path& file) {
  std::string known;
  for (const Language& language : languages()) {
    for (const std::string& extension : language.extensions) {
      if (file.extension() == extension) return language;
      known += ' ' + extension;
    }
  }
  throw std::runtime_error(file.string() + " ends in none of" + known +
                           " (a command goes after --)");
}

const Language* language_of_runtime(const std::filesystem::path& program) {
  for (const Language& language : languages()) {
    const std::string runtime = expand(language.boj.run, {}).front();
    if (without_version(runtime) == without_version(program.filename())) return &language;
  }
  return nullptr;
}

Command expand(const std::string& command, const Values& values) {
  Command words;
  std::istringstream stream(command);
  for (std::string word; stream >> word; words.push_back(word)) {
    for (const auto& [name, value] : values) {
      const std::size_t at = word.find('{' + name + '}');
      if (at != std::string::npos) word.replace(at, name.size() + 2, value);
    }
  }
  return words;
}
