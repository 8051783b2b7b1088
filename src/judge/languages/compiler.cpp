#include "languages/compiler.h"

#include <algorithm>

#include "base/text.h"
#include "languages/support.h"
#include "system/files.h"

namespace {

constexpr Limits kToolLimits = {60'000, 4096 << 10, 0};

// It runs after the sanitizers have started, and before any of the user's code.
constexpr const char* kAtTheStart = R"(#include <stdlib.h>
#include <unistd.h>
__attribute__((constructor(101))) static void started(void) {
  unlink(getenv("NOT_STARTED"));
})";

// It takes the place of the library's freopen, and ends the program there.
constexpr const char* kFreopenStub = R"(#include <stdio.h>
#include <stdlib.h>
FILE* freopen(const char* path, const char* mode, FILE* stream) {
  fputs("{words}", stderr);
  exit(1);
})";

std::string complaint_of(const Run& built) {
  return built.ending == Ending::kExited ? built.err + built.out : "error: it did not finish";
}

std::ptrdiff_t count_errors(const Run& built) {
  const std::vector<std::string> lines = lines_of(built.err);
  return std::count_if(lines.begin(), lines.end(),
                       [](const std::string& line) { return contains(line, "error:"); });
}

// These are the words of the assembler, the linker and clang when a file reaches its limit.
bool hit_the_file_limit(const Run& built) {
  return has_any(built.err,
                 {": 'File too large'\n", ": File too large\n", ": File size limit exceeded\n"});
}

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

}  // namespace

std::optional<std::string> find_tool(const Language& language, const Place& place) {
  for (const std::string& tool : language.tools) {
    if (!is_on_path(tool)) continue;
    if (language.family != Family::kPython) return tool;
    // It may be pyenv's shim, which fails unless its version is active, and is slow to start.
    const Run asked =
        run({tool, "-c", "import sys; print(sys.executable)"}, "/dev/null", kToolLimits, place);
    if (asked.succeeded()) return first_line(asked.out);
  }
  return std::nullopt;
}

Compiler::Compiler(const std::filesystem::path& file, const Language& language, Site site,
                   Place place)
    : language_(language),
      recipe_(language.on(site)),
      place_(std::move(place)),
      file_name_(file.filename()),
      source_(inspect(read_file(file), language, site)),
      tool_(find_tool(language, place_).value_or("")) {
  if (tool_.empty()) {
    const std::string& tool = language.tools.front();
    throw std::runtime_error(file.string() + " needs " + tool +
                             ": install it (on Debian or Ubuntu, apt install " +
                             (language.package.empty() ? tool : language.package) + ')');
  }
  if (site == Site::kSwea && language.name == "Python") {
    source_.notes.emplace_back("SWEA runs PyPy, which is faster: install pypy3 to have it used");
  }
  write_file(place_.folder / source_.name, source_.text);
  write_support_file(language.family, place_.folder);
}

Command Compiler::words_of(const std::string& command, const Source& source,
                           std::int64_t memory_kib) const {
  return expand(command, {{"{tool}", tool_},
                          {"{source}", source.name},
                          {"{class}", source.main_class},
                          {"{memory}", std::to_string(memory_kib)}});
}

Run Compiler::build(const std::string& flags, const Source& source, const Place& place) const {
  const std::string command = recipe_.compile_with(flags, !lacks_optional_flag_);
  return run(words_of(command, source), "/dev/null", kToolLimits, place);
}

Run Compiler::try_empty_program() const {
  const ScratchFolder scratch;
  const Place place = clean_place(scratch.path());
  const Source empty = {language_.empty_program, recipe_.source, "Main"};
  write_file(scratch / empty.name, empty.text);
  Run built = build(version_, empty, place);
  if (!built.succeeded()) return built;
  return run(words_of(recipe_.run, empty, 16 << 10), "/dev/null", kToolLimits, place);
}

void Compiler::require_working_tools() const {
  const Run tried = try_empty_program();
  if (tried.succeeded()) return;
  throw std::runtime_error(
      language_.tools.front() +
      " does not work here, even on an empty program: " + first_line(complaint_of(tried)));
}

