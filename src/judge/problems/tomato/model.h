// The tomato problem, plainly: its input and its reference solver.
#pragma once

#include "base/grid.h"
#include "base/tokens.h"

namespace tomato {

constexpr int kEmpty = -1;
constexpr int kUnripe = 0;
constexpr int kRipe = 1;
constexpr int kNever = -1;

Grid read(Tokens& tokens);
std::string text(const Grid& box);
bool is_allowed(const Grid& box);  // By the statement.

Grid ripening_days(const Grid& box);  // Each cell's day, or kNever.
int solve(const Grid& box);

}  // namespace tomato
