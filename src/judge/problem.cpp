#include "problem.h"

#include "explain.h"
#include "problems/maze/model.h"
#include "problems/tomato/model.h"

namespace {

constexpr std::int64_t kMiB = 1024;  // In KiB.

std::optional<std::string> if_allowed(bool allowed, std::string text) {
  return allowed ? std::optional(std::move(text)) : std::nullopt;
}

Problem tomato_problem() {
  using namespace tomato;
  return {"tomato",
          {1000, 256 * kMiB, 256 * kMiB},
          300,
          [](Tokens input) { return std::to_string(solve(read(input))) + '\n'; },
          [](Tokens input) {
            const Grid box = read(input);
            return if_allowed(is_allowed(box), text(box));
          },
          [](Tokens input) { return simpler(read(input)); },
          [](Tokens& input, bool colour) { return explain(read(input), colour); },
          [](Random& random, int max_side) { return text(varied_case(random, max_side)); },
          check_shapes(),
          bench_shapes()};
}

// Every maze is full-size, so there are no shapes.
Problem maze_problem() {
  using namespace maze;
  return {"maze",
          {2000, 512 * kMiB, 512 * kMiB},
          100,
          [](Tokens input) { return std::to_string(solve(read(input)).moves()) + '\n'; },
          [](Tokens input) { return std::optional(rows_text(read(input))); },
          [](Tokens input) { return simpler(read(input)); },
          [](Tokens& input, bool colour) { return explain(read(input), colour); },
          [](Random& random, int /*max_side*/) { return rows_text(varied_case(random)); },
          {},
          {}};
}

Problem square_room_problem() {
  using namespace square_room;
  return {"square_room",
          {1000, 256 * kMiB, 1 * kMiB},
          300,
          [](Tokens input) { return output(read(input)); },
          [](Tokens input) {
            const Cases cases = read(input);
            return if_allowed(largest_side(cases) <= 1000, text(cases));
          },
          [](Tokens input) { return simpler(read(input)); },
          [](Tokens& input, bool colour) { return explain(read(input), colour); },
          [](Random& random, int max_side) { return text(varied_case(random, max_side)); },
          check_shapes(),
          bench_shapes()};
}

std::string trimmed(const std::string& output) {
  std::string result;
  for (std::size_t i = 0; i < output.size(); ++i) {
    if (output[i] != '\r' && output[i] != '\n') {
      result += output[i];
    } else if (output.compare(i, 2, "\r\n") != 0) {
      result.erase(result.find_last_not_of(" \t") + 1);
      result += '\n';
    }
  }
  return result.erase(result.find_last_not_of(" \t\n") + 1);
}

}  // namespace

const std::vector<Problem>& problems() {
  static const std::vector<Problem> all = {tomato_problem(), maze_problem(), square_room_problem()};
  return all;
}

const Problem& find_problem(const std::string& name) {
  for (const Problem& problem : problems()) {
    if (problem.name == name) return problem;
  }
  throw std::runtime_error("no problem is called '" + name +
                           "': choose tomato, maze or square_room");
}

bool same_output(const std::string& a, const std::string& b) { return trimmed(a) == trimmed(b); }
