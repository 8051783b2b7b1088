#include "commands/bench.h"

#include <algorithm>
#include <iomanip>
#include <iostream>

#include "base/spacing.h"
#include "base/text.h"
#include "judging/excerpt.h"
#include "languages/language.h"
#include "system/files.h"

namespace fs = std::filesystem;

namespace {

// One program on one input.
struct Series {
  fs::path program;
  fs::path input;
  std::string expected;
  std::vector<std::int64_t> times_ns = {};
  std::int64_t peak_kib = 0;

  double median_ms() const {
    std::vector<std::int64_t> sorted = times_ns;
    std::sort(sorted.begin(), sorted.end());
    return static_cast<double>(sorted[sorted.size() / 2]) / 1e6;
  }
};

struct Row {
  std::string problem;
  Shape shape;
  Series floor;
  Series solution;
  Series crlf;  // The solution again, with a blank and CRLF at the end of each line.
  std::optional<Series> baseline;  // The textbook solution takes only what the statement allows.
};

fs::path compile(const BenchOptions& options, const Command& flags, const std::string& source,
                 fs::path program) {
  show_progress("compiling " + source);
  Command command = expand(language_called("C++").boj.compile, {{"source", shipped(source)}});
  command.front() = options.compiler;
  std::replace(command.begin(), command.end(), std::string("Main"), program.string());
  command.insert(command.end(), flags.begin(), flags.end());
  const Run result = run(command, "/dev/null");
  if (result.wait_status != 0) {
    std::cerr << compiler_excerpt(result.err);
    throw std::runtime_error("cannot compile " + source);
  }
  return program;
}

std::vector<Shape> shapes_of(const Problem& problem, const BenchOptions& options) {
  std::vector<Shape> shapes = problem.bench_shapes;
  const auto add = [&](const fs::path& path) {
    std::string name = printable(path.stem().string());
    std::replace(name.begin(), name.end(), '|', '/');  // It would end the table's cell.
    shapes.push_back({name, [path](Random&) { return read_file(path); }});
  };
  for (const std::string& beginning : problem.bench_samples) {
    for (const fs::path& path : sample_inputs(shipped("samples"), problem.name)) {
      if (path.stem().string().rfind(beginning, 0) == 0) add(path);
    }
  }
  if (options.samples) {
    for (const fs::path& path : sample_inputs(*options.samples, problem.name)) {
      const auto is_same = [&](const Shape& shape) { return shape.name == path.stem(); };
      try {
        problem.answer(read_file(path));
        if (std::none_of(shapes.begin(), shapes.end(), is_same)) add(path);
      } catch (const BadInput& error) {  // A flat folder may hold another problem's inputs.
        std::cerr << "judge: warning: skipped " << printable(path.string()) << " for "
                  << problem.name << ": " << error.what() << '\n';
      }
    }
  }
  return shapes;
}

std::vector<Row> prepare(const std::vector<Problem>& chosen, const BenchOptions& options,
                         const ScratchFolder& scratch) {
  const fs::path floor = compile(options, {}, "src/judge/commands/floor.cpp", scratch / "floor");
  std::vector<Row> rows;
  for (const Problem& problem : chosen) {
    const std::string& name = problem.name;
    const fs::path solution =
        compile(options, options.flags, "src/" + name + ".cpp", scratch / name);
    const fs::path baseline = compile(options, options.flags, "src/textbook/" + name + ".cpp",
                                      scratch / ("plain_" + name));
    for (const Shape& shape : shapes_of(problem, options)) {
      show_progress("generating " + name + ": " + shape.name);
      throw_if_interrupted();
      Random random(1);
      const std::string input = shape.make(random);
      const std::string answer = problem.answer(input);
      const fs::path clean = scratch / (std::to_string(rows.size()) + ".in");
      const fs::path crlf = scratch / (std::to_string(rows.size()) + ".crlf");
      write_file(clean, input);
      write_file(crlf, respaced(input, " ", " \r\n"));
      rows.push_back({name,
                      shape,
                      {floor, clean, ""},
                      {solution, clean, answer},
                      {solution, crlf, answer},
                      std::nullopt});
      if (problem.allowed_form(Tokens(input))) rows.back().baseline = {baseline, clean, answer};
    }
  }
  return rows;
}

void measure(const Row& row, Series& series) {
  // The floor reads the input once, untimed, so that each program finds it equally warm.
  run({row.floor.program}, series.input);
  const Run result = run({series.program}, series.input);
  if (result.wait_status != 0 || !same_output(result.out, series.expected)) {
    throw std::runtime_error(series.program.filename().string() + " is wrong on '" +
                             row.shape.name + "' " + result.err);
  }
  series.times_ns.push_back(result.clock_ns);
  series.peak_kib = std::max(series.peak_kib, result.peak_kib);
}

void print(const std::vector<Row>& rows) {
  std::cout << "| problem | shape | floor ms | ms | x floor | speed-up | CRLF | peak MiB |\n"
            << "|---|---|--:|--:|--:|--:|--:|--:|\n"
            << std::fixed;
  for (const Row& row : rows) {
    const double ms = row.solution.median_ms();
    std::cout << "| " << row.problem << " | " << row.shape.name;
    for (const Row& base : rows) {
      if (base.problem != row.problem || base.shape.name != row.shape.ten_times) continue;
      std::cout << std::setprecision(1) << " (" << ms / base.solution.median_ms() << " x the time)";
    }
    std::cout << std::setprecision(2) << " | " << row.floor.median_ms() << " | " << ms
              << std::setprecision(1) << " | " << ms / row.floor.median_ms() << " | ";
    if (row.baseline) std::cout << row.baseline->median_ms() / ms;
    std::cout << std::setprecision(2) << " | " << row.crlf.median_ms() / ms << " | "
              << static_cast<double>(row.solution.peak_kib) / 1024 << " |\n";
  }
}

}  // namespace

void bench(const std::vector<Problem>& chosen, const BenchOptions& options) {
  const ScratchFolder scratch;
  std::vector<Row> rows = prepare(chosen, options, scratch);
  for (int round = 1; round <= options.runs; ++round) {
    const std::string progress =
        "round " + std::to_string(round) + " of " + std::to_string(options.runs);
    if (!show_progress(progress)) std::cerr << progress << '\n';
    // Each round visits every shape, so a slow spell of the machine hits them all alike.
    for (Row& row : rows) {
      for (Series* series : {&row.floor, &row.solution, &row.crlf}) measure(row, *series);
      if (row.baseline) measure(row, *row.baseline);
    }
  }
  show_progress("");
  print(rows);
}
