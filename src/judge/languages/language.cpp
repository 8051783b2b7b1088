#include "languages/language.h"

#include <algorithm>
#include <sstream>

#include "base/text.h"

namespace {

// BOJ publishes its commands. SWEA gives only versions and limits, so its flags are our guess; it
// has no JavaScript, which gets BOJ's time there. In place of BOJ's -Xms1024m -Xmx1920m, a JVM's
// heap is the memory limit, so that garbage is collected before it can count.
std::vector<Language> table() {
  const std::string boj_gcc =
      "{tool} {version} {source} -o Main -O2 -Wall -lm -static -DONLINE_JUDGE -DBOJ";
  const std::string swea_gcc = "{tool} {version} {source} -o Main -O2 -lm";
  // The judges' gcc only warns of these. From gcc 14 and clang 16 on, they are errors.
  const Version c11 = {
      "-std=gnu11 -Wno-error=implicit-function-declaration -Wno-error=implicit-int "
      "-Wno-error=int-conversion -Wno-error=incompatible-pointer-types"};
  // Where the system has no <bits/stdc++.h>, ours is found in the scratch folder.
  const Version cpp14 = {"-std=gnu++14 -idirafter ."};
  const std::vector<Version> boj_cpp = {
      {"-std=gnu++17 -idirafter ."},
      {"-std=gnu++2a -idirafter .", "this does not compile as C++17: pick C++20 on BOJ"},
      {cpp14.flags, "this does not compile as C++17: pick C++14 on BOJ"}};
  const std::vector<Version> java11 = {{"--release 11"},
                                       {"", "BOJ has Java 11, which cannot compile this"}};
  const std::vector<Version> java8 = {{"--release 8"},
                                      {"", "SWEA has Java 8, which cannot compile this"}};
  const std::string javac = "{tool} {version} -encoding UTF-8 -d . {source}";
  const std::string java =
      "java -Xms{memory}k -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp . ";
  const std::string parse = "{tool} -W ignore -m py_compile {source}";
  const std::string script = "{tool} -W ignore {source}";
  // clang-format off
  return {
    // name, family, extensions, tools, empty program, package, limit flags; then for BOJ and SWEA:
    //   source, compile, run, seconds, MiB, stack, versions, optional flag
    {"C", Family::kC, {".c"}, {"gcc"}, "#include <stdio.h>\nint main() {}", "gcc", "",
      {"Main.c", boj_gcc, "./Main", {1, 0}, {1, 0}, 0, {c11}, "-static"},
      {"Main.c", swea_gcc, "./Main", {1, 0}, {1, 0}, 1, {c11}}},
    {"C++", Family::kC, {".cpp", ".cc", ".cxx"}, {"g++"}, "#include <ios>\nint main() {}", "g++", "",
      {"Main.cc", boj_gcc, "./Main", {1, 0}, {1, 0}, 0, boj_cpp, "-static"},
      {"Main.cc", swea_gcc, "./Main", {1, 0}, {1, 0}, 1, {cpp14}}},
    {"Java", Family::kJava, {".java"}, {"javac"},
      "class Main { public static void main(String[] a) {} }", "default-jdk",
      "-Xmx{memory}k -Xss{stack}k",
      {"Main.java", javac, java + "-DONLINE_JUDGE=1 -DBOJ=1 {class}", {2, 1}, {2, 16}, 512,
       java11, "--release 11"},
      {"Solution.java", javac, java + "{class}", {2, 0}, {1, 0}, 1, java8, "--release 8"}},
    {"Python", Family::kPython, {".py"}, {"python3"}, "", "python3", "",
      {"Main.py", parse, script, {3, 2}, {2, 32}, 0},
      {"Main.py", parse, script, {4, 0}, {1, 0}, 1}},
    {"PyPy", Family::kPython, {}, {"pypy3"}, "", "pypy3", "",
      {"Main.py", parse, script, {3, 2}, {2, 128}, 0},
      {"Main.py", parse, script, {4, 0}, {1, 0}, 1}},
    {"JavaScript", Family::kJavaScript, {".js"}, {"node", "nodejs"}, "", "nodejs",
      "--stack-size={stack}",
      {"Main.js", "{tool} --check {source}", "{tool} {source}", {3, 2}, {2, 0}, 64},
      {"Main.js", "{tool} --check {source}", "{tool} {source}", {3, 2}, {1, 0}, 1}},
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

std::string Recipe::compile_with(const std::string& version_flags, bool has_optional_flag) const {
  const std::string command = replaced(compile, "{version}", version_flags);
  const bool stays = has_optional_flag || optional_flag.empty();
  return stays ? command : replaced(command, optional_flag, "");
}

const Language& language_called(std::string_view name) {
  return *std::find_if(languages().begin(), languages().end(),
                       [&](const Language& language) { return language.name == name; });
}

const Language& language_of_file(const std::filesystem::path& file) {
  std::string known;
  for (const Language& language : languages()) {
    for (const std::string& extension : language.extensions) {
      if (lower_case(file.extension()) == extension) return language;
      known += ' ' + extension;
    }
  }
  throw std::runtime_error(file.string() + " ends in none of" + known +
                           " (a command goes after --)");
}

const Language* language_of_runtime(const std::filesystem::path& program) {
  for (const Language& language : languages()) {
    for (const std::string& tool : language.tools) {
      const std::string runtime = expand(language.boj.run, {{"tool", tool}}).front();
      if (without_version(runtime) == without_version(program.filename())) return &language;
    }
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
