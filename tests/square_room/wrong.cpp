#include <algorithm>

#include "common/wrong.h"
#include "problems/square_room/model.h"

namespace {

int recursive_count(const std::vector<bool>& door, std::size_t room) {
  volatile int frame[16] = {1};  // Locals, as a real search has.
  return (door[room] ? recursive_count(door, room + 1) : 0) + frame[0];
}

// In a fixed array, a step past the edge finds what a larger case has left there.
bool has_door_past_the_edge(const Grid& rooms, int cell, std::size_t axis) {
  static Grid kept({1001, 1001, 1});
  Grid::Point point = rooms.point(cell);
  kept.at(point) = rooms[cell];
  return ++point[axis] == rooms.sides[axis] && kept.at(point) == rooms[cell] + 1;
}

const std::vector<bool>& wrong_doors(const Grid& rooms, std::string_view mistake) {
  static std::vector<bool> door;
  if (mistake == "partly_cleared") {  // memset, with the count of a million ints as its bytes.
    std::fill_n(door.begin(), std::min<std::size_t>(door.size(), 250'000), false);
  } else if (mistake != "left_over") {
    door.clear();
  }
  const bool rows_wrap = mistake == "rows_wrap";
  const bool has_old_border = mistake.substr(0, 10) == "old_border";
  door.resize(std::max(door.size(), rooms.cells.size() + 2));
  if (mistake == "array_of_100" && rooms.sides[0] > 100) throw std::out_of_range("grid");
  if (mistake == "array_of_200" && rooms.sides[0] > 200) throw std::out_of_range("grid");
  for (int i = 0; i < rooms.size(); ++i) {
    const auto look = [&](int next) {
      if (rooms[next] == rooms[i] + 1) door[static_cast<std::size_t>(rooms[i])] = true;
    };
    rooms.for_each_neighbour(i, look);
    if (rows_wrap && i + 1 < rooms.size()) look(i + 1);
    if (has_old_border && has_door_past_the_edge(rooms, i, mistake == "old_border_below" ? 1 : 0)) {
      door[static_cast<std::size_t>(rooms[i])] = true;
    }
  }
  return door;
}

square_room::Walk from_every_start(const Grid& rooms) {
  const Grid cell_of = square_room::cells_by_number(rooms);
  square_room::Walk best{0, 0};
  for (int start = 1; start <= rooms.size(); ++start) {
    int last = start;
    while (square_room::has_door(rooms, cell_of[last - 1])) ++last;
    if (last - start + 1 > best.count) best = {start, last - start + 1};
  }
  return best;
}

square_room::Walk wrong_rooms(const Grid& rooms, std::string_view mistake) {
  if (mistake == "every_start") return from_every_start(rooms);
  const std::vector<bool>& door = wrong_doors(rooms, mistake);
  square_room::Walk best{0, 0};
  for (int start = 1, count = 0; start <= rooms.size(); start += count) {
    const auto first = door.begin() + start;
    count = mistake == "recursion"
                ? recursive_count(door, static_cast<std::size_t>(start))
                : static_cast<int>(std::find(first, door.end(), false) - first) + 1;
    if (count > best.count || (mistake == "tie" && count == best.count)) best = {start, count};
  }
  if (mistake == "no_move" && best.count == 1) best.count = 0;
  return best;
}

}  // namespace

std::string square_room::wrong_answer(Tokens& input, std::string_view mistake) {
  return square_room::output(square_room::read(input),
                             [&](const Grid& rooms) { return wrong_rooms(rooms, mistake); });
}
