#include <algorithm>
#include <climits>

#include "common/wrong.h"
#include "problems/maze/model.h"

namespace maze {
namespace {

int wrong_route(Cube unseen, bool checks_entrance, bool goes_back) {
  if (checks_entrance && (unseen.front() & kEntranceBit) == 0) return -1;
  if ((unseen.back() & kExitBit) == 0) return -1;
  Cube wave = {kEntranceBit};
  for (int moves = 0; wave != Cube{}; ++moves) {
    if ((wave.back() & kExitBit) != 0) return moves;
    const Cube last = wave;
    for (std::size_t z = 0; z < kSide; ++z) {
      unseen[z] &= ~last[z];
      wave[z] = beside(last[z]);
      if (z > 0) wave[z] |= last[z - 1];
      if (z + 1 < kSide && goes_back) wave[z] |= last[z + 1];
      wave[z] &= unseen[z];
    }
  }
  return -1;
}

// The faces that each plate can show on each level, at 4 * plate + turns.
using Choices = std::array<std::vector<Face>, kSide>;

Choices wrong_choices(const Grid& plates, std::string_view mistake) {
  const Grid mirrored = with_axes_swapped(plates, 0, 1);
  Choices choices;
  for (std::size_t z = 0; z < kSide; ++z) {
    for (int i = 0; i < kSide * kTurns; ++i) {
      const Level level = {i / kTurns, i % kTurns};
      // A transposition passes for a turn.
      const bool is_flipped = mistake == "flipped" && z == 2 && level.turns == 1;
      const bool is_left_out =
          mistake == "level_" + std::to_string(z) + "_lacks_turn_" + std::to_string(level.turns);
      choices[z].push_back(is_left_out ? 0 : face_of(is_flipped ? mirrored : plates, level));
    }
  }
  return choices;
}

int wrong_maze(const Grid& plates, std::string_view mistake) {
  const int infinity = mistake == "small_infinity" ? 30 : INT_MAX;
  const std::size_t turnings = mistake == "no_turning" ? 1 : 1024;
  const bool checks_entrance = mistake != "blocked_entrance";
  const bool goes_back = mistake != "never_back";
  const Choices choices = wrong_choices(plates, mistake);
  std::array<std::size_t, kSide> order = {0, 1, 2, 3, 4};
  int best = infinity;
  do {
    for (std::size_t turns = 0; turns < turnings && best > 12; ++turns) {
      Cube cube{};
      for (std::size_t z = 0; z < kSide; ++z) {
        cube[z] = choices[z][kTurns * order[z] + (turns >> 2 * z & 3)];
      }
      const int moves = wrong_route(cube, checks_entrance, goes_back);
      if (moves >= 0 && mistake == "first_route") return moves;
      if (moves >= 0) best = std::min(best, moves);
    }
  } while (mistake != "no_reordering" && std::next_permutation(order.begin(), order.end()));
  return best == infinity ? -1 : best;
}

}  // namespace

std::string wrong_answer(Tokens& input, std::string_view mistake) {
  return std::to_string(wrong_maze(read(input), mistake)) + '\n';
}

}  // namespace maze
