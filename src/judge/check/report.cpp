#include "check/report.h"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <iostream>
#include <sstream>

#include "system/files.h"

namespace {

constexpr std::size_t kMostInputBytes = 1000;
constexpr std::size_t kMostLines = 30;
constexpr std::size_t kMostErrorLines = 8;

std::string headline(const Trial& failure, Limits limits) {
  const int status = failure.run.wait_status;
  const auto seconds = [](std::int64_t ms) { return static_cast<double>(ms) / 1000; };
  std::ostringstream text;
  if (failure.verdict == Verdict::kWrongAnswer) {
    text << "wrong answer" << (failure.run.flooded ? ": stopped for flooding its output" : "");
  } else if (failure.verdict == Verdict::kTimeLimit) {
    text << "time limit: more than " << seconds(limits.cpu_ms) << " s of CPU time, or "
         << seconds(clock_limit_ms(limits.cpu_ms)) << " s in all (--time changes it)";
  } else if (failure.verdict == Verdict::kMemoryLimit) {
    text << "memory limit: more than " << static_cast<double>(limits.memory_kib) / 1024
         << " MiB (--memory changes it)";
  } else if (WIFSIGNALED(status)) {
    text << "runtime error: signal " << WTERMSIG(status) << " (" << strsignal(WTERMSIG(status))
         << ')';
    if (WTERMSIG(status) == SIGSEGV) {
      text << ", with a stack of " << static_cast<double>(limits.stack_kib) / 1024 << " MiB";
    }
  } else {
    text << "runtime error: status " << WEXITSTATUS(status);
  }
  return text.str();
}

// A program's output may hold anything, so it is shown indented, escaped and cut short.
void show(const std::string& title, const std::string& text, std::size_t most_lines,
          bool from_end = false) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    if (!line.empty() && line.back() == '\r') line.pop_back();
    std::replace(line.begin(), line.end(), '\t', ' ');
    lines.push_back(printable(line, kMostInputBytes));
  }
  if (lines.size() > most_lines) {
    const auto cut = static_cast<std::ptrdiff_t>(lines.size() - most_lines);
    const auto first = from_end ? lines.begin() : lines.end() - cut;
    lines.insert(lines.erase(first, first + cut), "...");
  }
  std::cout << title << (lines.empty() ? ": nothing\n" : ":\n");
  for (const std::string& line : lines) std::cout << "    " << line << '\n';
}

// Named by the input's FNV-1a hash, so that one counterexample does not overwrite another.
std::string save(const Problem& problem, const std::filesystem::path& folder,
                 const Trial& failure) {
  std::uint32_t hash = 2166136261;
  for (const char c : failure.input) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  std::ostringstream name;
  name << problem.name << '_' << std::hex << hash;
  const std::string stem = (folder / name.str()).lexically_normal();
  try {
    std::filesystem::create_directories(folder);
    write_file(stem + ".in", failure.input);
    write_file(stem + ".out", failure.expected);
  } catch (const std::runtime_error& error) {
    return std::string("not saved: ") + error.what() + " (--save picks another folder)";
  }
  return "saved as " + stem + ".in and .out, ready for samples/" + problem.name;
}

}  // namespace

void report(const Problem& problem, const CheckOptions& options, const Trial& failure) {
  std::cout << headline(failure, options.limits) << "\n\n";
  if (failure.input.size() <= kMostInputBytes) {
    show("input", failure.input, kMostInputBytes);
  } else {
    std::cout << "input: " << failure.input.size() << " bytes, in the file named below\n";
  }
  show("expected", failure.expected, kMostLines);
  show("actual", failure.run.out, kMostLines);
  if (!failure.run.err.empty()) show("end of stderr", failure.run.err, kMostErrorLines, true);
  Tokens input(failure.input);
  std::cout << '\n' << problem.explain(input, wants_colour()) << '\n';
  if (problem.remark != nullptr) std::cout << problem.remark(Tokens(failure.input));
  std::cout << save(problem, options.save_in, failure) << '\n';
}
