// Seeded generators for the three problems.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/grid.h"
#include "base/random.h"
#include "problems/square_room/model.h"

// A large input, named for what it stresses.
struct Shape {
  std::string name;
  std::function<std::string(Random&)> make;
  std::string ten_times = {};  // The name of the shape that this one is ten times the size of.
};

// Each problem has a varied_case, which the statement allows and whose sides go up to `max_side`;
// check_shapes, which it allows too; and bench_shapes, which may go beyond it.

namespace tomato {
Grid varied_box(Random& random, Grid::Point sides);
Grid varied_case(Random& random, int max_side);
Grid snake(Grid::Point sides);
std::vector<Shape> check_shapes();
std::vector<Shape> bench_shapes();
}  // namespace tomato

namespace maze {
Grid restacked(Random& random, const Grid& plates);
Grid varied_case(Random& random);
}  // namespace maze

namespace square_room {
Grid varied_rooms(Random& random, int side);
Cases varied_case(Random& random, int max_side);
Grid snake(int side);
std::vector<Shape> check_shapes();
std::vector<Shape> bench_shapes();
}  // namespace square_room

// The same numbers, with every space and line end replaced.
std::string respaced(const std::string& input, const std::string& space,
                     const std::string& line_end);

// The same numbers, with about one gap in `one_in` replaced by a run of blanks of any kind.
std::string untidy(Random& random, const std::string& input, int one_in);