// javac names a feature that it has only as a preview. One that is older than BOJ's can only say
// that it does not know `var` or a method.
bool Compiler::may_be_too_old(const std::string& complaint) const {
  if (language_.family != Family::kJava) return false;
  const bool is_older_than_boj = lacks_optional_flag_ && &recipe_ == &language_.boj;
  const bool is_misplaced_brace = contains(complaint, "classes are a preview");  // From JDK 21 on.
  return (contains(complaint, "preview feature") && !is_misplaced_brace) ||
         (is_older_than_boj && has_any(complaint, {"symbol:   class var", "symbol:   method"}));
}

// The first build that succeeds, or else the one with the fewest errors: its version is the one
// that the code was written for. A build that gets as far as the file limit has found no error.
Run Compiler::build_best_version() {
  Run best = build(version_, source_, place_);
  if (!best.succeeded() && !try_empty_program().succeeded()) {
    lacks_optional_flag_ = !recipe_.optional_flag.empty();
    require_working_tools();
    best = build(version_, source_, place_);
  }
  if (best.succeeded() || hit_the_file_limit(best)) return best;
  Run last = best;
  for (std::size_t i = 1; i < recipe_.versions.size() && last.ending == Ending::kExited; ++i) {
    last = build(recipe_.versions[i].flags, source_, place_);
    if (hit_the_file_limit(last)) return last;
    if (count_errors(last) < count_errors(best)) best = last;
    if (!last.succeeded()) continue;
    version_ = recipe_.versions[i].flags;
    source_.notes.push_back(recipe_.versions[i].note);
    return last;
  }
  if (!may_be_too_old(last.err)) return best;
  throw std::runtime_error("this JDK may be older than the code needs: " +
                           first_line(with_own_name(last.err)));
}

std::optional<std::string> Compiler::compile() {
  const Run built = build_best_version();
  warnings_ = serious_warnings_in(with_own_name(built.err), file_name_);
  if (built.succeeded()) return std::nullopt;
  if (hit_the_file_limit(built)) {
    source_.notes.push_back("a file may have at most " + mebibytes(place_.file_kib) +
                            " here, and an array with a first value other than 0 is stored whole "
                            "in the program's file");
  }
  if (source_.needs_utf8) source_.notes.emplace_back("this file is not UTF-8: save it as UTF-8");
  const auto finds_headers = [&](const std::string& as) {
    return build("-E -x " + as, source_, place_).succeeded();
  };
  if (language_.name == "C" && !finds_headers("c") && finds_headers("c++ -idirafter ..")) {
    source_.notes.emplace_back("this file includes a C++ header: give it the ending .cpp");
  }
  // PyPy leaves the file's name out of a TabError.
  return with_own_name(replaced(complaint_of(built), "File \"<string>", "File \"" + source_.name));
}

// Builds the file once more, with these flags last. The sanitizers cannot be linked statically.
Run Compiler::build_again(const std::string& flags) const {
  const std::string command = replaced(recipe_.compile_with(version_, false), "-o Main", "-w");
  return run(words_of(command + ' ' + flags, source_), "/dev/null", kToolLimits, place_);
}

bool Compiler::sanitize(bool checks_containers) const {
  write_file(place_.folder / "started.c", kAtTheStart);
  const std::string flags =
      "started.c -o Sanitized -O0 -g -fsanitize=address,undefined -fsanitize-recover=address"
      " -fno-sanitize=object-size";
  // From g++ 15 on, -O0 checks containers unless it is told not to.
  const char* const checks =
      checks_containers ? " -D_GLIBCXX_ASSERTIONS" : " -D_GLIBCXX_NO_ASSERTIONS";
  return build_again(flags + checks).succeeded();
}

// The object file can be as large as the program, so it lies where no run gets a copy.
bool Compiler::link_sanitizer() const {
  write_file(place_.folder / "started.c", kAtTheStart);
  const Command link =
      words_of("{tool} ../Main.o started.c -o Sanitized -lm -fsanitize=address", source_);
  return build_again("-g -c -o ../Main.o").succeeded() &&
         run(link, "/dev/null", kToolLimits, place_).succeeded();
}

bool Compiler::link_freopen_stub() const {
  write_file(place_.folder / "stub.c", replaced(kFreopenStub, "{words}", kAtFreopen));
  return build_again("stub.c -o Stubbed").succeeded();
}

std::string Compiler::with_own_name(const std::string& text) const {
  return replaced(replaced(text, place_.folder.string() + '/', ""), source_.name, file_name_);
}
