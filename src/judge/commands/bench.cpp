// judge bench: times whole processes against the floor and the textbook solution, as one table.
#include <algorithm>
#include <iostream>

#include "base/text.h"
#include "commands/commands.h"
#include "judging/excerpt.h"
#include "judging/stored.h"
#include "judging/timings.h"
#include "judging/verdict.h"
#include "system/terminal.h"

namespace fs = std::filesystem;

namespace {

fs::path compile(const BenchOptions& options, const Command& flags, const std::string& source,
                 fs::path program) {
  show_progress("compiling " + source);
  const Recipe& recipe = language_called("C++").boj;
  const std::string words = recipe.compile_with(recipe.versions.front().flags, CAN_LINK_STATICALLY);
  Command command = expand(words, {{"{tool}", options.compiler}, {"{source}", shipped(source)}});
  std::replace(command.begin(), command.end(), std::string("Main"), program.string());
  command.insert(command.end(), flags.begin(), flags.end());
  command.insert(command.begin(), {"env", "TMPDIR=" + program.parent_path().string()});
  const Run ran = run(command, "/dev/null");
  if (!ran.succeeded()) {
    std::cerr << compiler_excerpt(ran.err);
    throw std::runtime_error("cannot compile " + source);
  }
  return program;
}

std::vector<Shape> shapes_of(const Problem& problem, const BenchOptions& options) {
  std::vector<Shape> shapes = problem.bench_shapes;
  const auto add = [&](const fs::path& path) {
    std::string name = printable(path.stem().string());
    std::replace(name.begin(), name.end(), '|', '/');  // It would end the table's cell.
    // Tidied, since the textbook solution takes only plain text.
    const std::string text = read_file(path);
    const std::string input = problem.allowed_form(Tokens(text)).value_or(text);
    shapes.push_back({name, [input](Random&) { return std::string(input); }});
  };
  for (const std::string& beginning : problem.bench_samples) {
    for (const fs::path& path : sample_inputs(shipped("samples"), problem.name)) {
      if (starts_with(path.stem().string(), beginning)) add(path);
    }
  }
  if (options.samples) {
    for (const fs::path& path : sample_inputs(*options.samples, problem.name)) {
      const auto is_same = [&](const Shape& shape) { return shape.name == path.stem(); };
      try {
        if (std::none_of(shapes.begin(), shapes.end(), is_same)) add(path);
      } catch (const BadInput& error) {  // A flat folder may hold another problem's inputs.
        warn("skipped " + path.string() + " for " + problem.name + ": " + error.what());
      }
    }
  }
  return shapes;
}

std::vector<Timing> prepare(const std::vector<Problem>& chosen, const BenchOptions& options,
                            const ScratchFolder& scratch) {
  const fs::path floor = compile(options, {}, "src/judge/commands/floor.cpp", scratch / "floor");
  std::vector<Timing> rows;
  for (const Problem& problem : chosen) {
    const std::string& name = problem.name;
    const fs::path solution =
        compile(options, options.flags, "src/" + name + ".cpp", scratch / name);
    const fs::path textbook = compile(options, options.flags, "src/textbook/" + name + ".cpp",
                                      scratch / ("textbook_" + name));
    for (const Shape& shape : shapes_of(problem, options)) {
      show_progress("generating " + name + ": " + shape.name);
      throw_if_interrupted();
      const std::string input = shape.text(1);
      const std::string answer = problem.answer(input);
      const fs::path clean = scratch / (std::to_string(rows.size()) + ".in");
      const fs::path crlf = scratch / (std::to_string(rows.size()) + ".crlf");
      write_file(clean, input);
      write_file(crlf, replaced(input, "\n", " \r\n"));
      Timing& row = rows.emplace_back(Timing{name, shape});
      row.floor = {floor, clean, ""};
      row.solution = {solution, clean, answer};
      row.crlf = {solution, crlf, answer};
      if (problem.allowed_form(Tokens(input))) row.textbook = {textbook, clean, answer};
    }
  }
  return rows;
}

std::vector<Series*> series_of(Timing& row) {
  std::vector<Series*> all = {&row.floor, &row.solution, &row.crlf};
  if (row.textbook) all.push_back(&*row.textbook);
  return all;
}

// Which limit stopped this run.
std::string why_stopped(const Run& ran, const Limits& limits) {
  if (ran.flooded()) return "it prints far more than the answer";
  if (ran.ending == Ending::kWaiting) {
    return "it was asleep or blocked for " + seconds(ran.waited_ms);
  }
  if (ran.ending == Ending::kCpuTime) {
    return "it took more than " + seconds(limits.cpu_ms) + " of CPU time";
  }
  return "it took more than " + mebibytes(limits.memory_kib) + " of memory";
}

// Throws unless the program gives the right answer.
Run checked_run(const Timing& row, const Series& series, const Limits& limits = {},
                const Place& place = {}) {
  Run ran = run({series.program}, series.input, limits, place);
  if (ran.succeeded() && same_output(ran.out, series.expected)) return ran;
  show_progress("");
  if (!ran.err.empty()) std::cerr << error_excerpt(ran.err);
  const std::string program = series.program.filename().string();
  if (!ran.was_stopped()) {
    throw std::runtime_error(program + " is wrong on '" + row.shape.name + "'");
  }
  throw std::runtime_error(program + " was stopped on '" + row.shape.name +
                           "': " + why_stopped(ran, limits));
}

// An edited solution may never end. Watching a program disturbs its time, so this run is not timed.
void try_under_limits(const Timing& row, const Series& series) {
  Limits limits;
  limits.cpu_ms = 20'000;
  limits.memory_kib = 1 << 20;
  limits.output_bytes = most_output_bytes(series.expected);
  Place place;
  place.file_kib = clean_place(place.folder).file_kib;
  checked_run(row, series, limits, place);
}

void measure(const Timing& row, Series& series) {
  // The floor reads the input once, untimed, so that each program finds it equally warm.
  run({row.floor.program}, series.input);
  const Run ran = checked_run(row, series);
  series.times_ns.push_back(ran.clock_ns);
  series.peak_kib = std::max(series.peak_kib, ran.peak_kib);
}

}  // namespace

Status bench(const std::vector<Problem>& chosen, const BenchOptions& options) {
  const ScratchFolder scratch;
  std::vector<Timing> rows = prepare(chosen, options, scratch);
  for (Timing& row : rows) {
    show_progress("checking " + row.problem + ": " + row.shape.name);
    for (const Series* series : series_of(row)) try_under_limits(row, *series);
  }
  for (int round = 1; round <= options.runs; ++round) {
    const std::string progress =
        "round " + std::to_string(round) + " of " + std::to_string(options.runs);
    if (!show_progress(progress)) std::cerr << progress << '\n';
    // Each round visits every shape, so a slow spell of the machine hits them all alike.
    for (Timing& row : rows) {
      for (Series* series : series_of(row)) measure(row, *series);
    }
  }
  show_progress("");
  std::cout << timing_table(rows);
  return Status::kDone;
}
