#include <algorithm>

#include "explain.h"
#include "problems/square_room/model.h"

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
