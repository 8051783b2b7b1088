// The ways to make an input simpler, from which each problem picks its own.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/grid.h"

// Simpler inputs, with the largest change first. Each is smaller or plainer than the input, so
// shrinking comes to an end. A candidate is built only when it is tried.
using Candidates = std::vector<std::function<std::string()>>;

struct Cut {
  int first;
  int count;
};

// Cuts from either end that leave at least `least` of `size`: a half, and if `fine` a quarter, and
// so on to one. A short row of things can then also lose any single one.
std::vector<Cut> cuts(int size, int least, bool fine);

// Makes cells `plain`: all that are not, then each half of them, and so on to single ones.
void add_fills(const Grid& grid, int plain, std::string (*text)(const Grid&),
               Candidates& candidates);
