// The tomato problem, plainly: its input and its reference solver.
#pragma once

#include "problems/problem.h"

namespace tomato {

constexpr int kEmpty = -1;
constexpr int kUnripe = 0;
constexpr int kRipe = 1;

Grid read(Tokens& tokens);
std::string text(const Grid& box);
bool has_tomato(const Grid& box);
std::vector<int> ripe_cells(const Grid& box);

Flood ripen(const Grid& box);  // A cell's distance is its day.
int solve(const Grid& box);

// In cases.cpp: seeded generators.
Grid varied_box(Random& random, Grid::Point sides);
Grid varied_case(Random& random, int max_side);
Grid snake(Grid::Point sides);
Grid tree(Random& random, Grid::Point sides);
std::vector<Shape> check_shapes();
std::vector<Shape> bench_shapes();

// In drawing.cpp.
void explain(Tokens& input, bool steps, const Show& show);

// In entry.cpp.
Problem problem();

}  // namespace tomato
