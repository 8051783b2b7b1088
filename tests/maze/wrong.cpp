#include <algorithm>
#include <climits>

#include "common/subject.h"
#include "problems/maze/model.h"

namespace {

int wrong_route(Grid cube, std::string_view mistake) {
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

int wrong_maze(const Grid& plates, std::string_view mistake) {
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
      const int moves = wrong_route(cube, mistake);
      if (moves >= 0 && mistake == "first_route") return moves;
      if (moves >= 0) best = std::min(best, moves);
    }
  } while (mistake != "no_reordering" && std::next_permutation(order.begin(), order.end()));
  return best == infinity ? -1 : best;
}

}  // namespace

std::string wrong_answer(Tokens& input, std::string_view mistake) {
  return std::to_string(wrong_maze(maze::read(input), mistake)) + '\n';
}
