#include "problems/square_room/model.h"

namespace square_room {
namespace {

Grid read_case(Tokens& tokens, const std::string& name) {
  tokens.lines_hold(1);
  const int side = tokens.read_size(name + ", side N", "N of " + name, {1, 1000}, 5000);
  tokens.lines_hold(side);
  Grid rooms({0, 0, 0});  // It grows as it is read, since a header may promise more than follows.
  rooms.sides = {side, side, 1};
  std::vector<bool> used(static_cast<std::size_t>(rooms.size()) + 1);
  for (int i = 0; i < rooms.size(); ++i) {
    const auto place = [&] { return name + ", " + place_of(rooms.point(i)); };
    rooms.cells.push_back(tokens.read(1, rooms.size(), place));
    const auto number = static_cast<std::size_t>(rooms[i]);
    if (used[number]) throw BadInput(place() + ": room " + std::to_string(number) + " is repeated");
    used[number] = true;
  }
  return rooms;
}

}  // namespace

void for_each_case(Tokens& tokens, const std::function<void(Grid rooms, int number)>& visit) {
  tokens.lines_hold(1);
  const int count = tokens.read(1, 1'000'000'000, [] { return std::string("case count T"); });
  for (int i = 1; i <= count; ++i) visit(read_case(tokens, "case " + std::to_string(i)), i);
}

Cases read(Tokens& tokens) {
  Cases cases;
  for_each_case(tokens, [&](Grid rooms, int) { cases.push_back(std::move(rooms)); });
  return cases;
}

std::string text(const Cases& cases, const std::string& row_end) {
  std::string result = std::to_string(cases.size()) + '\n';
  for (const Grid& rooms : cases) {
    result = with_rows(std::move(result) + std::to_string(rooms.sides[0]) + '\n', rooms, row_end);
  }
  return result;
}

Grid cells_by_number(const Grid& rooms) {
  Grid cell_of(rooms.sides);
  for (int i = 0; i < rooms.size(); ++i) cell_of[rooms[i] - 1] = i;
  return cell_of;
}

bool has_door(const Grid& rooms, int cell) {
  bool door = false;
  rooms.for_each_neighbour(cell, [&](int next) { door = door || rooms[next] == rooms[cell] + 1; });
  return door;
}

Walk solve(const Grid& rooms) {
  const Grid cell_of = cells_by_number(rooms);
  Walk best{0, 0};
  int count = 0;
  for (int number = rooms.size(); number >= 1; --number) {
    count = has_door(rooms, cell_of[number - 1]) ? count + 1 : 1;
    if (count >= best.count) best = {number, count};
  }
  return best;
}

std::string output(const Cases& cases, const std::function<Walk(const Grid&)>& solver) {
  std::string lines;
  int number = 0;
  for (const Grid& rooms : cases) {
    const Walk walk = solver(rooms);
    lines += '#' + std::to_string(++number) + ' ' + std::to_string(walk.start) + ' ' +
             std::to_string(walk.count) + '\n';
  }
  return lines;
}

}  // namespace square_room
