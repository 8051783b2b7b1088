#include <algorithm>

#include "problems/maze/model.h"

namespace maze {
namespace {

Grid random_plates(Random& random, double open_share) {
  Grid plates(kSides);
  for (int& cell : plates.cells) cell = random.chance(open_share) ? kOpen : kWall;
  return plates;
}

// Digs on from `cell` without touching the corridor so far. Returns whether it reached the exit.
bool dig(Random& random, int cell, int& digs_left, Grid& cube) {
  int open_neighbours = 0;
  std::vector<int> onward;
  cube.for_each_neighbour(cell, [&](int next) {
    open_neighbours += cube[next] == kOpen ? 1 : 0;
    if (cube[next] == kWall) onward.push_back(next);
  });
  if (open_neighbours > 1 || --digs_left < 0) return false;
  cube[cell] = kOpen;
  if (cell == kExit) return true;
  random.shuffle(onward);
  for (const int next : onward) {
    if (dig(random, next, digs_left, cube)) return true;
  }
  cube[cell] = kWall;
  return false;
}

// One winding corridor. Other stacks of the same plates often have a shorter route, but not always.
Grid corridor(Random& random) {
  for (;;) {
    Grid cube(kSides, kWall);
    int digs_left = 500;
    if (dig(random, kEntrance, digs_left, cube)) return cube;
  }
}

// Chance alone rarely gives an answer above 40, so this starts from the sample with 52.
Grid long_route() {
  constexpr std::string_view kCells =
      "0110110010110100110110010"
      "1001001011110011010001110"
      "1001010101100100000100101"
      "1001001101000001101101010"
      "1011000011110001001001110";
  Grid plates(kSides);
  std::transform(kCells.begin(), kCells.end(), plates.cells.begin(),
                 [](char c) { return c - '0'; });
  return plates;
}

Grid any_plates(Random& random) {
  const int kind = random.between(1, 10);
  if (kind <= 4) {
    return random_plates(random, random.one_of({0.2, 0.3, 0.3, 0.35, 0.35, 0.4, 0.5, 0.8}));
  }
  Grid plates = kind <= 6 ? corridor(random) : long_route();
  for (int changes = random.between(1, 4); changes > 0; --changes) {
    plates[random.between(0, plates.size() - 1)] ^= kOpen;
  }
  return plates;
}

}  // namespace

Grid restacked(Random& random, const Grid& plates) {
  Stack stack{};
  int plate = 0;
  for (Level& level : stack) level = {plate++, random.between(0, 3)};
  random.shuffle(stack);
  return build(plates, stack);
}

// The long route has one best stack, and its reverse. The reverse of a stack has its levels in the
// other order, each turned half round. So if level 0 needs turn t and level 4 needs t + 2, then the
// reverse needs the same, and a solution that leaves out either misses both. Likewise for levels 1
// and 3. The middle level always has two turns that serve, so one that is left out there cannot
// show.
std::vector<Shape> designed_cases() {
  const auto needing = [](int turns) -> Shape {
    const auto make = [turns](Random&) {
      const Grid cube = build(long_route(), solve(long_route()).stack);
      const int back = (kTurns - turns) % kTurns;
      const int opposite = (back + 2) % kTurns;
      return rows_text(build(cube, {{{0, back}, {1, back}, {2, 0}, {3, opposite}, {4, opposite}}}));
    };
    const Purpose purpose = {"a turn that is left out on one level", {Verdict::kWrongAnswer}};
    return {"best stack turned by " + std::to_string(90 * turns), make, purpose};
  };
  return {needing(0), needing(1), needing(2), needing(3)};
}

// Most plates have the answer 12 or -1, which catch the fewest mistakes, so most of those are
// dropped.
Grid varied_case(Random& random) {
  for (;;) {
    const Grid plates = any_plates(random);
    const int moves = solve(plates).moves();
    if (random.chance(moves == 12 ? 0.06 : moves == -1 ? 0.2 : 1)) return restacked(random, plates);
  }
}

}  // namespace maze
