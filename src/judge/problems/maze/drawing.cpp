#include <algorithm>

#include "explain.h"
#include "problems/maze/model.h"

namespace maze {
namespace {

constexpr std::size_t kCellWidth = 3;

// The plates side by side. No route has 100 moves, so a step fits its cell.
std::string draw(const Grid& plates, const Stack& stack, const std::vector<int>& route,
                 bool colour) {
  const Grid cube = build(plates, stack);
  std::string text = "\n";
  for (const Level level : stack) {
    std::string title =
        "  plate " + to_string(level.plate + 1) + " @" + to_string(90 * level.turns);
    title.resize(kCellWidth * kSide + 1, ' ');
    text += title;
  }
  end_line(text);
  for (int y = 0; y < kSide; ++y) {
    for (int z = 0; z < kSide; ++z, text += ' ') {
      for (int x = 0; x < kSide; ++x) {
        const auto step = std::find(route.begin(), route.end(), cube.index({x, y, z}));
        text += step != route.end()
                    ? cell(to_string(step - route.begin()), kCellWidth, Ink::kGreen, colour)
                : cube.at({x, y, z}) == kOpen ? cell(".", kCellWidth, Ink::kPlain, colour)
                                              : cell("#", kCellWidth, Ink::kFaint, colour);
      }
    }
    end_line(text);
  }
  return text;
}

}  // namespace

std::string explain(const Grid& plates, bool colour) {
  const Best best = solve(plates);
  if (best.route.empty()) {
    return "Answer -1: no order and turns of the plates give a route between opposite corners.\n"
           "The plates as given (# wall, . open):\n" +
           draw(plates, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}}, {}, colour);
  }
  return "Answer " + to_string(best.moves()) + ": this stack has a route of " +
         to_string(best.moves()) +
         " moves, and none has a shorter one.\n"
         "Top plate first, each turned @ degrees clockwise (# wall, . open, numbers are steps):\n" +
         draw(plates, best.stack, best.route, colour);
}

}  // namespace maze
