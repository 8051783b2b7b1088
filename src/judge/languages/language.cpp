#include "languages/language.h"

#include <algorithm>

#include "base/text.h"

namespace {

// BOJ publishes its commands. SWEA gives only versions and limits, so there we use nearly the same.
Recipe for_swea(Recipe recipe, Allowance seconds) {
  for (const char* flags : {" -static -DONLINE_JUDGE -DBOJ", " -DONLINE_JUDGE=1 -DBOJ=1"}) {
    recipe.compile = replaced(recipe.compile, flags, "");
    recipe.run = replaced(recipe.run, flags, "");
  }
  recipe.seconds = seconds;
  recipe.mebibytes = {};
  recipe.stack_mib = 1;
  recipe.optional_flag.clear();
  return recipe;
}

Language named(const char* name, Family family, const std::string& extension, const char* tool) {
  Language language;
  language.name = name;
  language.family = family;
  language.extensions = {extension};
  language.tools = {tool};
  language.boj.source = "Main" + extension;
  return language;
}

Language c() {
  Language c = named("C", Family::kC, ".c", "gcc");
  c.empty_program = "#include <stdio.h>\nint main() {}";
  c.interruption = {SIGABRT, "AddressSanitizer: ABRT", true};
  // We add -pipe, so that no assembly file is written. For a large array with first values, that
  // file would pass our limit on files long before the program does.
  c.boj.compile =
      "{tool} {version} {source} -o Main -O2 -Wall -lm -static -DONLINE_JUDGE -DBOJ -pipe";
  c.boj.optional_flag = "-static";
  c.boj.run = "./Main";
  // The judges' gcc only warns of these, but gcc 14 and clang refuse them. The last two are turned
  // off instead, since an older gcc refuses -Wno-error= with a name that it does not know.
  c.boj.versions = {
      {"-std=gnu11 -Wno-error=implicit-function-declaration -Wno-error=implicit-int "
       "-Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type "
       "-Wno-return-mismatch -Wno-declaration-missing-parameter-type"}};
  c.swea = for_swea(c.boj, {1, 0});
  return c;
}

Language cpp() {
  Language cpp = c();
  cpp.name = "C++";
  cpp.extensions = {".cpp", ".cc", ".cxx"};
  cpp.tools = {"g++"};
  cpp.empty_program = "#include <ios>\nint main() {}";
  cpp.boj.source = cpp.swea.source = "Main.cc";
  // Where the system has no <bits/stdc++.h>, -idirafter finds ours in the scratch folder.
  const std::string cpp14 = "-std=gnu++14 -idirafter ..";
  cpp.boj.versions = {
      {"-std=gnu++17 -idirafter .."},
      {"-std=gnu++2a -idirafter ..", "this does not compile as C++17: pick C++20 on BOJ"},
      {cpp14, "this does not compile as C++17: pick C++14 on BOJ"}};
  cpp.swea.versions = {{cpp14}};
  return cpp;
}

// In place of BOJ's -Xms1024m -Xmx1920m, the heap is as large as the memory limit. So garbage is
// collected before it can count. Java ignores TMPDIR, so it is told of the run's folder.
Language java() {
  Language java = named("Java", Family::kJava, ".java", "javac");
  java.package = "default-jdk";
  java.empty_program = "class Main { public static void main(String[] a) {} }";
  java.limit_flags = "-Xmx{memory}k -Xss{stack}k";
  java.interruption = {SIGQUIT, "Thread.State: RUNNABLE"};
  java.boj.compile = "{tool} {version} -encoding UTF-8 -d . {source}";
  java.boj.optional_flag = "--release 11";
  java.boj.versions = {
      {"--release 11"},
      {"",
       "Java 11 cannot compile this file. BOJ's Java 15 has text blocks and switch "
       "expressions, but nothing from Java 16 on, such as records or Stream.toList()"}};
  // A JVM prints its own warnings on standard output, where they would spoil the answer. So we add
  // -Xlog:disable. JDK 8 does not know that option, and must be told to ignore it.
  java.boj.run =
      "java -Xms{memory}k -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp . "
      "-XX:+IgnoreUnrecognizedVMOptions -Xlog:disable "
      "-Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 {class}";
  java.boj.seconds = {2, 1};
  java.boj.mebibytes = {2, 16};
  java.boj.stack_mib = 512;
  java.swea = for_swea(java.boj, {2, 0});
  java.swea.source = "Solution.java";
  java.swea.optional_flag = "--release 8";
  java.swea.versions = {{"--release 8"}, {"", "SWEA has Java 8, which cannot compile this"}};
  return java;
}

Language python() {
  Language python = named("Python", Family::kPython, ".py", "python3");
  // On SIGUSR1, the fault handler prints the stack trace of each thread, and the signal then ends
  // the program. This is nearly always without a crash. But the handler does not stop the other
  // threads, so it can crash while it reads the stack of a busy one.
  // The handler prints a letter outside ASCII as a number. So we would not recognise the path of a
  // scratch folder with a Korean name. With runpy, the stack trace has only the file's name.
  python.interruption = {SIGUSR1, "(most recent call first)", true,
                         "-cimport faulthandler, runpy, signal, sys\n"
                         "faulthandler.register(signal.SIGUSR1, chain=True)\n"
                         "del sys.argv[0]\n"
                         "runpy.run_path(sys.argv[0], run_name='__main__')"};
  // This only checks the syntax. The module py_compile would not quote a wrongly indented line.
  python.boj.compile =
      "{tool} -W ignore -c __import__('sys').tracebacklimit=0;"
      "compile(open('{source}','rb').read(),'{source}','exec')";
  python.boj.run = "{tool} -W ignore {source}";
  python.boj.seconds = {3, 2};
  python.boj.mebibytes = {2, 32};
  python.swea = for_swea(python.boj, {4, 0});
  return python;
}

Language pypy() {
  Language pypy = python();
  pypy.name = "PyPy";
  pypy.extensions.clear();
  pypy.tools = {"pypy3"};
  pypy.interruption = {SIGINT, "KeyboardInterrupt"};  // Its fault handler does not know the lines.
  pypy.boj.mebibytes = {2, 128};
  return pypy;
}

Language javascript() {
  Language js = named("JavaScript", Family::kJavaScript, ".js", "node");
  js.tools.emplace_back("nodejs");
  js.package = "nodejs";
  js.limit_flags = "--stack-size={stack}";
  js.interruption = {SIGINT, "KEYBOARD_INTERRUPT", false, "--trace-sigint"};
  js.boj.compile = "{tool} --check {source}";
  js.boj.run = "{tool} {source}";
  js.boj.seconds = {3, 2};
  js.boj.mebibytes = {2, 0};
  js.boj.stack_mib = 64;
  js.swea = for_swea(js.boj, js.boj.seconds);  // SWEA has no JavaScript, so it gets BOJ's time.
  return js;
}

const std::vector<Language>& languages() {
  static const std::vector<Language> all = {c(), cpp(), java(), python(), pypy(), javascript()};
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
  if (std::filesystem::is_directory(file)) {
    const std::string pattern = shell_word(file / "") + '*';
    const std::string examples = replaced("*.cpp, *.java or *.py", "*", pattern);
    throw std::runtime_error(file.string() + " is a folder: give its files, as in " + examples);
  }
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
      const std::string runtime = expand(language.boj.run, {{"{tool}", tool}}).front();
      if (without_version(runtime) == without_version(program.filename())) return &language;
    }
  }
  return nullptr;
}

Command expand(const std::string& command, const Values& values) {
  Command words = words_in(command);
  for (std::string& word : words) {
    for (const auto& [name, value] : values) word = replaced(word, name, value);
  }
  return words;
}
