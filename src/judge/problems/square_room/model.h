// The square room problem, plainly: its input and its reference solver. A case is a Grid with one
// layer.
#pragma once

#include "problems/problem.h"

namespace square_room {

// The most that SWEA's downloadable cases have.
constexpr int kRealSide = 200;
constexpr int kRealPath = 2200;

using Cases = std::vector<Grid>;

void for_each_case(Tokens& tokens, const std::function<void(Grid rooms, int number)>& visit);
Cases read(Tokens& tokens);
std::string text(const Cases& cases, const std::string& row_end = "\n");

Grid cells_by_number(const Grid& rooms);     // Room v lies in the cell that entry v - 1 gives.
bool has_door(const Grid& rooms, int cell);  // To the room whose number is one higher.

struct Walk {
  int start;
  int count;
  bool operator==(Walk other) const { return start == other.start && count == other.count; }
};

// By falling number, each room's count is one more than that of the room behind its door.
Walk solve(const Grid& rooms);

// The "#case start count" lines.
std::string output(const Cases& cases, const std::function<Walk(const Grid&)>& solver = solve);

// In cases.cpp: seeded generators.
Grid varied_rooms(Random& random, int side);
Cases varied_case(Random& random, int max_side);
Grid snake(int side);
Shape like_the_download();
std::vector<Shape> designed_cases();
std::vector<Shape> check_shapes();
std::vector<Shape> bench_shapes();

// In drawing.cpp.
void explain(Tokens& input, bool steps, const Show& show);

// In entry.cpp.
Problem problem();

}  // namespace square_room
