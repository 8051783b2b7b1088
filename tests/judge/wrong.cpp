// Wrong solutions, as tests of the tests. `wrong PROBLEM MISTAKE` makes that one mistake, or none
// if it does not know the name; check_test.cpp holds the verdict that each must get.
#include <algorithm>
#include <climits>
#include <iostream>
#include <sstream>

#include "problems/maze/model.h"
#include "problems/square_room/model.h"
#include "problems/tomato/model.h"

namespace {

std::string_view mistake;

// ---- tomato -------------------------------------------------------------------------------------

// Each search takes all that it can reach, before a nearer ripe tomato has had its turn.
int one_search_each(const Grid& box) {
  if (tomato::solve(box) < 0) return -1;
  Grid left = box;
  std::replace(left.cells.begin(), left.cells.end(), tomato::kRipe, tomato::kEmpty);
  int last_day = 0;
  for (int ripe = 0; ripe < box.size(); ++ripe) {
    if (box[ripe] != tomato::kRipe) continue;
    left[ripe] = tomato::kRipe;
    const Grid days = tomato::ripening_days(left);
    for (int i = 0; i < box.size(); ++i) {
      if (days[i] != tomato::kNever) left[i] = tomato::kEmpty;
      last_day = std::max(last_day, days[i]);
    }
  }
  return last_day;
}

int rescan_daily(Grid box) {
  for (int day = 1;; ++day) {
    bool changed = false;
    for (int i = 0; i < box.size(); ++i) {
      if (box[i] != day) continue;
      box.for_each_neighbour(i, [&](int next) {
        if (box[next] != tomato::kUnripe) return;
        box[next] = day + 1;
        changed = true;
      });
    }
    if (!changed) return std::count(box.cells.begin(), box.cells.end(), 0) > 0 ? -1 : day - 1;
  }
}

int wrong_tomato(Grid box) {
  const auto [width, depth, height] = box.sides;
  const auto has = [&](int kind) {
    return std::count(box.cells.begin(), box.cells.end(), kind) > 0;
  };
  if (mistake == "one_search_each") return one_search_each(box);
  if (mistake == "rescan_daily") return rescan_daily(box);
  if (mistake == "tall_grid") box.sides = {width, depth * height, 1};
  if (mistake == "sides_swapped") box.sides = {depth, width, height};
  if (mistake == "all_ripe" && !has(tomato::kUnripe)) return -1;
  if (mistake == "none_ripe" && !has(tomato::kRipe)) return 0;
  if (mistake == "short_days") return static_cast<short>(tomato::solve(box));
  if (mistake == "last_layer_lost" && height == 100) box = without_slices(box, 2, 99, 1);
  return tomato::solve(box);
}

// ---- maze ---------------------------------------------------------------------------------------

int wrong_route(Grid cube) {
  if (mistake == "blocked_entrance") cube[maze::kEntrance] = maze::kOpen;
  if (cube[maze::kEntrance] == maze::kWall || cube[maze::kExit] == maze::kWall) return -1;
  Grid moves(maze::kSides, -1);
  moves[maze::kEntrance] = 0;
  std::vector<int> queue{maze::kEntrance};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int from = queue[head];
    cube.for_each_neighbour(from, [&](int next) {
      if (cube[next] == maze::kWall || moves[next] >= 0 ||
          (mistake == "never_back" && next == from - 25)) {
        return;
      }
      moves[next] = moves[from] + 1;
      queue.push_back(next);
    });
  }
  return moves[maze::kExit];
}

int wrong_maze(const Grid& plates) {
  int best = mistake == "small_infinity" ? 30 : INT_MAX;
  const int infinity = best;
  const Grid mirrored = with_axes_swapped(plates, 0, 1);
  std::array<int, 5> order = {0, 1, 2, 3, 4};
  do {
    for (int turns = 0; turns < (mistake == "no_turning" ? 1 : 1024) && best > 12; ++turns) {
      maze::Stack stack{};
      for (std::size_t z = 0; z < 5; ++z) stack[z] = {order[z], turns >> 2 * z & 3};
      Grid cube = maze::build(plates, stack);
      if (mistake == "flipped" && stack[2].turns == 1) {  // A transposition passes for a turn.
        std::copy_n(maze::build(mirrored, stack).cells.begin() + 50, 25, cube.cells.begin() + 50);
      }
      const int moves = wrong_route(cube);
      if (moves >= 0 && mistake == "first_route") return moves;
      if (moves >= 0) best = std::min(best, moves);
    }
  } while (mistake != "no_reordering" && std::next_permutation(order.begin(), order.end()));
  return best == infinity ? -1 : best;
}

// ---- square_room --------------------------------------------------------------------------------

int recursive_count(const std::vector<bool>& door, std::size_t room) {
  volatile int frame[16] = {1};  // Locals, as a real search has.
  return (door[room] ? recursive_count(door, room + 1) : 0) + frame[0];
}

square_room::Walk wrong_rooms(const Grid& rooms) {
  static std::vector<bool> door;
  if (mistake != "left_over") door.clear();
  door.resize(std::max(door.size(), rooms.cells.size() + 2));
  if (mistake == "array_of_200" && rooms.sides[0] > 200) throw std::out_of_range("grid");
  for (int i = 0; i < rooms.size(); ++i) {
    const auto look = [&](int next) {
      if (rooms[next] == rooms[i] + 1) door[static_cast<std::size_t>(rooms[i])] = true;
    };
    rooms.for_each_neighbour(i, look);
    if (mistake == "rows_wrap" && i + 1 < rooms.size()) look(i + 1);
  }
  square_room::Walk best{0, 0};
  for (int start = 1, count = 0; start <= rooms.size();
       start += mistake == "every_start" ? 1 : count) {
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

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string_view problem = argv[1];
  mistake = argv[2];
  std::ios::sync_with_stdio(false);
  std::ostringstream text;
  text << std::cin.rdbuf();
  Tokens tokens(text.str());
  if (problem == "tomato") std::cout << wrong_tomato(tomato::read(tokens)) << '\n';
  if (problem == "maze") std::cout << wrong_maze(maze::read(tokens)) << '\n';
  if (problem == "square_room") {
    std::cout << square_room::output(square_room::read(tokens), wrong_rooms);
  }
}
