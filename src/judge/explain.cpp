#include "explain.h"

#include <algorithm>

#include "problems/maze/model.h"
#include "problems/tomato/model.h"

namespace {

using std::to_string;

constexpr std::size_t kMostColumns = 100;
constexpr int kMostLines = 100;

enum class Ink { kPlain = 0, kFaint = 2, kRed = 31, kGreen = 32, kYellow = 33 };  // ANSI codes.

// A cell of a drawing, right-aligned in `width` columns.
std::string cell(const std::string& text, std::size_t width, Ink ink, bool colour) {
  const std::string padding(width - text.size(), ' ');
  if (!colour || ink == Ink::kPlain) return padding + text;
  return padding + "\x1B[" + to_string(static_cast<int>(ink)) + 'm' + text + "\x1B[0m";
}

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

bool fits(const Grid& grid, std::size_t cell_width) {
  return static_cast<std::size_t>(grid.sides[0]) * cell_width <= kMostColumns &&
         grid.sides[1] * grid.sides[2] <= kMostLines;
}

std::string counted(std::ptrdiff_t count, const std::string& one, const std::string& many) {
  return to_string(count) + ' ' + (count == 1 ? one : many);
}

int find(const Grid& grid, int value) {
  return static_cast<int>(std::find(grid.cells.begin(), grid.cells.end(), value) -
                          grid.cells.begin());
}

}  // namespace

// ---- tomato: the day of each cell ---------------------------------------------------------------

namespace tomato {
namespace {

std::string summary(const Grid& box, const Grid& days, int last_day) {
  const auto place = [&](int i) {
    return "layer " + to_string(box.point(i)[2] + 1) + ", " + row_and_column(box.point(i));
  };
  const auto count = [&](int kind) {
    return to_string(std::count(box.cells.begin(), box.cells.end(), kind));
  };
  Grid stuck(box.sides);
  for (int i = 0; i < box.size(); ++i) stuck[i] = box[i] == kUnripe && days[i] == kNever ? 1 : 0;
  const std::ptrdiff_t stuck_count = std::count(stuck.cells.begin(), stuck.cells.end(), 1);
  std::string text;
  if (stuck_count > 0) {
    text = "Answer -1: " + counted(stuck_count, "tomato never ripens", "tomatoes never ripen") +
           ", the first at " + place(find(stuck, 1));
  } else if (last_day > 0) {
    text = "Answer " + to_string(last_day) + ": the tomato at " + place(find(days, last_day)) +
           " ripens on day " + to_string(last_day) + ", and none later";
  } else {
    text = "Answer 0: no tomato is unripe";
  }
  return text + ".\nAt the start: " + count(kRipe) + " ripe, " + count(kUnripe) + " unripe, " +
         count(kEmpty) + " empty.\n";
}

}  // namespace

std::string explain(const Grid& box, bool colour) {
  const Grid days = ripening_days(box);
  const int last_day = std::max(0, *std::max_element(days.cells.begin(), days.cells.end()));
  const std::size_t width = to_string(last_day).size() + 1;
  std::string text = summary(box, days, last_day);
  if (!fits(box, width)) return text + "The box is too large to draw.\n";
  text += "The day each tomato ripens (x never, . empty):\n";
  for (int i = 0; i < box.size(); ++i) {
    const auto [x, y, z] = box.point(i);
    if (x == 0 && y == 0) text += "\nlayer " + to_string(z + 1) + '\n';
    if (days[i] == kNever) {
      text += box[i] == kEmpty ? cell(".", width, Ink::kFaint, colour)
                               : cell("x", width, Ink::kRed, colour);
    } else {
      const Ink ink = days[i] == 0 ? Ink::kGreen : days[i] == last_day ? Ink::kYellow : Ink::kPlain;
      text += cell(to_string(days[i]), width, ink, colour);
    }
    if (x + 1 == box.sides[0]) end_line(text);
  }
  return text;
}

}  // namespace tomato

// ---- maze: the best stack and its route ---------------------------------------------------------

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

// ---- square_room: the winning path --------------------------------------------------------------

namespace square_room {
namespace {

std::string explain_case(const Grid& rooms, bool colour) {
  const auto [start, count] = solve(rooms);
  const int last = start + count - 1;
  std::string text = to_string(start) + ' ' + to_string(count) + ": ";
  if (count == 1) {
    text += "no move is possible, so each start visits only itself, and 1 is the lowest.\n";
  } else {
    text += "from room " + to_string(start) + " (" +
            row_and_column(rooms.point(find(rooms, start))) + ") to room " + to_string(last) +
            ". No path is longer, and no lower start is as good.\n";
  }
  const std::size_t width = to_string(rooms.size()).size() + 3;
  if (!fits(rooms, width)) return text + "The grid is too large to draw.\n";
  for (int i = 0; i < rooms.size(); ++i) {
    const std::string number = to_string(rooms[i]);
    const bool on_path = start <= rooms[i] && rooms[i] <= last;
    text += on_path ? cell('[' + number + ']', width, Ink::kGreen, colour)
                    : cell(number + ' ', width, Ink::kPlain, colour);
    if ((i + 1) % rooms.sides[0] == 0) end_line(text);
  }
  return text;
}

}  // namespace

std::string explain(const Cases& cases, bool colour) {
  std::string text;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    text += (i == 0 ? "#" : "\n#") + to_string(i + 1) + ' ' + explain_case(cases[i], colour);
  }
  return text;
}

}  // namespace square_room
