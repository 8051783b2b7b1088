// The square room problem, plainly: its input and its reference solver. A case is a Grid with one
// layer.
#pragma once

#include "base/grid.h"
#include "base/tokens.h"

namespace square_room {

using Cases = std::vector<Grid>;

Cases read(Tokens& tokens);
std::string text(const Cases& cases);
int largest_side(const Cases& cases);

struct Walk {
  int start;
  int count;
  bool operator==(Walk other) const { return start == other.start && count == other.count; }
};

// A depth-first search from every room. Quadratic on long paths.
Walk solve_from_every_room(const Grid& rooms);

// The same answer in linear time, for the large cases: by falling number, each room's count is one
// more than that of the room behind its door.
Walk solve(const Grid& rooms);

// The "#case start count" lines.
std::string output(const Cases& cases, Walk (*solver)(const Grid&) = solve);

}  // namespace square_room
